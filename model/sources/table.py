"""Typed tables, one for each context."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, ClassVar

import numpy as np
from msgspec import Meta

from model.sources.base import Context, Scores, Source, Vocabulary
from model.sources.recipe import BaseRecipe, Supplies
from model.support.messages import Message
from model.support.progress import Progress, unwatched
from model.support.stored import Token, Value
from model.support.tokens import UNSPACED, is_unspaced

MAX_ROWS = 500_000
_PIECES = rf"[{UNSPACED}]+|[^\W{UNSPACED}]+(?:['’][^\W{UNSPACED}]+)*|\S"
_LONGEST_WORD = 12


class Table(Value, frozen=True):
    """The candidates after one context. A logit of None is impossible; `after` follows the blank."""

    context: str
    tokens: Annotated[tuple[Token, ...], Meta(min_length=1, max_length=MAX_ROWS)]
    logits: tuple[float | None, ...]
    after: str = ""


class Tables(BaseRecipe, frozen=True, tag="tables"):
    title, example, length = Message("Table"), "three", 12
    what_ifs: ClassVar[tuple[()]] = ()  # an edit changes the table itself

    tables: Annotated[tuple[Table, ...], Meta(min_length=1)]

    def source(self, loaded: None) -> Source:
        return TableSource(self.tables)

    @property
    def key(self) -> None:
        return None

    def is_quick(self, supplies: Supplies) -> bool:
        return True


def squeezed(text: str) -> str:
    """A context as it is compared: without spaces or case."""
    return "".join(text.split()).casefold()


def table_scores(table: Table, seen: int = 0) -> Scores:
    logits = np.array(table.logits, dtype=float)
    logits[np.isnan(logits)] = -np.inf
    key = (table.context,)
    return Scores(Vocabulary(table.tokens), logits, seen=seen, key=key, after=table.after, typed=True)


class TableSource(Source):
    def __init__(self, tables: Sequence[Table]) -> None:
        self._tables = {squeezed(table.context): table for table in tables}
        self._longest = max(map(len, self._tables))
        self._scores: dict[tuple[str, int], Scores] = {}

    @cached_property
    def _words(self) -> set[str]:
        return {word for t in self._tables.values() for word in (*t.tokens, *t.context.split())}

    def encode(self, text: str) -> Context:
        tokens: list[str] = []
        for piece in re.findall(_PIECES, text):
            tokens += self._cut(piece) if is_unspaced(piece) else [piece]
        return tuple(tokens)

    def _cut(self, run: str) -> list[str]:
        """Chinese has no spaces, so take the longest word that the tables know, again and again."""
        words, start = [], 0
        while start < len(run):
            beginnings = (run[start : start + size] for size in range(_LONGEST_WORD, 1, -1))
            words.append(next((word for word in beginnings if word in self._words), run[start]))
            start += len(words[-1])
        return words

    def scores(self, contexts: Sequence[Context], progress: Progress = unwatched) -> list[Scores]:
        return [self._after(context) for context in contexts]

    def _after(self, context: Context) -> Scores:
        ending, lengths = "", [0]  # lengths[i] is that of the last i tokens
        for token in reversed(context):
            if len(ending) >= self._longest:
                break
            ending = squeezed(token) + ending
            lengths.append(len(ending))
        match = max((key for key in self._tables if ending.endswith(key)), key=len, default=None)
        if match is None:
            contexts = tuple(table.context for table in self._tables.values())
            return Scores(note=Message("No table matches the end of the text."), suggestions=contexts[:4])
        seen = next(count for count, length in enumerate(lengths) if length >= len(match))
        if (match, seen) not in self._scores:
            self._scores[match, seen] = table_scores(self._tables[match], seen)
        return self._scores[match, seen]

    def summary(self) -> Message:
        if len(self._tables) == 1:
            return Message("1 table")
        return Message("{count:,} tables", count=len(self._tables))
