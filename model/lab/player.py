"""Streams the text, one draw at a time."""

from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from model.lab.lab import Lab
from model.sources.base import Scores
from model.sources.table import Tables
from model.state import generation
from model.state.document import MAX_LENGTH
from model.state.lessons import guessing, turned
from model.support.messages import Message, joined


class Player(QObject):
    changed = Signal()

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._lab = lab
        self._timer = QTimer(self, interval=400, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._owed = 0  # steps asked for while a slow source was working
        self._recorded = False  # undo takes back a whole run, so only its first token is recorded
        lab.interrupted.connect(self.pause)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def set_speed(self, tokens_per_second: float) -> None:
        self._timer.setInterval(round(1000 / tokens_per_second))

    def dead_end(self) -> Scores | None:
        """The source's answer, if it is known to have nothing to add to the text."""
        lab = self._lab
        scores = lab.moment.scores if lab.moment.step is None else lab.source.ready(lab.tokens)
        return scores if scores and not scores.tokens and scores.note else None

    def ending(self) -> Message | None:
        lab = self._lab
        if reason := generation.ending(lab.state, lab.source, lab.state.steps):
            return reason
        dead_end = self.dead_end()
        if dead_end and lab.state.steps and isinstance(lab.state.source, Tables):
            return Message("Finished: no table follows.")
        return joined(Message("Stopped.") if lab.state.steps else None, dead_end.note) if dead_end else None

    def toggle(self) -> None:
        """Generate, or pause. A finished text gives way to a new run."""
        if self.playing:
            return self.pause()
        if guessing(self._lab.document):
            return self._lab.go(partial(turned, by=1))
        if self.ending():
            self.clear()
        self._recorded = False
        self._timer.start()
        self.changed.emit()
        return self._tick()

    def pause(self) -> None:
        self._timer.stop()
        self._owed = 0
        self._lab.worker.cancel("step")
        self.changed.emit()

    def step(self) -> None:
        """One more token, even past the length limit."""
        if self.playing:
            self.pause()
        self._recorded = False
        self._owed += 1
        self._advance()

    def back(self) -> None:
        self._lab.restart(generation.back)

    def clear(self) -> None:
        self._lab.restart(generation.cleared)

    def _tick(self) -> None:
        self._owed = 1
        self._advance()

    def _advance(self) -> None:
        lab = self._lab
        source, tokens = lab.source, lab.tokens

        def draw(found: list[Scores]) -> None:
            if (lab.source, lab.tokens) != (source, tokens):  # edited meanwhile
                return self._advance()
            if not found[0].tokens or len(lab.state.steps) >= MAX_LENGTH:
                return self.pause()
            self._owed -= 1
            lab.edit(
                lambda state: generation.advanced(state, source, tokens, found[0]),
                None if self._recorded else "",
            )
            self._recorded = True
            if self.playing and self.ending():
                self.pause()
            return self._advance()

        def failed(error: Exception) -> None:
            self.pause()
            lab.worker.report(error)

        if self._owed and "step" not in lab.worker.jobs:
            if scores := source.ready(tokens):
                draw([scores])
            else:
                lab.worker.run("step", partial(source.scores, [tokens]), draw, failed=failed)
