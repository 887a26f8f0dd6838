"""The sliders, one for each stage in model/analysis/stages.py."""

import bisect
from functools import cache

import numpy as np
from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QSlider, QWidget

from gui import theme
from gui.language import say, tr
from gui.layouts import STRETCH, column, holder, row
from gui.widgets.controls import button, chooser, label, named, offer, switch
from gui.widgets.field import Field
from gui.widgets.note import Note
from gui.widgets.panel import Panel
from model.analysis import explain
from model.analysis.stages import ORDER_NAMES, STAGES, is_count, is_on
from model.lab.lab import Lab
from model.sampling import ORDERS
from model.sources.table import MAX_ROWS
from model.state.document import MAX_LENGTH
from model.support.messages import Message, decimal
from model.support.numbers import typed_number, whole

_BEHIND_MORE = ("order", *(name for name, about in STAGES.items() if about.behind_more))


@cache
def _k_stops(most: int) -> tuple[int, ...]:
    """Every k up to 20, then round numbers ever further apart, then off."""
    sparse = {int(float(f"{k:.2g}")) for k in np.geomspace(20, max(20, most), 40)}
    return (*range(1, min(most, 20) + 1), *sorted(k for k in sparse if k > 20), 0)


def _count(text: str) -> int:
    return 0 if text.strip().casefold() in ("", "off", tr("off")) else whole(text, 0, MAX_ROWS)


class _Slider(QSlider):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the wheel scrolls the panel


class Control(QWidget):
    def __init__(self, lab: Lab, setting: str) -> None:
        super().__init__()
        about, parse = STAGES[setting], _count if is_count(setting) else typed_number
        self._lab, self._setting, self.stops = lab, setting, about.stops
        self.slider = named(_Slider(Qt.Orientation.Horizontal), about.name, setting)
        self.field = Field(lab, about.name, lambda text: self._adjust(parse(text)))
        self.note = Note("warning", 0, 2, leading=1.0)
        self._shown: object = None
        self._showing = False
        self.slider.valueChanged.connect(self._slid)
        self.slider.sliderReleased.connect(lab.history.end_gesture)
        self.field.nudged.connect(lambda by: self.slider.setValue(self.slider.value() + by))
        self.setLayout(
            column(row(label(about.name), (self.note, 1), self.field, spacing=8), self.slider, spacing=0)
        )

    def _slid(self, position: int) -> None:
        if not self._showing:
            self._adjust(self.stops[position])

    def _adjust(self, value: float) -> None:
        self._lab.adjust(**{self._setting: value})

    def show_value(self, value: float, idle: Message | None) -> None:
        if self._shown == (shown := (value, str(idle), self.stops, theme.look)):
            return
        self._shown = shown
        off = is_count(self._setting)  # is off at the right end, where a filter keeps everything
        last = len(self.stops) - 1
        self._showing = True
        self.slider.setMaximum(last)
        self.slider.setValue(
            last if off and not value else bisect.bisect_left(self.stops, value, hi=last - off)
        )
        self._showing = False
        self.field.show_value((str(value) if value else tr("off")) if off else decimal(value))
        self.note.say(Message("idle") if idle and theme.look.compact else idle)


class _Scroller(QScrollArea):
    def sizeHint(self) -> QSize:
        content = self.widget()
        return content.sizeHint() if content else super().sizeHint()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)


class Sampling(Panel):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab, "card")
        self.controls = {name: Control(lab, name) for name in STAGES}
        self._warm = 1.0  # the temperature that Greedy goes back to
        self.greedy = switch(Message("Greedy"), lambda on: lab.adjust(temperature=0.0 if on else self._warm))
        self.reset = button(Message("Reset"), lab.adjust, "link", Message("Reset the sampling settings"))
        self.order = chooser(
            Message("Order of the stages"), lambda index: lab.adjust(order=list(ORDERS)[index])
        )
        self.length = Field(
            lab, Message("Length limit"), lambda text: lab.set(length=whole(text, 1, MAX_LENGTH))
        )
        self.stop = switch(Message("Stop at sentence end"), lambda on: lab.set(stop_at_sentence_end=on))
        self.more = button("", self._fold, "link", Message("More settings"))
        self.more.setCheckable(True)
        first, rest = (
            [one for name, one in self.controls.items() if STAGES[name].behind_more == more]
            for more in (False, True)
        )
        length = row(label(Message("Length limit")), STRETCH, self.length)
        self._rest = holder(column(*rest, self.order, length, self.stop, spacing=4))
        self._rest.hide()
        self._scroller = _Scroller(widgetResizable=True)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroller.setWidget(holder(column(*first, self._rest, spacing=4, margins=(12, 0))))
        heading = row(label(Message("Sampling"), "title"), STRETCH, self.greedy, margins=(12, 2))
        footing = row(self.more, STRETCH, self.reset, margins=(10, 0))
        self.setLayout(column(heading, self._scroller, footing, spacing=2, margins=(0, 4)))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def _fold(self) -> None:
        self._rest.setVisible(self.more.isChecked())
        self.refresh()
        QTimer.singleShot(50, self, lambda: self._scroller.ensureWidgetVisible(self.order, 0, 8))

    def refresh(self) -> None:
        state, moment = self.lab.state, self.lab.moment
        settings, top_k = state.settings, self.controls["top_k"]
        if moment.size and not top_k.slider.isSliderDown():
            # By powers of ten, so that the handle keeps still while the tables change.
            top_k.stops = _k_stops(10 ** len(str(max(moment.size, 2) - 1)))
        idle = explain.idle_controls(moment) if moment.settings == settings else {}
        for name, control in self.controls.items():
            control.show_value(getattr(settings, name), idle.get(name))
        self._warm = settings.temperature or self._warm
        greedy, hidden = settings.temperature == 0, sum(is_on(name, settings) for name in _BEHIND_MORE)
        run = state.length, state.stop_at_sentence_end
        if not self.differs(greedy, hidden, settings.order, run, self.more.isChecked()):
            return
        self.greedy.setChecked(greedy)
        names = [say(ORDER_NAMES[order]) + f" ({order})" * (not theme.look.compact) for order in ORDERS]
        offer(self.order, names, list(ORDERS).index(settings.order))
        self.length.show_value(str(state.length))
        self.stop.setChecked(state.stop_at_sentence_end)
        more = tr("More ({count} on)…", count=hidden) if hidden else tr("More…")
        self.more.setText(tr("Less") if self.more.isChecked() else more)
