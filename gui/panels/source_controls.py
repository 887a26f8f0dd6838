"""The row of controls above the table, for each kind of source that has any."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QFileDialog, QMenu

from gui import theme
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
from model.sources.table import Table, Tables
from model.sources.transformer import catalog
from model.sources.transformer.recipe import LanguageModel
from model.state import editing
from model.state.arrival import Opened
from model.support.messages import Message
from model.support.tokens import excerpt


class TableControls(Panel):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.contexts = chooser(
            Message("The table for each context"), lambda i: lab.set_prompt(self._tables()[i].context)
        )
        self.menu = menu_button(Message("Manage"), self._fill)
        self.setLayout(row((self.contexts, 1), self.menu))

    def _tables(self) -> tuple[Table, ...]:
        return source.tables if isinstance(source := self.lab.state.source, Tables) else ()

    def _current(self) -> int:
        return next(
            (i for i, table in enumerate(self._tables()) if (table.context,) == self.lab.moment.scores.key),
            -1,
        )

    def refresh(self) -> None:
        if self.differs(self._tables(), self.lab.moment.scores):
            names = [excerpt(table.context) or tr("(any text)") for table in self._tables()]
            offer(self.contexts, names, self._current())
            self.contexts.setVisible(len(names) > 1 or not theme.look.compact)

    def _fill(self, menu: QMenu) -> None:
        from gui.dialogs.table import TableDialog

        table = self._tables()[self._current()] if self._current() >= 0 else None
        entry(
            menu, Message("Add a table for a new context…"), lambda: TableDialog(self, self.lab, None).open()
        )
        entry(
            menu,
            Message("Change this table's context…"),
            lambda: TableDialog(self, self.lab, table).open(),
            enabled=bool(table),
        )
        remove = partial(editing.with_table, table=None, instead_of=table.context if table else None)
        entry(menu, Message("Remove this table"), partial(self.lab.edit, remove), enabled=bool(table))


class CorpusControls(Panel):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.reach = chooser(
            Message("How far the model looks back"), lambda i: lab.edit(partial(editing.with_n, n=i + 1))
        )
        self.menu = menu_button("", self._fill, Message("The text, and how it is split"))
        self.setLayout(row((self.reach, 1), self.menu))

    def refresh(self) -> None:
        if isinstance(recipe := self.lab.state.source, Ngrams) and self.differs(recipe.n, recipe.splitting):
            offer(self.reach, [tr("Looks back {count}", count=count) for count in range(MAX_N)], recipe.n - 1)
            words = recipe.splitting.split == "words"
            full = tr("Text: words") if words else tr("Text: characters")
            self.menu.setText(tr("Text") if theme.look.compact else full)

    def _fill(self, menu: QMenu) -> None:
        from gui.dialogs.corpus import CorpusDialog
        from gui.dialogs.heat_map import HeatMapDialog

        recipe = self.lab.state.source
        assert isinstance(recipe, Ngrams)
        how = recipe.splitting
        for name, checked, fields in (
            (Message("Split into words"), how.split == "words", {"split": "words"}),
            (Message("Split into characters"), how.split == "characters", {"split": "characters"}),
            (Message("Ignore upper and lower case"), how.fold_case, {"fold_case": not how.fold_case}),
            (Message("Line breaks are tokens"), how.line_breaks, {"line_breaks": not how.line_breaks}),
        ):
            resplit = partial(editing.with_corpus, splitting=replace(how, **fields))
            entry(menu, name, partial(self.lab.restart, resplit), checked)
        menu.addSeparator()
        entry(menu, Message("Read or edit the text…"), lambda: CorpusDialog(self, self.lab).show())
        entry(menu, Message("Heat map of all pairs…"), lambda: HeatMapDialog(self, self.lab).show())


class ModelControls(Panel):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.menu = menu_button("", self._fill, Message("Choose a language model"))
        self.menu.setMinimumWidth(60)
        self.download = button(Message("Download"), self._download, "primary")
        self.setLayout(row((self.menu, 1), self.download))

    def refresh(self) -> None:
        if self.differs(self.lab.source, self.lab.state.source):
            name, absent = self.lab.state.source.name, isinstance(self.lab.source, Absent)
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
        entry(menu, Message("Copy model to…"), self._copy, enabled=not isinstance(self.lab.source, Absent))

    def _choose(self, name: str) -> None:
        self.lab.library.forget_absent()
        self.lab.present(Opened(LanguageModel(name)))

    def _download(self) -> None:
        if one := catalog.offer_for(self.lab.state.source.name):
            downloads.download(self.lab, one)

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, say(Message("Choose a model folder…"))):
            downloads.choose(self.lab, Path(folder))

    def _copy(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("Choose the folder that holds the app")):
            downloads.copy(self.lab, Path(folder))


CONTROLS = {Tables: TableControls, Ngrams: CorpusControls, LanguageModel: ModelControls}
