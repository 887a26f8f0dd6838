"""Keeps the work in progress on disk. Each running copy of the app has a folder of its own."""

import itertools
from contextlib import suppress
from pathlib import Path
from threading import Lock

import msgspec
from PySide6.QtCore import QLockFile, QObject, QTimer

from model import places
from model.corpus import Corpus
from model.files import nextword
from model.files.writing import replacing
from model.lab import Lab
from model.messages import FAILURES, LabError, Message, cause
from model.progress import Progress, unwatched
from model.state import Document


class Autosave(QObject):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._lab, self._saved, self._complained = lab, lab.document, False
        self._unwritten: dict[str, Corpus] = {}  # held here until they are safe on disk
        self._writing = Lock()
        self._timer = QTimer(self, singleShot=True, interval=700)
        self._timer.timeout.connect(self._save)
        self._folder, self._lock = _claim(places.user_data() / "work")
        self._file = self._folder / "document.json"
        self._stored = {file.stem for file in self._folder.glob("*.corpus")}
        lab.library.recall = self._recall
        lab.changed.connect(self._schedule)
        lab.closing.connect(self._close)

    def restore(self, show: bool) -> None:
        """Put the last work one undo away, and go there if `show`."""
        if not self._file.exists():
            return
        try:
            self._lab.history.record(nextword.decode(self._file.read_bytes())[0])
        except FAILURES as error:
            with suppress(OSError):
                self._file.replace(self._file.with_suffix(".unreadable"))
            self._lab.failed.emit(
                Message("Your last work could not be restored. {reason}", reason=cause(error))
            )
        if show:
            self._lab.undo()

    def _close(self) -> None:
        self._timer.stop()
        if self._lab.document is not self._saved or "autosave" in self._lab.worker.jobs:
            self._lab.worker.cancel("autosave")
            with suppress(*FAILURES):
                self._write(self._lab.document, self._lab.document.corpora(), unwatched)
        self._lock.unlock()

    def _schedule(self) -> None:
        for corpus in self._lab.document.corpora() - self._stored:
            self._unwritten[corpus] = self._lab.library.corpora[corpus]
        if self._lab.document is not self._saved and not self._timer.isActive():
            self._timer.start()

    def _save(self) -> None:
        lab = self._lab
        if "autosave" in lab.worker.jobs:
            return self._timer.start()
        document = self._saved = lab.document
        wanted = document.corpora().union(*(old.corpora() for old in lab.history))
        return lab.worker.run(
            "autosave",
            lambda progress: self._write(document, wanted, progress),
            lambda _: None,
            failed=self._failed,
        )

    def _write(self, document: Document, wanted: set[str], progress: Progress) -> None:
        with self._writing:
            for name, corpus in list(self._unwritten.items()):
                if name in wanted and name not in self._stored:
                    with replacing(self._folder / f"{name}.corpus") as file:
                        nextword.write_corpus(file, corpus, progress)
                    self._stored = self._stored | {name}
                if name in wanted:
                    del self._unwritten[name]
            with replacing(self._file) as file:
                file.write(nextword.encode(document))
            unwanted, self._stored = self._stored - wanted, self._stored & wanted
            for name in unwanted:
                (self._folder / f"{name}.corpus").unlink(missing_ok=True)

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, FAILURES):
            raise error
        self._unwritten = {name: self._lab.library.corpora[name] for name in self._lab.document.corpora()}
        self._saved = Document(self._lab.state)  # so that the next change, or closing, tries again
        if not self._complained:
            self._complained = True
            self._lab.failed.emit(
                Message("Your work is not being saved by itself. {reason}", reason=cause(error))
            )

    def _recall(self, name: str) -> Corpus:
        try:
            return self._unwritten.get(name) or nextword.read_corpus(
                (self._folder / f"{name}.corpus").read_bytes()
            )
        except (FileNotFoundError, msgspec.DecodeError) as error:
            raise LabError("That text is no longer in memory. Please open it again.") from error


def _claim(root: Path) -> tuple[Path, QLockFile]:
    """The folder with the newest work that no other copy is using, or else a new one."""
    used = sorted(root.glob("*/document.json"), key=lambda file: -file.stat().st_mtime)
    for folder in itertools.chain((file.parent for file in used), (root / str(n) for n in range(1, 100))):
        with suppress(OSError):  # the first save will say what is wrong
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        lock = QLockFile(str(folder / "lock"))
        lock.setStaleLockTime(0)
        if lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError:
            break
    for leftover in folder.glob(".*.partial"):
        with suppress(OSError):
            leftover.unlink()
    return folder, lock
