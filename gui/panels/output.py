"""The text so far, with a mark painted on each token."""

import bisect
import math
from collections.abc import Iterator

from PySide6.QtCore import QEvent, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QTextCursor
from PySide6.QtWidgets import QTextEdit, QToolTip

from gui import theme
from gui.charts.items import paint_boxes
from gui.charts.marks import Marks, Place, marks
from gui.language import say
from gui.panels.typesetting import Typesetter
from gui.widgets.controls import named
from gui.widgets.plain import tip
from model.analysis import text_remarks
from model.analysis.passage import Passage
from model.support.messages import Message


class Output(QTextEdit):
    """Asks for as much height as its text needs."""

    clicked = Signal(int)  # a token, or the place just past the last
    walked = Signal(int)  # by the arrow keys

    def __init__(self) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False)
        self.passage: Passage | None = None
        self._set = Typesetter(self.document())
        self.setAcceptDrops(False)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)
        named(self, Message("Text"), "output")

    def _height_of(self, lines: int) -> int:
        return lines * math.ceil(theme.look.large * 1.46) + 12

    def minimumSizeHint(self) -> QSize:
        return QSize(100, self._height_of(1))

    def sizeHint(self) -> QSize:
        least = self._height_of(1 if theme.look.compact else 2)
        return QSize(100, max(least, math.ceil(self.document().size().height()) + 2 * self.frameWidth()))

    def show_passage(self, passage: Passage) -> None:
        self.passage = passage
        self._set.write(passage, theme.look)
        self._scroll_to_the_step()
        self.viewport().update()

    def _scroll_to_the_step(self) -> None:
        if self.passage:
            cursor, ends = QTextCursor(self.document()), self._set.ends
            cursor.setPosition(ends[min(self.passage.here, len(ends) - 1)] if ends else 0)
            self.setTextCursor(cursor)
            self.ensureCursorVisible()

    def places(self) -> Iterator[Place]:
        """Each token in sight, with where it stands."""
        scrolled, height = self.verticalScrollBar().value(), self.viewport().height()
        starts, ends = self._set.starts, self._set.ends
        block = self.cursorForPosition(QPoint(0, 0)).block()
        while block.isValid() and block.layout().position().y() - scrolled < height:
            layout, base = block.layout(), block.position()
            for line in map(layout.lineAt, range(layout.lineCount())):
                top, first = layout.position().y() + line.y() - scrolled, base + line.textStart()
                last = first + line.textLength()
                if not -line.height() < top < height:
                    continue
                for index in range(bisect.bisect_right(ends, first), bisect.bisect_left(starts, last)):
                    span = max(first, starts[index]) - base, min(last, ends[index]) - base
                    left, right = sorted(layout.position().x() + line.cursorToX(end)[0] for end in span)  # type: ignore[index]
                    if right > left:
                        yield Place(
                            index, self._padded(index, QRectF(left, top, right - left, line.height()))
                        )
            block = block.next()

    def _padded(self, index: int, rect: QRectF) -> QRectF:
        """Into the spaces on either side, or away from a neighbour that it touches."""
        starts, ends = self._set.starts, self._set.ends
        touches_last = index > 0 and starts[index] == ends[index - 1]
        touches_next = index + 1 < len(starts) and starts[index + 1] == ends[index]
        return rect.adjusted(0.7 if touches_last else -2, 0, -0.7 if touches_next else 2, 0)

    def marks(self) -> Marks:
        return marks(self.passage, theme.look, self.places()) if self.passage else Marks([], [])

    def paintEvent(self, event: QPaintEvent) -> None:
        behind, over = self.marks()
        with QPainter(self.viewport()) as painter:
            paint_boxes(painter, behind)
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            paint_boxes(painter, over)

    def _token_at(self, point: QPoint) -> int | None:
        return next(
            (index for index, rect in self.places() if rect.adjusted(-1, 0, 1, 0).contains(point)), None
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            index = self._token_at(event.position().toPoint())
            self.clicked.emit(len(self._set.ends) if index is None else index)

    def viewportEvent(self, event: QEvent) -> bool:
        if not (isinstance(event, QHelpEvent) and self.passage):
            return super().viewportEvent(event)
        index, text = self._token_at(event.pos()), ""
        if index is not None and (probability := self.passage.probability(index)) is not None:
            text = say(text_remarks.surprise(self.passage.tokens[index], probability))
        QToolTip.showText(event.globalPos(), tip(text), self)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.walked.emit(1 if event.key() == Qt.Key.Key_Right else -1)
        else:
            event.ignore()
