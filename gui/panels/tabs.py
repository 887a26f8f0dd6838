"""The card with the charts. A view is built when it is first shown."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QMenu, QTabBar, QWidget

from gui.language import Wording
from gui.layouts import STRETCH, column, holder, row
from gui.views.comparisons import ManyView, VersusView
from gui.views.experiments import DrawsView, StrategiesView, TemperaturesView, TextView
from gui.views.learning import LearningView
from gui.views.probabilities import ProbabilitiesView
from gui.views.view import View
from gui.widgets.controls import button, named
from gui.widgets.menus import entry, menu_button, offer_on_right_click
from gui.widgets.panel import Panel
from model.lab.lab import Lab
from model.state import lessons
from model.support.messages import Message

VIEWS: dict[str, type[View]] = {
    "probabilities": ProbabilitiesView,
    "draws": DrawsView,
    "temperatures": TemperaturesView,
    "strategies": StrategiesView,
    "versus": VersusView,
    "many": ManyView,
    "text": TextView,
    "learning": LearningView,
}
_COMPARISONS = ("strategies", "versus", "many")  # which share a tab
_TABS = ("learning", "text", "probabilities", "draws", "temperatures", "compare")
_USUAL = frozenset(("probabilities", "draws", "temperatures", "compare"))


def _tab_of(view: str) -> str:
    return "compare" if view in _COMPARISONS else view


class Choice(NamedTuple):
    """The view on show, and the tabs on offer."""

    view: str
    tabs: frozenset[str]


class Tabs(Panel[Choice]):
    """A tab is there if the source can use it and the slide does not hide it, or while it is on show."""

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab, "card")
        self._views = dict[str, View]()
        self.bar = named(QTabBar(expanding=False, usesScrollButtons=False), Message("Charts"), "tabs")
        self.bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for title in (VIEWS[name].title if name in VIEWS else Message("Compare") for name in _TABS):
            Wording(self.bar, partial(self.bar.setTabText, self.bar.addTab("")), title)
        self.bar.currentChanged.connect(self._turned)
        self.comparisons = {
            name: button(view.title, partial(lab.set_display, view=name))
            for name, view in VIEWS.items()
            if name in _COMPARISONS
        }
        for one in self.comparisons.values():
            one.setCheckable(True)
            one.setAutoExclusive(True)
        self.comparisons["strategies"].setChecked(True)
        self._choices = holder(row(*self.comparisons.values(), STRETCH))
        self.rows = menu_button(Message("Rows"), self.fill_options)
        self._body = column(row(self.bar, STRETCH, self.rows, spacing=0), self._choices, margins=(12, 6))
        self.setLayout(self._body)
        offer_on_right_click(self, self.fill_options)

    @property
    def view(self) -> View:
        return self._view(self.read().view)

    def _view(self, name: str) -> View:
        if name not in self._views:
            view = self._views[name] = VIEWS[name](self.lab)
            self._body.addWidget(view, 1)
            stops = [one for one in view.findChildren(QWidget) if one.focusPolicy() & Qt.FocusPolicy.TabFocus]
            stops = [self.comparisons["many"], *(one for one in stops if not one.focusProxy())]
            for earlier, later in pairwise(stops):  # or else Tab would reach a new view last of all
                self.setTabOrder(earlier, later)
        return self._views[name]

    def _turned(self, index: int) -> None:
        comparison = next(name for name, one in self.comparisons.items() if one.isChecked())
        self.lab.set_display(view=comparison if _TABS[index] == "compare" else _TABS[index])

    def read(self) -> Choice:
        state, slide = self.lab.state, lessons.current(self.lab.document)
        tabs = (_USUAL | set(state.source.views)) - {"text", *lessons.hidden(self.lab.document)}
        if slide and slide.state.view in state.source.views:  # so that there is a way back to it
            tabs |= {slide.state.view}
        return Choice(state.view, tabs | {_tab_of(state.view)})

    def display(self, shown: Choice) -> None:
        for name, view in self._views.items():
            if name != shown.view:
                view.hide()
        self._view(shown.view).show()
        self._choices.setVisible(shown.view in self.comparisons)
        if shown.view in self.comparisons:
            self.comparisons[shown.view].setChecked(True)
        with QSignalBlocker(self.bar):  # hiding a tab would turn to the next
            for index, name in enumerate(_TABS):
                if self.bar.isTabVisible(index) != (
                    name in shown.tabs
                ):  # told twice, Qt does not lay them out
                    self.bar.setTabVisible(index, name in shown.tabs)
            self.bar.setCurrentIndex(_TABS.index(_tab_of(shown.view)))
        self.bar.updateGeometry()

    def ask_why_not(self) -> None:
        self.lab.set_display(view="probabilities")
        if isinstance(view := self.view, ProbabilitiesView):
            view.ask_why_not()

    def fill_options(self, menu: QMenu) -> None:
        display, show = self.lab.state.display, self.lab.set_display
        for rows in (5, 10, 0):
            name = Message("Top {count}", count=rows) if rows else Message("As many as fit")
            entry(menu, name, partial(show, rows=rows), display.rows == rows)
        menu.addSeparator()
        entry(menu, Message("Zoom the axis"), partial(show, zoomed=not display.zoomed), display.zoomed)
