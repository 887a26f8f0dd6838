"""The base of every part of the window that shows the lab."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from gui import theme
from model.lab.lab import Lab


class Panel(QFrame):
    """Shows part of the lab's state. While hidden, it does no work."""

    def __init__(self, lab: Lab, role: str = "") -> None:
        super().__init__()
        self.lab = lab
        self._shown: object = None
        self.setProperty("role", role)
        lab.changed.connect(self._changed)
        theme.events.changed.connect(self._restyled)  # a new language is a new look too

    def refresh(self) -> None:
        raise NotImplementedError

    def differs(self, *inputs: object) -> bool:
        """Whether anything that the panel shows has changed since it last asked."""
        shown, self._shown = self._shown, inputs
        return shown != inputs

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _changed(self) -> None:
        if self.isVisible():
            self.refresh()

    def _restyled(self) -> None:
        self._shown = None
        self._changed()
