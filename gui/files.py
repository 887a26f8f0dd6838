"""Opening, saving and exporting, as the user asks for them. The readers are imported on first use."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, QStandardPaths
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMenu

from gui.appearance import preferences
from gui.charts import pictures
from gui.charts.view import View
from gui.language import say, tr
from gui.panels.banner import Banner
from gui.widgets import entry
from model import generation
from model.files import export, nextword, writing
from model.lab import Lab
from model.messages import Message
from model.opened import Opened
from model.places import display_name
from model.progress import Progress

_RECENT = 8


class Files(QObject):
    def __init__(self, lab: Lab, banner: Banner, view: Callable[[], View]) -> None:
        super().__init__(banner)
        self._lab, self._banner, self._view = lab, banner, view
        lab.opened.connect(self._opened)

    # In

    def choose(self) -> None:
        from model.files.reading import SUFFIXES

        patterns = " ".join(f"*{suffix}" for suffix in (*SUFFIXES, ".nextword"))
        kinds = f"{tr('Texts, tables and lessons')} ({patterns});;{tr('All files')} (*)"
        if names := QFileDialog.getOpenFileNames(self._banner.window(), tr("Open…"), self._folder(), kinds)[
            0
        ]:
            self.open(list(map(Path, names)))

    def choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(
            self._banner.window(), tr("Open a folder…"), self._folder()
        ):
            self.open([Path(name)])

    def open(self, paths: Sequence[Path]) -> None:
        from model.files.opening import open_paths

        self._lab.open(
            partial(open_paths, paths),
            Message("Loading {name}…", name=display_name(paths[0])),
        )

    def take(self, data: QMimeData | None) -> None:
        """What was dropped or pasted."""
        from model.files.opening import open_text

        if data and (paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]):
            self.open(paths)
        elif data and data.text().strip() and not data.hasUrls():
            name = tr("Pasted text")
            self._lab.open(partial(open_text, name, data.text()), Message("Loading {name}…", name=name))
        else:
            self._lab.failed.emit(Message("That holds no text and no file on this computer."))

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData())

    def _opened(self, opened: Opened) -> None:
        if opened.paths:
            self._remember(opened.paths[0])
        if opened.note:
            self._banner.complain(opened.note)
        elif opened.preview:
            self._banner.notice(opened.preview, (Message("Encoding…"), self._show_corpus))

    def _show_corpus(self) -> None:
        from gui.dialogs.corpus import CorpusDialog

        CorpusDialog(self._banner, self._lab).show()

    def recent(self) -> list[Path]:
        stored = preferences().value("recent") or []
        return [Path(str(name)) for name in (stored if isinstance(stored, list) else [stored])]

    def fill_recent(self, menu: QMenu) -> None:
        for path in self.recent():
            entry(menu, display_name(path), partial(self.open, [path]))
        if menu.isEmpty():
            menu.addAction(tr("(none)")).setEnabled(False)

    def _remember(self, path: Path) -> None:
        paths = list(dict.fromkeys((path.absolute(), *self.recent())))
        preferences().setValue("recent", [str(one) for one in paths[:_RECENT]])

    def _folder(self) -> str:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        return next((str(path.parent) for path in self.recent() if path.parent.is_dir()), documents)

    # Out

    def ask_where(self, name: str, suffix: str) -> Path | None:
        dialog = QFileDialog(self._banner.window(), tr("Save as…"), self._folder(), f"*{suffix}")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(name + suffix)
        chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
        dialog.deleteLater()
        # A name such as "Week 1.2" has a suffix of its own, in Qt's eyes.
        if (
            chosen
            and chosen.suffix.lower() != suffix
            and not (full := chosen.with_name(chosen.name + suffix)).exists()
        ):
            return full
        return chosen

    def save(self) -> None:
        def saved(path: Path) -> None:
            self._remember(path)
            self._saved(path)

        if path := self.ask_where("lesson", ".nextword"):
            self._write(
                path, partial(nextword.save, path, self._lab.document, dict(self._lab.library.corpora)), saved
            )

    def export_png(self, view: View | None = None) -> None:
        self._export("chart", ".png", partial(pictures.png, pictures.image(view or self._view())))

    def export_svg(self, view: View | None = None) -> None:
        self._export("chart", ".svg", partial(bytes, pictures.svg(view or self._view())))

    def export_table(self) -> None:
        moment = self._lab.moment
        self._export("table", ".csv", lambda: export.for_excel(export.table_csv(moment)))

    def export_tally(self) -> None:
        tally = self._lab.trials.tally
        self._export("draws", ".csv", lambda: export.for_excel(export.tally_csv(tally)))

    def export_text(self) -> None:
        self._export("text", ".txt", self._text().encode)

    def copy_chart(self, view: View | None = None) -> None:
        QGuiApplication.clipboard().setImage(pictures.image(view or self._view()))
        self._banner.notice(Message("Copied."))

    def copy_text(self) -> None:
        self.copy(self._text())

    def copy(self, text: Message | str) -> None:
        QGuiApplication.clipboard().setText(say(text))
        self._banner.notice(Message("Copied."))

    def _text(self) -> str:
        return generation.whole_text(self._lab.source, self._lab.tokens, bool(self._lab.state.steps))

    def _export(self, name: str, suffix: str, content: Callable[[], bytes]) -> None:
        if path := self.ask_where(name, suffix):
            self._write(path, lambda _: writing.write(path, content()), self._saved)

    def _write(self, path: Path, work: Callable[[Progress], None], done: Callable[[Path], None]) -> None:
        label = Message("Saving {name}…", name=path.name)
        self._lab.worker.run(f"save {path}", work, lambda _: done(path), label, vital=True)

    def _saved(self, path: Path) -> None:
        self._banner.notice(Message("Saved {name}.", name=path.name))
