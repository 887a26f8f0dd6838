"""Students' work on a lesson: one file each, and one table of them all for the teacher."""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from model.analysis import goals
from model.analysis.snapshot import snapshot
from model.files import export, nextword
from model.sources.base import Absent
from model.sources.library import Library
from model.state.document import MAX_NAME, Document, Lesson, Slide
from model.support.messages import FAILURES, LabError, Message, cause
from model.support.paths import display_name
from model.support.progress import Progress, part, unwatched
from model.support.stored import fingerprint

MAX_FILES = 2000
_LARGEST = 1_000_000_000  # bytes
Cell = Message | str


def signed(document: Document, student: str) -> Document:
    student = " ".join(student.split())[:MAX_NAME]
    if not student:
        raise LabError("A hand-in needs your name.")
    return replace(document, lesson=replace(document.lesson, student=student))


class _HandIn(NamedTuple):
    file: str
    student: str
    task: str  # the same for all who had the same lesson
    headings: list[Cell]
    cells: list[Cell]


def _files(folder: Path) -> Iterator[Path]:
    if not folder.is_dir():
        raise LabError("{name} is not a folder.", name=display_name(folder))
    count = 0
    for file in folder.rglob("*"):
        if file.is_file() and not any(
            name.startswith((".", "__MACOSX")) for name in file.relative_to(folder).parts
        ):
            if (count := count + 1) > MAX_FILES:
                raise LabError("The folder has more than the limit of {most:,} files.", most=MAX_FILES)
            yield file


def _task(lesson: Lesson) -> str:
    """A student who has changed a goal or a question has done another lesson."""
    questions = [bool(slide.question) if lesson.bundled else slide.question for slide in lesson.slides]
    return fingerprint((lesson.bundled or lesson.title, questions, [slide.goal for slide in lesson.slides]))


def _verdict(slide: Slide, library: Library, progress: Progress) -> Message:
    """Worked out again from the state, since a file can claim anything."""
    if not (slide.goal and slide.met):
        return Message("not met")
    document = Document(slide.met)
    library.fill(set(), slide.met.recipes(), progress, forgiving=True)
    if isinstance(library.source(slide.met.source), Absent):
        return Message("not checked")
    return (
        Message("met")
        if goals.reached(slide.goal, slide.met, snapshot(document, library).moment)
        else Message("not met")
    )


def _read(file: Path, name: str, library: Library, progress: Progress) -> _HandIn:
    if file.suffix.lower() != ".nextword" or file.stat().st_size > _LARGEST:
        raise LabError("It is not a hand-in.")
    document, corpora = nextword.load(file.read_bytes(), progress)
    lesson = document.lesson
    if not lesson.student:
        raise LabError("It is not a hand-in.")
    library.add(corpora)
    headings, cells = list[Cell](), list[Cell]()
    for number, slide in enumerate(lesson.slides, 1):
        if slide.goal:
            headings.append(Message("Slide {number}: goal", number=number))
            cells.append(_verdict(slide, library, progress))
        if slide.question:
            headings.append(Message("Slide {number}: {question}", number=number, question=slide.question))
            cells.append(slide.answer)
    library.retain(document.recipes(), ())  # the next student has the same book, which is indexed once
    return _HandIn(name, lesson.student, _task(lesson), headings, cells)


class Collected(NamedTuple):
    """The CSV, and how many of the files are hand-ins for the lesson."""

    csv: str
    students: int
    others: int


def collect(folder: Path, say: Callable[[Cell], str] = str, progress: Progress = unwatched) -> Collected:
    """A row for each student of the lesson that most files are for, and then one for each other file."""
    library, found, others = Library(), [], list[tuple[str, str, Message]]()
    library.mind_memory = False
    files = sorted(_files(folder))
    for number, file in enumerate(files):
        name = "/".join(display_name(Path(step)) for step in file.relative_to(folder).parts)
        try:
            found.append(
                _read(file, name, library, part(progress, number / len(files), (number + 1) / len(files)))
            )
        except FAILURES as error:
            others.append(("", name, cause(error)))
    if not found:
        raise LabError("There are no hand-ins in {name}.", name=display_name(folder.resolve()))
    task = Counter(one.task for one in found).most_common(1)[0][0]
    handed_in = sorted((one for one in found if one.task == task), key=lambda one: one.student.casefold())
    others += [
        (one.student, one.file, Message("It is for another lesson.")) for one in found if one.task != task
    ]
    headings = handed_in[0].headings
    rows: list[list[Cell]] = [[Message("Student"), Message("File"), *headings, Message("Problem")]]
    rows += [[one.student, one.file, *one.cells, ""] for one in handed_in]
    rows += [[student, name, *[""] * len(headings), problem] for student, name, problem in others]
    return Collected(export.texts_csv([list(map(say, row)) for row in rows]), len(handed_in), len(others))
