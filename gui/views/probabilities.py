"""The first tab: the calculation of one step, a sentence about it, and "Why not…?"."""

from PySide6.QtCore import Qt

from gui import theme
from gui.charts.chart import Chart
from gui.charts.probabilities import Probabilities
from gui.layouts import column, row
from gui.views.view import View
from gui.widgets.controls import text_field
from gui.widgets.note import Note
from model.analysis.why_not import why_not
from model.lab.lab import Lab
from model.support.messages import Message, joined


class ProbabilitiesView(View):
    """While a word is typed in the field, the sentence is about that word."""

    title = Message("Probabilities")

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.sentence = Note(least=2, most=4)
        self.why_not = text_field(Message("Why not…?"), "why_not", Message("Why not…?"))
        self.why_not.setMaxLength(200)
        self.why_not.textChanged.connect(self._say)
        self._length = len(lab.state.steps)
        lab.changed.connect(self._drop_an_old_question)
        lab.replacing.connect(self.why_not.clear)
        self.setLayout(column((self.canvas, 1), row((self.sentence, 1), self.why_not, spacing=12), spacing=2))

    def ask_why_not(self) -> None:
        self.why_not.show()
        self.why_not.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def _drop_an_old_question(self) -> None:
        """It would hide the sentence about the new step."""
        if len(self.lab.state.steps) != self._length:
            self._length = len(self.lab.state.steps)
            self.why_not.clear()

    def display(self, shown: Chart) -> None:
        super().display(shown)
        compact = theme.look.compact
        self.why_not.setFixedWidth(theme.look.px * (6 if compact else 8))
        self.why_not.setVisible(not compact or self.why_not.hasFocus() or bool(self.why_not.text()))
        self._say()

    def _say(self) -> None:
        chart, typed = self.canvas.chart, self.why_not.text()
        if not isinstance(chart, Probabilities):
            self.sentence.say(None)
        elif typed:
            self.sentence.say(why_not(chart.moment, self.lab.now.shown_source, typed))
        elif chart.moment.step is None:
            self.sentence.say(joined(chart.remark(), Message("Press Step to draw.")))
        else:
            self.sentence.say(chart.remark())
