"""A question that must be answered before something is lost."""

from PySide6.QtWidgets import QMessageBox, QWidget

from gui.language import say
from gui.widgets.plain import message_box
from model.support.messages import Message


def ask(parent: QWidget, question: Message, *answers: Message) -> Message | None:
    """The answer that the user chose, or None for Cancel, which is the default."""
    box = message_box(parent, say(question))
    chosen: list[Message] = []
    for answer in answers:
        one = box.addButton(say(answer), QMessageBox.ButtonRole.AcceptRole)
        one.pressed.connect(lambda answer=answer: chosen.append(answer))
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    cancelled = box.exec() == QMessageBox.StandardButton.Cancel
    return None if cancelled or not chosen else chosen[-1]
