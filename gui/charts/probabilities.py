"""The stages side by side, and the line from 0 to 1 where the random number lands."""

from functools import partial

from PySide6.QtCore import QRectF, Qt

from gui import theme
from gui.charts.drawing import CENTRE, RIGHT, Box, Drawing, Spot
from gui.charts.rows import Rows
from gui.charts.view import View
from gui.language import say, tr
from gui.layouts import column, row
from gui.widgets.controls import text_field
from gui.widgets.note import Note
from model.analysis import chart_titles, explain
from model.lab.lab import Lab
from model.support.messages import Message, joined

_STRIP_ROWS = 60  # after these, the rest is one share


class Probabilities(View):
    title = Message("Probabilities")

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.sentence = Note(least=2, most=4)
        self.why_not = text_field(Message("Why not…?"), "why_not", Message("Why not…?"))
        self.why_not.setMaxLength(200)
        self.why_not.textChanged.connect(self.refresh)
        self.setLayout(column((self.canvas, 1), row((self.sentence, 1), self.why_not, spacing=12), spacing=2))

    def ask_why_not(self) -> None:
        self.why_not.show()
        self.why_not.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def refresh(self) -> None:
        super().refresh()
        state = self.lab.state
        if self.differs(self.lab.document.slide, state.source.name, len(state.steps)):
            self.why_not.clear()  # an old question would hide the sentence about the new step
        self.why_not.setFixedWidth(theme.look.px * (6 if theme.look.compact else 8))
        self.why_not.setVisible(
            not theme.look.compact or self.why_not.hasFocus() or bool(self.why_not.text())
        )
        undrawn = self.lab.moment.step is None and not self.why_not.text()
        remark = self.remark()
        self.sentence.say(joined(remark, Message("Press Step to draw.")) if remark and undrawn else remark)

    def remark(self) -> Message | None:
        if not self.has_chart():
            return None
        typed = self.why_not.text()
        return explain.why_not(self.lab.moment, typed) if typed else explain.sentence(self.lab.moment)

    def chart(self, drawing: Drawing) -> None:
        moment, look, display = self.lab.moment, drawing.look, self.lab.state.display
        top, strip = look.line + look.small * 1.35, look.px * 1.4 + 8
        below = look.small * 1.3 + look.line + strip + 2
        rows = Rows(
            drawing, moment, QRectF(0, top, drawing.width, drawing.height - top - below), display.rows
        )
        columns = chart_titles.columns(moment, max(3, int((drawing.width - rows.left) / (look.px * 10))))
        gap = look.px * (0.8 if look.compact else 1.6)
        pitch = (drawing.width - rows.left + gap - 12) / len(columns)
        if display.zoomed:
            rows.zoom_to(one.stage.at(place) for one in columns for place in rows.places)
        kept = min(len(moment.trace.final), rows.places[-1] + 1)

        def frame(base: Drawing) -> None:
            still = rows.on(base)
            still.name_them(kept)
            for number in range(len(columns)):
                still.axis(rows.left + number * pitch, pitch - gap)
            still.bars(rows.left, pitch - gap, columns[0].stage)

        self.keep(drawing, frame, moment.scores, rows.names, moment.chosen, kept, len(columns), rows.full)
        for number, one in enumerate(columns):
            x, width = rows.left + number * pitch, pitch - gap
            title = drawing.fitting(one.titles, pitch - 8, bold=True)
            used = drawing.label(title, x, look.line / 2, bold=True, room=pitch - 8)
            if number + 1 < len(columns) and used < width - look.px * 1.3:
                drawing.small("→", x + width, look.line / 2, RIGHT)
            drawing.small(
                drawing.fitting(one.subtitles, pitch - 8, look.small),
                x,
                look.line + look.small * 0.55,
                room=pitch - 8,
            )
            if number:
                rows.bars(x, width, one.stage, one.before, one.reshapes)
        if moment.what_if or moment.scores.edited:
            badge = QRectF(0, 0, rows.left - 6, look.line + 6)
            drawing.chip(
                tr("what if"), badge, look.colours.accent_soft, look.colours.accent, look.colours.accent_text
            )
        for place, y in rows:
            force = partial(self.lab.force, moment.token(place))
            drawing.spots.append(Spot(rows.strip(y), partial(self._arithmetic, place), force))
        self._strip(
            drawing, QRectF(rows.left, drawing.height - strip - 2, drawing.width - rows.left - 12, strip)
        )

    def _arithmetic(self, place: int) -> str:
        lines = (*explain.arithmetic(self.lab.moment, place), Message("Click to force this token."))
        return "\n".join([self.lab.moment.name(place), *map(say, lines)])

    def _strip(self, drawing: Drawing, area: QRectF) -> None:
        moment, look, colours = self.lab.moment, drawing.look, drawing.look.colours
        drawing.small(Message("Draw"), area.left() - 10, area.center().y(), RIGHT)

        def share(start: float, end: float, name: str, lit: bool) -> None:
            rect = QRectF(
                area.left() + start * area.width(), area.top(), (end - start) * area.width(), area.height()
            )
            rect.setWidth(max(2.0, rect.width() - 2))
            drawing.bar(
                rect.left(), rect.top(), rect.width(), rect.height(), colours.accent if lit else colours.soft
            )
            if rect.width() > min(drawing.measure(name, bold=lit) + 4, look.px * 4):
                colour = colours.on_bar if lit else colours.text
                drawing.label(
                    name,
                    rect.center().x(),
                    rect.center().y(),
                    CENTRE,
                    colour,
                    bold=lit,
                    room=rect.width() - 4,
                )

        kept, done, place = len(moment.trace.final), 0.0, 0
        for chance in moment.trace.final.probabilities[:_STRIP_ROWS].tolist():
            if chance * area.width() < 5:
                break
            share(done, done + chance, moment.name(place), place == moment.landed)
            done, place = done + chance, place + 1
        if place < kept and (1 - done) * area.width() >= 1:
            share(done, 1, tr("others") * ((moment.landed or 0) < place), False)
        if moment.landed is not None and moment.step and moment.step.number is not None:
            x = area.left() + moment.step.number * area.width()
            if moment.landed >= place:
                drawing.marks.append(Box(QRectF(x - 1, area.top(), 3, area.height()), colours.accent))
            y, number = area.top() - look.line * 0.45, f"{moment.step.number:.{explain.digits(moment)}f}"
            half = drawing.label("▼", x, y, CENTRE, px=look.small) / 2 + 3
            flipped = x + half + drawing.measure(number, bold=True) > drawing.width
            drawing.label(number, x - half if flipped else x + half, y, RIGHT * flipped, bold=True)
