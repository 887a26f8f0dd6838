"""Runs the experiments for the views, and keeps each answer only while its question stands."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVar

from model.analysis import experiments
from model.analysis.experiments import Tally
from model.support.messages import Message
from model.support.progress import Progress

if TYPE_CHECKING:
    from model.lab.lab import Lab

T = TypeVar("T")
_INSTANT_DRAWS = 1000


@dataclass(eq=False)
class Trial(Generic[T]):
    """`pose` gives what the answer depends on, and the work that finds it."""

    lab: "Lab"
    channel: str
    label: Message
    pose: Callable[[], tuple[object, Callable[[Progress], T]]]
    _question: object = None
    _answer: T | None = None
    _latest: tuple[object, T] | None = None

    @property
    def answer(self) -> T | None:
        self.check()
        return self._answer

    @property
    def latest(self) -> T | None:
        """The last answer for this source and prompt, which a view may show faded while a slider moves."""
        self.check()
        return self._latest[1] if self._latest else None

    @property
    def running(self) -> bool:
        return self.channel in self.lab.worker.jobs

    def check(self) -> None:
        if self._latest and self._latest[0] != (self.lab.source, self.lab.prompt):
            self._latest = None
        if self._question is not None and self._question != self.pose()[0]:
            self._question = self._answer = None
            self.lab.worker.cancel(self.channel)

    def run(self) -> None:
        if self.answer is None and not self.running:
            self._question, work = self.pose()
            self.lab.worker.run(self.channel, work, self._done, self.label)

    def _done(self, answer: T) -> None:
        self._answer, self._latest = answer, ((self.lab.source, self.lab.prompt), answer)
        self.lab.changed.emit()


class Trials:
    def __init__(self, lab: "Lab") -> None:
        self._lab = lab
        self.tally, self._wanted = Tally(lab.moment, lab.state.seed), 0
        self.many = Trial(
            lab,
            "many",
            Message("Writing ten continuations…"),
            lambda: (self._run(), partial(experiments.many, lab.source, lab.state)),
        )
        self.versus = Trial(lab, "versus", Message("Writing A and B…"), self._versus)
        self.scoring = Trial(
            lab,
            "scoring",
            Message("Scoring the prompt…"),
            lambda: ((lab.source, lab.prompt), partial(experiments.sentence_scores, lab.source, lab.prompt)),
        )
        lab.changed.connect(self._check)

    def _check(self) -> None:
        for trial in (self.many, self.versus, self.scoring):
            trial.check()
        old, new = self.tally.moment, self._lab.moment
        if (old.scores, old.settings, old.context, self.tally.seed) != (
            new.scores,
            new.settings,
            new.context,
            self._lab.state.seed,
        ):
            self.clear_tally()

    def _run(self) -> object:
        state = self._lab.state
        return (
            self._lab.source,
            state.settings,
            state.prompt,
            state.seed,
            state.length,
            state.stop_at_sentence_end,
        )

    def _versus(self) -> tuple[object, Callable[[Progress], experiments.Versus]]:
        lab, state = self._lab, self._lab.state
        pinned = state.pinned or state
        sides = [(lab.library.source(pinned.source), pinned.settings), (lab.source, state.settings)]
        return (self._run(), state.pinned), partial(experiments.versus, sides, state)

    def clear_tally(self) -> None:
        self._lab.worker.cancel("draws")
        self.tally, self._wanted = Tally(self._lab.moment, self._lab.state.seed), 0

    def start_again(self) -> None:
        self.clear_tally()
        self._lab.changed.emit()

    def draw(self, count: int) -> None:
        if not self._lab.moment.size:
            return
        waiting = "draws" in self._lab.worker.jobs
        self._wanted = (self._wanted if waiting else self.tally.total) + count
        if waiting or count > _INSTANT_DRAWS:
            self._lab.worker.run(
                "draws", partial(self.tally.grown_to, self._wanted), self._drawn, Message("Drawing…")
            )
        else:
            self._drawn(self.tally.grown_to(self._wanted))

    def _drawn(self, tally: Tally) -> None:
        self.tally = tally
        self._lab.changed.emit()
