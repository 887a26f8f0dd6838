"""Runs the experiments for the views, and keeps each answer only while its question stands."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from model.analysis.experiments import Tally
from model.analysis.questions import QUESTIONS, Answer, Answers, Question, on_show
from model.analysis.snapshot import Snapshot
from model.lab.worker import Worker
from model.state import lessons
from model.support.messages import Message

_INSTANT_DRAWS = 1000
_REST = 60  # ms without a change, after which an experiment starts by itself


class Runner(QObject):
    """Follows the lab's snapshots. An experiment runs when its answer is on show or is asked for."""

    answered = Signal()

    def __init__(self, worker: Worker, now: Snapshot) -> None:
        super().__init__(worker)
        self._worker, self._now = worker, now
        self.answers = Answers(Tally(now.moment, now.state.seed))
        self._asked: dict[str, Question] = {}  # running, answered, cancelled or failed
        self._watched: set[str] = set()  # on show in a dialog, which the state does not know of
        self._draws_wanted = 0
        self._resting = QTimer(self, singleShot=True, interval=_REST)
        self._resting.timeout.connect(self._start_the_quick)

    @property
    def busy(self) -> bool:
        return self._resting.isActive() or bool(QUESTIONS.keys() & self._worker.jobs.keys())

    def follow(self, now: Snapshot) -> None:
        before, self._now = self._now, now
        for name in [name for name, asked in self._asked.items() if asked != QUESTIONS[name](now)]:
            del self._asked[name]
            self._worker.cancel(name)
            self._set(name, Answer(getattr(self.answers, name).value))
        if (before.source, before.prompt) != (now.source, now.prompt):  # too far off even to be shown faded
            for name in QUESTIONS.keys() - self._asked.keys():
                self._set(name, Answer())
        self._follow_the_draws()
        if self._unasked():
            self._resting.start()

    def ask(self, name: str) -> None:
        question = QUESTIONS[name](self._now)
        if question and name not in self._worker.jobs and not getattr(self.answers, name).fresh:
            self._asked[name] = question
            self._worker.run(name, question.answer, partial(self._done, name), question.doing)

    def watch(self, name: str, watching: bool) -> None:
        self._watched = self._watched | {name} if watching else self._watched - {name}
        self._start_the_quick()

    def close(self) -> None:
        self._resting.stop()

    def _unasked(self) -> set[str]:
        return (on_show(self._now) | self._watched) - self._asked.keys()

    def _start_the_quick(self) -> None:
        """And any that a slide was saved with."""
        as_authored = lessons.current(self._now.document) and not lessons.attempt(self._now.document)
        for name in self._unasked():
            question = QUESTIONS[name](self._now)
            if question and (as_authored or not question.waits_to_be_asked):
                self.ask(name)

    def _set(self, name: str, answer: object) -> None:
        self.answers = self.answers._replace(**{name: answer})  # type: ignore[arg-type]

    def _done(self, name: str, value: object) -> None:
        self._set(name, Answer(value, fresh=True))
        self.answered.emit()

    def _follow_the_draws(self) -> None:
        moment, state, tally = self._now.moment, self._now.state, self.answers.tally
        wanted = state.display.draws if moment.size else 0
        drawn_from = tally.moment.scores, tally.moment.settings, tally.moment.context, tally.seed
        if drawn_from != (moment.scores, moment.settings, moment.context, state.seed) or wanted < tally.total:
            tally, self._draws_wanted = Tally(moment, state.seed), 0
            self._worker.cancel("draws")
            self._set("tally", tally)
        if wanted == self._draws_wanted:  # drawn, being drawn, or cancelled by the user
            return
        self._draws_wanted = wanted
        self._worker.cancel("draws")
        if wanted - tally.total > _INSTANT_DRAWS:
            self._worker.run("draws", partial(tally.grown_to, wanted), self._drawn, Message("Drawing…"))
        else:
            self._set("tally", tally.grown_to(wanted))

    def _drawn(self, tally: Tally) -> None:
        self._set("tally", tally)
        self.answered.emit()
