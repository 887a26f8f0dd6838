"""The row of controls above the table, for each kind of source that has any."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QFileDialog, QMenu

from gui import theme
from gui.commands import Commands
from gui.language import say, tr
from gui.layouts import row
from gui.widgets.controls import button, chooser, offer
from gui.widgets.menus import entry, menu_button
from gui.widgets.panel import Panel
from gui.widgets.plain import literal
from model.lab import downloads
from model.lab.lab import Lab
from model.sources.base import Absent
from model.sources.ngram.recipe import Ngrams
from model.sources.ngram.source import MAX_N
from model.sources.recipe import BaseRecipe
from model.sources.table import Table, Tables
from model.sources.transformer import catalog
from model.sources.transformer.recipe import LanguageModel
from model.state import editing
from model.state.arrival import Opened
from model.state.document import State
from model.support.messages import Message
from model.support.tokens import excerpt


class TableControls(Panel[tuple[Tables, int] | None]):
    """Chooses among the tables, and adds or removes one. Its input is the tables, and which is on show."""

    def __init__(self, lab: Lab, commands: Commands) -> None:
        super().__init__(lab)
        self.contexts = chooser(Message("The table for each context"), self._choose)
        self.menu = menu_button(Message("Manage"), self._fill)
        self.setLayout(row((self.contexts, 1), self.menu))

    def read(self) -> tuple[Tables, int] | None:
        recipe, key = self.lab.state.source, self.lab.moment.scores.key
        if not isinstance(recipe, Tables):
            return None
        return recipe, next((i for i, table in enumerate(recipe.tables) if (table.context,) == key), -1)

    def display(self, shown: tuple[Tables, int] | None) -> None:
        if shown:
            names = [excerpt(table.context) or tr("(any text)") for table in shown[0].tables]
            offer(self.contexts, names, shown[1])
            self.contexts.setVisible(len(names) > 1 or not theme.look.compact)

    def _choose(self, index: int) -> None:
        if shown := self.read():
            self.lab.set_prompt(shown[0].tables[index].context)

    def _fill(self, menu: QMenu) -> None:
        from gui.dialogs.table import TableDialog

        if not (shown := self.read()):
            return
        tables, index = shown
        table = tables.tables[index] if index >= 0 else None

        def ask(about: Table | None) -> None:
            TableDialog(self, self.lab, tables, about).open()

        def without_it(state: State) -> State:
            return editing.with_source(state, tables.with_table(None, tables.tables[index].context))

        entry(menu, Message("Add a table for a new context…"), partial(ask, None))
        entry(menu, Message("Change this table's context…"), partial(ask, table), enabled=bool(table))
        entry(
            menu, Message("Remove this table"), partial(self.lab.edit_state, without_it), enabled=bool(table)
        )


class CorpusControls(Panel[Ngrams | None]):
    """How far the model looks back, and the text's menu."""

    def __init__(self, lab: Lab, commands: Commands) -> None:
        super().__init__(lab)
        self._commands = commands
        self.reach = chooser(Message("How far the model looks back"), self._look_back)
        self.menu = menu_button("", self._fill, Message("The text, and how it is split"))
        self.setLayout(row((self.reach, 1), self.menu))

    def _look_back(self, count: int) -> None:
        self.lab.edit_state(partial(editing.with_n, n=count + 1))

    def read(self) -> Ngrams | None:
        return recipe if isinstance(recipe := self.lab.state.source, Ngrams) else None

    def display(self, shown: Ngrams | None) -> None:
        if shown:
            offer(
                self.reach,
                [tr("Looks back {count}", count=count) for count in range(MAX_N)],
                shown.looks_back,
            )
            full = tr("Text: words") if shown.splitting.split == "words" else tr("Text: characters")
            self.menu.setText(tr("Text") if theme.look.compact else full)

    def _fill(self, menu: QMenu) -> None:
        if not (recipe := self.read()):
            return
        how = recipe.splitting
        for name, checked, fields in (
            (Message("Split into words"), how.split == "words", {"split": "words"}),
            (Message("Split into characters"), how.split == "characters", {"split": "characters"}),
            (Message("Ignore upper and lower case"), how.fold_case, {"fold_case": not how.fold_case}),
            (Message("Line breaks are tokens"), how.line_breaks, {"line_breaks": not how.line_breaks}),
        ):
            resplit = partial(editing.with_corpus, splitting=replace(how, **fields))
            entry(menu, name, partial(self.lab.rewrite_text, resplit), checked)
        menu.addSeparator()
        entry(menu, Message("Read or edit the text…"), self._commands.edit_corpus)
        entry(menu, Message("Heat map of all pairs…"), self._commands.show_heat_map)


class ModelControls(Panel[tuple[str, bool]]):
    """Chooses or fetches a model. Its input is the model's name, and whether that is absent."""

    def __init__(self, lab: Lab, commands: Commands) -> None:
        super().__init__(lab)
        self.menu = menu_button("", self._fill, Message("Choose a language model"))
        self.menu.setMinimumWidth(60)
        self.download = button(Message("Download"), self._download, "primary")
        self.setLayout(row((self.menu, 1), self.download))

    def read(self) -> tuple[str, bool]:
        return self.lab.state.source.name, isinstance(self.lab.now.source, Absent)

    def display(self, shown: tuple[str, bool]) -> None:
        name, absent = shown
        offered = bool(absent and catalog.offer_for(name) and name not in catalog.installed())
        self.menu.setText(literal(name if len(name) < (12 if offered else 24) else name[:10] + "…"))
        self.download.setVisible(offered)

    def _fill(self, menu: QMenu) -> None:
        installed, recipe = catalog.installed(), self.lab.state.source
        for one in catalog.OFFERS:
            text = tr(
                "{name} · {languages} · {size:,} MB",
                name=one.name,
                languages=one.languages,
                size=one.megabytes,
            )
            if installed.pop(one.name, None):
                entry(menu, text, partial(self._choose, one.name), one.name == recipe.name)
            else:
                entry(menu, tr("Download {model}", model=text), partial(downloads.download, self.lab, one))
        for name in installed:
            entry(menu, name, partial(self._choose, name), name == recipe.name)
        menu.addSeparator()
        entry(menu, Message("Choose a model folder…"), self._choose_folder)
        entry(
            menu, Message("Copy model to…"), self._copy, enabled=not isinstance(self.lab.now.source, Absent)
        )

    def _choose(self, name: str) -> None:
        self.lab.look_again_for_absent_sources()
        self.lab.open(Opened(LanguageModel(name)))

    def _download(self) -> None:
        if one := catalog.offer_for(self.lab.state.source.name):
            downloads.download(self.lab, one)

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, say(Message("Choose a model folder…"))):
            downloads.choose(self.lab, Path(folder))

    def _copy(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("Choose the folder that holds the app")):
            downloads.copy(self.lab, Path(folder))


CONTROLS: dict[type[BaseRecipe], Callable[[Lab, Commands], Panel[Any]]] = {
    Tables: TableControls,
    Ngrams: CorpusControls,
    LanguageModel: ModelControls,
}
