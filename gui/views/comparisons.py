"""The tabs that write whole texts. A quick source writes by itself; a slow one waits for the button."""

from functools import partial

from gui import theme
from gui.charts.chart import Chart
from gui.charts.many import Many
from gui.charts.versus import AgainstB
from gui.layouts import column, row
from gui.views.view import View
from gui.widgets.controls import button, text_field
from gui.widgets.note import Note
from model.lab.lab import Lab
from model.support.messages import Message


class _WritingView(View):
    def __init__(self, lab: Lab, experiment: str) -> None:
        super().__init__(lab)
        self.note = Note(most=3)
        self.run = button(Message("Write"), partial(lab.experiments.ask, experiment), "primary")
        self._footing = row((self.note, 1), self.run)
        self.setLayout(column((self.canvas, 1), self._footing, spacing=2))

    def display(self, shown: Chart) -> None:
        super().display(shown)
        self.run.setVisible(isinstance(shown, Many | AgainstB) and shown.slow and not shown.answer.fresh)
        self.note.say(shown.remark())


class ManyView(_WritingView):
    """Ten texts at once."""

    title = Message("Many at once")

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab, "many")


class VersusView(_WritingView):
    """With the buttons that pin A and let it go."""

    title = Message("A against B")

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab, "versus")
        self.pin, self.unpin = (
            button(Message("Pin as A"), lab.pin, "primary"),
            button(Message("Unpin"), lab.unpin),
        )
        self.watch = text_field(Message("Words to watch on both sides"), "watch", Message("Watch…"))
        self.watch.setMaxLength(200)
        self.watch.textEdited.connect(lambda text: lab.set_display(watched=text))
        self._footing.insertWidget(1, self.watch)
        self._footing.addWidget(self.pin)
        self._footing.addWidget(self.unpin)

    def display(self, shown: Chart) -> None:
        super().display(shown)
        self.pin.setVisible(not isinstance(shown, AgainstB))
        self.unpin.setVisible(isinstance(shown, AgainstB))
        self.watch.setVisible(isinstance(shown, AgainstB))
        self.watch.setFixedWidth(theme.look.px * (6 if theme.look.compact else 8))
        if isinstance(shown, AgainstB) and shown.watched != self.watch.text():
            self.watch.setText(shown.watched)
