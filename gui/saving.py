"""Saving, exporting and copying."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from gui import preferences
from gui.charts import pictures
from gui.charts.view import View
from gui.language import say, tr
from gui.panels.banner import Banner
from model.files import export, nextword, writing
from model.lab.lab import Lab
from model.state import generation
from model.support.messages import Message
from model.support.progress import Progress


class Saver(QObject):
    def __init__(self, lab: Lab, banner: Banner, view: Callable[[], View]) -> None:
        super().__init__(banner)
        self._lab, self._banner, self._view = lab, banner, view

    def ask_where(self, name: str, suffix: str) -> Path | None:
        dialog = QFileDialog(self._banner.window(), tr("Save as…"), preferences.folder(), f"*{suffix}")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(name + suffix)
        chosen = None
        while not chosen and dialog.exec():
            chosen = Path(dialog.selectedFiles()[0])
            if chosen.suffix.lower() != suffix:  # "Week 1.2" has a suffix of its own, in Qt's eyes
                chosen = chosen.with_name(chosen.name + suffix)
                if chosen.exists():  # ask again with the whole name, so that the dialog warns of replacing
                    dialog.selectFile(str(chosen))
                    chosen = None
        dialog.deleteLater()
        return chosen

    def save(self) -> None:
        def saved(path: Path) -> None:
            preferences.remember_file(path)
            self._saved(path)

        title = re.sub(r'[\\/:*?"<>|]', " ", self._lab.document.lesson.title).strip()
        if path := self.ask_where(title or "lesson", ".nextword"):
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
