"""The slow experiments that a snapshot calls for, each as a value that says all that it depends on."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from model.analysis import comparing, experiments, words
from model.analysis.comparing import Comparison
from model.analysis.experiments import Continuation, Pairs, Run, Tally, Versus
from model.analysis.snapshot import Snapshot
from model.analysis.stages import NEUTRAL
from model.support.messages import Message
from model.support.progress import Progress, unwatched

T = TypeVar("T")


class Question(NamedTuple):
    """Equal questions have the same answer."""

    solve: Callable[..., Any]
    given: tuple[object, ...]
    doing: Message | None = None  # beside the progress bar
    waits_to_be_asked: bool = False  # too slow to start whenever a slider rests

    def answer(self, progress: Progress = unwatched) -> Any:
        return self.solve(*self.given, progress)


class Answer(NamedTuple, Generic[T]):
    """One that is not `fresh` is for other settings, and a view may show it faded."""

    value: T | None = None
    fresh: bool = False

    @property
    def current(self) -> T | None:
        return self.value if self.fresh else None


class Answers(NamedTuple):
    """What the experiments have found so far."""

    tally: Tally
    many: Answer[tuple[tuple[Continuation, int], ...]] = Answer()
    versus: Answer[Versus] = Answer()
    first: Answer[Comparison] = Answer()
    scoring: Answer[words.Shares] = Answer()
    word: Answer[words.Word] = Answer()
    characters: Answer[list[tuple[str, float]]] = Answer()
    pairs: Answer[Pairs] = Answer()


def _many(now: Snapshot) -> Question | None:
    if now.start.opening.problem:
        return None
    run = Run.of(now.source, now.state, now.state.setup)
    return Question(experiments.many, (run,), Message("Writing ten continuations…"), now.source.slow)


def _sides(now: Snapshot) -> tuple[Run, Run] | None:
    state = now.state
    if not (state.pinned and now.pinned_source) or now.start.opening.problem:
        return None
    return Run.of(now.pinned_source, state, state.pinned), Run.of(now.source, state, state.setup)


def _versus(now: Snapshot) -> Question | None:
    if not (runs := _sides(now)):
        return None
    return Question(
        experiments.versus, runs, Message("Writing A and B…"), any(run.source.slow for run in runs)
    )


def _first(now: Snapshot) -> Question | None:
    """Texts from different prompts have no common part, so their first tables are compared."""
    if not (runs := _sides(now)):
        return None
    (a, b), watched = runs, comparing.watched_words(now.state.display.watched)
    scored = now.state.display.scored and not b.chat
    if (a.prompt, a.chat) == (b.prompt, b.chat) and not watched and not scored:
        return None
    return Question(comparing.compare, (a, b, watched, scored), Message("Comparing A and B…"))


def _word(now: Snapshot) -> Question | None:
    moment, typed = now.moment, now.attention.word
    if not (typed.strip() and moment.size):
        return None
    pieces = words.pieces(now.shown_source, moment, typed, begins=bool(now.state.chat and not moment.index))
    return (
        Question(words.word, (now.shown_source, moment.context, NEUTRAL, pieces)) if len(pieces) > 1 else None
    )


def _characters(now: Snapshot) -> Question | None:
    source, context, token = now.shown_source, now.moment.context, now.attention.pointed
    return (
        Question(source.completions, (context, token))
        if token and source.is_partial(context, token)
        else None
    )


def _scoring(now: Snapshot) -> Question:
    return Question(words.sentence_scores, (now.source, now.prompt), Message("Scoring the prompt…"))


def _pairs(now: Snapshot) -> Question:
    return Question(experiments.pairs, (now.source, "".join(now.moment.context[-1:])))


QUESTIONS: dict[str, Callable[[Snapshot], Question | None]] = {  # by their field in Answers
    "many": _many,
    "versus": _versus,
    "first": _first,
    "scoring": _scoring,
    "word": _word,
    "characters": _characters,
    "pairs": _pairs,
}


def on_show(now: Snapshot) -> set[str]:
    """The experiments whose answers the state shows."""
    display = now.state.display
    names = {"many": {"many"}, "versus": {"versus", "first"}, "probabilities": {"word", "characters"}}
    scoring = {"scoring"} if display.scored and not now.state.chat else set()
    return {name for name in names.get(now.state.view, set()) | scoring if QUESTIONS[name](now)}


def answered(now: Snapshot, progress: Progress = unwatched) -> Answers:
    """For a picture or a page, which wait for all that they show."""
    questions = {name: QUESTIONS[name](now) for name in on_show(now)}
    found: dict[str, Answer[Any]] = {
        name: Answer(one.answer(progress), True) for name, one in questions.items() if one
    }
    tally = Tally(now.moment, now.state.seed)
    return Answers(tally.grown_to(now.state.display.draws, progress) if now.moment.size else tally, **found)
