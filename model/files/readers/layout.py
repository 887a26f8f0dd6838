"""Works out the shape of a table as people save or type it: separator, header and columns."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from statistics import median

from model.files.export import COLUMNS
from model.support import numbers
from model.support.messages import LabError
from model.support.tokens import is_han

Row = tuple[int, list[str]]  # with its number in the file
Reader = Callable[[str], Iterator[list[str]]]

OPENING = 20_000  # characters that decide whether a text is a table
SAMPLE = 60  # rows that decide the layout
_TOKEN_NAMES = "token word candidate term name text 词 詞 字 候选 候選"
_VALUE_NAMES = {  # the first kind present wins
    "logit": "logit log logprob score z 分数 分數 得分 逻辑值 邏輯值",
    "count": "count wordcount frequency frequencie freq n occurrence time tally "
    "次数 次數 计数 計數 频数 頻數 频次 頻次 词频 詞頻 频率 頻率 数量 數量",
    "probability": "probability probabilitie prob p chance likelihood percent percentage % "
    "概率 機率 几率 百分比",
}
_PAIR = re.compile(r"\s*(?:[-*•]\s+)?(.+?)\s*(?:→|->|=>|[=:：，；]|\s)\s*([^\s→=:：，；]+)\s*")
_is_cut_decimal = re.compile(r".*[\s→=:：>][-−+]?\d+\0\d+\s*").fullmatch  # the two cells of "cat 0,5"
_could_be_count = re.compile(r"\d+|[1-9]\d{0,2}(,\d{3})+").fullmatch
_NUMBERED_TITLE = re.compile(
    r"[#\s]*(?=[A-Z])(?i:lesson|chapter|unit|week|exercise|example|activity|table) +\d+ *[\r\n]"
)
_is_blank = re.compile(r"\s*(```[a-z]*|:?---[-:\s]*)?\s*").fullmatch  # or Markdown's fence or rule


@dataclass(frozen=True)
class Layout:
    header: list[str]
    above: list[Row]  # titles, which are left out
    body: list[Row]
    tokens: int
    values: int
    kind: str


def split_rows(text: str) -> Iterable[Row]:
    """The rows of delimited text, by the separator that makes the best table of its first lines."""

    def delimited(delimiter: str) -> Reader:
        return lambda text: csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)

    def pairs(text: str) -> Iterator[list[str]]:
        title = _title(text[:OPENING])
        for line in io.StringIO(text, newline=None):
            match = _PAIR.fullmatch(" ".join(line.split())) if len(line) < 300 else None
            yield list(match.groups()) if match and line.strip() != title else [line.strip()]

    def merit(read: Reader) -> tuple[bool, int, int]:
        rows = list(islice(read(text[:OPENING]), SAMPLE))
        whole = [
            row for row in rows if not (read is commas and len(row) == 2 and _is_cut_decimal("\0".join(row)))
        ]
        split = 0 if read is pairs else sum(len(row) > 1 for row in whole)
        return rows[:1] == [list(COLUMNS)], sum(_is_entry(row) or _is_header(row) for row in whole), split

    csv.field_size_limit(2**31 - 1)
    commas = delimited(",")
    return enumerate(max([*map(delimited, "\t;"), commas, delimited("|"), pairs], key=merit)(text), 1)


def _title(text: str) -> str | None:
    """A first line such as "Lesson 3", if it differs from the rows below in having a capital."""
    if match := _NUMBERED_TITLE.match(text):
        below = [line.strip() for line in text[match.end() :].splitlines() if line.strip()]
        if len(below) > 1 and not any(line[0].isupper() for line in below):
            return match[0].strip()
    return None


def filled(rows: Iterable[Row]) -> Iterator[Row]:
    return (row for row in rows if not _is_blank("".join(row[1])))


def looks_like_table(rows: Iterable[Row], expected: bool) -> bool:
    """Whether the rows are tokens with numbers, not prose. A spreadsheet is `expected` to be a table."""
    sample = [cells for _, cells in islice(filled(rows), 10 * SAMPLE)]
    if not sample or sample[0] == list(COLUMNS):
        return bool(sample)
    longest = [max((_words(cell) for cell in row if not _is_number(cell)), default=0) for row in sample]
    if median(longest[len(sample) // 4 :]) > (3 if expected else 2):
        return False
    entries, headers = [row for row in sample if _is_entry(row)], list(filter(_is_header, sample[:6]))
    if expected:
        return bool(entries or headers)
    if any(any(map(_is_token_name, header)) for header in headers):
        return bool(entries)
    varied = len(entries) < 5 or 2 * len({"".join(row[:-1]) for row in entries}) > len(
        entries
    )  # not Chapter 1, 2…
    return varied and len(entries) >= max(2 - bool(headers), 0.6 * (len(sample) - len(headers)))


def layout_of(sample: list[Row]) -> Layout:
    rows = [cells for _, cells in sample]
    if (
        len(rows) == 2
        and len(rows[1]) > 2
        and all(map(_is_number, rows[1][1:]))
        and not (_is_header(rows[0]) or _is_entry(rows[0]))
    ):
        sample = list(enumerate(map(list, zip(*rows, strict=False)), 1))  # a table on its side
    start, headed = _heading([cells for _, cells in sample])
    header, above, body = sample[start - 1][1] if headed else [], sample[: start - headed], sample[start:]
    if headed and not body:
        raise LabError("The table has a header but no rows.")
    return Layout(header, above, body, *_columns(header, [cells for _, cells in body]))


def _is_number(cell: str) -> bool:
    return len(cell) < 60 and numbers.number(cell) is not None


def _is_entry(cells: list[str]) -> bool:
    return any(map(_is_number, list(filter(None, cells))[1:]))


def _words(cell: str) -> int:
    return len(cell.split()) + sum(1 for character in cell[:100] if is_han(character)) // 3


def _names(cell: str) -> set[str]:
    text = unicodedata.normalize("NFKC", cell[:60]).casefold()
    return {word.removesuffix("s") for word in re.findall(r"[^\W_]+|%", text)}


def _is_named(cell: str, known: str) -> bool:
    names = _names(cell)
    return any(name in names or (is_han(name) and name in cell and len(cell) < 9) for name in known.split())


def _kind(cell: str) -> str | None:
    return next((kind for kind, known in _VALUE_NAMES.items() if _is_named(cell, known)), None)


def _is_token_name(cell: str) -> bool:
    return _is_named(cell, _TOKEN_NAMES) and not _kind(cell)


def _is_header(cells: list[str]) -> bool:
    cells = [cell for cell in cells if cell.strip()]
    named = any(_kind(cell) and len(_names(cell)) <= 3 for cell in cells)
    return len(cells) > 1 and named and not any(map(_is_number, cells))


def _heading(rows: list[list[str]]) -> tuple[int, bool]:
    """Where the entries start, and whether the row before is their header."""
    first = next((i for i, cells in enumerate(rows) if _is_entry(cells)), len(rows))
    naming = [i for i, cells in enumerate(rows[: first + 4]) if any(map(_is_token_name, cells))]
    if named := [
        i for i, cells in enumerate(rows[: first + 4]) if _is_header(cells) and (i < first or i in naming)
    ]:
        return max(named, key=naming.__contains__) + 1, True
    if first and len(cells := [cell for cell in rows[first - 1] if cell.strip()]) > 1:
        if re.search(r"\d", cells[-1]) and len(cells[-1]) < 8:  # a mistyped number must not pass for a header
            return first - 1, False
        return first, first - 1 in naming
    return first, False


def _columns(header: list[str], body: list[list[str]]) -> tuple[int, int, str]:
    """The column of the tokens, the column of the values, and the kind of the values."""
    width = max(map(len, [header, *body]))
    every = ([row[c] for row in body if row[c:] and row[c].strip()] for c in range(width))
    columns = {c: cells for c, cells in enumerate(every) if cells}
    numeric = [c for c, cells in columns.items() if 2 * sum(map(_is_number, cells)) >= len(cells)]
    named = [(c, kind) for kind in _VALUE_NAMES for c, cell in enumerate(header) if _kind(cell) == kind]
    named.sort(key=lambda pair: pair[0] not in columns)
    others = sorted((c for c in columns if c not in dict(named)), key=numeric.__contains__)
    tokens = [c for c, cell in enumerate(header) if _is_token_name(cell)] + others
    if tokens and named:
        return tokens[0], *named[0]
    values = [c for c in numeric if tokens and c != tokens[0]]
    values = [c for c in values if c > tokens[0]] or values
    if len(values) > 1:
        raise LabError(
            "There are several columns of numbers. Name one “logit”, “count” or “probability” in a header."
        )
    if not values:
        raise LabError("A table needs a column of tokens and a column of numbers.")
    cells = [unicodedata.normalize("NFKC", cell).strip() for cell in columns[values[0]]]
    if all(map(_could_be_count, cells)) and any(len(cell) > 1 if header else "," in cell for cell in cells):
        raise LabError("These numbers could be counts or logits. Name their column “count” or “logit”.")
    return tokens[0], values[0], "probability" if all(cell.endswith("%") for cell in cells) else "logit"
