"""A against B: two texts from the same random numbers, and the step where they part."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from gui.charts.bars import Bars
from gui.charts.chart import Chart
from gui.charts.drawing import LEFT, Box, Drawing, Spot, saying
from gui.charts.many import waiting
from gui.charts.rows import Rows
from model.analysis import chart_titles, explain
from model.analysis.experiments import VERSUS_LENGTH, Versus
from model.analysis.moment import Moment
from model.analysis.questions import Answer
from model.state.document import Setup
from model.support.messages import Message
from model.support.tokens import excerpt, one_line


@dataclass(frozen=True)
class AgainstB(Chart):
    """Each side's settings, text and bars, side by side."""

    setups: tuple[Setup, Setup]
    answer: Answer[Versus]
    slow: bool = False
    rows: int = 0

    def remark(self) -> Message:
        if (found := self.answer.current) is None:
            return waiting(self.slow)
        if found.parting is not None:
            return Message("They part at token {number}. The bars show that step.", number=found.parting + 1)
        if not found.texts[0].steps:
            return Message("Neither A nor B has anything to write here.")
        if len(found.texts[0].steps) == VERSUS_LENGTH:
            return Message("A and B write the same first {count} tokens.", count=VERSUS_LENGTH)
        return Message("A and B write the same text.")

    def draw(self, drawing: Drawing) -> None:
        look, width = drawing.look, drawing.width / 2 - 10
        drawing.boxes.append(Box(QRectF(drawing.width / 2, 0, 1, drawing.height), look.colours.border))
        for side, setup in enumerate(self.setups):
            x = side * (width + 20)
            title = f"{'AB'[side]}  {drawing.say(chart_titles.differences(setup, self.setups[1 - side]))}"
            drawing.label(title, x, look.line / 2, bold=True, room=width)
            drawing.spots.append(Spot(QRectF(x, 0, width, look.line), saying(title)))
            if found := self.answer.value:
                lines = max(1, round(drawing.height * 0.25 / (look.line + 4)))
                area = QRectF(x, look.line + 4, width, lines * (look.line + 4))
                self._text(drawing, area, found, side)
                if self.answer.fresh:
                    below = QRectF(x, area.bottom() + 4, width, drawing.height - area.bottom() - 4)
                    self._bars(drawing, below, found.moments[side])

    def _bars(self, drawing: Drawing, area: QRectF, moment: Moment) -> None:
        if not moment.size:
            drawing.small(
                moment.scores.note or "", area.left(), area.top() + drawing.look.line, room=area.width()
            )
            return
        rows, trace = Rows.fit(drawing, moment, area, self.rows), moment.trace
        rows.draw_names(drawing, len(trace.final))
        Bars(drawing, rows, rows.left, area.right() - rows.left - 10).stage(
            trace.final, trace.stages["model"], trace.cut_by
        )
        for name, (place, y) in zip(rows.names, rows, strict=True):
            drawing.spots.append(
                Spot(rows.strip(y), spoken=saying(name, explain.chance_in(trace.final, place)))
            )

    def _text(self, drawing: Drawing, area: QRectF, found: Versus, side: int) -> None:
        look, colours, text, parting = drawing.look, drawing.look.colours, found.texts[side], found.parting
        skipped = max(0, (parting or 0) - 2)  # so that the parting is in sight
        opening = "…" if skipped else excerpt(self.setups[side].prompt, 14)
        pieces = [one_line(piece) for piece in (opening, *text.pieces[skipped:], text.after)]
        places = drawing.flow(pieces, area.adjusted(0, 0, -look.px * 1.3, 0), look.line + 4)
        if len(places) < len(pieces):
            pieces[len(places) - 1] = " …"
        for index, (piece, rect) in enumerate(zip(pieces, places, strict=False), skipped - 1):
            colour = colours.muted if index < (parting or 0) else colours.text
            if not self.answer.fresh:
                colour = colours.disabled
            elif index == parting and piece != " …":
                lead, colour = drawing.measure(" ") if piece.startswith(" ") else 0, colours.accent_text
                drawing.boxes.append(Box(rect.adjusted(lead, 1, 0, -1), colours.accent_soft, radius=3))
                drawing.marks.append(Box(rect.adjusted(lead, rect.height() - 3, 0, 0), colours.accent))
            drawing.label(piece, rect.left(), rect.center().y(), LEFT, colour, room=area.width())
        drawing.spots.append(Spot(area, saying("".join(text.pieces) or Message("Stopped."))))
