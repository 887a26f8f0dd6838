"""The card with the charts. A view is built when it is first shown."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QStackedLayout, QTabBar, QWidget

from gui import theme
from gui.charts.continuations import AgainstB, Many
from gui.charts.draws import Draws
from gui.charts.probabilities import Probabilities
from gui.charts.strategies import Strategies
from gui.charts.temperatures import Temperatures
from gui.charts.view import View
from gui.language import Wording
from gui.layouts import STRETCH, column, holder, row
from gui.widgets.controls import button, named
from gui.widgets.menus import entry, menu_button, offer_on_right_click
from gui.widgets.panel import Panel
from model.lab.lab import Lab
from model.support.messages import Message

VIEWS: dict[str, type[View]] = {
    "probabilities": Probabilities,
    "draws": Draws,
    "temperatures": Temperatures,
    "strategies": Strategies,
    "versus": AgainstB,
    "many": Many,
}
_COMPARE = 3  # the views from this one on share a tab


class Tabs(Panel):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab, "card")
        self._views = dict[str, View]()
        self._comparison = list(VIEWS)[_COMPARE]
        self.bar = named(QTabBar(expanding=False, usesScrollButtons=False), Message("Charts"), "tabs")
        self.bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for title in (*(view.title for view in list(VIEWS.values())[:_COMPARE]), Message("Compare")):
            Wording(self.bar, partial(self.bar.setTabText, self.bar.addTab("")), title)
        self.bar.currentChanged.connect(self._turned)
        self.comparisons = {
            name: button(VIEWS[name].title, partial(lab.show, view=name)) for name in list(VIEWS)[_COMPARE:]
        }
        for one in self.comparisons.values():
            one.setCheckable(True)
            one.setAutoExclusive(True)
        self._choices = holder(row(*self.comparisons.values(), STRETCH))
        self._options = menu_button(Message("Rows"), self.fill_options)
        self._stack = QStackedLayout()
        self.setLayout(
            column(row(self.bar, STRETCH, self._options), self._choices, (self._stack, 1), margins=(12, 6))
        )
        offer_on_right_click(self, self.fill_options)

    @property
    def view(self) -> View:
        name = self.lab.state.display.view
        if name not in self._views:
            self._views[name] = VIEWS[name](self.lab)
            self._stack.addWidget(view := self._views[name])
            stops = [
                self.comparisons[list(VIEWS)[-1]],
                *(
                    one
                    for one in view.findChildren(QWidget)
                    if one.focusPolicy() & Qt.FocusPolicy.TabFocus and not one.focusProxy()
                ),
            ]
            for earlier, later in pairwise(stops):  # or else Tab would reach a new view last of all
                self.setTabOrder(earlier, later)
        return self._views[name]

    def _turned(self, index: int) -> None:
        if (
            name := list(VIEWS)[index] if index < _COMPARE else self._comparison
        ) != self.lab.state.display.view:
            self.lab.show(view=name)

    def refresh(self) -> None:
        name = self.lab.state.display.view
        if self.differs(name):
            self._stack.setCurrentWidget(self.view)
            self._choices.setVisible(name in self.comparisons)
            self._options.setVisible(not theme.look.compact)
            if name in self.comparisons:
                self._comparison = name
                self.comparisons[name].setChecked(True)
            self.bar.setCurrentIndex(min(list(VIEWS).index(name), _COMPARE))

    def fill_options(self, menu: QMenu) -> None:
        display = self.lab.state.display
        for rows in (5, 10, 0):
            name = Message("Top {count}", count=rows) if rows else Message("As many as fit")
            entry(menu, name, partial(self.lab.show, rows=rows), display.rows == rows)
        menu.addSeparator()
        entry(
            menu, Message("Zoom the axis"), partial(self.lab.show, zoomed=not display.zoomed), display.zoomed
        )
