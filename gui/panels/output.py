"""The text so far, with a mark painted on each token."""

import bisect
import math
from collections.abc import Iterator

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QToolTip

from gui import theme
from gui.language import say
from gui.widgets.controls import named
from gui.widgets.plain import tip
from model.analysis import explain
from model.lab.lab import Lab
from model.sources.base import Context
from model.state import generation
from model.support.messages import Message
from model.support.tokens import ends_sentence

_PARAGRAPH = 500  # characters. Qt lays a whole paragraph out again for each new token.
_MOST_SURPRISING = 10  # bits
_COPIED_REACH = 24


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def _common_length(one: Context, other: Context) -> int:
    shorter = min(len(one), len(other))
    if one[:shorter] == other[:shorter]:
        return shorter
    return next(index for index in range(shorter) if one[index] != other[index])


class Output(QPlainTextEdit):
    def __init__(self, lab: Lab) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False)
        self._lab = lab
        self._spelling: object = None
        self._tokens: Context = ()
        self._starts: list[int] = []  # of each token in the document, after the space before it
        self._ends: list[int] = []
        self.setAcceptDrops(False)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        font = QFont()
        font.setWordSpacing(5)  # room for the marks on two neighbours
        self.setFont(font)
        named(self, Message("Text"), "output")

    def minimumSizeHint(self) -> QSize:
        return QSize(100, 2 * math.ceil(theme.look.large * 1.46) + 12)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def refresh(self) -> None:
        """Only what changed at the end is written again."""
        lab = self._lab
        spelling = (
            type(lab.state.source),
            lab.state.source.name,
            lab.source.slow,
        )  # an edit leaves it as it is
        kept = _common_length(self._tokens, lab.tokens) if spelling == self._spelling else 0
        self._spelling, self._tokens = spelling, lab.tokens
        del self._starts[kept:], self._ends[kept:]
        cursor, position, parts = QTextCursor(self.document()), self._ends[-1] if kept else 0, []
        cursor.setPosition(position)
        filled = cursor.positionInBlock()
        for index, piece in enumerate(lab.source.decode(lab.tokens, kept), kept):
            if filled > _PARAGRAPH and (filled > 2 * _PARAGRAPH or ends_sentence(lab.tokens[index - 1])):
                piece = "\n" + piece.removeprefix(" ")
            piece = piece.replace("\r", " ")
            self._starts.append(position + (len(piece) - len(piece.lstrip()) if piece.strip() else 0))
            position += _units(piece)
            self._ends.append(position)
            filled = 0 if "\n" in piece else filled + len(piece)
            parts.append(piece)
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(
            "".join(parts) + generation.fixed_text(lab.source, lab.tokens, bool(lab.state.steps))
        )
        selected = len(lab.moment.context)
        cursor.setPosition(self._ends[selected] if selected < len(self._ends) else position)
        self.setTextCursor(cursor)
        self.ensureCursorVisible()
        self.viewport().update()

    def rects(self) -> Iterator[tuple[int, QRectF]]:
        """Each token in sight, with where it stands. One that is split over two lines comes twice."""
        block, offset = self.firstVisibleBlock(), self.contentOffset()
        while block.isValid():
            corner = self.blockBoundingGeometry(block).topLeft() + offset
            if corner.y() > self.viewport().height():
                break
            layout, base = block.layout(), block.position()
            for line in map(layout.lineAt, range(layout.lineCount())):
                top, first = corner.y() + line.y(), base + line.textStart()
                if not -line.height() < top < self.viewport().height():
                    continue
                last = first + line.textLength()
                for index in range(
                    bisect.bisect_right(self._ends, first), bisect.bisect_left(self._starts, last)
                ):
                    span = max(first, self._starts[index]) - base, min(last, self._ends[index]) - base
                    left, right = sorted(line.cursorToX(end)[0] for end in span)  # type: ignore[index]
                    if right > left:
                        yield index, QRectF(corner.x() + left, top, right - left, line.height())
            block = block.next()

    def _probability(self, index: int) -> float | None:
        lab, scores = self._lab, self._lab.trials.scoring.answer
        if index >= len(lab.prompt):
            return lab.state.steps[index - len(lab.prompt)].model_probability
        return scores[index] if scores and lab.state.display.scored else None

    def paintEvent(self, event: QPaintEvent) -> None:
        rects = list(self.rects()) if self._tokens is self._lab.tokens else []
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, rect in rects:
                self._paint_behind(painter, index, rect)
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            for index, rect in rects:
                self._paint_over(painter, index, rect)

    def _paint_behind(self, painter: QPainter, index: int, rect: QRectF) -> None:
        lab, colours, probability = self._lab, theme.look.colours, self._probability(index)
        step = lab.state.steps[index - len(lab.prompt)] if index >= len(lab.prompt) else None
        pen, brush = QPen(Qt.PenStyle.NoPen), QBrush()
        if index == len(lab.moment.context):
            pen, brush = QPen(theme.colour(colours.accent), 2), QBrush(theme.colour(colours.accent_soft))
        elif probability == 0:
            pen, brush = (
                QPen(theme.colour(colours.accent_text)),
                QBrush(theme.colour(colours.surprise), Qt.BrushStyle.BDiagPattern),
            )
        elif probability is not None:
            shade = QColor(colours.surprise)
            shade.setAlphaF(0.15 + 0.85 * min(1, -math.log2(probability) / _MOST_SURPRISING) ** 0.7)
            brush = QBrush(shade)
        if pen.style() == Qt.PenStyle.NoPen and lab.state.display.boundaries:
            pen = QPen(theme.colour(colours.disabled))
        if step and step.number is None:
            pen = QPen(theme.colour(colours.accent), 2, Qt.PenStyle.DashLine)
        painter.setPen(pen)
        painter.setBrush(brush)
        tight = index + 1 < len(self._starts) and self._starts[index + 1] == self._ends[index]
        touching = index > 0 and self._starts[index] == self._ends[index - 1]
        painter.drawRoundedRect(rect.adjusted(0.7 if touching else -2, 2, -0.7 if tight else 2, -1), 4, 4)

    def _paint_over(self, painter: QPainter, index: int, rect: QRectF) -> None:
        lab, colours = self._lab, theme.look.colours
        here, generated = len(lab.moment.context), index - len(lab.prompt)
        if lab.moment.size and index < here - lab.moment.scores.seen:
            veil = QColor(colours.card)
            veil.setAlphaF(0.2 if theme.look.projector else 0.45 if generated < 0 else 0.25)
            painter.fillRect(rect.adjusted(-2, 0, 2, 0), veil)
        elif lab.moment.size and index < here:
            painter.fillRect(
                QRectF(rect.left(), rect.bottom() - 3, rect.width(), 2), theme.colour(colours.text)
            )
        if generated >= 0 and self._is_copied(generated):
            painter.setPen(QPen(theme.colour(colours.good), 3, Qt.PenStyle.DotLine))
            painter.drawLine(rect.topLeft() + QPointF(0, 2), rect.topRight() + QPointF(0, 2))

    def _is_copied(self, generated: int) -> bool:
        following = self._lab.state.steps[generated : generated + _COPIED_REACH]
        return any(step.copied > distance for distance, step in enumerate(following))

    def _token_at(self, point: QPoint) -> int | None:
        return next(
            (index for index, rect in self.rects() if rect.adjusted(-3, 0, 3, 0).contains(point)), None
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            index, lab = self._token_at(event.position().toPoint()), self._lab
            lab.interrupted.emit()
            lab.select(len(lab.state.steps) if index is None else index - len(lab.prompt))

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            index, text = self._token_at(event.pos()), ""
            if index is not None and (probability := self._probability(index)) is not None:
                text = say(explain.surprise(self._tokens[index], probability))
            QToolTip.showText(event.globalPos(), tip(text), self)
            return True
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._lab.select(self._lab.moment.index + (1 if event.key() == Qt.Key.Key_Right else -1))
        else:
            event.ignore()
