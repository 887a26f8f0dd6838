"""Rows of cells become a table of logits."""

import math
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, islice

from model.files.export import COLUMNS, unguarded
from model.files.readers.layout import SAMPLE, Layout, Row, filled, layout_of
from model.sources.table import MAX_ROWS, Table
from model.support import numbers
from model.support.messages import NOTHING_POSSIBLE, LabError, Message, joined
from model.support.progress import Progress, unwatched
from model.support.tokens import excerpt, visible

_TOTAL_NAMES = "total sum 合计 合計 总计 總計 总和 總和".split()
_KINDS = {"logit": Message("logits"), "count": Message("counts"), "probability": Message("probabilities")}


@dataclass(frozen=True)
class ReadTable:
    table: Table
    account: Message  # how it was understood, and what was left out
    doubt: Message | None = None  # about the encoding


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise LabError("The table has more than the limit of {most:,} rows.", most=MAX_ROWS)


def read_table(rows: Iterable[Row], progress: Progress = unwatched) -> ReadTable:
    rest = filled(rows)
    layout = layout_of(list(islice(rest, SAMPLE)))
    own = [cell.strip() for cell in layout.header] == list(COLUMNS)
    logits: dict[str, float | None] = {}
    lines: dict[str, int] = {}
    for line, cells in chain(layout.body, rest):
        progress(0.5)
        if cells == layout.header:
            continue
        try:
            token, logit = _entry(cells, layout, own)
            if lines.setdefault(token, line) != line:
                raise LabError("“{token}” is already in row {row}.", token=visible(token), row=lines[token])
        except LabError as error:
            raise LabError("Row {row}: {reason}", row=line, reason=error.message) from error
        logits[token] = logit
        check_rows(len(logits))
    left_out = [" ".join(cells) for _, cells in layout.above]
    if not own and _ends_with_a_total(logits, layout.kind):
        left_out.append(logits.popitem()[0])
    if all(logit is None for logit in logits.values()):
        raise LabError.of(NOTHING_POSSIBLE)
    account = joined(
        Message("Read a table of {count:,} {kind}.", count=len(logits), kind=_KINDS[layout.kind]),
        *(Message("Left out: “{row}”.", row=excerpt(row)) for row in left_out[-3:]),
    )
    return ReadTable(Table("", tuple(logits), tuple(logits.values())), account)


def _entry(cells: list[str], layout: Layout, exact: bool) -> tuple[str, float | None]:
    if layout.header and any(cell.strip() for cell in cells[len(layout.header) :]):
        raise LabError("It has more cells than the header. Put quotes around a value with a comma.")
    token, value = ("".join(cells[column : column + 1]) for column in (layout.tokens, layout.values))
    token = unguarded(token if exact else unicodedata.normalize("NFC", token.strip()) or token)
    if not token or not value.strip():
        raise LabError("It needs a token and a number.")
    if layout.kind == "logit":
        return token, numbers.logit(value)
    number = numbers.typed_number(value, counting=layout.kind == "count")
    if not 0 <= number < math.inf:
        raise LabError(
            "A count or a probability must be a number from 0 up, not {value}.", value=value.strip()
        )
    return token, math.log(number) if number else None


def _ends_with_a_total(logits: dict[str, float | None], kind: str) -> bool:
    if len(logits) < 3 or next(reversed(logits)).casefold().rstrip(":：") not in _TOTAL_NAMES:
        return False
    scores = (-math.inf if z is None else z for z in logits.values())
    *values, total = scores if kind == "logit" else map(math.exp, scores)
    return math.isclose(sum(values), total, rel_tol=0.01, abs_tol=0.01)
