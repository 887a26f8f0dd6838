"""One file becomes a text or a table. To add a format, add its reader to one of the dicts here."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from model.files.readers import documents, layout, markup, tables
from model.files.readers.decoding import ENCODINGS, decoded, detect
from model.files.readers.tables import ReadTable
from model.sources.corpus import Text, chunked
from model.support.messages import FAILURES, LabError, Message
from model.support.paths import display_name
from model.support.progress import Progress

DOCUMENTS: dict[str, Callable[[bytes, Progress], Iterable[str]]] = {
    ".docx": documents.docx,
    ".epub": documents.epub,
    ".pdf": documents.pdf,
}
MARKUP: dict[str, Callable[[Iterable[str]], Iterable[str]]] = {
    ".md": markup.markdown,
    ".markdown": markup.markdown,
    ".html": markup.html,
    ".htm": markup.html,
    ".xhtml": markup.html,
}
SPREADSHEETS = (".csv", ".tsv", ".xlsx")
SUFFIXES = (".txt", *MARKUP, *DOCUMENTS, *SPREADSHEETS)
_OLD_OFFICE = (".doc", ".xls", ".ppt", ".rtf", ".wps")


def read(path: Path, progress: Progress, encoding: str = "", prose: bool = False) -> Text | ReadTable:
    """With `prose`, even a table is read as text."""
    suffix = path.suffix.lower()
    if suffix in _OLD_OFFICE:
        raise LabError(
            "The old {suffix} format cannot be read. Save it as .docx, .xlsx or .txt.", suffix=suffix
        )
    documents.check_size(size := path.stat().st_size)
    if not size:
        raise LabError("The file is empty.")
    data, name = path.read_bytes(), display_name(path)
    if suffix == ".xlsx" or suffix in DOCUMENTS:
        try:
            if suffix == ".xlsx":
                return _workbook(name, list(documents.sheets(data)), progress, prose)
            return _text(name, DOCUMENTS[suffix](data, progress))
        except FAILURES:
            raise
        except Exception as error:  # each library has kinds of its own
            raise LabError("It is damaged, or not really a {suffix} file.", suffix=suffix) from error
    encoding, sure = (encoding, True) if encoding else detect(data)
    parts = decoded(data, encoding)
    if suffix in MARKUP:
        result: Text | ReadTable = _text(name, _watched(MARKUP[suffix](parts), len(data), progress))
    else:
        result = plain(
            name, list(_watched(parts, len(data), progress)), progress, suffix in SPREADSHEETS, prose
        )
    if not sure:
        doubt = Message(
            "{name} was read as {encoding}, which is a guess: it may be damaged, mixed or too short.",
            name=name,
            encoding=ENCODINGS[encoding],
        )
        result = replace(result, doubt=doubt)
    return replace(result, encoding=encoding, path=path) if isinstance(result, Text) else result


def plain(
    name: str, parts: list[str], progress: Progress, spreadsheet: bool = False, prose: bool = False
) -> Text | ReadTable:
    """Text from a file or the clipboard."""
    opening = "".join(parts[:1])[: layout.OPENING]
    if not prose and layout.looks_like_table(layout.split_rows(opening), spreadsheet):
        tables.check_rows(sum(part.count("\n") for part in parts) // 3)  # at once, allowing for empty rows
        return tables.read_table(layout.split_rows("".join(parts)), progress)
    if spreadsheet and any(separator in opening for separator in ('"', "\t")):
        parts = list(_prose(layout.split_rows("".join(parts))))
    return _text(name, _watched(parts, sum(map(len, parts)), progress))


def _workbook(name: str, sheets: list[list[list[str]]], progress: Progress, prose: bool) -> Text | ReadTable:
    for rows in sheets:
        if not prose and layout.looks_like_table(enumerate(rows, 1), expected=True):
            return tables.read_table(enumerate(rows, 1), progress)
    return _text(name, (line for rows in sheets for line in _prose(enumerate(rows))))


def _prose(rows: Iterable[layout.Row]) -> Iterator[str]:
    return (cell + "\n\n" for _, cells in rows for cell in cells if cell)


def _watched(parts: Iterable[str], size: int, progress: Progress) -> Iterator[str]:
    done = 0
    for part in parts:
        progress(min(1, done / (size + 1)))
        done += len(part)
        yield part


def _text(name: str, parts: Iterable[str]) -> Text:
    chunks = chunked(parts)
    if not any(chunk and not chunk.isspace() for chunk in chunks):
        raise LabError("There are no words in this text.")
    return Text(name, chunks)
