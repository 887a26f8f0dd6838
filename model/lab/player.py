"""Streams the text, one draw at a time."""

from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from model.analysis.text_remarks import ending, has_answered
from model.lab.history import Undo
from model.lab.lab import Lab
from model.lab.lookahead import Lookahead
from model.sources.base import Context, Scores, Source
from model.state import conversation, generation
from model.state.document import MAX_LENGTH
from model.state.lessons import guessing, turned

SPEEDS = (0.5, 0.7, 1, 1.5, 2.5, 4, 7, 12, 20, 35, 60)  # tokens a second


class Player(QObject):
    """Generate, Step, Back and Clear."""

    changed = Signal()

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._lab = lab
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._speeds = {"continuing": 2.5, "answering": 12.0}
        self.lookahead = Lookahead(lab)
        self._owed = 0  # steps asked for while a slow source was working
        self._recorded = False  # undo takes back a whole run, so only its first token is recorded
        lab.interrupted.connect(self.pause)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    @property
    def _mode(self) -> str:
        return "answering" if self._lab.state.chat else "continuing"

    @property
    def speed(self) -> float:
        return self._speeds[self._mode]

    def set_speed(self, tokens_per_second: float) -> None:
        self._speeds[self._mode] = tokens_per_second
        self._lab.speed = self._speeds["continuing"]
        self._timer.setInterval(round(1000 / self.speed))
        self.changed.emit()

    def toggle(self) -> None:
        """Generate, or pause. A finished text gives way to a new run."""
        if self.playing:
            self.pause()
        elif guessing(self._lab.document):
            self._lab.change_scene(partial(turned, by=1))
        else:
            self._play()

    def _play(self) -> None:
        now = self._lab.now
        if has_answered(now) or (ending(now) and not now.state.chat):  # a cut answer is carried on
            self._lab.rewrite_text(generation.cleared)
        self._recorded, self.lookahead.streaming = False, True
        self._timer.start(round(1000 / self.speed))
        self.changed.emit()
        self._tick()

    def ask_again(self) -> None:
        self._lab.rewrite_text(conversation.asked_again)
        self._play()

    def pause(self) -> None:
        self._timer.stop()
        self.lookahead.streaming = False
        self.lookahead.follow()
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
        self._lab.rewrite_text(conversation.back)

    def clear(self) -> None:
        self._lab.rewrite_text(conversation.restarted if self._lab.state.chat else generation.cleared)

    def _tick(self) -> None:
        self._owed = 1
        self._advance()

    def _advance(self) -> None:
        now, worker = self._lab.now, self._lab.worker
        if not self._owed or "step" in worker.jobs:
            return
        if has_answered(now):
            self.pause()
            return
        draw = partial(self._draw, now.source, now.tokens)
        if scores := now.source.ready(now.tokens):
            draw([scores])
        else:
            self.lookahead.make_way(now.tokens)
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
