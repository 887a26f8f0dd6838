"""Views that write whole texts: ten at once, and A against B."""

from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, QTimer

from gui.charts.drawing import RIGHT, Box, Drawing, Spot
from gui.charts.rows import Rows
from gui.charts.view import View
from gui.language import say, tr
from gui.layouts import column, row
from gui.widgets.controls import button
from gui.widgets.note import Note
from model.analysis import chart_titles
from model.analysis.experiments import Continuation, Versus
from model.analysis.moment import Moment
from model.lab.lab import Lab
from model.lab.runner import Trial
from model.sources.base import Scores
from model.state import generation
from model.state.document import Recipe, Setup
from model.support.messages import Message
from model.support.tokens import excerpt, one_line

T = TypeVar("T")


class _Writing(View, Generic[T]):
    """A quick source writes by itself once a slider rests. A slow one waits for the button."""

    def __init__(self, lab: Lab, trial: Trial[T]) -> None:
        super().__init__(lab)
        self.trial, self.note = trial, Note(most=2)
        self.run = button(Message("Write"), trial.run, "primary")
        self._timer = QTimer(self, singleShot=True, interval=60)
        self._timer.timeout.connect(self._rested)

    def is_ready(self) -> bool:
        return True

    def is_slow(self) -> bool:
        return self.lab.source.slow

    def subject(self) -> tuple[Recipe, Moment]:
        return self.lab.state.source, Moment(0, self.lab.prompt, Scores(), self.lab.state.settings)

    def has_chart(self) -> bool:
        return bool(self.lab.state.steps) or super().has_chart()

    def refresh(self) -> None:
        super().refresh()
        wanted = self.is_ready() and self.trial.answer is None
        self.run.setVisible(wanted and self.is_slow())
        if wanted and not self.is_slow():
            self._timer.start()
        self.note.say(self.remark())

    def _rested(self) -> None:
        if self.isVisible() and not self.is_slow():
            self.prepare()

    def prepare(self) -> None:
        if self.is_ready():
            self.trial.run()

    def waiting(self) -> Message:
        return (
            Message("Press Write to see this with the current settings.")
            if self.is_slow()
            else Message("Writing…")
        )


class Many(_Writing[list[tuple[Continuation, int]]]):
    title = Message("Many at once")

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab, lab.trials.many)
        self.setLayout(column((self.canvas, 1), row((self.note, 1), self.run), spacing=2))

    def remark(self) -> Message | None:
        if self.trial.answer is None:
            return self.waiting()
        return Message("Grey beginnings are shared. Click a line to adopt it.")

    def chart(self, drawing: Drawing) -> None:
        look, colours, current = drawing.look, drawing.look.colours, self.trial.answer is not None
        found = self.trial.latest or []
        across = 1 if drawing.height >= len(found) * look.px * 1.2 else 2
        down, width = max(1, len(found) // across), drawing.width / across
        pitch = min(drawing.height / down, look.px * 3)
        px = max(look.px, min(look.large, round(pitch * 0.58)))
        for number, (text, shared) in enumerate(found):
            rect = QRectF(number // down * width, number % down * pitch, width, pitch)
            x, y = rect.left() + look.px * 2, rect.center().y()
            if number % 2 == 0:
                drawing.boxes.append(Box(rect, colours.window, radius=5))
            drawing.small(str(number + 1), x - look.px * 0.6, y, RIGHT)
            common, own = (one_line("".join(part)) for part in (text.pieces[:shared], text.pieces[shared:]))
            for words, colour, bold in (
                (common.lstrip(), colours.muted, False),
                (own if common else own.lstrip(), colours.text, True),
                (text.after, colours.muted, False),
            ):
                if words and (room := rect.right() - x - 4) > px:
                    x += drawing.label(
                        words[:200], x, y, 0, colour if current else colours.disabled, px, bold, room
                    )
            if current:
                adopt = partial(self.lab.restart, partial(generation.adopted, steps=text.steps))
                drawing.spots.append(Spot(rect, partial("".join, text.pieces), adopt))


class AgainstB(_Writing[Versus]):
    title = Message("A against B")

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab, lab.trials.versus)
        self.pin = button(
            Message("Pin as A"),
            lambda: lab.set(pinned=Setup(lab.state.source, lab.state.settings)),
            "primary",
        )
        self.unpin = button(Message("Unpin"), lambda: lab.set(pinned=None))
        self.setLayout(
            column((self.canvas, 1), row((self.note, 1), self.run, self.pin, self.unpin), spacing=2)
        )

    def is_ready(self) -> bool:
        return self.lab.state.pinned is not None

    def is_slow(self) -> bool:
        pinned = self.lab.state.pinned
        return super().is_slow() or bool(pinned and self.lab.library.source(pinned.source).slow)

    def refresh(self) -> None:
        super().refresh()
        self.pin.setVisible(not self.is_ready())
        self.unpin.setVisible(self.is_ready())

    def remark(self) -> Message | None:
        if not self.is_ready():
            return None
        if (answer := self.trial.answer) is None:
            return self.waiting()
        if answer.parting is None:
            return Message("A and B write the same text.")
        return Message("They part at token {number}. The bars show that step.", number=answer.parting + 1)

    def chart(self, drawing: Drawing) -> None:
        state, look, colours = self.lab.state, drawing.look, drawing.look.colours
        if not state.pinned:
            hint = Message(
                "Pin the source and settings as A. Then change anything: that is B. "
                "Both write with the same random numbers."
            )
            drawing.centred(hint, drawing.height * 0.3)
            return
        answer, setups = self.trial.latest, (state.pinned, Setup(state.source, state.settings))
        width = drawing.width / 2 - 10
        drawing.boxes.append(Box(QRectF(drawing.width / 2, 0, 1, drawing.height), colours.border))
        for side, setup in enumerate(setups):
            x = side * (width + 20)
            differences = " · ".join(map(say, chart_titles.differences(setup, setups[1 - side])))
            drawing.label(f"{'AB'[side]}  {differences}", x, look.line / 2, bold=True, room=width)
            drawing.spots.append(Spot(QRectF(x, 0, width, look.line), partial(str, differences)))
            if answer:
                lines = max(2, int(drawing.height * 0.3 / (look.line + 4)))
                area = QRectF(x, look.line + 4, width, lines * (look.line + 4))
                self._text(drawing, area, answer, side)
                below = QRectF(x, area.bottom() + 4, width, drawing.height - area.bottom() - 4)
                if not (moment := answer.moments[side]).size:
                    drawing.small(moment.scores.note or "", x, below.top() + look.line, room=width)
                elif self.trial.answer:
                    rows = Rows(drawing, moment, below, state.display.rows)
                    rows.name_them(len(moment.trace.final))
                    rows.bars(
                        rows.left,
                        below.right() - rows.left - 10,
                        moment.trace.final,
                        moment.trace.stages["model"],
                    )

    def _text(self, drawing: Drawing, area: QRectF, answer: Versus, side: int) -> None:
        colours, text, parting = drawing.look.colours, answer.texts[side], answer.parting
        skipped = max(0, (parting or 0) - 4)  # so that the parting is in sight
        opening = "…" if skipped else excerpt(self.lab.state.prompt, 14)
        pieces = [one_line(piece) for piece in (opening, *text.pieces[skipped:], text.after)]
        places = drawing.flow(pieces, area.adjusted(0, 0, -drawing.look.px, 0), drawing.look.line + 4)
        if len(places) < len(pieces):
            pieces[len(places) - 1] = " …"
        for index, (piece, rect) in enumerate(zip(pieces, places, strict=False), skipped - 1):
            colour = colours.muted if index < (parting or 0) else colours.text
            if index == parting and self.trial.answer:
                lead = drawing.measure(" ") * piece.startswith(" ")
                drawing.boxes.append(Box(rect.adjusted(lead, 1, 0, -1), colours.accent_soft, radius=3))
                drawing.marks.append(Box(rect.adjusted(lead, rect.height() - 3, 0, 0), colours.accent))
                colour = colours.accent_text
            drawing.label(
                piece,
                rect.left(),
                rect.center().y(),
                0,
                colour if self.trial.answer else colours.disabled,
                room=area.width(),
            )
        drawing.spots.append(Spot(area, lambda: "".join(text.pieces) or tr("Stopped.")))
