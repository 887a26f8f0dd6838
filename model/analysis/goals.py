"""The measures that a slide's goal can ask for, and how far the class has come."""

from collections.abc import Callable

from model.analysis.moment import Moment
from model.analysis.snapshot import Snapshot
from model.state import lessons
from model.state.document import Goal, Measure, State
from model.support.messages import Message, chance


def _looks_back(state: State, moment: Moment) -> int:
    return moment.scores.seen if state.source.looks_back is None else state.source.looks_back


MEASURES: dict[Measure, tuple[Message, Callable[[State, Moment], float]]] = {
    "leader": (Message("Chance of the top token"), lambda _, moment: moment.chance_at(0)),
    "last": (Message("Chance of the bottom token"), lambda _, moment: moment.chance_at(moment.size - 1)),
    "kept": (Message("Tokens kept"), lambda _, moment: len(moment.trace.final)),
    "kept_by_top_k": (Message("Tokens kept by top-k"), lambda _, moment: len(moment.trace.stages["top_k"])),
    "kept_by_top_p": (Message("Tokens kept by top-p"), lambda _, moment: len(moment.trace.stages["top_p"])),
    "length": (Message("Tokens generated"), lambda state, _: len(state.steps)),
    "looks_back": (Message("Tokens looked back"), _looks_back),
}
SHARES = ("leader", "last")  # the measures that run from 0 to 1
_FILTER_OF = {"kept_by_top_k": "top_k", "kept_by_top_p": "top_p"}
_NEED_NO_TABLE = ("length", "looks_back")


def measure(name: Measure, state: State, moment: Moment) -> float | None:
    """None while there is no table to measure."""
    return MEASURES[name][1](state, moment) if moment.size or name in _NEED_NO_TABLE else None


def _cut_by_another(goal: Goal, moment: Moment) -> bool:
    """Whether the goal's filter only passes on what an earlier stage left."""
    name = _FILTER_OF.get(goal.measure)
    if name is None:
        return False
    return len(moment.trace.stages[name]) == len(moment.trace.before(name)) < moment.size


def reached(goal: Goal, state: State, moment: Moment) -> bool:
    value = measure(goal.measure, state, moment)
    return (
        value is not None
        and goal.low - 1e-9 <= value <= goal.high + 1e-9
        and not _cut_by_another(goal, moment)
    )


def standing(goal: Goal, state: State, moment: Moment) -> Message:
    name, value = MEASURES[goal.measure][0], measure(goal.measure, state, moment)
    if value is None:
        return Message("{measure}: there is no table here", measure=name)
    if _cut_by_another(goal, moment):
        return Message("{measure}: now {value}, but another stage did the cutting", measure=name, value=value)
    shown = chance(value) if goal.measure in SHARES else f"{value:,}"
    return Message("{measure}: now {value}", measure=name, value=shown)


def newly_met(now: Snapshot) -> bool:
    """Whether what has been done on the slide on show meets its goal for the first time."""
    slide = lessons.current(now.document)
    if slide is None or slide.goal is None or slide.met or not lessons.attempt(now.document):
        return False
    return reached(slide.goal, now.state, now.moment)
