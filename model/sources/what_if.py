"""Edits laid over a source that cannot itself be edited."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from model.sampling import Floats
from model.sources.base import Context, Occurrence, Scores, Source, Vocabulary
from model.support.messages import Message
from model.support.progress import Progress, unwatched
from model.support.stored import Value


class Change(Value, frozen=True):
    """One edited row: `token` becomes `name`. An empty token adds a row, and an empty name removes one."""

    token: str
    name: str
    logit: float | None = None


class WhatIf(Value, frozen=True):
    """Edits laid over what a source gives after one context."""

    context: tuple[str, ...]
    changes: tuple[Change, ...]


def changed(scores: Scores, change: Change) -> Scores:
    """The scores with one row added, removed, renamed or given a new logit."""
    tokens, logits, counts = scores.tokens, scores.logits.copy(), scores.counts
    row = tokens.rows.get(change.token, tokens.rows.get(change.name))
    if not change.name:
        if row is None or np.count_nonzero(np.delete(logits, row) > -np.inf) == 0:
            return scores
        tokens, logits = Vocabulary(tokens[:row] + tokens[row + 1 :]), np.delete(logits, row)
        counts = None if counts is None else np.delete(counts, row)
    else:
        if row is None:
            row, tokens, logits = len(tokens), Vocabulary((*tokens, change.name)), np.append(logits, 0)
            counts = None if counts is None else np.append(counts, 0)
        elif change.name not in tokens.rows:
            tokens = Vocabulary((*tokens[:row], change.name, *tokens[row + 1 :]))
            counts = None if counts is None else np.where(np.arange(len(counts)) == row, 0, counts)
        logits[row] = -np.inf if change.logit is None else change.logit
    return replace(scores, tokens=tokens, logits=logits, counts=counts, edited=True)


class WhatIfSource(Source):
    def __init__(self, source: Source, what_ifs: Sequence[WhatIf]) -> None:
        self._source = source
        self._changes = {what_if.context: what_if.changes for what_if in what_ifs}
        self.slow = source.slow

    def _edited(self, scores: Scores) -> Scores:
        edited = scores
        for change in self._changes.get(scores.key, ()) if scores.tokens else ():
            edited = changed(edited, change)
        # Edits made for another text can leave nothing possible.
        return edited if (edited.logits > -np.inf).any() else replace(scores, edited=edited.edited)

    def scores(self, contexts: Sequence[Context], progress: Progress = unwatched) -> list[Scores]:
        return [self._edited(scores) for scores in self._source.scores(contexts, progress)]

    def ready(self, context: Context) -> Scores | None:
        scores = self._source.ready(context)
        return scores and self._edited(scores)

    def encode(self, text: str) -> Context:
        return self._source.encode(text)

    def decode(self, tokens: Context, start: int = 0) -> list[str]:
        return self._source.decode(tokens, start)

    def summary(self) -> Message:
        return self._source.summary()

    def ends_text(self, token: str) -> bool:
        return self._source.ends_text(token)

    def copied(self, tokens: Context) -> int:
        return self._source.copied(tokens)

    def occurrences(self, context: Context, token: str, progress: Progress = unwatched) -> list[Occurrence]:
        return self._source.occurrences(context, token, progress)

    def pairs(self, most: int, including: str) -> tuple[list[str], Floats] | None:
        return self._source.pairs(most, including)
