"""Puts a Drawing into a pyqtgraph scene. One item paints all the labels, which is what keeps it fast."""

from collections import defaultdict
from typing import TypeVar

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from gui import theme
from gui.charts import plotting as pg
from gui.charts.drawing import HATCHED, Bar, Box, Drawing, Label

Item = TypeVar("Item", bound=QGraphicsItem)

_HATCHING = "#7b8598"
# So that colour is not the only cue.
_DASHES: tuple[list[float], ...] = ([], [3, 1.5], [1, 1.5], [5, 1.5, 1, 1.5], [7, 2])


_EVERYWHERE = QRectF(0, 0, 1e4, 1e4)


class _Bars(pg.BarGraphItem):  # type: ignore[misc]
    """All the bars of one colour."""

    def __init__(self, colour: str) -> None:
        hatching = QBrush(theme.colour(_HATCHING), Qt.BrushStyle.BDiagPattern)
        pen, brush = (_HATCHING, hatching) if colour == HATCHED else (pg.mkPen(None), colour)
        super().__init__(x0=[], y0=[], width=[], height=[], pen=pen, brush=brush)
        self._bars: list[Bar] = []

    def boundingRect(self) -> QRectF:
        return _EVERYWHERE  # working out the real one would take a third of each frame

    def show_bars(self, bars: list[Bar]) -> None:
        if bars != self._bars:
            self._bars = bars
            self.setVisible(bool(bars))
            x, y, width, height = np.reshape(bars, (-1, 4)).T
            self.setOpts(x0=x, y0=y, width=width, height=height)


class _Ink(QGraphicsItem):
    def __init__(self) -> None:
        super().__init__()
        self.boxes: list[Box] = []
        self.labels: list[Label] = []
        self.upright: list[Label] = []
        self.language = "en"

    def boundingRect(self) -> QRectF:
        return _EVERYWHERE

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
        by_style = defaultdict(list)
        for label in labels:
            by_style[label[2:]].append(label)
        for (colour, px, bold), group in by_style.items():
            painter.setFont(theme.font(px, bold, self.language))
            painter.setPen(theme.colour(colour))
            for label in group:
                painter.drawStaticText(label.corner, label.shaped.glyphs)


class Items:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._back, self._front = self._added(_Ink(), 0), self._added(_Ink(), 3)
        self._bars: dict[str, _Bars] = {}
        self._plots: list[QGraphicsItem] = []

    def show(self, drawing: Drawing) -> None:
        self._back.boxes, self._front.boxes = drawing.boxes, drawing.marks
        self._front.labels, self._front.upright = drawing.labels, drawing.upright
        self._front.language = drawing.look.language
        for colour in drawing.bars.keys() - self._bars.keys():
            self._bars[colour] = self._added(_Bars(colour), 1)
        for colour, item in self._bars.items():
            item.show_bars(drawing.bars.get(colour, []))
        while self._plots:
            self._scene.removeItem(self._plots.pop())
        for (x, y, colour), dashes in zip(drawing.curves, _DASHES, strict=False):
            pen = pg.mkPen(colour, width=drawing.look.px / 6, dash=dashes or None)
            self._plots.append(self._added(pg.PlotCurveItem(x, y, pen=pen, antialias=True), 2))
        if drawing.image:
            image = pg.ImageItem(drawing.image[1], levels=(0, 255), rect=drawing.image[0])
            self._plots.append(self._added(image, 1))

    def paint(self, painter: QPainter, drawing: Drawing) -> None:
        """Anywhere but on a canvas."""
        if drawing.base:
            self.paint(painter, drawing.base)
        self.show(drawing)
        painter.setRenderHint(QPainter.RenderHint.NonCosmeticBrushPatterns)  # hatching scales too
        area = QRectF(0, 0, drawing.width, drawing.height)
        self._scene.render(painter, area, area)

    def _added(self, item: Item, depth: int) -> Item:
        item.setZValue(depth)
        self._scene.addItem(item)
        return item
