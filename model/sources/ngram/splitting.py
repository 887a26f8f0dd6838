"""Finds the tokens of a chunk of text, with numpy over its code points.

A word is a run of letters and digits with their combining marks and inner apostrophes. A number
such as 3.50, an abbreviation such as Mr., an emoji and a run of one symbol are one token each. Any other
visible character is a token of its own. Runs of Chinese are cut into words.
"""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from model.sampling import Ints
from model.sources.ngram import chinese
from model.support.stored import Value
from model.support.tokens import ABBREVIATIONS, is_han, is_unspaced

Codes = NDArray[np.uint32]
Kinds = NDArray[np.uint8]
Mask = NDArray[np.bool_]

UNKNOWN, SPACE, NEWLINE, LETTER, DIGIT, APOSTROPHE, POINT, FLAG, SYMBOL, MARK, HAN, WIDE_SYMBOL = range(12)
_KINDS = np.zeros(0x110000, np.uint8)  # filled as characters are met
_DROPPED = "\u00ad"  # stands for a line wrap inside a word
_WRAPPED_LINE = 20  # characters. A shorter line is verse or a heading, and ends its last word.
_JOINER, _KEYCAP, _FIRST_EMOJI = 0x200D, "\u20e3", 0x1F000
_PAIRED = np.array(
    [ord(mark) for mark in "\"'()[]{}“”‘’«»「」『』（）《》〈〉【】"], np.uint32
)  # never a run
_ABBREVIATION = re.compile(rf"(?<![\w'’])(?:{'|'.join(map(re.escape, ABBREVIATIONS))})\Z", re.IGNORECASE)
_ABBREVIATION_ENDS = np.zeros((32, 32), bool)  # by the low bits of the two characters before the stop
for _word in ABBREVIATIONS:
    _ABBREVIATION_ENDS[ord(_word[-3]) % 32, ord(_word[-2]) % 32] = True
_UNCUT = re.compile(
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30fa]"
)  # Thai, Lao, Burmese, Khmer, kana


class Splitting(Value, frozen=True):
    """How a text is cut into tokens."""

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
        if fold_case:
            text = text.lower().replace("i\u0307", "i")  # Turkish İ
        return unicodedata.normalize("NFC", text).split("\0")


def needs_characters(text: str) -> bool:
    """Whether the text opens in a script without spaces that cannot be cut into words here."""
    opening = text[:4000]
    return 4 * len(_UNCUT.findall(opening)) > sum(map(str.isalpha, opening))


def split(chunk: str, how: Splitting) -> Spans:
    codes = np.frombuffer(f" {chunk} ".encode("utf-32-le", "surrogatepass"), np.uint32).copy()
    kinds = _kinds(codes)
    plain = chunk.isascii()
    joined = np.zeros(len(codes), bool)  # continues the token before it
    if not plain:
        if _KEYCAP in chunk:  # 1️⃣ is an emoji, not a digit
            caps = np.flatnonzero(codes == ord(_KEYCAP))
            kinds[caps[(kinds[caps - 1] == MARK) & (kinds[caps - 2] == DIGIT)] - 2] = SYMBOL
        _attach_marks(codes, kinds, joined)
        _pair_flags(kinds, joined)
    solid = kinds > NEWLINE
    if how.split == "words":
        word = (kinds == LETTER) | (kinds == DIGIT)
        inner = np.flatnonzero(kinds == APOSTROPHE)
        inner = inner[word[inner - 1] & word[inner + 1]]
        word[inner], codes[inner] = True, ord("'")
        _join_runs(codes, kinds, joined)
        _join_points(chunk, codes, kinds, word, joined)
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
    if character in ".,":
        return POINT
    if is_han(character):
        return HAN
    if category[0] == "M" or character in "\u200c\u200d":
        return MARK
    if "\U0001f3fb" <= character <= "\U0001f3ff" or "\U000e0020" <= character <= "\U000e007f":
        return MARK  # a skin tone, or the tag of a region's flag
    if "\U0001f1e6" <= character <= "\U0001f1ff":
        return FLAG
    if category[0] == "Z" or category in ("Cc", "Cf", "Cs"):
        return SPACE
    if category[0] in "LN":
        return DIGIT if category == "Nd" else LETTER
    return WIDE_SYMBOL if is_unspaced(character) else SYMBOL


def _attach_marks(codes: Codes, kinds: Kinds, joined: Mask) -> None:
    """A combining mark belongs to the character that it sits on. On a space, it is a symbol."""
    marks = np.flatnonzero(kinds == MARK)
    if len(marks):
        bases = np.maximum.accumulate(np.where(kinds[marks - 1] == MARK, 0, marks - 1))
        loose = kinds[bases] <= NEWLINE
        kinds[marks] = np.where(loose, SYMBOL, kinds[bases])
        joined[marks] = ~(loose & (marks == bases + 1))
        joiners = marks[(codes[marks] == _JOINER) & (kinds[marks] == SYMBOL) & ~loose]
        joined[joiners[kinds[joiners + 1] == SYMBOL] + 1] = True  # the parts of one emoji


def _pair_flags(kinds: Kinds, joined: Mask) -> None:
    """A flag is two regional letters."""
    letters = np.flatnonzero(kinds == FLAG)
    firsts = np.maximum.accumulate(np.where(kinds[letters - 1] == FLAG, 0, letters))
    joined[letters[(letters - firsts) % 2 == 1]] = True


def _join_runs(codes: Codes, kinds: Kinds, joined: Mask) -> None:
    """A symbol continues the same symbol, unless it is a bracket, a quote or an emoji."""
    again = np.flatnonzero((codes[1:] == codes[:-1]) & (kinds[1:] >= POINT)) + 1
    again = again[(kinds[again] != HAN) & (codes[again] < _FIRST_EMOJI)]
    joined[again[(codes[again, None] != _PAIRED).all(1)]] = True


def _join_points(chunk: str, codes: Codes, kinds: Kinds, word: Mask, joined: Mask) -> None:
    """The stops and commas of 3.50, 1,200 and Mr. belong to their tokens."""
    points = np.flatnonzero(kinds == POINT)
    inner = points[(kinds.take(points - 1) == DIGIT) & (kinds.take(points + 1) == DIGIT)]
    digits = kinds.take(inner[:, None] + (2, 3, 4), mode="clip") == DIGIT
    word[inner[(codes[inner] == ord(".")) | (digits == (True, True, False)).all(1)]] = True
    stops = points[codes.take(points) == ord(".")]
    for stop in stops[_ABBREVIATION_ENDS[codes.take(stops - 2) & 31, codes.take(stops - 1) & 31]].tolist():
        if found := _ABBREVIATION.search(chunk, max(0, stop - 5), stop):
            joined[found.start() + 2 : stop + 1] = True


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
    starts, ends, breaks = starts[between], ends[between], breaks[between]
    alone = han > (follows | np.roll(han, -1))
    if _is_cut_already(han, follows, alone, spaces=np.count_nonzero(breaks == 0)):
        joined |= han & follows
        return
    closed = (breaks == 0) & alone[starts - 1] & alone[ends]  # a space after every character
    if unwrap:
        closed |= (breaks == 1) & (_line_lengths(kinds, starts) >= _WRAPPED_LINE)
    starts, ends = starts[closed], ends[closed]
    separators = follows > han
    separators[starts] = False
    places = np.flatnonzero((han > joined) | separators)
    sizes = np.array(chinese.word_lengths(_text(np.where(han[places], codes[places], np.uint32(32)))))
    joined |= han
    joined[places[np.cumsum(sizes) - sizes]] = False
    for start, end in zip(starts[joined[ends]].tolist(), ends[joined[ends]].tolist(), strict=True):
        solid[start:end], joined[start:end], codes[start:end] = True, True, ord(_DROPPED)


def _is_cut_already(han: Mask, follows: Mask, alone: Mask, spaces: int | np.integer) -> bool:
    """Whether spaces part the characters into short runs, of which some are longer than one."""
    runs, singles = np.count_nonzero(han > follows), np.count_nonzero(alone)
    longer = runs - singles
    return bool(spaces >= runs / 4 and longer >= runs / 20 and np.count_nonzero(han) - singles < 3.6 * longer)


def _line_lengths(kinds: Kinds, places: Ints) -> Ints:
    """How many visible characters stand before each place on its line."""
    breaks = np.concatenate(([0], np.flatnonzero(kinds == NEWLINE)))
    seen = np.cumsum(kinds > NEWLINE)
    lengths: Ints = seen[places] - seen[breaks[np.searchsorted(breaks, places) - 1]]
    return lengths
