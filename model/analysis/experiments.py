"""Repeating and comparing. Every result here comes from the one sampler."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import numpy as np
from msgspec.structs import replace

from model.analysis.moment import Moment
from model.analysis.stages import FILTERS, NEUTRAL
from model.sampling import Floats, Ints, Settings, Stage, random_numbers, temperature
from model.sources.base import Context, Scores, Source
from model.state.document import Display, State, Step
from model.state.generation import draw, ending
from model.support.progress import Progress, part, unwatched
from model.support.recent import Recent

LISTED = 100  # draws that are listed one by one
MANY = 10
MANY_LENGTH = 40
VERSUS_LENGTH = 200
_BATCH = 100_000


@dataclass(frozen=True, eq=False)
class Tally:
    """Repeated draws from one step. Draw i takes run i, since the text is run 0."""

    moment: Moment
    seed: int
    total: int = 0
    counts: Ints = field(default_factory=lambda: np.zeros(0, np.intp))

    def count(self, place: int) -> int:
        return int(self.counts[place]) if place < len(self.counts) else 0

    def grown_to(self, total: int, progress: Progress = unwatched) -> "Tally":
        size = len(self.moment.trace.final)
        counts = np.pad(self.counts, (0, size - len(self.counts)))
        for done in range(self.total, total, _BATCH):
            progress((done - self.total) / (total - self.total))
            numbers = random_numbers(self.seed, done + 1, self.moment.index, min(_BATCH, total - done))
            numbers.sort()  # sorted numbers are placed several times faster
            counts += np.bincount(self.moment.trace.pick(numbers), minlength=size)
        return Tally(self.moment, self.seed, total, counts)

    @cached_property
    def listed(self) -> list[int]:
        return draws(self.moment, self.seed, self.total) if self.total <= LISTED else []


_same_numbers = lru_cache(1)(random_numbers)  # for each strategy, and for each move of a slider


def draws(moment: Moment, seed: int, count: int) -> list[int]:
    return list(moment.trace.pick(_same_numbers(seed, 1, moment.index, count)).tolist())


def chance_range(probability: float, total: int) -> tuple[float, float]:
    """The shares that 95% of tallies of this size stay within: the binomial's central interval."""
    if not 0 < probability < 1:
        return probability, probability
    mean, reach = total * probability, 10 + 6 * np.sqrt(total * probability * (1 - probability))
    counts = np.arange(max(0, int(mean - reach)), min(total, int(mean + reach)) + 1)
    ratios = np.log((total - counts[:-1]) / counts[1:]) + np.log(probability) - np.log1p(-probability)
    running_sum = np.cumsum(Stage(np.concatenate(([0.0], np.cumsum(ratios)))).probabilities)
    low, high = counts[np.searchsorted(running_sum, [0.025, 0.975])] / total
    return float(low), float(high)


class Sweep:
    """One table under temperature alone. Each result is kept, so a slider costs nothing here."""

    def __init__(self, scores: Scores) -> None:
        self.scores = scores
        self.moment = Moment(0, (), scores, Settings())
        self._stages = Recent[float, Stage](8)
        self._curves: dict[tuple[float, int], tuple[Floats, Floats]] = {}

    def at(self, value: float) -> Stage:
        return self._stages.get_or_make(value, self._tempered)

    def _tempered(self, value: float) -> Stage:
        return Stage(temperature(self.scores.ranked[1].logits, Settings(temperature=value)))

    def curves(self, end: float, tokens: int) -> tuple[Floats, Floats]:
        """Temperatures, closest where the curves bend, and a row of the leading probabilities for each."""
        if (end, tokens) not in self._curves:
            values = end * np.linspace(0.02, 1, 48) ** 2
            rows = [[stage.at(place) for place in range(tokens)] for stage in map(self._tempered, values)]
            self._curves[end, tokens] = values, np.array(rows)
        return self._curves[end, tokens]


def strategies(moment: Moment, display: Display) -> list[Moment]:
    """The same step under greedy, top-k alone and top-p alone."""
    plain = replace(moment.settings, **{name: getattr(NEUTRAL, name) for name in FILTERS})
    choices = (
        replace(plain, top_k=1),
        replace(plain, top_k=display.strategy_k),
        replace(plain, top_p=display.strategy_p),
    )
    return [Moment(moment.index, moment.context, moment.scores, settings) for settings in choices]


@dataclass(frozen=True)
class Continuation:
    steps: tuple[Step, ...]
    pieces: list[str]  # what each step adds to the text
    after: str  # a table's fixed text after the blank


def continuations(
    source: Source, settings: Settings, state: State, runs: range, most: int, progress: Progress = unwatched
) -> list[Continuation]:
    """Continue the prompt once for each run, all in one batch."""
    prompt = source.encode(state.prompt)
    steps: dict[int, list[Step]] = {run: [] for run in runs}
    contexts, after, length = dict.fromkeys(runs, prompt), dict.fromkeys(runs, ""), min(most, state.length)
    going = list(runs)
    for index in range(length):
        progress(index / length)
        numbers = random_numbers(state.seed, runs.start, index, len(runs)).tolist()
        tables = source.scores(
            [contexts[run] for run in going], part(progress, index / length, (index + 1) / length)
        )
        for run, scores in zip(going, tables, strict=True):
            if scores.tokens:
                steps[run].append(draw(source, contexts[run], scores, settings, numbers[run - runs.start]))
                contexts[run], after[run] = (*contexts[run], steps[run][-1].token), scores.after
        going = [run for run in going if len(steps[run]) > index and not ending(state, source, steps[run])]
        if not going:
            break
    return [
        Continuation(tuple(steps[run]), source.decode(contexts[run], len(prompt)), after[run]) for run in runs
    ]


def shared_beginning(one: Sequence[Step], other: Sequence[Step]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((i for i, (a, b) in pairs if a.token.strip() != b.token.strip()), min(len(one), len(other)))


def many(source: Source, state: State, progress: Progress = unwatched) -> list[tuple[Continuation, int]]:
    """Each continuation, with how many of its first tokens another one shares."""
    found = continuations(source, state.settings, state, range(1, MANY + 1), MANY_LENGTH, progress)
    return [(one, max(shared_beginning(one.steps, o.steps) for o in found if o is not one)) for one in found]


@dataclass(frozen=True)
class Versus:
    texts: list[Continuation]
    parting: int | None  # the first step where they differ
    moments: list[Moment]  # both calculations there, or at the start if they never part


def versus(sides: Sequence[tuple[Source, Settings]], state: State, progress: Progress = unwatched) -> Versus:
    """Generate A and B from the same prompt with the same random numbers."""
    texts = [
        continuations(source, settings, state, range(1), VERSUS_LENGTH, part(progress, i / 2, (i + 1) / 2))[0]
        for i, (source, settings) in enumerate(sides)
    ]
    shared = shared_beginning(texts[0].steps, texts[1].steps)
    parting = shared if shared < max(len(text.steps) for text in texts) else None
    index, moments = parting or 0, []
    for (source, settings), text in zip(sides, texts, strict=True):
        context = source.encode(state.prompt) + tuple(step.token for step in text.steps[:index])
        step = text.steps[index] if index < len(text.steps) else None
        moments.append(Moment(index, context, source.scores([context])[0], settings, step))
    return Versus(texts, parting, moments)


def sentence_scores(source: Source, tokens: Context, progress: Progress = unwatched) -> list[float | None]:
    """Each token's probability after those before it: 0 if impossible, None if the source has no table."""
    shares: list[float | None] = []
    for start in range(0, len(tokens), MANY):
        progress(start / len(tokens))
        places = range(start, min(start + MANY, len(tokens)))
        for index, scores in zip(places, source.scores([tokens[:index] for index in places]), strict=True):
            row = scores.tokens.rows.get(tokens[index])
            shares.append(None if not scores.tokens else 0.0 if row is None else scores.probability(row))
    return shares
