"""Logits tables, as people save or type them."""

import csv
import io
import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from statistics import median

from model.files import numbers
from model.files.export import COLUMNS, unguarded
from model.messages import LabError
from model.progress import Progress, unwatched
from model.state import MAX_ROWS, Table
from model.tokens import is_han, visible

Row = tuple[int, list[str]]  # with its number in the file

_SAMPLE = 60  # rows that decide the layout
_TOKEN_NAMES = (
    "token word candidate term name text 词 詞 单词 單詞 词元 詞元 词语 詞語 候选 候選 候选词 候選詞 字 字詞"
)
_VALUE_NAMES = {  # the first kind present wins
    "logit": "logit score z 分数 分數 得分 逻辑值 邏輯值",
    "count": "count frequency freq n occurrence 次数 次數 计数 計數 频数 頻數 词频 詞頻 频率 頻率",
    "probability": "probability probabilitie prob p chance percent percentage 概率 機率 几率 百分比",
}
_TOTAL_NAMES = "total sum 合计 合計 总计 總計 总和 總和"
_LAYOUT_ONLY = re.compile(
    r"\s*(```[a-z]*|:?---[-:\s]*)?\s*"
).fullmatch  # an empty row, or Markdown's fence or rule
_PAIR = re.compile(r"\s*(?:[-*•]\s+)?(.+?)\s*(?:→|->|=>|[=:：，；]|\s)\s*([^\s→=:：，；]+)\s*")


def split_rows(text: str) -> Iterable[Row]:
    """The rows of delimited text, by the separator that makes the best table of its first lines."""

    def delimited(delimiter: str) -> Callable[[str], Iterator[list[str]]]:
        return lambda text: csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)

    def pairs(text: str) -> Iterator[list[str]]:
        for line in io.StringIO(text, newline=None):
            match = _PAIR.fullmatch(" ".join(line.split())) if len(line) < 300 else None
            yield list(match.groups()) if match else [line.strip()]

    def merit(read: Callable[[str], Iterator[list[str]]]) -> tuple[int, int]:
        rows = list(islice(read(text[:20_000]), _SAMPLE))
        return sum(_is_entry(row) or _is_header(row) for row in rows), sum(len(row) > 1 for row in rows) * (
            read is not pairs
        )

    csv.field_size_limit(2**31 - 1)
    return enumerate(max([*map(delimited, "\t;,|"), pairs], key=merit)(text), 1)


def looks_like_table(rows: Iterable[Row], expected: bool) -> bool:
    """Whether the rows are tokens with numbers, not prose. A spreadsheet is `expected` to be a table."""
    sample = [cells for _, cells in islice(_filled(rows), _SAMPLE)]
    entries, texts = sum(map(_is_entry, sample)), [[c for c in row if not _is_number(c)] for row in sample]
    if not sample or median(max(map(_words, row), default=0) for row in texts[len(texts) // 4 :]) > (
        3 if expected else 2
    ):
        return False
    if any(map(_is_header, sample[:6])):
        return True
    return entries > 0 if expected else entries >= max(2, 0.6 * len(sample))


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise LabError("The table has more than the limit of {most:,} rows.", most=MAX_ROWS)


def read_table(rows: Iterable[Row], progress: Progress = unwatched) -> Table:
    filled = _filled(rows)
    sample = list(islice(filled, _SAMPLE))
    if (
        len(sample) == 2
        and len(sample[1][1]) > 2
        and all(map(_is_number, sample[1][1][1:]))
        and not (_is_header(sample[0][1]) or _is_entry(sample[0][1]))
    ):
        sample = [
            (i, list(pair)) for i, pair in enumerate(zip(sample[0][1], sample[1][1], strict=False), 1)
        ]  # on its side
    header, body = _heading(sample)
    token_column, value_column, kind = _layout(header, [cells for _, cells in body])
    own = [cell.strip() for cell in header] == list(COLUMNS)
    found: dict[str, tuple[int, float | None]] = {}
    for line, cells in (row for rows in (body, filled) for row in rows):
        progress(0.5)
        if cells == header:
            continue
        try:
            if header and any(cell.strip() for cell in cells[len(header) :]):
                raise LabError("It has more cells than the header. Put quotes around a value with a comma.")
            token, value = (
                cells[column] if column < len(cells) else "" for column in (token_column, value_column)
            )
            token = unguarded(token if own else unicodedata.normalize("NFC", token.strip()) or token)
            if not token or not value.strip():
                raise LabError("It needs a token and a number.")
            if token in found:
                raise LabError(
                    "“{token}” is already in row {row}.", token=visible(token), row=found[token][0]
                )
            found[token] = line, _logit(value, kind)
        except LabError as error:
            raise LabError("Row {row}: {reason}", row=line, reason=error.message) from error
        check_rows(len(found))
    if not own and _ends_with_a_total(found, kind):
        found.popitem()
    logits = tuple(logit for _, logit in found.values())
    if logits.count(None) == len(logits):
        raise LabError("No token is possible: at least one logit must be above −inf.")
    return Table("", tuple(found), logits)


def _ends_with_a_total(found: dict[str, tuple[int, float | None]], kind: str) -> bool:
    if len(found) < 3 or next(reversed(found)).casefold().rstrip(":：") not in _TOTAL_NAMES.split():
        return False
    *values, total = (
        z if kind == "logit" else math.exp(z)
        for z in (-math.inf if z is None else z for _, z in found.values())
    )
    return math.isclose(sum(values), total, rel_tol=0.01, abs_tol=0.01)


def _filled(rows: Iterable[Row]) -> Iterator[Row]:
    return (row for row in rows if not _LAYOUT_ONLY("".join(row[1])))


def _is_number(cell: str) -> bool:
    return len(cell) < 60 and numbers.number(cell) is not None


def _is_entry(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return len(filled) > 1 and any(map(_is_number, filled[1:]))


def _words(cell: str) -> float:
    return len(cell.split()) + sum(1 for character in cell[:100] if is_han(character)) // 4


def _names(cell: str) -> set[str]:
    text = unicodedata.normalize("NFKC", cell[:60]).casefold()
    return {word.removesuffix("s") for word in re.findall(r"[^\W_]+", text)}


def _kind(cell: str) -> str | None:
    names = _names(cell)
    if "log" in names or "logprob" in names:
        return "logit"
    return next((kind for kind, known in _VALUE_NAMES.items() if names & set(known.split())), None)


def _is_header(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell.strip()]
    named = any(_kind(cell) and len(_names(cell)) <= 3 for cell in filled)
    return len(filled) > 1 and named and not any(map(_is_number, filled))


def _heading(sample: list[Row]) -> tuple[list[str], list[Row]]:
    """The header, if there is one, and the rows below it. Titles above are left out."""
    first = next((i for i, (_, cells) in enumerate(sample) if _is_entry(cells)), len(sample))
    named = [i for i, (_, cells) in enumerate(sample[: first + 4]) if _is_header(cells)]
    named = [i for i in named if i < first or any(_is_token_name(cell) for cell in sample[i][1])]
    if named:
        header = max(named, key=lambda i: any(map(_is_token_name, sample[i][1])))
        if header + 1 == len(sample):
            raise LabError("The table has a header but no rows.")
        return sample[header][1], sample[header + 1 :]
    if first and len(filled := [cell for cell in sample[first - 1][1] if cell.strip()]) > 1:
        # A first row with a mistyped number must not pass for a header.
        if re.search(r"\d", filled[-1]) and len(filled[-1]) < 8:
            return [], sample[first - 1 :]
        if any(map(_is_token_name, filled)):
            return sample[first - 1][1], sample[first:]
    return [], sample[first:]


def _is_token_name(cell: str) -> bool:
    return bool(_names(cell) & set(_TOKEN_NAMES.split())) and not _kind(cell)


def _layout(header: list[str], body: list[list[str]]) -> tuple[int, int, str]:
    """The column of the tokens, the column of the values, and the kind of the values."""
    width = max(map(len, [header, *body]))
    columns = {
        c: cells for c in range(width) if (cells := [row[c] for row in body if row[c:] and row[c].strip()])
    }
    numeric = [c for c, cells in columns.items() if 2 * sum(map(_is_number, cells)) >= len(cells)]
    kinds = [_kind(cell) for cell in header]
    named = [(c, kind) for kind in _VALUE_NAMES for c in range(len(header)) if kinds[c] == kind]
    named.sort(key=lambda pair: pair[0] not in columns)
    others = [c for c in columns if c not in dict(named)]
    tokens = (
        [c for c, cell in enumerate(header) if _is_token_name(cell)]
        + [c for c in others if c not in numeric]
        + others
    )
    values = [c for c in numeric if tokens and c > tokens[0]] or [
        c for c in numeric if tokens and c != tokens[0]
    ]
    if tokens and named:
        return tokens[0], *named[0]
    if len(values) > 1:
        raise LabError(
            "There are several columns of numbers. Name one “logit”, “count” or “probability” in a header."
        )
    if not values:
        raise LabError("A table needs a column of tokens and a column of numbers.")
    percentages = all(
        unicodedata.normalize("NFKC", cell).strip().endswith("%") for cell in columns[values[0]]
    )
    return tokens[0], values[0], "probability" if percentages else "logit"


def _logit(cell: str, kind: str) -> float | None:
    if kind == "logit":
        return numbers.logit(cell)
    value = numbers.typed_number(cell, counting=kind == "count")
    if not 0 <= value < math.inf:
        raise LabError(
            "A count or a probability must be a number from 0 up, not {value}.", value=cell.strip()
        )
    return math.log(value) if value else None
