"""The card with the charts. A view is built when it is first shown."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QTabBar, QWidget

from gui.language import Wording
from gui.layouts import STRETCH, column, holder, row
from gui.views.comparisons import ManyView, VersusView
from gui.views.experiments import DrawsView, StrategiesView, TemperaturesView
from gui.views.probabilities import ProbabilitiesView
from gui.views.view import View
from gui.widgets.controls import button, named
from gui.widgets.menus import entry, menu_button, offer_on_right_click
from gui.widgets.panel import Panel
from model.lab.lab import Lab
from model.support.messages import Message

VIEWS: dict[str, type[View]] = {
    "probabilities": ProbabilitiesView,
    "draws": DrawsView,
    "temperatures": TemperaturesView,
    "strategies": StrategiesView,
    "versus": VersusView,
    "many": ManyView,
}
_OWN_TAB = ("probabilities", "draws", "temperatures")  # the others share the last


class Tabs(Panel[str]):
    """Its input is the name of the view on show."""

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab, "card")
        self._views = dict[str, View]()
        self.bar = named(QTabBar(expanding=False, usesScrollButtons=False), Message("Charts"), "tabs")
        self.bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for title in (*(VIEWS[name].title for name in _OWN_TAB), Message("Compare")):
            Wording(self.bar, partial(self.bar.setTabText, self.bar.addTab("")), title)
        self.bar.currentChanged.connect(self._turned)
        self.comparisons = {
            name: button(view.title, partial(lab.set_display, view=name))
            for name, view in VIEWS.items()
            if name not in _OWN_TAB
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
        return self._view(self.read())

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
        name = (*_OWN_TAB, comparison)[index]
        if name != self.read():
            self.lab.set_display(view=name)

    def read(self) -> str:
        return self.lab.state.display.view

    def display(self, shown: str) -> None:
        for name, view in self._views.items():
            if name != shown:
                view.hide()
        self._view(shown).show()
        self._choices.setVisible(shown in self.comparisons)
        if shown in self.comparisons:
            self.comparisons[shown].setChecked(True)
        self.bar.setCurrentIndex(_OWN_TAB.index(shown) if shown in _OWN_TAB else len(_OWN_TAB))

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
