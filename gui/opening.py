"""Opening, dropping and pasting. The readers are imported on first use."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMenu

from gui import preferences
from gui.language import tr
from gui.panels.banner import Banner
from gui.widgets.controls import Action
from gui.widgets.menus import entry
from model.files.readers.decoding import ENCODINGS
from model.lab.lab import Lab
from model.sources.table import Tables
from model.state import lessons
from model.state.arrival import Opened
from model.support.messages import Message
from model.support.paths import display_name
from model.support.progress import Progress


class Opener(QObject):
    """Passes files and pasted text to the lab, and says how they were read."""

    def __init__(self, lab: Lab, banner: Banner, edit_corpus: Action) -> None:
        super().__init__(banner)
        self._lab, self._banner, self.readings = lab, banner, QMenu(banner)
        self._edit_corpus = edit_corpus
        lab.opened.connect(self._opened)

    def choose(self) -> None:
        from model.files.readers.reading import SUFFIXES

        patterns = " ".join(f"*{suffix}" for suffix in (*SUFFIXES, ".nextword"))
        kinds = f"{tr('Texts, tables and lessons')} ({patterns});;{tr('All files')} (*)"
        names, _ = QFileDialog.getOpenFileNames(
            self._banner.window(), tr("Open…"), preferences.folder(), kinds
        )
        if names:
            self.open(list(map(Path, names)))

    def choose_folder(self) -> None:
        window = self._banner.window()
        if name := QFileDialog.getExistingDirectory(window, tr("Open a folder…"), preferences.folder()):
            self.open([Path(name)])

    def open(self, paths: Sequence[Path], encoding: str = "", prose: bool = False) -> None:
        def read(progress: Progress) -> Opened:
            from model.files.importing import open_paths

            return open_paths(paths, progress, encoding, prose)

        self._lab.read_and_open(read, display_name(paths[0]), lessons.as_opened)

    def take(self, data: QMimeData | None) -> None:
        """What was dropped or pasted."""
        if data and (paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]):
            self.open(paths)
        elif data and data.text().strip() and not data.hasUrls():
            from model.files.importing import open_text

            name = tr("Pasted text")
            self._lab.read_and_open(partial(open_text, name, data.text()), name)
        else:
            self._lab.refuse(Message("That holds no text and no file on this computer."))

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData())

    def fill_recent(self, menu: QMenu) -> None:
        for path in preferences.recent_files():
            entry(menu, display_name(path), partial(self.open, [path]))
        if menu.isEmpty():
            menu.addAction(tr("(none)")).setEnabled(False)

    def _opened(self, opened: Opened) -> None:
        if opened.paths:
            preferences.remember_file(opened.paths[0])
        if opened.note:
            self._banner.complain(opened.note, self._other_way(opened))
        elif opened.account:
            self._banner.notice(opened.account, self._other_way(opened))

    def _other_way(self, opened: Opened) -> tuple[Message, Action] | None:
        if not (opened.account and opened.paths):
            return None
        if isinstance(opened.content, Tables):
            return Message("Read it another way…"), partial(self._offer_readings, opened.paths)
        return Message("Encoding…"), self._edit_corpus

    def _offer_readings(self, paths: Sequence[Path]) -> None:
        self.readings.clear()
        entry(self.readings, Message("As a text"), partial(self.open, paths, prose=True))
        self.readings.addSeparator()
        for encoding, name in ENCODINGS.items():
            entry(self.readings, name, partial(self.open, paths, encoding))
        self.readings.popup(self._banner.action.mapToGlobal(self._banner.action.rect().topLeft()))
