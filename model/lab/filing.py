"""Which file the document belongs to, whether it has changed since, and what is safe in a file."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from model.analysis import contents
from model.files import bundled, nextword
from model.lab.lab import Lab
from model.state import lessons, work
from model.state.arrival import Opened
from model.state.document import Document, Lesson, State
from model.state.work import Work
from model.support.messages import Message
from model.support.paths import display_name
from model.support.progress import Progress

T = TypeVar("T")


class Filed(NamedTuple):
    """How a document stood when it was opened or last saved. Without a `version`, it has changed since."""

    path: Path | None
    version: Document | None


class InFile(NamedTuple):
    """The work that a file held when it had this stamp. Without one, it is a text or a table and not ours."""

    work: Work
    stamp: int | None = None


def _stamp(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return -1


class Filing(QObject):
    """Open, Save and Save as, for each document that undo can reach."""

    changed = Signal()
    saved = Signal(object, object)  # a Path, and a Message or None on what the file holds

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._lab = lab
        self._filed: dict[str, Filed] = {}  # by the document's id
        self.in_files: dict[str, InFile] = {}  # what can be had again by opening each path
        lab.changed.connect(self._meet)
        lab.opened.connect(self._opened)
        self._meet()

    @property
    def path(self) -> Path | None:
        return self._filed[self._lab.document.id].path

    @property
    def safe(self) -> Work:
        """What can be had again. A saved file that is gone or was written over no longer counts."""
        intact = (
            one.work
            for path, one in self.in_files.items()
            if one.stamp is None or one.stamp == _stamp(Path(path))
        )
        return bundled.work().union(*intact)

    @property
    def modified(self) -> bool:
        document = self._lab.document
        path, version = self._filed[document.id]
        if version is None or not _same_content(document, version):
            return True
        if path or document.lesson.bundled:
            return path is None and lessons.is_begun(document)
        unfiled = work.in_states([document.state]).difference(*(one.work for one in self.in_files.values()))
        return lessons.is_own(document.lesson) or bool(unfiled and unfiled - bundled.work())

    def name(self, document: Document) -> str:
        """Its file's name, or else what it holds."""
        filed = self._filed.get(document.id)
        if filed and filed.path:
            return display_name(filed.path)
        return document.lesson.title.strip() or document.state.source.name

    def is_its_file(self, path: Path) -> bool:
        return self.path is not None and path.resolve() == self.path.resolve()

    def save(self, path: Path, document: Document) -> None:
        self._save(path.absolute(), document, becomes_its_file=True)

    def save_a_copy(self, path: Path, document: Document) -> None:
        self._save(path.absolute(), document, becomes_its_file=False)

    def _save(self, path: Path, document: Document, becomes_its_file: bool) -> None:
        library, document = self._lab.library, replace(document, shelf=())
        held = dict(library.corpora)

        def job(progress: Progress) -> Message | None:
            corpora = {id_: held.get(id_) or library.recall(id_) for id_ in document.corpora()}
            nextword.save(path, document, corpora, progress)
            return contents.inside(document, corpora)

        def done(inside: Message | None) -> None:
            for id_, filed in self._filed.items():
                if filed.path == path:
                    self._filed[id_] = Filed(path, None)
            if becomes_its_file:
                self._filed[document.id] = Filed(path, document)
            self.in_files[str(path)] = InFile(work.on_show(document), _stamp(path))
            self.saved.emit(path, inside)
            self.changed.emit()

        self.write(path, job, done)

    def write(self, path: Path, job: Callable[[Progress], T], done: Callable[[T], object]) -> None:
        """Off the window's thread. Closing the window waits for it."""
        self._lab.worker.run(f"save {path}", job, done, Message("Saving {name}…", name=path.name), vital=True)

    def resume(self, document: Document, path: Path | None, modified: bool) -> None:
        """Carry on from the last time that the app ran."""
        self._filed[document.id] = Filed(path, None if modified else document)

    def forget(self) -> None:
        self.in_files.clear()

    def _meet(self) -> None:
        document = self._lab.document
        if document.id not in self._filed:
            reachable = {old.id for old in self._lab.history}
            self._filed = {id_: filed for id_, filed in self._filed.items() if id_ in reachable}
            self._filed[document.id] = Filed(None, document)

    def _opened(self, opened: Opened) -> None:
        content = opened.content
        if not opened.paths or isinstance(content, State | Lesson):
            return
        key = "\n".join(str(path.absolute()) for path in opened.paths)
        if isinstance(content, Document):
            self.in_files[key] = InFile(work.on_show(content), _stamp(opened.paths[0]))
            self._filed[content.id] = Filed(opened.paths[0].absolute(), content)
        else:
            self.in_files[key] = InFile(content.work)
        self.changed.emit()


def _same_content(one: Document, other: Document) -> bool:
    """Turning the slides or looking at another step changes nothing."""
    if one.lesson.bundled and one.lesson.bundled == other.lesson.bundled:  # in whichever language
        return not lessons.is_begun(one) or lessons.remembered(one) == lessons.remembered(other)
    if lessons.remembered(one) != lessons.remembered(other):
        return False
    return one.slide is not None or lessons.alike(one.state, other.state)
