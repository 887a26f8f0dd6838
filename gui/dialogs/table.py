"""Asks for a table's context, and for the fixed text after its blank."""

from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QWidget

from gui.dialogs.base import Dialog
from gui.language import tr
from gui.layouts import column
from gui.widgets.controls import label, named
from gui.widgets.note import Note
from model.lab.lab import Lab
from model.sources.table import Table
from model.state import editing
from model.support.messages import LabError, Message


class TableDialog(Dialog):
    def __init__(self, parent: QWidget, lab: Lab, table: Table | None) -> None:
        super().__init__(parent, Message("Table"), 28)
        self._lab, self._old = lab, table
        names = Message("Use it when the text ends with:"), Message("Fixed text after the blank, if any:")
        ending = " ".join(lab.tokens[-8:])
        self.context = named(QLineEdit(table.context if table else ending, maxLength=1000), names[0])
        self.after = named(QLineEdit(table.after if table else "", maxLength=1000), names[1])
        self.problem = Note("warning", 1, 3)
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.setLayout(
            column(
                label(names[0]),
                self.context,
                label(names[1]),
                self.after,
                self.problem,
                buttons,
                margins=(16, 12),
            )
        )

    def accept(self) -> None:
        old = self._old or Table("", (f"{tr('new')}1", f"{tr('new')}2"), (1.0, 0.0))
        table = Table(self.context.text().strip(), old.tokens, old.logits, self.after.text().strip())
        try:
            state = editing.showing_table(
                self._lab.state, self._lab.tokens, table, old.context if self._old else None
            )
        except LabError as error:
            return self.problem.say(error.message)
        self._lab.restart(lambda _: state)
        return super().accept()
