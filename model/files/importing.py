"""Whatever is dropped, opened or pasted becomes something to show."""

import dataclasses
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from model.files import nextword
from model.files.readers import reading
from model.files.readers.decoding import ENCODINGS
from model.files.readers.documents import check_size
from model.files.readers.tables import ReadTable
from model.sources.corpus import Corpus, Text
from model.sources.ngram.recipe import Ngrams
from model.sources.table import Tables
from model.sources.transformer import catalog
from model.sources.transformer.recipe import LanguageModel
from model.state.arrival import Opened
from model.support.messages import FAILURES, LabError, Message, cause
from model.support.paths import display_name
from model.support.progress import Progress, part, unwatched
from model.support.tokens import one_line

MAX_FILES = 20_000
_LISTED = 8  # skipped files that are named


def open_text(name: str, text: str, progress: Progress = unwatched) -> Opened:
    check_size(len(text))
    return _as_source(name, [reading.plain(name, [text.encode(errors="replace").decode()], progress)])


def open_model(name_or_folder: str) -> Opened:
    folder = Path(name_or_folder).absolute()
    if (folder / "config.json").is_file():
        return Opened(LanguageModel(catalog.known_name(display_name(folder.resolve())), str(folder)))
    if folder.is_dir() and not catalog.offer_for(name_or_folder):
        raise LabError("The model's folder has no {file}.", file="config.json")
    return Opened(LanguageModel(catalog.known_name(name_or_folder)))


def _account(text: Text) -> Message | None:
    """The encoding and the first words that depend on it, so that a wrong guess is seen at once."""
    if not text.path:
        return None
    telling = re.search(r"[^\0-~]", text.chunks[0])
    start = telling.start() - 12 if telling and telling.start() > 25 else 0
    words = "…" * bool(start) + one_line(" ".join(text.chunks[0][start : start + 400].split())[:30])
    return Message("Read as {encoding}: “{opening}…”", encoding=ENCODINGS[text.encoding], opening=words)


def reread(corpus: Corpus, index: int, encoding: str, progress: Progress = unwatched) -> Corpus:
    path = corpus.texts[index].path
    text = path and reading.read(path, progress, encoding, prose=True)
    assert isinstance(text, Text)
    result = corpus.with_text(index, text)
    _ = result.id  # hashed here, off the window's thread
    return result


def open_paths(
    paths: Sequence[Path], progress: Progress = unwatched, encoding: str = "", prose: bool = False
) -> Opened:
    first = paths[0].absolute()
    folder = first.parent if first.suffix == ".safetensors" or first.name == "config.json" else first
    if catalog.is_model(folder):
        opened = open_model(str(folder))
    elif len(paths) == 1 and not first.is_dir():
        opened = _open_file(first, progress, encoding, prose)
    else:
        opened = _open_together(paths, progress)
    return dataclasses.replace(opened, paths=paths)


def _open_together(paths: Sequence[Path], progress: Progress) -> Opened:
    first = paths[0].absolute()
    files, size = [], 0
    for file in dict.fromkeys(found for path in paths for found in _files(path.absolute(), progress)):
        files.append(file)
        if file.suffix.lower() in reading.SUFFIXES and file.is_file():
            check_size(size := size + file.stat().st_size)
    texts, skipped, size, named = [], [], 0, set(map(Path.absolute, paths))
    for number, file in enumerate(files):
        try:
            suffix = file.suffix.lower()
            if suffix == ".nextword" or (file not in named and suffix not in reading.SUFFIXES):
                raise LabError("It is not a kind of text that the app reads.")
            text = reading.read(
                file, part(progress, number / len(files), (number + 1) / len(files)), prose=True
            )
        except FAILURES as error:
            skipped.append(_about(file, error))
            continue
        assert isinstance(text, Text)
        texts.append(text)
        check_size(size := size + sum(map(len, text.chunks)))
    if not texts:
        raise LabError.of(
            _listing(Message("No text could be read from {name}.", name=display_name(first)), skipped)
        )
    heading = Message("Files read: {read:,}. Left out: {skipped:,}.", read=len(texts), skipped=len(skipped))
    name = display_name(first) + (f" +{len(paths) - 1}" if len(paths) > 1 else "")
    return _as_source(name, texts, _listing(heading, skipped) if skipped else None)


def _open_file(path: Path, progress: Progress, encoding: str, prose: bool) -> Opened:
    try:
        if path.suffix.lower() == ".nextword":
            check_size(path.stat().st_size // 2)  # JSON can be longer than the text that it holds
            return Opened(*nextword.load(path.read_bytes(), progress))
        return _as_source(display_name(path), [reading.read(path, progress, encoding, prose)])
    except FAILURES as error:
        raise LabError.of(_about(path, error)) from error


def _as_source(name: str, contents: Sequence[Text | ReadTable], note: Message | None = None) -> Opened:
    if remarks := list(filter(None, (note, *(content.doubt for content in contents)))):
        note = _listing(remarks[0], remarks[1:])
    if isinstance(first := contents[0], ReadTable):
        return Opened(Tables(name, (first.table,)), note=note, account=first.account)
    corpus = Corpus(tuple(text for text in contents if isinstance(text, Text)))
    return Opened(Ngrams(name, corpus.id), (corpus,), note, account=_account(first))


def _files(path: Path, progress: Progress) -> Iterator[Path]:
    """In the order that a person would number them: 2 before 10."""

    def shown(names: list[str]) -> list[str]:
        visible = (name for name in names if not name.startswith((".", "~$", "__MACOSX")))
        return sorted(
            visible, key=lambda name: re.sub(r"\d+", lambda digits: digits[0].zfill(12), name.casefold())
        )

    if not path.is_dir():
        yield path
    count = 0
    for folder, subfolders, names in os.walk(path):
        progress(0)
        subfolders[:] = shown(subfolders)
        if (count := count + len(names)) > MAX_FILES:
            raise LabError("The folder has more than the limit of {most:,} files.", most=MAX_FILES)
        yield from (Path(folder, name) for name in shown(names))


def _about(path: Path, error: BaseException) -> Message:
    if isinstance(error, FileNotFoundError | PermissionError):
        return cause(error)  # which names the file
    return Message("{name}: {reason}", name=display_name(path), reason=cause(error))


def _listing(heading: Message, reasons: list[Message]) -> Message:
    if len(reasons) > _LISTED:
        reasons = [*reasons[:_LISTED], Message("…and {count:,} more.", count=len(reasons) - _LISTED)]
    for reason in reasons:
        heading = Message("{first}\n{second}", first=heading, second=reason)
    return heading
