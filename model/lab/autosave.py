"""Keeps the work in progress on disk. Each running copy of the app has a folder of its own."""

import itertools
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Lock

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QLockFile, QObject, QTimer

from model.files import nextword
from model.files.writing import replacing
from model.lab.lab import Lab
from model.sources.corpus import Corpus
from model.state import lessons
from model.state.document import Document
from model.support import paths
from model.support.messages import FAILURES, LabError, Message, cause
from model.support.progress import Progress, unwatched

_DOCUMENT = "document.json"


class Autosave(QObject):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._lab, self._saved, self._complained = lab, lab.document, False
        self._unwritten: dict[str, Corpus] = {}  # held here until they are safe on disk
        self._stored: set[str] = set()
        self._writing = Lock()
        self._timer = QTimer(self, singleShot=True, interval=700)
        self._timer.timeout.connect(self._save)
        (self._folder, self._lock), *self._left_behind = _claim(paths.user_data() / "work")
        lab.library.recall = self._recall
        lab.changed.connect(self._schedule)
        lab.closing.connect(self._close)

    def restore(self, show: bool) -> None:
        """Put the last work within undo and its lessons in the menu, and go there if `show`."""
        lab, folders = self._lab, (self._folder, *(folder for folder, _ in self._left_behind))
        found = list(filter(None, map(self._read, folders)))
        kept = [lesson for document in found for lesson in (document.lesson, *document.set_aside)]
        for document in reversed(found):
            lab.history.record(lessons.keeping(document, kept))
        self._stored = {file.stem for file in self._folder.glob("*.corpus")}
        if found:
            last = lab.history.past[-1]
            self._take_over(last)
            lab.change(lambda document: lessons.keeping(document, kept), None)
            self._saved = lab.document
            if show:
                lab.go(lambda _: last)

    def _read(self, folder: Path) -> Document | None:
        try:
            return nextword.decode((folder / _DOCUMENT).read_bytes())[0]
        except (FileNotFoundError, NotADirectoryError):
            return None
        except FAILURES as error:
            with suppress(OSError):
                (folder / _DOCUMENT).replace(folder / "document.unreadable")
            self._lab.failed.emit(
                Message("Your last work could not be restored. {reason}", reason=cause(error))
            )
            return None

    def _take_over(self, merged: Document) -> None:
        """The work of other copies, now closed, moves into this one's folder."""
        while self._left_behind:
            folder, lock = self._left_behind.pop()
            with suppress(*FAILURES):
                for file in folder.glob("*.corpus"):
                    self._stored.add(file.replace(self._folder / file.name).stem)
                self._write(merged, self._stored, unwatched)
                (folder / _DOCUMENT).unlink()
            lock.unlock()

    def _close(self) -> None:
        self._timer.stop()
        if self._lab.document is not self._saved or "autosave" in self._lab.worker.jobs:
            self._lab.worker.cancel("autosave")
            with suppress(*FAILURES):
                self._write(self._lab.document, _corpora(self._lab.document), unwatched)
        self._lock.unlock()

    def _schedule(self) -> None:
        for corpus in self._lab.document.corpora() - self._stored:
            self._unwritten[corpus] = self._lab.library.corpora[corpus]
        if self._lab.document is not self._saved and not self._timer.isActive():
            self._timer.start()

    def _save(self) -> None:
        lab = self._lab
        if "autosave" in lab.worker.jobs:
            self._timer.start()
        elif (document := lab.document) is not self._saved:
            self._saved, wanted = document, _corpora(document).union(*(old.corpora() for old in lab.history))
            lab.worker.run(
                "autosave", partial(self._write, document, wanted), lambda _: None, failed=self._failed
            )

    def _write(self, document: Document, wanted: set[str], progress: Progress) -> None:
        with self._writing:
            for name in wanted & set(self._unwritten):
                if name not in self._stored:
                    with replacing(self._folder / f"{name}.corpus") as file:
                        nextword.write_corpus(file, self._unwritten[name], progress)
                    self._stored = self._stored | {name}
                del self._unwritten[name]
            with replacing(self._folder / _DOCUMENT) as file:
                file.write(nextword.encode(document))
            unwanted, self._stored = self._stored - wanted, self._stored & wanted
            for name in unwanted:
                (self._folder / f"{name}.corpus").unlink(missing_ok=True)

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, FAILURES):
            raise error
        wanted = _corpora(self._lab.document)
        self._unwritten = {name: corpus for name, corpus in self._unwritten.items() if name in wanted}
        self._saved = replace(self._saved)  # a copy, so that the next change, or closing, tries again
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


def _corpora(document: Document) -> set[str]:
    """With those of the lessons set aside, which are on disk only."""
    return document.corpora().union(
        *(Document(document.state, lesson).corpora() for lesson in document.set_aside)
    )


def _claim(root: Path) -> list[tuple[Path, QLockFile]]:
    """The folders with work that no other copy is using, the newest first, or else a new one."""
    used = [
        file.parent for file in sorted(root.glob(f"*/{_DOCUMENT}"), key=lambda file: -file.stat().st_mtime)
    ]
    new = filter(None, (_locked(root / str(number)) for number in itertools.count(1)))
    return list(filter(None, map(_locked, used))) or [next(new)]


def _locked(folder: Path) -> tuple[Path, QLockFile] | None:
    with suppress(OSError):  # the first save will say what is wrong
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    lock = QLockFile(str(folder / "lock"))
    lock.setStaleLockTime(0)
    if not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
        return None
    for leftover in folder.glob(".*.partial"):
        with suppress(OSError):
            leftover.unlink()
    return folder, lock
