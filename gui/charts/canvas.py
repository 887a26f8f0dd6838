"""Shows a Drawing with pyqtgraph. One item paints all the labels, which is what keeps it fast."""

from collections.abc import Callable

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsView, QToolTip

from gui import theme
from gui.charts.drawing import HATCHED, Box, Drawing, Label, Spot
from gui.widgets import tip

_DASHES: tuple[list[float], ...] = (
    [],
    [3, 1.5],
    [1, 1.5],
    [5, 1.5, 1, 1.5],
    [7, 2],
)  # so that colour is not the only cue


class _Ink(QGraphicsItem):
    def __init__(self, depth: int) -> None:
        super().__init__()
        self.setZValue(depth)
        self.boxes: list[Box] = []
        self.labels: list[Label] = []
        self.upright: list[Label] = []
        self.language = "en"

    def boundingRect(self) -> QRectF:
        return QRectF(0, 0, 1e5, 1e5)

    def paint(self, painter: QPainter, *_: object) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for rect, fill, outline, radius in self.boxes:
            if radius or outline:
                painter.setPen(QPen(theme.colour(outline), 1.5) if outline else QPen(Qt.PenStyle.NoPen))
                painter.setBrush(theme.colour(fill) if fill else Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(rect, radius, radius)
            else:
                painter.fillRect(rect.toRect(), theme.colour(fill))
        self._write(painter, self.labels)
        if self.upright:
            painter.rotate(-90)
            turned = [one._replace(corner=QPointF(-one.corner.y(), one.corner.x())) for one in self.upright]
            self._write(painter, turned)

    def _write(self, painter: QPainter, labels: list[Label]) -> None:
        style = None
        for label in sorted(labels, key=lambda label: label[2:]):
            if style != (style := label[2:]):
                painter.setFont(theme.font(label.px, label.bold, self.language))
                painter.setPen(theme.colour(label.colour))
            painter.drawStaticText(label.corner, label.shaped.glyphs)


class Canvas(pg.GraphicsView):  # type: ignore[misc]
    """`draw` runs when the chart is painted, so several changes within one frame cost one drawing."""

    def __init__(self, draw: Callable[[Drawing], None]) -> None:
        self._drawing: Drawing | None = None
        super().__init__(background=None)
        self._draw = draw
        self._back, self._front = _Ink(0), _Ink(3)
        self._bars: dict[str, pg.BarGraphItem] = {}
        self._curves: list[pg.PlotCurveItem] = []
        self._image: pg.ImageItem | None = None
        self._focused: int | None = None  # the spot that the keyboard is on
        self.addItem(self._back)
        self.addItem(self._front)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setMinimumHeight(80)

    def redraw(self) -> None:
        self._drawing = None
        self.viewport().update()

    @property
    def drawing(self) -> Drawing:
        old = self._drawing
        if old is None or (old.width, old.height) != (self.width(), self.height()):
            old = Drawing(self.width(), self.height(), theme.look)
            self._draw(old)
            self.display(old)
        return old

    def display(self, drawing: Drawing) -> None:
        self._drawing, colours = drawing, drawing.look.colours
        self._back.boxes, self._front.boxes = drawing.boxes, list(drawing.marks)
        self._front.labels, self._front.upright = drawing.labels, drawing.upright
        self._front.language = drawing.look.language
        if spot := self._focused_spot(drawing):
            self._front.boxes.append(Box(spot.rect.adjusted(1, 1, -1, -1), "", colours.text, 5))
        for colour in self._bars.keys() | drawing.bars.keys():
            self._show_bars(colour, drawing)
        while len(self._curves) < len(drawing.curves):
            self._curves.append(self._added(pg.PlotCurveItem(antialias=True, skipFiniteCheck=True), 2))
        for number, item in enumerate(self._curves):
            item.setVisible(number < len(drawing.curves))
            if item.isVisible():
                x, y, colour = drawing.curves[number]
                pen = pg.mkPen(colour, width=drawing.look.px / 6, dash=_DASHES[number] or None)
                item.setData(x, y, pen=pen)
        if drawing.image:
            self._image = self._image or self._added(pg.ImageItem(axisOrder="row-major"), 1)
            self._image.setImage(drawing.image[1], levels=(0, 255), rect=drawing.image[0])
        if self._image:
            self._image.setVisible(drawing.image is not None)

    def _show_bars(self, colour: str, drawing: Drawing) -> None:
        if colour not in self._bars:
            hatching = QBrush(theme.colour("#7b8598"), Qt.BrushStyle.BDiagPattern)
            pen, brush = ("#7b8598", hatching) if colour == HATCHED else (pg.mkPen(None), colour)
            self._bars[colour] = self._added(
                pg.BarGraphItem(x0=[], y0=[], width=[], height=[], pen=pen, brush=brush), 1
            )
        self._bars[colour].setVisible(colour in drawing.bars)
        if colour in drawing.bars:
            x, y, width, height = np.array(drawing.bars[colour]).T
            self._bars[colour].setOpts(x0=x, y0=y, width=width, height=height)

    def _added(self, item: pg.GraphicsObject, depth: int) -> pg.GraphicsObject:
        item.setZValue(depth)
        self.addItem(item)
        return item

    def paintEvent(self, event: QPaintEvent) -> None:
        _ = self.drawing
        super().paintEvent(event)

    # The mouse and the keyboard

    def _spot_at(self, point: QPointF) -> Spot | None:
        return next((spot for spot in reversed(self.drawing.spots) if spot.rect.contains(point)), None)

    def _focused_spot(self, drawing: Drawing) -> Spot | None:
        return (
            drawing.spots[self._focused % len(drawing.spots)]
            if self._focused is not None and drawing.spots
            else None
        )

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            spot = self._spot_at(QPointF(event.pos()))
            text = tip(spot.tip()) if spot and spot.tip else ""
            QToolTip.showText(event.globalPos(), text, self, spot.rect.toRect() if spot else self.rect())
            return True
        return bool(super().viewportEvent(event))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        spot = self._spot_at(event.position())
        if spot and spot.press and event.button() == Qt.MouseButton.LeftButton:
            spot.press()
        else:
            self.mouseMoveEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        pass

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot = self._spot_at(event.position())
        active = spot and (spot.press or spot.drag)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if active else Qt.CursorShape.ArrowCursor)
        if spot and spot.drag and event.buttons() & Qt.MouseButton.LeftButton:
            spot.drag((event.position().x() - spot.rect.left()) / spot.rect.width())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Up and Down walk the spots, and Enter presses one. Other keys are the window's."""
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            down = event.key() == Qt.Key.Key_Down
            self._focused = (
                (0 if down else -1) if self._focused is None else self._focused + (1 if down else -1)
            )
            self.redraw()
            if (spot := self._focused_spot(self.drawing)) and spot.tip:
                QToolTip.showText(self.mapToGlobal(spot.rect.center().toPoint()), tip(spot.tip()), self)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if (spot := self._focused_spot(self.drawing)) and spot.press:
                spot.press()
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._focused = 0
            self.redraw()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self._focused is not None:
            self._focused = None
            self.redraw()
