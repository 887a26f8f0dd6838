"""The text of .pptx, .doc and .rtf files, which anydoc parses on this computer."""

from __future__ import annotations

import io
import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING
from zipfile import ZipFile

from model.files.readers import archives
from model.files.readers.limits import check_markup
from model.files.readers.omissions import LeftOut, Omission
from model.files.readers.word import GUIDE_FIELD
from model.support.messages import LabError
from model.support.progress import Progress

if TYPE_CHECKING:
    from anydoc import Block, Format, Inline

_is_hidden_slide = re.compile(rb"""<(\w+:)?sld\s[^>]*\bshow=["'](0|false)""").search
_RTF_PICTURE = re.compile(rb"\s[0-9a-fA-F]{60}[0-9a-fA-F\r\n]{1000,}+(?=\})")
_RTF_GUIDE = re.compile(
    rb"\{\\field\s*\{\\\*\\fldinst[^()]{0,900}?EQ\s[^()]{0,900}\([^()]{0,900}\([^()]*\)[^(),;]*[,;]([^()]*)\)"
)


def pptx(data: bytes, progress: Progress, left_out: LeftOut) -> Iterator[str]:
    """anydoc gets only the slides on show: it would read notes and hidden slides, and load every film."""
    archive, slides = archives.opened(data), io.BytesIO()
    with ZipFile(slides, "w") as copy:
        for name in filter(lambda name: name.endswith(archives.MARKUP), set(archive.namelist())):
            progress(0)
            content = archive.read(name)
            if "/notesSlides/" in name:
                left_out.add(Omission.NOTES)
            elif _is_hidden_slide(content, 0, 4000):
                left_out.add(Omission.HIDDEN)
            else:
                copy.writestr(name, content)
    return _read(slides.getvalue(), "pptx", progress, left_out)


def doc(data: bytes, progress: Progress, left_out: LeftOut) -> Iterator[str]:
    """anydoc drops a phonetic guide with the characters under it, so those take the field's place first."""

    def unguided(field: re.Match[bytes]) -> bytes:
        found = re.fullmatch(GUIDE_FIELD, field[1].decode("utf-16-le", "replace"))
        if not found:
            return field[0]
        left_out.add(Omission.GUIDES)
        return found[1].ljust(len(field[0]) // 2, "\u00ad").encode("utf-16-le")  # offsets must not move

    check_markup(len(data))
    data = re.sub(rb"(?s)\x13\0((?: \0)?E\0Q\0(?:..){10,300}?)\x15\0", unguided, data)
    return _read(data, "doc", progress, left_out)


def rtf(data: bytes, progress: Progress, left_out: LeftOut) -> Iterator[str]:
    """Guides as for .doc. anydoc does not report hidden text, so that is passed to it as struck out."""

    def unguided(field: re.Match[bytes]) -> bytes:
        left_out.add(Omission.GUIDES)
        base = field[1].replace(b"{", b"").replace(b"}", b"")
        return b"{" + base + b"}" + field[0]

    check_markup(len(data))
    data = _RTF_PICTURE.sub(b"", data)
    check_markup(len(data), rtf=True)
    data = re.sub(rb"\\(?<!\\\\)striked?(?![a-z])\d?", rb"\\strike0", _RTF_GUIDE.sub(unguided, data))
    data = re.sub(rb"\\(?<!\\\\)v(?![a-z])", rb"\\strike", data)
    return _read(data, "rtf", progress, left_out)


def _read(data: bytes, kind: Format, progress: Progress, left_out: LeftOut) -> Iterator[str]:
    import anydoc

    try:
        document = anydoc.to_document(data, kind)
    except anydoc.EncryptedError as error:
        raise LabError.of(archives.PASSWORD) from error
    except anydoc.ResourceLimitError as error:
        raise LabError(
            "It is past the reader's limit ({limit}). Save it as plain text.", limit=error.limit
        ) from error
    blocks = document.blocks
    for number, block in enumerate(blocks):
        progress(number / len(blocks))
        yield "".join(_blocks([block], kind == "rtf", left_out))


def _blocks(blocks: Iterable[Block], struck_is_hidden: bool, left_out: LeftOut) -> Iterator[str]:
    for block in blocks:
        inner: list[Block] = list(block.blocks or ())
        if block.list:
            inner += (one for item in block.list.items for one in item.blocks)
        if block.table:
            inner += (
                one for row in block.table.grid for slot in row if slot.cell for one in slot.cell.blocks
            )
        if block.kind == "math":
            left_out.add(Omission.FORMULAS)
        elif inner:
            yield from _blocks(inner, struck_is_hidden, left_out)
        else:
            yield from _inlines(block.content or (), struck_is_hidden, left_out)
            yield (block.text or "") + "\n\n"


def _inlines(inlines: Iterable[Inline], struck_is_hidden: bool, left_out: LeftOut) -> Iterator[str]:
    for inline in inlines:
        if struck_is_hidden and inline.style and inline.style.strike:
            left_out.add(Omission.HIDDEN)
        elif inline.kind == "text":
            yield inline.text or ""
        elif inline.kind == "line_break":
            yield "\n"
        elif inline.kind == "note_ref":
            left_out.add(Omission.NOTES)
        elif inline.kind == "math":
            left_out.add(Omission.FORMULAS)
        else:
            yield from _inlines(inline.content or (), struck_is_hidden, left_out)
