"""The list of shortcuts, and About."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QGridLayout, QWidget

from gui.dialogs.base import Dialog
from gui.language import tr
from gui.widgets.controls import label
from gui.widgets.plain import message_box
from model import __version__
from model.support.messages import Message

_PLAIN_KEYS = (
    ("Space", Message("Generate or pause")),
    ("→", Message("Step")),
    ("←", Message("Back")),
    ("Tab", Message("Go to the next control")),
    ("↓", Message("In a chart: next row")),
    ("Return", Message("In a chart: force the row")),
    ("Esc", Message("Leave a field or the projector")),
)


def show_shortcuts(window: QWidget) -> None:
    dialog, grid = Dialog(window, Message("Keyboard shortcuts"), 0), QGridLayout()
    keys: list[tuple[QKeySequence, Message | str]] = [(QKeySequence(key), text) for key, text in _PLAIN_KEYS]
    keys += [(action.shortcut(), action.text()) for action in window.actions() if action.shortcuts()]
    half = (len(keys) + 1) // 2
    for number, (key, text) in enumerate(keys):
        grid.addWidget(
            label(key.toString(QKeySequence.SequenceFormat.NativeText), "title"),
            number % half,
            number // half * 2,
        )
        grid.addWidget(label(text), number % half, number // half * 2 + 1)
    grid.setHorizontalSpacing(18)
    grid.setContentsMargins(18, 14, 18, 14)
    dialog.setLayout(grid)
    dialog.show()


def show_about(window: QWidget) -> None:
    about = tr(
        "See how a language model picks its next word.\n"
        "Free software under the MIT licence. It uses Qt under the LGPL."
    )
    message_box(window, f"Next Word Lab {__version__}\n\n{about}").open()
