"""Names the charts and the table."""

from dataclasses import dataclass

from model.analysis.moment import Moment
from model.analysis.stages import FILTERS, IN_ORDER, ORDER_NAMES, STAGES, is_on, setting
from model.sampling import Stage
from model.sources.base import Source
from model.sources.ngram.recipe import Ngrams
from model.state.document import Recipe, Setup, State
from model.support.messages import Message, decimal
from model.support.tokens import excerpt


@dataclass(frozen=True)
class Column:
    """One chart. Its titles are in order of length, for the view to take the first that fits."""

    titles: tuple[Message | str, ...]
    subtitles: tuple[Message | str, ...]
    stage: Stage
    before: Stage | None = None
    reshapes: bool = False  # changes the scores, where a filter only cuts


def caption(state: State, source: Recipe, moment: Moment) -> list[Message | str]:
    """What a picture of this step needs to say to be understood on its own."""
    settings = moment.settings
    parts: list[Message | str] = [source.name, Message("Prompt “{text}”", text=excerpt(state.prompt, 40))]
    if moment.index:
        parts.append(Message("Step {number}", number=moment.index + 1))
    if moment.what_if or source.what_ifs:
        parts.append(Message("what if"))
    if isinstance(source, Ngrams):
        parts.append(Message("Looks back {count}", count=source.n - 1))
    parts += [setting(name, settings) for name in IN_ORDER if name == "temperature" or is_on(name, settings)]
    if is_on("order", settings):
        parts.append(ORDER_NAMES[settings.order])
    return [*parts, Message("Seed {seed}", seed=state.seed)]


def headings(moment: Moment, source: Source) -> list[Message]:
    """What the scores follow, from the longest way to say it to the shortest."""
    if not moment.context:
        return [Message("Scores at the start")]
    seen = moment.scores.seen if moment.scores.tokens else 1
    if not seen:
        return [Message("Scores after any text")]
    ending = "".join(source.decode(moment.context[-min(seen, 30) :])) or moment.context[-1]
    texts = [excerpt(ending, longest) for longest in (24, 16, 10, 7, 4)]
    return [Message("Scores after “{text}”", text=text) for text in texts]


def differences(setup: Setup, other: Setup) -> list[Message | str]:
    """What sets one side of a comparison apart."""
    source, settings = setup.source, setup.settings
    parts: list[Message | str] = [source.name] * (source.name != other.source.name)
    if isinstance(source, Ngrams) and source.n != getattr(other.source, "n", None):
        parts.append(Message("Looks back {count}", count=source.n - 1))
    parts += [
        setting(name, settings)
        for name in IN_ORDER
        if getattr(settings, name) != getattr(other.settings, name)
    ]
    if settings.order != other.settings.order:
        parts.append(ORDER_NAMES[settings.order])
    return parts or [source.name]


def keeps(kept: int, total: int) -> tuple[Message | str, ...]:
    in_full = Message("keeps {kept:,} of {total:,}", kept=kept, total=total)
    return in_full, Message("keeps {kept:,}", kept=kept), f"{kept:,}"


def columns(moment: Moment, most: int) -> list[Column]:
    """A chart for each stage that is on. With room for fewer, the filters share one."""
    trace, settings = moment.trace, moment.settings
    filters = [name for name in trace.stages if name in FILTERS]
    active = [name for name in filters if is_on(name, settings)]
    penalised = is_on("repetition_penalty", settings)
    apart = len(active) == 1 or 0 < len(active) <= most - 2 - penalised
    result = [Column((Message("Model says"), Message("Model")), ("softmax(z)",), trace.stages["model"])]
    for name, stage in trace.stages.items():
        before = trace.before(name)
        if name == "temperature":
            titles = setting(name, settings), f"T = {decimal(settings.temperature)}"
            subtitles = (
                ("softmax(z / T)", "softmax(z/T)", "softmax")
                if settings.temperature
                else (STAGES[name].as_cause,)
            )
            result.append(Column(titles, subtitles, stage, before, reshapes=True))
        elif name == "repetition_penalty" and penalised:
            subtitle = Message("lowers repeats")
            result.append(
                Column((setting(name, settings), Message("Penalty")), (subtitle,), stage, before, True)
            )
        elif apart and name in active:
            result.append(Column((setting(name, settings),), keeps(len(stage), len(before)), stage, before))
        elif not apart and name == filters[-1]:
            title, before = Message("Filters") if active else Message("No filter"), trace.before(filters[0])
            result.append(Column((title,), keeps(len(stage), len(before)), stage, before))
    return result
