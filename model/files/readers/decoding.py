"""Bytes become text here, and nowhere else."""

import codecs
from collections.abc import Iterator

from model.support.messages import LabError

ENCODINGS = {  # codec: name on screen
    "utf-8-sig": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "cp950": "Big5",
    "gb18030": "GB18030",
    "cp932": "Shift JIS",
    "cp949": "EUC-KR",
    "cp1252": "Windows-1252",
    "cp1251": "Windows-1251",
}
_CODECS = {
    "ascii": "utf-8-sig",
    "utf-8": "utf-8-sig",
    "big5": "cp950",
    "big5hkscs": "cp950",
}  # for chardet's names
_BLOCK = 1 << 20
_GUESS, _NO_MATCH = 0.02, 0.1  # chardet's confidence: below the first it is mostly wrong


def detect(data: bytes) -> tuple[str, bool]:
    """The encoding, and whether it is more than a guess."""
    import chardet

    candidates = ["ascii", "utf-8", "big5", *(name for name in ENCODINGS if name != "cp950")]
    found = chardet.detect(
        data, max_bytes=len(data), include_encodings=candidates, no_match_encoding="utf-8", compat_names=False
    )
    if not found["encoding"]:
        kind = found["mime_type"] or ""
        if kind.startswith("image/"):
            raise LabError("It is a picture, not text.")
        raise LabError("It is not a text file ({kind}).", kind=kind)
    sure = found["confidence"] >= _GUESS and found["confidence"] != _NO_MATCH
    return _CODECS.get(found["encoding"], found["encoding"]), sure


def decoded(data: bytes, encoding: str) -> Iterator[str]:
    """In parts, so that no one step holds up the window."""
    try:
        yield from codecs.iterdecode(
            (data[at : at + _BLOCK] for at in range(0, len(data), _BLOCK)), encoding, "replace"
        )
    except UnicodeError as error:  # UTF-16 without its byte-order mark
        raise LabError("It cannot be read as {encoding}.", encoding=ENCODINGS[encoding]) from error


def text_of(data: bytes) -> str:
    return "".join(decoded(data, detect(data)[0]))
