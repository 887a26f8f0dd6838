"""What the views behind the tabs share."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from gui.charts.canvas import Canvas
from gui.charts.drawing import CENTRE, Drawing, Spot
from gui.widgets.controls import named
from gui.widgets.panel import Panel
from model.analysis import explain
from model.analysis.moment import Moment
from model.lab.lab import Lab
from model.state import lessons
from model.state.document import Recipe
from model.support.messages import Message
from model.support.tokens import excerpt


class View(Panel):
    """A chart of the step on show, with its controls."""

    title: Message

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._kept: tuple[object, Drawing] | None = None
        self.canvas = named(Canvas(self.draw), self.title)

    def refresh(self) -> None:
        self.canvas.redraw()

    def chart(self, drawing: Drawing) -> None:
        raise NotImplementedError

    def keep(self, drawing: Drawing, draw: Callable[[Drawing], object], *inputs: object) -> Drawing:
        """Give the drawing a base: the part that a slider leaves alone, drawn again only for new inputs."""
        inputs += drawing.width, drawing.height, drawing.look
        if self._kept is None or self._kept[0] != inputs:
            draw(base := Drawing(drawing.width, drawing.height, drawing.look))
            self._kept = inputs, base
        drawing.base = self._kept[1]
        return drawing.base

    def remark(self) -> Message | str | None:
        """What the chart means, for the line below it."""
        return None

    def subject(self) -> tuple[Recipe, Moment]:
        """What the chart is of, for its caption."""
        return self.lab.shown_recipe, self.lab.moment

    def prepare(self) -> None:
        """Start whatever work the chart needs."""

    def has_chart(self) -> bool:
        return bool(self.lab.moment.size) and not lessons.guessing(self.lab.document)

    def draw(self, drawing: Drawing) -> None:
        if lessons.guessing(self.lab.document):
            self._hidden(drawing)
        elif self.has_chart():
            self.chart(drawing)
        else:
            self._no_candidates(drawing)

    def _hidden(self, drawing: Drawing) -> None:
        px = drawing.look.px * 4
        drawing.label(
            "?", drawing.width / 2, drawing.height * 0.35, CENTRE, drawing.look.colours.link, px, True
        )
        drawing.centred(
            self.lab.moment.scores.note or Message("Guess first, then press Reveal."),
            drawing.height * 0.35 + px * 0.8,
        )

    def _no_candidates(self, drawing: Drawing) -> None:
        look, prompts = drawing.look, self.lab.moment.scores.suggestions
        y = drawing.centred(explain.sentence(self.lab.moment), drawing.height * 0.2)
        if prompts:
            y = drawing.centred(Message("Try one of these:"), y) + 6
            names = [excerpt(prompt) for prompt in prompts]
            width = min(drawing.width, sum(drawing.measure(name) + 28 for name in names))
            area = QRectF((drawing.width - width) / 2, y, width, drawing.height - y)
            for prompt, name, place in zip(
                prompts, names, drawing.flow(names, area, look.px + 20, 28), strict=False
            ):
                drawing.chip(name, place, look.colours.card, look.colours.bar, look.colours.link)
                drawing.spots.append(Spot(place, press=partial(self.lab.set_prompt, prompt)))
