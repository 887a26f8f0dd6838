"""Greedy, top-k and top-p in rows, each drawing with the same random numbers."""

from PySide6.QtCore import QRectF

from gui.charts.drawing import Box, Drawing
from gui.charts.view import View
from gui.layouts import STRETCH, column, row
from gui.widgets.controls import label
from gui.widgets.field import Field
from model.analysis import chart_titles, experiments, stages
from model.lab.lab import Lab
from model.sources.table import MAX_ROWS
from model.support.messages import Message, decimal
from model.support.numbers import bounded, whole


class Strategies(View):
    title = Message("Strategies")

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.k = Field(lab, Message("Top-k"), lambda text: lab.show(strategy_k=whole(text, 1, MAX_ROWS)), 4)
        self.p = Field(lab, Message("Top-p"), lambda text: lab.show(strategy_p=bounded(text, 0, 1)), 4)
        self.count = Field(lab, Message("Draws"), lambda text: lab.show(strategy_draws=whole(text, 1, 50)), 3)
        names = (label(name, "small") for name in (Message("Top-k"), Message("Top-p"), Message("Draws")))
        pairs = (row(name, field) for name, field in zip(names, (self.k, self.p, self.count), strict=True))
        self.setLayout(column(row(*pairs, STRETCH, spacing=16), (self.canvas, 1)))

    def refresh(self) -> None:
        super().refresh()
        display = self.lab.state.display
        self.k.show_value(str(display.strategy_k))
        self.p.show_value(decimal(display.strategy_p))
        self.count.show_value(str(display.strategy_draws))

    def chart(self, drawing: Drawing) -> None:
        state, look, colours = self.lab.state, drawing.look, drawing.look.colours
        moments = experiments.strategies(self.lab.moment, state.display)
        headings = (
            Message("Greedy"),
            stages.setting("top_k", moments[1].settings),
            stages.setting("top_p", moments[2].settings),
        )
        band, left = drawing.height / len(moments), look.px * (5.6 if look.compact else 9)
        for number, (moment, title) in enumerate(zip(moments, headings, strict=True)):
            top = number * band
            drawing.boxes.append(Box(QRectF(0, top, drawing.width, 1), colours.border))
            drawing.label(title, 0, top + band / 2 - look.line / 2, bold=True, room=left - 4)
            kept = drawing.fitting(
                chart_titles.keeps(len(moment.trace.final), moment.size), left - 4, look.small
            )
            drawing.small(kept, 0, top + band / 2 + look.line / 2, room=left - 4)
            drawn = experiments.draws(moment, state.seed, state.display.strategy_draws)
            names, area = list(map(moment.name, drawn)), QRectF(left, top + 1, drawing.width - left, band - 1)
            for pitch, padding in ((look.px * 2.4, look.px * 1.4), (look.px + 11, 12), (look.line, 8)):
                if len(places := drawing.flow(names, area, pitch, padding)) == len(names):
                    break
            else:
                names[len(places) - 1 :] = ["…"]
            for place, name, rect in zip(drawn, names, places, strict=False):
                rect = rect.translated(0, (area.bottom() - places[-1].bottom()) / 2)
                drawing.chip(
                    name, rect, colours.card if place else colours.soft, colours.bar if place else ""
                )
