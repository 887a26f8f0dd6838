"""One table at five temperatures, and each leading token's probability as a curve against T."""

from functools import partial

import numpy as np
from PySide6.QtCore import QRectF, Qt

from gui.charts.drawing import CENTRE, RIGHT, Box, Drawing, Spot
from gui.charts.rows import Rows
from gui.charts.view import View
from gui.language import say, tr
from gui.layouts import column
from gui.widgets.field import Field
from gui.widgets.note import Note
from gui.widgets.plain import tip
from model.analysis import explain
from model.analysis.experiments import Sweep
from model.lab.lab import Lab
from model.support.messages import Message, decimal
from model.support.numbers import bounded


class Temperatures(View):
    title = Message("Temperatures")

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.note = Note(least=1, most=2)
        self._sweep: Sweep | None = None
        self._plot = QRectF()  # the area of the curves
        self._edited = 0
        self.editor = Field(lab, Message("Temperature"), self._accept)
        self.editor.setParent(self.canvas)
        self.editor.editingFinished.connect(self.editor.hide)
        self.editor.hide()
        self.setLayout(column((self.canvas, 1), self.note, spacing=2))

    @property
    def sweep(self) -> Sweep:
        if self._sweep is None or self._sweep.scores is not self.lab.moment.scores:
            self._sweep = Sweep(self.lab.moment.scores)
        return self._sweep

    def refresh(self) -> None:
        super().refresh()
        self.note.say(self.remark())
        self.note.setToolTip(
            tip(say(explain.spread(self.lab.moment.trace.final)[1])) if self.has_chart() else ""
        )

    def remark(self) -> Message | None:
        return explain.spread(self.lab.moment.trace.final)[0] if self.has_chart() else None

    def chart(self, drawing: Drawing) -> None:
        end = 5 if self.lab.moment.settings.temperature <= 5 else 10
        draw = partial(self._all_but_the_cursor, end=end)
        base = self.keep(drawing, draw, self.sweep, self.lab.state.display.temperatures, end)
        drawing.spots = base.spots
        self._cursor(drawing, base, self._plot, end)

    def _all_but_the_cursor(self, drawing: Drawing, end: int) -> None:
        look, temperatures = drawing.look, self.lab.state.display.temperatures
        top, series = look.px + 16, look.colours.series
        area = QRectF(0, top, drawing.width, (drawing.height - top) * 0.46)
        rows = Rows(drawing, self.sweep.moment, area, len(series))
        rows.name_them(rows.moment.size, series)
        pitch = (drawing.width - rows.left) / len(temperatures)
        for number, value in enumerate(temperatures):
            x, stage = rows.left + number * pitch, self.sweep.at(value)
            place = QRectF(x - 2, 0, min(pitch - 6, look.px * 6), top - 2)
            drawing.chip(f"T = {value:g}", place, look.colours.card, look.colours.border)
            words = partial(self._about, value)
            drawing.spots.append(Spot(place, words, partial(self._edit, number, place)))
            for edge in (x, x + pitch - 14):
                drawing.boxes.append(Box(QRectF(edge, top, 1, rows.bottom - top), look.colours.border))
            rows.bars(x, pitch - 14, stage, series=series)
        start = rows.bottom + look.line + 4
        self._plot = QRectF(
            rows.left, start, drawing.width - rows.left - 14, drawing.height - start - look.small * 1.4
        )
        self._curves(drawing, self._plot, rows, end)

    def _curves(self, drawing: Drawing, plot: QRectF, rows: Rows, end: int) -> None:
        look = drawing.look
        for share in (0, 0.5, 1):
            y = plot.bottom() - share * plot.height()
            drawing.boxes.append(Box(QRectF(plot.left(), y, plot.width(), 1), look.colours.border))
            if share != 0.5 or plot.height() > look.line * 2.5:
                drawing.small(f"{share:.0%}", plot.left() - 10, y, RIGHT)
        for value in range(end // 5, end + 1, end // 5):
            drawing.small(
                str(value),
                plot.left() + value / end * plot.width(),
                plot.bottom() + look.small * 0.75,
                CENTRE,
            )
        temperatures, curves = self.sweep.curves(end, len(look.colours.series))
        x = plot.left() + temperatures / end * plot.width()
        for place in rows.places:
            drawing.curves.append(
                (x, plot.bottom() - curves[:, place] * plot.height(), look.colours.series[place])
            )
        reach, words = plot.adjusted(0, -look.line, 0, look.line), partial(self._at_cursor, rows.places)
        drawing.spots.append(
            Spot(reach, words, drag=lambda share: self.lab.adjust(temperature=round(share * end, 2)))
        )

    def _cursor(self, drawing: Drawing, base: Drawing, plot: QRectF, end: int) -> None:
        look, now = drawing.look, self.lab.moment.settings.temperature
        cursor = plot.left() + min(now, end) / end * plot.width()
        drawing.marks.append(Box(QRectF(cursor - 1, plot.top(), 2, plot.height()), look.colours.accent))
        heading, size = f"T = {decimal(now)}", look.px * 0.6
        half = drawing.measure(heading, bold=True) / 2
        heading_x = min(max(cursor, plot.left() + half), drawing.width - half)
        drawing.label(
            heading, heading_x, plot.top() - look.line / 2, CENTRE, look.colours.accent_text, bold=True
        )
        for x, heights, colour in base.curves:
            dot = QRectF(cursor - size / 2, float(np.interp(cursor, x, heights)) - size / 2, size, size)
            drawing.marks.append(Box(dot, colour, radius=size / 2))

    def _about(self, value: float) -> str:
        return "\n".join(
            [*map(say, explain.spread(self.sweep.at(value))), tr("Click to change this temperature.")]
        )

    def _at_cursor(self, places: list[int]) -> str:
        stage = self.sweep.at(self.lab.moment.settings.temperature)
        return "\n".join(f"{self.sweep.moment.name(p)}  {say(explain.chance_in(stage, p))}" for p in places)

    def _edit(self, number: int, place: QRectF) -> None:
        self._edited = number
        self.editor.show_value(f"{self.lab.state.display.temperatures[number]:g}")
        self.editor.setFixedWidth(round(place.width()))
        self.editor.move(place.topLeft().toPoint())
        self.editor.show()
        self.editor.setFocus(Qt.FocusReason.TabFocusReason)

    def _accept(self, text: str) -> None:
        values = list(self.lab.state.display.temperatures)
        values[self._edited] = bounded(text, 0, 10)
        self.lab.show(temperatures=tuple(values))
