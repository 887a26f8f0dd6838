"""A row for each leading token and one for all the others: the frame of every bar chart."""

import math
from collections.abc import Iterable, Iterator
from copy import copy

from PySide6.QtCore import QRectF

from gui.charts.drawing import CENTRE, HATCHED, LEFT, RIGHT, Box, Drawing
from gui.language import say, tr
from model.analysis import explain
from model.analysis.moment import Moment
from model.analysis.stages import STAGES
from model.sampling import Stage
from model.support.messages import Message

_FULL_SCALES = (1, 0.5, 0.2, 0.1, 0.05, 0.02, 0.01, 0.005, 0.002, 0.001)


def _or_shorter(chance: Message | str) -> tuple[Message | str, ...]:
    """Only the odds of something rare are in words."""
    return (chance, "<0.1%") if isinstance(chance, Message) else (chance,)


def _text_start(size: float, length: float, mark: float, width: float) -> float:
    """Where a bar's text goes: beside it, or else inside it, or else as far right as it can. Off the mark."""
    last = width + 10 - size
    if length + 1.5 < mark < length + size + 9 and mark + 6 <= last:
        return mark + 6
    if length + 6 <= last:
        return length + 6
    if length > size + 8:
        return (mark if size + 10 < mark < length else length) - size - 5
    return last


class Rows:
    def __init__(self, drawing: Drawing, moment: Moment, area: QRectF, wanted: int = 0) -> None:
        self.drawing, self.moment, self.area, look = drawing, moment, area, drawing.look
        tight = look.px * (1.38 if look.projector else 1.25 if wanted else 1.6)
        fit = max(2, int(area.height() / tight))
        count = min(wanted or fit, moment.size)
        self.places = moment.leading(min(count, fit if count == moment.size <= fit else fit - 1))
        self.others = moment.size - len(self.places)
        count = len(self.places) + bool(self.others)
        self.pitch = math.floor(min(area.height() / count, look.px * 4))
        self.thickness = self.pitch - max(3, round((self.pitch - tight) * 0.25 + 4))
        self.bottom = area.top() + count * self.pitch
        self.px = max(look.px, min(round(look.px * (1 if look.compact else 1.25)), round(self.pitch * 0.55)))
        self.names = [moment.name(place) for place in self.places]
        self.others_name = drawing.fitting(
            [Message("{count:,} others", count=self.others), Message("others")],
            area.width() * 0.17,
            look.small,
        )
        widths = [drawing.measure(name, self.px, True) for name in self.names]
        widths.append(drawing.measure(self.others_name, look.small) * bool(self.others))
        # In steps, so that the bars do not shift with every new word.
        step = look.px * 2.25
        self.left = (
            area.left() + min(area.width() * 0.3, step * max(2, math.ceil((max(widths) + 4) / step))) + 10
        )
        self.full = 1.0  # the probability at the end of the axis

    def __iter__(self) -> Iterator[tuple[int, float]]:
        """Each place, with the y of its middle."""
        return ((place, self.middle(number)) for number, place in enumerate(self.places))

    def on(self, drawing: Drawing) -> "Rows":
        """The same rows on another drawing."""
        other = copy(self)
        other.drawing = drawing
        return other

    def middle(self, number: int) -> float:
        return self.area.top() + (number + 0.5) * self.pitch

    def strip(self, y: float) -> QRectF:
        return QRectF(self.area.left(), y - self.pitch / 2, self.area.width(), self.pitch)

    def zoom_to(self, shares: Iterable[float]) -> None:
        most = max(shares)
        self.full = min((full for full in _FULL_SCALES if full >= most), default=1)

    def name_them(self, kept: int, series: tuple[str, ...] = ()) -> None:
        drawing, colours, room = self.drawing, self.drawing.look.colours, self.left - self.area.left() - 10
        for number, (place, y) in enumerate(self):
            chosen = place == self.moment.chosen
            if chosen:
                drawing.boxes.append(Box(self.strip(y), colours.accent_soft, radius=5))
            plain = series[number] if series else colours.text if place < kept else colours.muted
            colour = colours.accent_text if chosen else plain
            drawing.label(self.names[number], self.left - 10, y, RIGHT, colour, self.px, chosen, room)
        if self.others:
            drawing.small(self.others_name, self.left - 10, self.middle(len(self.places)), RIGHT, room)

    def axis(self, x: float, width: float) -> None:
        drawing, look = self.drawing, self.drawing.look
        for share, align in ((0.0, LEFT), (0.5, CENTRE), (1.0, RIGHT)):
            line = QRectF(x + share * width, self.area.top(), 1, self.bottom - self.area.top())
            drawing.boxes.append(Box(line, look.colours.border))
            if share != 0.5 or width > look.small * 8.5:
                drawing.small(
                    f"{share * self.full * 100:g}%", line.left(), self.bottom + look.small * 0.65, align
                )

    def reach(self, share: float, width: float) -> float:
        return min(1, share / self.full) * width

    def bar(
        self,
        x: float,
        y: float,
        width: float,
        share: float,
        colour: str,
        *texts: Message | str,
        mark: float = -1,
    ) -> None:
        """A bar with the first of the texts that fits, beside it or else on it."""
        drawing, colours = self.drawing, self.drawing.look.colours
        length, marked = max(self.reach(share, width), float(share > 0)), self.reach(mark, width)
        narrow = width < drawing.look.px * 4.8  # no room beside the bar: the value goes over a pale one
        if narrow and colour != HATCHED:
            colour = colours.surprise
        if length:
            drawing.bar(x, y - self.thickness / 2, length, self.thickness, colour)
        px = drawing.look.small if colour == HATCHED else self._value_px(width)
        text = drawing.fitting(texts, width if narrow else max(width + 4 - length, length - 8), px)
        size = drawing.measure(text, px)
        start = 4 if narrow else _text_start(size, length, marked, width)
        ink = colours.muted if colour == HATCHED else colours.text
        if narrow or start < length + 6:  # not clear of the bar
            if colour == HATCHED or not (narrow or start + size < length):
                drawing.marks.append(
                    Box(QRectF(x + start - 2, y - px * 0.6, size + 4, px * 1.2), colours.card)
                )
            elif colour != colours.surprise:
                ink = colours.on_bar
        if mark >= 0 and abs(marked - length) > 1.5:
            self._mark(x + marked, y, marked < length and not narrow, start - 2 < marked < start + size + 2)
        drawing.label(text, x + start, y, LEFT, ink, px)

    def _value_px(self, width: float) -> int:
        usual = self.drawing.look.px
        larger = min(self.px, round(usual * 1.15))
        return larger if width >= larger * 7 else usual

    def _mark(self, x: float, y: float, on_bar: bool, crosses_text: bool) -> None:
        """Where the bar ended before this stage."""
        colours, width, half = (
            self.drawing.look.colours,
            max(2, self.drawing.look.px // 7),
            self.thickness / 2,
        )
        stub = max(4, half - self.px * 0.7)
        for top, height in (
            ((y - half, stub), (y + half - stub, stub)) if crosses_text else ((y - half, 2 * half),)
        ):
            self.drawing.marks.append(
                Box(QRectF(x - width / 2, top, width, height), colours.on_bar if on_bar else colours.text)
            )

    def bars(
        self,
        x: float,
        width: float,
        stage: Stage,
        before: Stage | None = None,
        marks: bool = False,
        series: tuple[str, ...] = (),
    ) -> None:
        """One stage's probabilities. What it cut stays, hatched, at the size that it had `before`."""
        moment, colours = self.moment, self.drawing.look.colours
        for number, (place, y) in enumerate(self):
            if place < len(stage):
                colour = (
                    colours.accent if place == moment.chosen else series[number] if series else colours.bar
                )
                mark = before.at(place) if before and marks else -1
                self.bar(
                    x,
                    y,
                    width,
                    stage.at(place),
                    colour,
                    *_or_shorter(explain.chance_in(stage, place)),
                    mark=mark,
                )
            else:
                self._cut(x, y, width, before.at(place) if before else 0, place if before else None)
        if self.others:
            y = self.middle(len(self.places))
            if len(stage) > sum(place < len(stage) for place in self.places):
                share = stage.without(self.places)
                self.bar(x, y, width, share, colours.surprise, *_or_shorter(explain.possible_chance(share)))
            else:
                self._cut(x, y, width, before.without(self.places) if before else 0, None)

    def _cut(self, x: float, y: float, width: float, share: float, place: int | None) -> None:
        name = None if place is None else self.moment.trace.cut_by(place)
        stage = [STAGES[name].as_cause] if name else []
        reasons = [tr("cut by {stage}", stage=one) for one in stage] + [say(one) for one in stage]
        self.bar(x, y, width, share, HATCHED, *reasons, tr("cut"))
