"""The card with the source's scores: what they follow, where they come from, and the table."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu

from gui import theme
from gui.language import say, tr
from gui.layouts import column, row
from gui.panels.logits_table import COUNT, LogitsTable
from gui.panels.source_controls import CONTROLS
from gui.widgets.controls import button, text_field
from gui.widgets.menus import entry, offer_on_right_click
from gui.widgets.note import Note
from gui.widgets.panel import Panel
from model.analysis import chart_titles
from model.lab.lab import Lab
from model.sources.base import Scores
from model.sources.what_if import Change
from model.state import editing, lessons
from model.support.messages import Message

_SEARCHABLE = 30  # rows
_NOTHING = Scores()


class ScoresCard(Panel):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab, "card")
        self.title, self.about, self.note = Note("title"), Note("small", 1, 2), Note("warning", 0, 3)
        self.controls = {kind: controls(lab) for kind, controls in CONTROLS.items()}
        self.table = LogitsTable(lab)
        self.table.count_clicked.connect(self._show_occurrences)
        self.table.remove_pressed.connect(self._remove)
        offer_on_right_click(self.table, self._fill_menu)
        self.hint = Note("small", 1, 2)
        self.search = text_field(Message("Search the table"), "search", Message("Search"))
        self.search.textChanged.connect(self.refresh)
        self.reset = button(
            Message("Reset"),
            partial(lab.edit, editing.without_what_ifs),
            "link",
            Message("Remove all what-if edits"),
        )
        self.add = button("+", self._add, name=Message("Add a row"))
        self.remove = button("−", self._remove, name=Message("Remove the row"))
        footing = row((self.hint, 1), (self.search, 1), self.reset, self.add, self.remove, spacing=4)
        heading = column(self.title, self.about, *self.controls.values(), self.note, spacing=3)
        self.setLayout(column(heading, (self.table, 1), footing, spacing=3, margins=(12, 8)))

    def refresh(self) -> None:
        lab, compact = self.lab, theme.look.compact
        moment, recipe = lab.moment, lab.state.source
        # A typed table is the question of a guess. Any other would give the answer away.
        hidden = lessons.guessing(lab.document) and not moment.scores.typed
        scores, chosen = _NOTHING if hidden else moment.scores, moment.step.token if moment.step else ""
        if not self.differs(
            scores, recipe, moment.context[-4:], chosen, self.search.text(), self.title.width()
        ):
            return
        self.title.say_what_fits(*chart_titles.headings(moment, lab.shown_source))
        name = recipe.name if len(recipe.name) < 32 else f"{recipe.name[:18]}…{recipe.name[-10:]}"
        self.about.say_what_fits(*(name + gap + say(lab.source.summary()) for gap in (" · ", "\n")))
        self.about.setVisible(not compact)
        for kind, controls in self.controls.items():
            controls.setVisible(isinstance(recipe, kind))
        edited = bool(recipe.what_ifs)
        self.note.say(
            Message("What if: you edited this table.")
            if scores.edited
            else scores.note
            if scores.tokens
            else None
        )
        searching = len(scores.tokens) > _SEARCHABLE or bool(self.search.text())
        self.table.show_scores(scores, self.search.text(), chosen)
        self.search.setVisible(searching)
        self.hint.say(None if edited or compact else Message("Edit a logit, or drop a text file"))
        self.hint.setVisible(not searching and (edited or not compact))
        self.reset.setVisible(edited)
        for control in (self.add, self.remove):
            control.setVisible(not compact)
            control.setEnabled(bool(scores.tokens))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._changed()

    def _add(self) -> None:
        self.lab.interrupted.emit()
        self.search.clear()
        change = editing.new_row(self.lab.moment.scores, tr("new"))
        self.lab.change_row(change)
        self.table.rename(change.name)

    def _remove(self) -> None:
        if token := self.table.current_token():
            self.lab.change_row(Change(token, ""))
        else:
            self.lab.noticed.emit(Message("Click a row of the table first."))

    def _show_occurrences(self, token: str) -> None:
        from gui.dialogs.occurrences import show_occurrences

        show_occurrences(self, self.lab, token)

    def _fill_menu(self, menu: QMenu) -> None:
        self.lab.interrupted.emit()
        token = self.table.current_token()
        entry(menu, Message("Force this token"), partial(self.lab.force, token), enabled=bool(token))
        if not self.table.isColumnHidden(COUNT):
            entry(
                menu,
                Message("Show it in the text"),
                partial(self._show_occurrences, token),
                enabled=bool(token),
            )
        entry(menu, Message("Rename"), partial(self.table.rename, token), enabled=bool(token))
        entry(menu, Message("Add a row"), self._add, enabled=self.add.isEnabled())
        entry(menu, Message("Remove the row"), self._remove, enabled=bool(token))
