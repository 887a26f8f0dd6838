"""The whole bigram table: a row for each token, with the chance of each token after it."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.charts.drawing import RIGHT, Box, Drawing, Label, Spot, shaped
from gui.charts.view import View
from gui.dialogs.base import Dialog
from gui.language import say
from gui.layouts import STRETCH, column, row
from gui.saving import Saver
from gui.widgets.controls import button
from gui.widgets.note import Note
from model.lab.lab import Lab
from model.sampling import Floats
from model.support.messages import Message, chance
from model.support.tokens import visible

_MOST = 24


class HeatMap(View):
    title = Message("Heat map")

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.pairs: tuple[list[str], Floats] | None = None
        self._source, self.note = lab.source, Note("small", 1, 2)
        self.setLayout(column((self.canvas, 1), self.note))

    def _last(self) -> str:
        return "".join(self.lab.moment.context[-1:])

    def has_chart(self) -> bool:
        return True

    def remark(self) -> Message:
        return Message("Each row shows what follows its token. A large text shows its commonest tokens.")

    def refresh(self) -> None:
        source, last = self.lab.source, self._last()
        if source is not self._source:
            self._source, self.pairs = source, None
        if self.differs(source, last) and not (self.pairs and last in self.pairs[0]):
            self.lab.worker.run("pairs", lambda _: source.pairs(_MOST, last), self._counted)
        self.note.say(self.remark())
        super().refresh()

    def _counted(self, pairs: tuple[list[str], Floats] | None) -> None:
        self.pairs = pairs
        self.canvas.redraw()

    def chart(self, drawing: Drawing) -> None:
        if not self.pairs:
            return
        look, (tokens, shares), margin = drawing.look, self.pairs, drawing.look.px * 4.5
        count = min(len(tokens), max(2, int((drawing.height - margin) / (look.small * 1.1))))
        shown = list(range(count))
        if self._last() in tokens[count:]:
            shown[-1] = tokens.index(self._last())
        area = QRectF(margin + 10, margin, drawing.width - margin - 12, drawing.height - margin - 2)
        width, height = area.width() / count, area.height() / count
        low, high = (np.array(theme.colour(name).getRgb()) for name in (look.colours.card, look.colours.bar))
        depth = np.sqrt(shares[np.ix_(shown, shown)])[..., None]
        drawing.image = area, (low + depth * (high - low)).astype(np.uint8)
        for number in range(count + 1):
            drawing.marks.append(
                Box(QRectF(area.left(), area.top() + number * height, area.width(), 1), look.colours.border)
            )
            drawing.marks.append(
                Box(QRectF(area.left() + number * width, area.top(), 1, area.height()), look.colours.border)
            )
        for number, first in enumerate(shown):
            name, lit = visible(tokens[first]), tokens[first] == self._last()
            y, colour = area.top() + number * height, look.colours.accent_text if lit else look.colours.text
            drawing.label(name, margin + 4, y + height / 2, RIGHT, colour, look.small, lit, margin)
            heading = shaped(name, look.small, False, look.language, int(margin - 6))
            corner = QPointF(
                round(area.left() + (number + 0.5) * width - heading.height / 2), round(margin - 5)
            )
            drawing.upright.append(Label(heading, corner, look.colours.text, look.small, False))
            if lit:
                drawing.marks.append(
                    Box(QRectF(area.left(), y, area.width(), height + 1), "", look.colours.accent, 2)
                )
            for place, second in enumerate(shown):
                share = chance(float(shares[first, second]))
                words = Message(
                    "After “{first}”, “{second}” has {chance}.",
                    first=name,
                    second=visible(tokens[second]),
                    chance=share,
                )
                drawing.spots.append(
                    Spot(QRectF(area.left() + place * width, y, width, height), partial(say, words))
                )


class HeatMapDialog(Dialog):
    def __init__(self, parent: QWidget, lab: Lab) -> None:
        super().__init__(parent, Message("Heat map"), 42, 40)
        self.setProperty("role", "card")
        self.view = HeatMap(lab)
        self.finished.connect(lambda: lab.worker.cancel("pairs"))
        saver = parent.window().findChildren(Saver)[0]
        exports = (
            button(Message("Copy the chart"), partial(saver.copy_chart, self.view)),
            button("PNG…", partial(saver.export_png, self.view)),
            button("SVG…", partial(saver.export_svg, self.view)),
        )
        self.setLayout(column((self.view, 1), row(STRETCH, *exports), margins=(12, 10)))
