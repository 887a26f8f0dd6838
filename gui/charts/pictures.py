"""A chart as a picture for a slide, with its settings in the caption."""

from PySide6.QtCore import QBuffer, QRectF, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from gui import language, theme
from gui.charts import plotting as pg
from gui.charts.drawing import Drawing
from gui.charts.items import Items
from gui.charts.view import View
from gui.language import say
from model.analysis import chart_titles

_SIZE, _MARGIN, _SCALE = QSize(1280, 720), 28, 2  # a PNG has 2560 by 1440 pixels


def _paint(device: QImage | QSvgGenerator, view: View) -> None:
    settings = " · ".join(map(say, chart_titles.caption(view.lab.state, *view.subject())))
    caption = [line for line in (say(view.remark()), settings) if line]
    look = theme.Look(theme.STRONG, 21, language=language.current)
    width, height = _SIZE.width() - 2 * _MARGIN, _SIZE.height() - 2 * _MARGIN
    drawing = Drawing(width, height - (len(caption) + 0.5) * look.line, look)
    view.draw(drawing)
    for number, line in enumerate(reversed(caption)):
        drawing.small(line, 0, height - (number + 0.5) * look.line, room=width)
    drawing.height = height
    holder = pg.GraphicsView(background=None)
    with QPainter(device) as painter:
        painter.fillRect(QRectF(0, 0, _SIZE.width(), _SIZE.height()), theme.colour(look.colours.card))
        painter.translate(_MARGIN, _MARGIN)
        Items(holder.scene()).paint(painter, drawing)
    holder.deleteLater()


def image(view: View) -> QImage:
    result = QImage(_SIZE * _SCALE, QImage.Format.Format_RGB32)
    result.setDevicePixelRatio(_SCALE)
    _paint(result, view)
    return result


def png(picture: QImage) -> bytes:
    buffer = QBuffer()
    picture.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def svg(view: View) -> bytes:
    buffer, generator = QBuffer(), QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setSize(_SIZE)
    generator.setViewBox(QRectF(0, 0, _SIZE.width(), _SIZE.height()))
    generator.setTitle("Next Word Lab")
    generator.setDescription(" ")
    _paint(generator, view)
    return bytes(buffer.data().data())
