"""Repeated draws from one step, against what the probabilities predict."""

from functools import partial

from PySide6.QtCore import QRectF

from gui.charts.drawing import RIGHT, Box, Drawing, Spot
from gui.charts.rows import Rows
from gui.charts.view import View
from gui.language import say
from gui.layouts import STRETCH, column, row
from gui.widgets.controls import button
from gui.widgets.note import Note
from model.analysis.experiments import chance_range
from model.lab.lab import Lab
from model.support.messages import Message, chance


class Draws(View):
    title = Message("Draws")

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.buttons = {
            count: button(
                f"+{count:,}",
                partial(lab.trials.draw, count),
                name=Message("Draw {count:,} more", count=count),
            )
            for count in (1, 10, 100, 1000, 1_000_000)
        }
        self.note = Note(least=2, most=4)
        clear = button(Message("Clear"), lab.trials.start_again)
        self.setLayout(column(row(*self.buttons.values(), STRETCH, clear), (self.canvas, 1), self.note))

    def refresh(self) -> None:
        super().refresh()
        self.note.say(self.remark())

    def remark(self) -> Message | str | None:
        tally = self.lab.trials.tally
        if not self.has_chart():
            return None
        if tally.listed:
            return " ".join(map(tally.moment.name, tally.listed))
        if not tally.total:
            return Message(
                "Draw many times from this one step, and see how close luck comes to the probabilities."
            )
        return Message(
            "The line marks the expected share. By luck alone, a bar ends inside the bracket 95% of the time."
        )

    def chart(self, drawing: Drawing) -> None:
        moment, tally, look = self.lab.moment, self.lab.trials.tally, drawing.look
        top, final, total = look.line + 2, moment.trace.final, tally.total
        area = QRectF(0, top, drawing.width, drawing.height - top - look.small * 1.3)
        rows = Rows(drawing, moment, area, self.lab.state.display.rows)
        entries = [(tally.count(place), final.at(place)) for place in rows.places]
        if self.lab.state.display.zoomed:
            rows.zoom_to(max(count / max(1, total), expected) for count, expected in entries)
        if rows.others:
            entries.append((total - sum(count for count, _ in entries), final.without(rows.places)))
        odds = (drawing.measure(say(chance(share))) for c, e in entries for share in (c / max(1, total), e))
        cell = max(look.px * 4.2, *odds, drawing.measure(f"{total:,}")) + 10
        counts_x, seen_x, expected_x = (drawing.width - 4 - cell * n for n in (2, 1, 0))
        width = (seen_x if look.compact else counts_x) - cell - rows.left
        drawing.label(Message("Draws: {count:,}", count=total), rows.left, top / 2, bold=True)
        drawing.small(Message("Seen"), seen_x, top / 2, RIGHT)
        drawing.small(Message("Expected"), expected_x, top / 2, RIGHT)
        if not look.compact:
            drawing.small(Message("Count"), counts_x, top / 2, RIGHT)
        rows.name_them(len(final))
        rows.axis(rows.left, width)
        for number, (count, expected) in enumerate(entries):
            y, other = rows.middle(number), number == len(rows.places)
            chosen = not other and rows.places[number] == moment.chosen
            colour = look.colours.accent if chosen else look.colours.surprise
            drawing.label(chance(expected), expected_x, y, RIGHT, look.colours.muted, room=cell + 8)
            if expected:
                line = QRectF(
                    rows.left + rows.reach(expected, width) - 1, y - rows.thickness / 2, 2, rows.thickness
                )
                drawing.marks.append(Box(line, look.colours.text))
            if total:
                drawing.bar(
                    rows.left,
                    y - rows.thickness / 2,
                    rows.reach(count / total, width),
                    rows.thickness,
                    colour,
                )
                drawing.label(chance(count / total), seen_x, y, RIGHT, room=cell + 8)
                if not look.compact:
                    drawing.label(f"{count:,}", counts_x, y, RIGHT)
                low, high = chance_range(expected, total)
                self._bracket(drawing, *(rows.left + rows.reach(end, width) for end in (low, high)), y=y)
                words = Message(
                    "{count:,} of {total:,} draws. Chance alone explains {low:,.0f} to {high:,.0f}.",
                    count=count,
                    total=total,
                    low=low * total,
                    high=high * total,
                )
                drawing.spots.append(Spot(rows.strip(y), partial(say, words)))

    def _bracket(self, drawing: Drawing, start: float, end: float, *, y: float) -> None:
        if end > start:
            rects = (
                QRectF(start, y - 1, end - start, 2),
                QRectF(start, y - 4, 1, 8),
                QRectF(end - 1, y - 4, 1, 8),
            )
            drawing.marks += [Box(rect, drawing.look.colours.text) for rect in rects]
