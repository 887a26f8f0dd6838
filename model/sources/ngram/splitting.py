"""Finds the tokens of a chunk of text, with numpy over its code points.

A word is a run of letters and digits with their combining marks and inner apostrophes. Any other visible
character is a token of its own. Runs of Chinese are cut into words by rjieba.
"""

import unicodedata
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from model.sampling import Ints
from model.support.stored import Value
from model.support.tokens import is_han, is_unspaced

Codes = NDArray[np.uint32]
Kinds = NDArray[np.uint8]
Mask = NDArray[np.bool_]

UNKNOWN, SPACE, NEWLINE, LETTER, APOSTROPHE, SYMBOL, MARK, HAN, WIDE_SYMBOL = range(9)
_KINDS = np.zeros(0x110000, np.uint8)  # filled as characters are met
_DROPPED = "\u00ad"  # stands for a line wrap inside a word


class Splitting(Value, frozen=True):
    split: Literal["words", "characters"] = "words"
    fold_case: bool = True
    line_breaks: bool = False


@dataclass(frozen=True)
class Spans:
    """Token i is `codes[starts[i]:ends[i]]`. The codes begin with one space that the chunk does not have."""

    codes: Codes
    starts: Ints
    ends: Ints

    def tokens(self, fold_case: bool, which: Ints | slice = slice(None)) -> list[str]:
        starts = self.starts[which]
        if not len(starts):
            return []
        sizes = self.ends[which] - starts + 1  # each with a separator
        stops = np.cumsum(sizes)
        codes = self.codes[np.arange(stops[-1]) + np.repeat(starts - (stops - sizes), sizes)]
        codes[stops - 1] = 0
        text = _text(codes[:-1]).replace(_DROPPED, "")
        return unicodedata.normalize("NFC", text.lower() if fold_case else text).split("\0")


def split(chunk: str, how: Splitting) -> Spans:
    codes = np.frombuffer(f" {chunk} ".encode("utf-32-le", "surrogatepass"), np.uint32).copy()
    kinds = _kinds(codes)
    plain = chunk.isascii()
    joined = np.zeros(len(codes), bool)  # continues the token before it
    if not plain:
        _attach_marks(kinds, joined)
    solid = kinds > NEWLINE
    if how.split == "words":
        word = kinds == LETTER
        inner = np.flatnonzero(kinds == APOSTROPHE)
        inner = inner[word[inner - 1] & word[inner + 1]]
        word[inner], codes[inner] = True, ord("'")
        if not plain and (kinds == HAN).any():
            _join_chinese(codes, kinds, solid, joined, unwrap=not how.line_breaks)
        joined[1:] |= word[1:] & word[:-1]
    if how.line_breaks or how.split == "characters":
        _mark_gaps(codes, kinds, solid, how)
    starts = np.flatnonzero(solid > joined)
    ends = np.flatnonzero(solid[:-1] > joined[1:]) + 1
    return Spans(codes, starts, ends)


def _text(codes: Codes) -> str:
    return codes.tobytes().decode("utf-32-le")


def _kinds(codes: Codes) -> Kinds:
    kinds = _KINDS.take(codes)
    if kinds.min() == UNKNOWN:
        new = list(set(codes[kinds == UNKNOWN].tolist()))
        _KINDS[new] = [_kind(chr(code)) for code in new]
        kinds = _KINDS.take(codes)
    return kinds


def _kind(character: str) -> int:
    category = unicodedata.category(character)
    if character in "\n\r\u2028\u2029":
        return NEWLINE
    if character in "'’":
        return APOSTROPHE
    if is_han(character):
        return HAN
    if category[0] == "M" or character in "\u200c\u200d":
        return MARK
    if category[0] == "Z" or category in ("Cc", "Cf", "Cs"):
        return SPACE
    if category[0] in "LN":
        return LETTER
    return WIDE_SYMBOL if is_unspaced(character) else SYMBOL


def _attach_marks(kinds: Kinds, joined: Mask) -> None:
    """A combining mark belongs to the character that it sits on. On a space, it is a symbol."""
    marks = np.flatnonzero(kinds == MARK)
    if len(marks):
        bases = np.maximum.accumulate(np.where(kinds[marks - 1] == MARK, 0, marks - 1))
        loose = kinds[bases] <= NEWLINE
        kinds[marks] = np.where(loose, SYMBOL, kinds[bases])
        joined[marks] = ~(loose & (marks == bases + 1))


def _gaps(kinds: Kinds) -> tuple[Ints, Ints, Ints]:
    """The start, the end and the number of line breaks of each run of white space after a token."""
    blank = kinds[:-1] <= NEWLINE
    edges = np.flatnonzero(np.diff(blank, append=False))[1:] + 1
    starts, ends = edges[::2], edges[1::2]
    breaks = np.flatnonzero(kinds == NEWLINE)
    return starts, ends, np.searchsorted(breaks, ends) - np.searchsorted(breaks, starts)


def _mark_gaps(codes: Codes, kinds: Kinds, solid: Mask, how: Splitting) -> None:
    """Make one token, a line break or a space, of each gap that counts."""
    starts, _, breaks = _gaps(kinds)
    is_break = (breaks > 0) & how.line_breaks
    is_space = (kinds[starts - 1] < HAN) & (how.split == "characters")
    codes[starts] = np.where(is_break, ord("\n"), ord(" "))
    solid[starts[is_break | is_space]] = True


def _join_chinese(codes: Codes, kinds: Kinds, solid: Mask, joined: Mask, unwrap: bool) -> None:
    han = kinds == HAN
    follows = np.concatenate(([False], han[:-1]))
    starts, ends, breaks = _gaps(kinds)
    between = han[starts - 1] & han[ends]
    runs = np.count_nonzero(han > follows)
    if np.count_nonzero(between & (breaks == 0)) >= runs / 4 and np.count_nonzero(han) < 3.6 * runs:
        joined |= han & follows  # short runs with spaces between them are words already
        return

    import rjieba  # loads its dictionary

    wraps = between & (breaks == 1) & unwrap
    starts, ends = starts[wraps], ends[wraps]
    separators = follows > han
    separators[starts] = False
    places = np.flatnonzero((han > joined) | separators)
    words = rjieba.cut(_text(np.where(han[places], codes[places], np.uint32(32))), True)
    sizes = np.fromiter(map(len, words), np.intp, len(words))
    joined |= han
    joined[places[np.cumsum(sizes) - sizes]] = False
    for start, end in zip(starts[joined[ends]].tolist(), ends[joined[ends]].tolist(), strict=True):
        solid[start:end], joined[start:end], codes[start:end] = True, True, ord(_DROPPED)
