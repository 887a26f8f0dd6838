"""The body text of a PDF."""

import re
from collections.abc import Iterator
from contextlib import closing
from threading import Lock
from typing import Any

from model.files.readers.limits import check_size
from model.files.readers.omissions import LeftOut, Omission
from model.files.readers.running_heads import Line, running_heads
from model.sources.ngram import chinese
from model.support.lookalikes import ORDINARY
from model.support.messages import LabError
from model.support.progress import Progress

_pdfium = Lock()  # PDFium allows one thread at a time
_EDGE = 4  # a running head is among this many first or last lines, as they are stored
_is_contents_entry = re.compile(r"(?:\. ?){5}\s*(?:\d+|[ivxlc]+)\s*$").search
_BULLET = re.compile("(?m)^[•◦▪■●\uf0a7\uf0b7\uf0d8\uf0fc] ?")
_HYPHENS = re.compile("[\ufffe\x02]")  # how PDFium marks a hyphen at the end of a line
_LOOKALIKE = re.compile(f"[{''.join(ORDINARY)}]")


def pdf(data: bytes, progress: Progress, left_out: LeftOut) -> Iterator[str]:
    pages, edges = _pages(data, progress)
    if not any(line.strip() for page in pages for line in page):
        raise LabError("The PDF has no text. It may be a scan, which holds only pictures of the pages.")
    for line in running_heads(edges, len(pages)):
        left_out.add(Omission.RUNNING_HEADS)
        pages[line.page][line.place] = ""
    for page in pages:
        progress(1)
        lines = [line for line in page if not _is_contents_entry(line[-40:])]
        if len(lines) < len(page):
            left_out.add(Omission.CONTENTS)
        text = "".join(line + "\n" for line in lines if line)
        yield _ordinary(_HYPHENS.sub("", _BULLET.sub("", text.replace("\ufffe\n", "").replace("\x02\n", ""))))


def _ordinary(text: str) -> str:
    if "⼾" in text and not chinese.is_traditional(re.sub(r"[\0-\xff]", "", text)):
        text = text.replace("⼾", "户")  # one radical stands for the character of either script
    return _LOOKALIKE.sub(lambda found: ORDINARY[found[0]], text)


def _pages(data: bytes, progress: Progress) -> tuple[list[list[str]], list[Line]]:
    """The lines of each page, and those of them that could be running heads."""
    import pypdfium2

    pages: list[list[str]] = []
    edges: list[Line] = []
    size = 0
    with _pdfium:
        try:
            document = pypdfium2.PdfDocument(data)
        except pypdfium2.PdfiumError as error:
            if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD:
                raise LabError("The PDF is locked with a password.") from error
            raise
        with closing(document):
            for number in range(len(document)):
                progress(number / len(document))
                with closing(document[number]) as page, closing(page.get_textpage()) as characters:
                    text = characters.get_text_range()
                    check_size(size := size + len(text))
                    pages.append(re.split("\r\n|(?<=[\ufffe\x02])", text))
                    edges += _edges(number, pages[-1], page, characters)
    return pages, edges


def _edges(number: int, lines: list[str], page: Any, characters: Any) -> Iterator[Line]:
    from pypdfium2.raw import FPDFText_GetCharIndexFromTextIndex

    _, bottom, _, top = page.get_bbox()
    start = 0
    for place, line in enumerate(lines):
        if line.strip() and not _EDGE <= place < len(lines) - _EDGE:
            index = FPDFText_GetCharIndexFromTextIndex(characters, start + len(line) - len(line.lstrip()))
            if 0 <= index < characters.count_chars():
                _, low, _, high = characters.get_charbox(index, loose=True)
                yield Line(number, place, line.strip(), top - (low + high) / 2, top - bottom)
        start += len(line.encode("utf-16-le")) // 2 + (0 if _HYPHENS.match(line[-1:]) else 2)
