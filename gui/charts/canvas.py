"""Shows a Drawing on screen, and answers the mouse and the keyboard for it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QGraphicsView, QToolTip

from gui import theme
from gui.charts import plotting as pg
from gui.charts.drawing import Box, Drawing, Spot
from gui.charts.items import Items
from gui.widgets.plain import tip


class Canvas(pg.GraphicsView):  # type: ignore[misc]
    """`draw` runs when the chart is painted, so several changes within one frame cost one drawing."""

    def __init__(self, draw: Callable[[Drawing], None]) -> None:
        self._drawing: Drawing | None = None
        super().__init__(background=None)
        self._draw, self._items = draw, Items(self.scene())
        self._base: tuple[Drawing, QPixmap] | None = None
        self._focused: int | None = None  # the spot that the keyboard is on
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        self.setRenderHint(QPainter.RenderHint.NonCosmeticBrushPatterns)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setMinimumHeight(80)

    def redraw(self) -> None:
        self._drawing = None
        self.viewport().update()

    @property
    def drawing(self) -> Drawing:
        if self._drawing is None or (self._drawing.width, self._drawing.height) != (
            self.width(),
            self.height(),
        ):
            self._drawing = Drawing(self.width(), self.height(), theme.look)
            self._draw(self._drawing)
            self.display(self._drawing)
        return self._drawing

    def display(self, drawing: Drawing) -> None:
        if spot := self._focused_spot(drawing):
            drawing.marks.append(Box(spot.rect.adjusted(1, 1, -1, -1), "", drawing.look.colours.text, 5))
        if drawing.base is None:
            self._base = None
        elif self._base is None or self._base[0] is not drawing.base:
            pixels = QPixmap(self.size() * self.devicePixelRatioF())
            pixels.setDevicePixelRatio(self.devicePixelRatioF())
            pixels.fill(theme.colour(drawing.look.colours.card))
            with QPainter(pixels) as painter:
                self._items.paint(painter, drawing.base)
            self._base = drawing.base, pixels
        self._items.show(drawing)

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:
        if self._base:
            painter.drawPixmap(0, 0, self._base[1])
        else:
            painter.fillRect(rect, theme.colour(theme.look.colours.card))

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
