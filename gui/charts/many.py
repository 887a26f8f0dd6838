"""Ten texts from the same prompt."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from gui.charts.chart import Adopt, Chart
from gui.charts.drawing import LEFT, RIGHT, Box, Drawing, Spot, saying
from model.analysis.experiments import Continuation
from model.analysis.questions import Answer
from model.support.messages import Message
from model.support.tokens import one_line


def waiting(slow: bool) -> Message:
    return Message("Press Write to see this with the current settings.") if slow else Message("Writing…")


@dataclass(frozen=True)
class Many(Chart):
    """A line for each text, with the beginning that it shares with another in grey."""

    answer: Answer[tuple[tuple[Continuation, int], ...]]
    slow: bool = False

    def remark(self) -> Message:
        if self.answer.current is None:
            return waiting(self.slow)
        if any(shared for _, shared in self.answer.current):
            return Message("Grey beginnings are shared. Click a line to adopt it.")
        return Message("No two begin alike. Click a line to adopt it.")

    def draw(self, drawing: Drawing) -> None:
        look, found = drawing.look, self.answer.value or ()
        across = 1 if drawing.height >= len(found) * look.px * 1.2 else 2
        down, width = max(1, math.ceil(len(found) / across)), drawing.width / across
        pitch = min(drawing.height / down, look.px * 3)
        for number, (text, shared) in enumerate(found):
            rect = QRectF(number // down * width, number % down * pitch, width, pitch)
            if number % 2 == 0:
                drawing.boxes.append(Box(rect, look.colours.window, radius=5))
            drawing.small(str(number + 1), rect.left() + look.px * 1.4, rect.center().y(), RIGHT)
            self._line(drawing, rect.adjusted(look.px * 2, 0, -4, 0), text, shared)
            if self.answer.fresh:
                drawing.spots.append(Spot(rect, saying("".join(text.pieces)), Adopt(text.steps)))

    def _line(self, drawing: Drawing, rect: QRectF, text: Continuation, shared: int) -> None:
        look, colours, x = drawing.look, drawing.look.colours, rect.left()
        px = max(look.px, min(look.large, round(rect.height() * 0.58)))
        common, own = (one_line("".join(part)) for part in (text.pieces[:shared], text.pieces[shared:]))
        for words, colour, bold in (
            (common.lstrip(), colours.muted, False),
            (own if common else own.lstrip(), colours.text, True),
            (text.after, colours.muted, False),
        ):
            if words and (room := rect.right() - x) > px:
                ink = colour if self.answer.fresh else colours.disabled
                x += drawing.label(words[:200], x, rect.center().y(), LEFT, ink, px, bold, room)
