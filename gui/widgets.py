"""Small parts that the panels share."""

import html
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
    QTextLayout,
    QTextOption,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QLabel,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPushButton,
    QSizePolicy,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QWidget,
)

from gui import theme
from gui.language import Wording, say
from model.lab import Lab
from model.messages import LabError, Message

W = TypeVar("W", bound=QWidget)
Action = Callable[[], object]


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


class Note(QWidget):
    """Plain text that wraps. Unlike a QLabel, it lays the window out again only when its height changes."""

    def __init__(self, role: str = "", least: int = 1, most: int = 1, leading: float = 1.3) -> None:
        super().__init__()
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._least, self._most, self._text = least, most, ""
        self._lines: list[str] = []
        self._leading, self.clipped = leading, False
        theme.events.changed.connect(self._wrap)
        self._wrap()

    def text(self) -> str:
        return self._text

    def say(self, message: Message | str | None) -> None:
        if (text := say(message)) != self._text:
            self._text = text
            self.setAccessibleName(text)
            self._wrap()

    def say_what_fits(self, *choices: Message | str) -> None:
        fitting = (one for one in choices if self.fontMetrics().horizontalAdvance(say(one)) < self.width())
        self.say(next(fitting, choices[-1]))

    def _pitch(self) -> int:
        return round(self.font().pixelSize() * self._leading)

    def _wrap(self) -> None:
        if not self.isVisible():
            return self.setFixedHeight(self._least * theme.look.line)
        layout, lines = QTextLayout(self._text.replace("\n", "\u2028"), self.font()), list[str]()
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        units = self._text.encode("utf-16-le", "replace")  # Qt counts in these
        layout.beginLayout()
        while len(lines) <= self._most and (line := layout.createLine()).isValid():
            line.setLineWidth(self.width())
            lines.append(
                units[2 * line.textStart() :][: 2 * line.textLength()].decode("utf-16-le", "replace")
            )
        layout.endLayout()
        self.clipped = len(lines) > self._most
        if self.clipped:
            rest = "".join(lines[-2:]).replace("\n", " ")
            lines[-2:] = [self.fontMetrics().elidedText(rest, Qt.TextElideMode.ElideRight, self.width())]
        self._lines = [line.rstrip() for line in lines if self._text]
        self.setToolTip(tip(self._text) if self.clipped else "")
        count = max(self._least, len(self._lines))
        self.setFixedHeight(count * self._pitch() + 2 * bool(count))
        return self.update()

    def showEvent(self, event: QShowEvent) -> None:
        self._wrap()

    def sizeHint(self) -> QSize:
        return QSize(100, self.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._wrap()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            top = (self.height() - len(self._lines) * self._pitch()) / 2
            for number, line in enumerate(self._lines):
                painter.drawText(
                    QPointF(0, top + (number + 0.5) * self._pitch() + 0.36 * self.font().pixelSize()), line
                )


class Field(QLineEdit):
    """A small box for a number. What `accept` refuses is reported, and the old value comes back."""

    nudged = Signal(int)

    def __init__(self, lab: Lab, name: Message, accept: Callable[[str], object], digits: int = 5) -> None:
        super().__init__()
        self._lab, self._accept, self._digits, self._value = lab, accept, digits, ""
        self.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.setAcceptDrops(False)
        self.editingFinished.connect(self._finish)
        theme.events.changed.connect(self._fit)
        self._fit()
        named(self, name)

    def show_value(self, text: str) -> None:
        if text != self._value:
            self._value = text
            self.setText(text)

    def _fit(self) -> None:
        self.setFixedWidth(round(theme.look.px * 0.58 * self._digits) + 16)

    def _finish(self) -> None:
        try:
            if self.text() != self._value:
                self._accept(self.text())
        except LabError as error:
            self._lab.failed.emit(error.message)
        self.setText(self._value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.nudged.emit(1 if event.key() == Qt.Key.Key_Up else -1)
        else:
            super().keyPressEvent(event)


class _Chooser(QComboBox):
    """Shows the end of a choice that is too long, which is what tells contexts apart."""

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        room = self.width() - theme.look.px - 22
        option.currentText = self.fontMetrics().elidedText(
            option.currentText, Qt.TextElideMode.ElideLeft, room
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the wheel scrolls the panel

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 30, self.window().width()))
        super().showPopup()


def tip(text: str) -> str:
    """Qt would read a tooltip as HTML."""
    wrapping = "pre" if max(map(len, text.splitlines()), default=0) < 60 else "pre-wrap"
    return f"<p style='white-space:{wrapping}'>{html.escape(text)}</p>" if text else ""


def literal(text: str) -> str:
    """Qt would read an & in a menu or on a button as a shortcut."""
    return text.replace("&", "&&").replace("\t", " ")


def named(widget: W, name: Message, object_name: str = "") -> W:
    Wording(widget, widget.setAccessibleName, name)
    widget.setObjectName(object_name)
    return widget


def label(text: Message | str, role: str = "") -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setProperty("role", role)
    Wording(widget, widget.setText, text)
    return widget


def text_field(name: Message, object_name: str, hint: Message) -> QLineEdit:
    """A drop on it goes to the window."""
    widget = named(QLineEdit(), name, object_name)
    widget.setAcceptDrops(False)
    Wording(widget, widget.setPlaceholderText, hint)
    return widget


def button(
    text: Message | str, action: Action | None, role: str = "", name: Message | None = None
) -> QPushButton:
    """A click leaves the keys with the window, so that Space and the arrows go on working."""
    widget = QPushButton()
    widget.setProperty("role", role)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setAutoDefault(False)
    if text:
        Wording(widget, widget.setText, text)
    Wording(widget, widget.setAccessibleName, name or text)
    if name:
        Wording(widget, widget.setToolTip, name)
    if action:
        widget.clicked.connect(lambda: action())
    return widget


def menu_button(
    text: Message | str, fill: Callable[[QMenu], object], name: Message | None = None
) -> QPushButton:
    widget = button(text, None, name=name)
    widget.setProperty("menu", True)
    menu = filled_when_shown(QMenu(widget), fill)
    menu.aboutToHide.connect(lambda: widget.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False))
    widget.setMenu(menu)
    return widget


def filled_when_shown(menu: QMenu, fill: Callable[[QMenu], object]) -> QMenu:
    def refill() -> None:
        menu.clear()
        for submenu in menu.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
            submenu.deleteLater()
        fill(menu)

    menu.aboutToShow.connect(refill)
    return menu


def entry(
    menu: QMenu, text: Message | str, action: Action, checked: bool | None = None, enabled: bool = True
) -> QAction:
    item = menu.addAction(literal(say(text)))
    item.setCheckable(checked is not None)
    item.setChecked(bool(checked))
    item.setEnabled(enabled)
    item.triggered.connect(lambda: action())
    return item


def switch(text: Message, action: Callable[[bool], object]) -> QCheckBox:
    widget = named(QCheckBox(), text)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    Wording(widget, widget.setText, text)
    widget.clicked.connect(lambda: action(widget.isChecked()))
    return widget


def chooser(name: Message, action: Callable[[int], object]) -> QComboBox:
    widget = named(_Chooser(), name)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    widget.activated.connect(action)
    return widget


def offer(widget: QComboBox, items: list[str], current: int) -> None:
    if items != [widget.itemText(index) for index in range(widget.count())]:
        widget.clear()
        widget.addItems(items)
    widget.setCurrentIndex(current)


def message_box(parent: QWidget, text: str) -> QMessageBox:
    box = QMessageBox(parent, text=text, textFormat=Qt.TextFormat.PlainText)
    box.setWindowTitle("Next Word Lab")
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def offer_on_right_click(widget: QWidget, fill: Callable[[QMenu], object]) -> None:
    menu = filled_when_shown(QMenu(widget), fill)
    widget.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
    widget.customContextMenuRequested.connect(lambda point: menu.popup(widget.mapToGlobal(point)))
