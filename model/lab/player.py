"""Streams the text, one draw at a time."""

from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from model.analysis.text_remarks import ending
from model.lab.history import Undo
from model.lab.lab import Lab
from model.sources.base import Context, Scores, Source
from model.state import generation
from model.state.document import MAX_LENGTH
from model.state.lessons import guessing, turned


class Player(QObject):
    """Generate, Step, Back and Clear."""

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

    def toggle(self) -> None:
        """Generate, or pause. A finished text gives way to a new run."""
        if self.playing:
            self.pause()
        elif guessing(self._lab.document):
            self._lab.change_scene(partial(turned, by=1))
        else:
            self._play()

    def _play(self) -> None:
        if ending(self._lab.now):
            self.clear()
        self._recorded = False
        self._timer.start()
        self.changed.emit()
        self._tick()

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

    def turn(self, by: int) -> None:
        """What a clicker does: turn the slide, or outside a lesson, step."""
        if self._lab.document.slide is not None:
            self._lab.change_scene(partial(turned, by=by))
        elif by > 0:
            self.step()
        else:
            self.back()

    def back(self) -> None:
        self._lab.rewrite_text(generation.back)

    def clear(self) -> None:
        self._lab.rewrite_text(generation.cleared)

    def _tick(self) -> None:
        self._owed = 1
        self._advance()

    def _advance(self) -> None:
        now, worker = self._lab.now, self._lab.worker
        if not self._owed or "step" in worker.jobs:
            return
        draw = partial(self._draw, now.source, now.tokens)
        if scores := now.source.ready(now.tokens):
            draw([scores])
        else:
            worker.run("step", partial(now.source.scores, [now.tokens]), draw, failed=self._failed)

    def _draw(self, source: Source, tokens: Context, found: list[Scores]) -> None:
        lab = self._lab
        if (lab.now.source, lab.now.tokens) != (source, tokens):  # edited meanwhile
            self._advance()
        elif not found[0].tokens or len(lab.state.steps) >= MAX_LENGTH:
            self.pause()
        else:
            undo, self._recorded = Undo.SKIPPED if self._recorded else Undo.OWN_STEP, True
            self._owed -= 1
            lab.edit_state(lambda state: generation.advanced(state, source, tokens, found[0]), undo)
            if self.playing and ending(lab.now):
                self.pause()
            self._advance()

    def _failed(self, error: Exception) -> None:
        self.pause()
        self._lab.worker.report(error)
