"""What the views behind the tabs share."""

from functools import partial

from gui.charts.chart import Adopt, Chart, Force, Unfold, UsePrompt
from gui.charts.choosing import chart_of
from gui.charts.drawing import Spot
from gui.views.canvas import Canvas
from gui.widgets.controls import named
from gui.widgets.panel import Panel
from model.lab.lab import Lab
from model.state import generation
from model.support.messages import Message


class View(Panel[Chart]):
    """The state's chart, with its controls. It passes clicks on the chart to the lab."""

    title: Message

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.canvas: Canvas = named(Canvas(), self.title)
        self.canvas.pressed.connect(self.press)

    def read(self) -> Chart:
        return chart_of(self.lab.now, self.lab.answers)

    def display(self, shown: Chart) -> None:
        self.canvas.show_chart(shown)

    def press(self, spot: Spot, along: float) -> None:
        match spot.action:
            case Force(token):
                self.lab.force(token)
            case UsePrompt(text):
                self.lab.set_prompt(text)
            case Adopt(steps):
                self.lab.rewrite_text(partial(generation.adopted, steps=steps))
            case Unfold(stage):
                self.lab.unfold(stage)
