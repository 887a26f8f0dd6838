"""A one-line field for a text that may have line breaks."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from gui.widgets.controls import named
from model.support.messages import Message

_BREAK = "⏎"


class LinesField(QLineEdit):
    """Shift+Enter makes a line break, which shows as ⏎, as it does in a token. A drop goes to the window."""

    typed = Signal(str)

    def __init__(self, name: Message, object_name: str) -> None:
        super().__init__()
        named(self, name, object_name).setAcceptDrops(False)
        self.textChanged.connect(self._changed)

    def value(self) -> str:
        return self.text().replace(_BREAK, "\n")

    def show_text(self, text: str) -> None:
        if text != self.value():
            with QSignalBlocker(self):
                self.setText(text.replace("\n", _BREAK))

    def _changed(self, text: str) -> None:
        if "\n" in text:  # pasted
            after = len(text) - self.cursorPosition()
            self.setText(text.replace("\r\n", "\n").replace("\n", _BREAK))
            self.setCursorPosition(len(self.text()) - after)
        else:
            self.typed.emit(self.value())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if shifted and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.insert(_BREAK)
        else:
            super().keyPressEvent(event)
