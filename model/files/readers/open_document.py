"""The body text of an .odt file, and the cells of an .ods file."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from model.files.readers import archives
from model.files.readers.archives import attributes, local
from model.files.readers.cells import Row, stored
from model.files.readers.limits import check_rows, check_size
from model.files.readers.omissions import LeftOut, Omission
from model.support.messages import LabError
from model.support.progress import Progress, unwatched

_COLUMNS = 16_384  # of a sheet
_CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}
_UNSEEN = {"tracked-changes", "title", "desc", "binary-data"}  # the last three belong to pictures
_OMITTED = {
    "ruby-text": Omission.GUIDES,
    "note": Omission.NOTES,
    "annotation": Omission.NOTES,
    "hidden-text": Omission.HIDDEN,
    "table-of-content": Omission.CONTENTS,
}


def odt(data: bytes, progress: Progress, left_out: LeftOut) -> Iterator[str]:
    archive = _opened(data)
    hidden = _hidden_styles(archive)
    whole = ("p", "h", "section", *_UNSEEN, *_OMITTED)
    for element in archives.elements(archive, "content.xml", whole, progress):
        yield "".join(_text(element, hidden, left_out))


def ods(data: bytes, progress: Progress, left_out: LeftOut) -> list[list[Row]]:
    archive = _opened(data)
    hidden = _hidden_styles(archive)
    sheets: list[list[Row]] = []
    line, shown, size = 1, True, 0
    for element in archives.elements(archive, "content.xml", ["table-row"], progress, opening=["table"]):
        if local(element.tag) == "table":
            line, shown = 1, attributes(element).get("style-name") not in hidden
            if shown:
                sheets.append([])
            else:
                left_out.add(Omission.HIDDEN_SHEETS)
            continue
        repeats = int(attributes(element).get("number-rows-repeated", 1))
        if shown and (cells := _cells(element, hidden)):
            check_rows(len(sheets[-1]) + repeats - 1)
            check_size(size := size + repeats * sum(map(len, cells)))
            sheets[-1] += ((line + again, cells) for again in range(repeats))
        line += repeats
    return sheets


def _opened(data: bytes) -> ZipFile:
    archive = archives.opened(data)
    if b"encryption-data" in archives.entry(archive, "META-INF/manifest.xml"):
        raise LabError.of(archives.PASSWORD)
    return archive


def _hidden_styles(archive: ZipFile) -> set[str]:
    hidden = set()
    for name in ("styles.xml", "content.xml"):
        if name in archive.namelist():
            for style in archives.elements(archive, name, ["style"], unwatched, opening=["body"]):
                if local(style.tag) == "body":
                    break
                facts = attributes(style)
                displays = {attributes(properties).get("display") for properties in style}
                if displays & {"none", "false"} or facts.get("parent-style-name") in hidden:
                    hidden.add(facts["name"])
    return hidden


def _text(element: Element, hidden: set[str], left_out: LeftOut) -> Iterator[str]:
    tag, facts = local(element.tag), attributes(element)
    if tag in _CHARACTERS:
        yield _CHARACTERS[tag]
    elif tag in _OMITTED:
        left_out.add(_OMITTED[tag])
    elif facts.get("style-name") in hidden or facts.get("display") == "none":
        left_out.add(Omission.HIDDEN)
    elif tag not in _UNSEEN:
        yield "\n\n" * (tag == "text-box") + (element.text or "")
        for child in element:
            yield from _text(child, hidden, left_out)
            yield child.tail or ""
        yield "\n\n" * (tag in ("p", "h"))


def _cells(row: Element, hidden: set[str]) -> list[str]:
    """Up to the last one that is filled. Empty ones are stored as a count."""
    cells: list[str] = []
    column = 0
    for cell in row:
        facts = attributes(cell)
        repeats = min(int(facts.get("number-columns-repeated", 1)), _COLUMNS - column)
        if "value" in facts:
            text: str = stored(float(facts["value"]), percent=facts.get("value-type") == "percentage")
        else:
            text = "".join(_text(cell, hidden, set())).strip()
        if text:
            cells += [""] * (column - len(cells)) + [text] * repeats
        column += repeats
    return cells
