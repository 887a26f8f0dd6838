"""A chart as a list of things to paint, in pixels."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QStaticText, QTransform

from gui import theme
from gui.language import say
from gui.theme import Look
from model.sampling import Floats
from model.support.messages import Message

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
HATCHED = "hatched"  # in place of a bar's colour
Bar = tuple[float, float, float, float]  # x, y, width, height


class Shaped(NamedTuple):
    text: str
    glyphs: QStaticText
    width: float
    height: float


class Label(NamedTuple):
    shaped: Shaped
    corner: QPointF
    colour: str
    px: int
    bold: bool


class Box(NamedTuple):
    rect: QRectF
    fill: str
    outline: str = ""
    radius: float = 0


class Spot(NamedTuple):
    """A part that answers the mouse and the keyboard."""

    rect: QRectF
    tip: Callable[[], str] | None = None
    press: Callable[[], object] | None = None
    drag: Callable[[float], object] | None = None  # given the share of its width


@lru_cache(4096)
def shaped(text: str, px: int, bold: bool, language: str, room: int | None = None) -> Shaped:
    font = theme.font(px, bold, language)
    if room is not None:
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, room)
    glyphs = QStaticText(text)
    glyphs.setTextFormat(Qt.TextFormat.PlainText)
    glyphs.prepare(QTransform(), font)
    size = glyphs.size()
    width = QFontMetricsF(font).horizontalAdvance(text) if text.endswith(" ") else size.width()
    return Shaped(text, glyphs, width, size.height())


@dataclass
class Drawing:
    width: float
    height: float
    look: Look
    # From the back to the front:
    base: "Drawing | None" = None  # a part that rarely changes, which the canvas keeps as pixels
    boxes: list[Box] = field(default_factory=list)
    image: tuple[QRectF, NDArray[np.uint8]] | None = None
    bars: dict[str, list[Bar]] = field(default_factory=dict)
    curves: list[tuple[Floats, Floats, str]] = field(default_factory=list)
    marks: list[Box] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    upright: list[Label] = field(default_factory=list)  # read from the bottom up, starting at their corner
    spots: list[Spot] = field(default_factory=list)

    def measure(self, text: str, px: int = 0, bold: bool = False) -> float:
        return shaped(text, px or self.look.px, bold, self.look.language).width

    def fitting(self, choices: Iterable[Message | str], room: float, px: int = 0, bold: bool = False) -> str:
        """The first that fits, or else the last."""
        *longer, last = choices
        for choice in longer:
            if self.measure(text := say(choice), px, bold) <= room:
                return text
        return say(last)

    def label(
        self,
        text: Message | str,
        x: float,
        y: float,
        align: float = LEFT,
        colour: str = "",
        px: int = 0,
        bold: bool = False,
        room: float = 1e9,
    ) -> float:
        """One line, centred on y and cut short to fit the room. Gives its width."""
        px = px or self.look.px
        result = shaped(say(text), px, bold, self.look.language)
        if result.width > room:
            result = shaped(result.text, px, bold, self.look.language, int(room))
        corner = QPointF(round(x - align * result.width), round(y - result.height / 2))
        self.labels.append(Label(result, corner, colour or self.look.colours.text, px, bold))
        return result.width

    def small(self, text: Message | str, x: float, y: float, align: float = LEFT, room: float = 1e9) -> float:
        return self.label(text, x, y, align, self.look.colours.muted, self.look.small, room=room)

    def bar(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        self.bars.setdefault(colour, []).append((round(x), round(y), width, round(height)))

    def flow(self, texts: Iterable[str], area: QRectF, pitch: float, padding: float = 0) -> list[QRectF]:
        """Where each text goes when they follow each other like words. Those that do not fit are left out."""
        x, y, places = area.left(), area.top(), []
        for text in texts:
            width = min(self.measure(text) + padding, area.width())
            if x + width > area.right() + 0.5:
                x, y = area.left(), y + pitch
            if y + pitch > area.bottom() + 1:
                break
            places.append(QRectF(x, y, width, pitch))
            x += width
        return places

    def chip(self, text: str, place: QRectF, fill: str, outline: str = "", colour: str = "") -> None:
        self.boxes.append(Box(place.adjusted(2, 2, -2, -2), fill, outline, 5))
        self.label(text, place.center().x(), place.center().y(), CENTRE, colour, room=place.width() - 4)

    def centred(self, message: Message | str, y: float) -> float:
        """A few lines in the middle of the width. Gives the y below them."""
        text, line = say(message), self.look.line * 1.15
        while text:
            size = len(text)
            while size > 1 and self.measure(text[:size]) > self.width * 0.92:
                size = min(size - 1, int(size * self.width * 0.92 / self.measure(text[:size])))
            if size < len(text) and (space := text.rfind(" ", size // 2, size + 1)) > 0:
                size = space
            self.label(text[:size], self.width / 2, y + line / 2, CENTRE)
            text, y = text[size:].lstrip(), y + line
        return y

    def texts(self) -> list[str]:
        return (self.base.texts() if self.base else []) + [label.shaped.text for label in self.labels]
