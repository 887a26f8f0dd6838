"""The slow experiments that a snapshot calls for, each as a value that says all that it depends on."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from model.analysis import experiments
from model.analysis.experiments import Continuation, Pairs, Run, Tally, Versus
from model.analysis.snapshot import Snapshot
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
    scoring: Answer[tuple[float | None, ...]] = Answer()
    pairs: Answer[Pairs] = Answer()


def _many(now: Snapshot) -> Question:
    run = Run.of(now.source, now.state, now.state.setup)
    return Question(experiments.many, (run,), Message("Writing ten continuations…"), now.source.slow)


def _versus(now: Snapshot) -> Question | None:
    if not (now.state.pinned and now.pinned_source):
        return None
    runs = (
        Run.of(now.pinned_source, now.state, now.state.pinned),
        Run.of(now.source, now.state, now.state.setup),
    )
    return Question(
        experiments.versus, runs, Message("Writing A and B…"), any(run.source.slow for run in runs)
    )


def _scoring(now: Snapshot) -> Question:
    return Question(experiments.sentence_scores, (now.source, now.prompt), Message("Scoring the prompt…"))


def _pairs(now: Snapshot) -> Question:
    return Question(experiments.pairs, (now.source, "".join(now.moment.context[-1:])))


QUESTIONS: dict[str, Callable[[Snapshot], Question | None]] = {  # by their field in Answers
    "many": _many,
    "versus": _versus,
    "scoring": _scoring,
    "pairs": _pairs,
}


def on_show(now: Snapshot) -> set[str]:
    """The experiments whose answers the state shows."""
    display = now.state.display
    return {name for name in QUESTIONS if name == display.view or (name == "scoring" and display.scored)}


def answered(now: Snapshot) -> Answers:
    """For a picture, where there is no window to keep alive."""
    questions = {name: QUESTIONS[name](now) for name in on_show(now)}
    found: dict[str, Answer[Any]] = {
        name: Answer(one.answer(), True) for name, one in questions.items() if one
    }
    return Answers(Tally(now.moment, now.state.seed), **found)
