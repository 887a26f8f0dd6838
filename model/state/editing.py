"""Changes to the source. Each function gives a new state, or refuses with the reason."""

import itertools
import math

import numpy as np
from msgspec.structs import replace

from model.sources.base import Context, Scores
from model.sources.ngram.recipe import Ngrams
from model.sources.table import Table, Tables, TableSource, squeezed
from model.sources.what_if import Change, WhatIf, changed
from model.state.document import Document, Earlier, Recipe, State
from model.state.generation import cleared
from model.support.messages import NOT_A_LOGIT, NOTHING_POSSIBLE, LabError
from model.support.tokens import visible

MAX_TOKEN = 1000


def with_source(state: State, source: Recipe) -> State:
    """The text stays, and its steps remember the source that they were drawn from."""
    earlier, length = state.earlier, len(state.steps)
    if length > (earlier[-1].until if earlier else 0):
        earlier += (Earlier(length, state.source),)
    return replace(state, source=source, earlier=earlier, preview=True)


def with_row(state: State, scores: Scores, change: Change) -> State:
    name = visible(change.name)
    if change.name != change.token and change.name in scores.tokens.rows:
        raise LabError("“{token}” is already in the table.", token=name)
    if len(change.name) > MAX_TOKEN:
        raise LabError("A token can have at most {most:,} characters.", most=MAX_TOKEN)
    if change.logit is not None and not math.isfinite(change.logit):
        raise LabError.of(NOT_A_LOGIT)
    result = changed(scores, change)
    if result is scores or not (result.logits > -np.inf).any():
        raise LabError.of(NOTHING_POSSIBLE)
    source = state.source
    if isinstance(source, Tables):
        logits = tuple(np.where(result.logits == -np.inf, np.array(None), result.logits).tolist())
        table = Table(scores.key[0], tuple(result.tokens), logits, scores.after)
        return with_table(state, table, table.context)
    changes = next((what_if.changes for what_if in source.what_ifs if what_if.context == scores.key), ())
    if changes and changes[-1].name == change.token == change.name:
        changes, change = changes[:-1], replace(changes[-1], logit=change.logit)
    others = tuple(what_if for what_if in source.what_ifs if what_if.context != scores.key)
    return with_source(state, replace(source, what_ifs=(*others, WhatIf(scores.key, (*changes, change)))))


def new_row(scores: Scores, name: str) -> Change:
    """A row that is likely enough to be seen in the charts."""
    names = (f"{name}{number or ''}" for number in itertools.count())
    logit = float(scores.ranked[1].logits[:5].min())
    return Change("", next(name for name in names if name not in scores.tokens.rows), logit)


def without_what_ifs(state: State) -> State:
    return (
        state if isinstance(state.source, Tables) else with_source(state, replace(state.source, what_ifs=()))
    )


def with_table(state: State, table: Table | None, instead_of: str | None) -> State:
    """Add a table, replace the one for a context, or remove it."""
    assert isinstance(state.source, Tables)
    tables = [table if old.context == instead_of else old for old in state.source.tables]
    kept = tuple(filter(None, [*tables, table] if instead_of is None else tables))
    if not kept:
        raise LabError("The last table cannot be removed.")
    if table and len({squeezed(old.context) for old in kept}) < len(kept):
        raise LabError("There is already a table for “{context}”.", context=table.context)
    return with_source(state, replace(state.source, tables=kept))


def showing_table(state: State, text: Context, table: Table, instead_of: str | None) -> State:
    """As `with_table`, and with a text that leads to the table."""
    state = with_table(state, table, instead_of)
    assert isinstance(state.source, Tables)
    if TableSource(state.source.tables).scores([text])[0].key == (table.context,):
        return replace(state, selected=len(state.steps))
    return replace(cleared(state), prompt=table.context)


def with_n(state: State, n: int) -> State:
    return with_source(state, replace(state.source, n=n))


def with_corpus(state: State, **fields: object) -> State:
    """Another text, or another way to split it. The old tokens would not fit, so the run starts again."""
    assert isinstance(state.source, Ngrams)
    if replace(state.source, **fields) == state.source:
        return state
    return replace(cleared(state), source=replace(state.source, what_ifs=(), **fields))


def arrived(document: Document, state: State) -> Document:
    """Show another state. The work on another kind of source is shelved, and the lesson stays."""
    states = {type(old.source): old for old in (*document.shelf, document.state)}
    states.pop(type(state.source), None)
    return replace(document, state=state, shelf=tuple(states.values()))


def carried_over(old: State, new: State) -> State:
    """The new source under the same sliders. While a comparison is pinned, the prompt stays too."""
    if old.pinned:
        new = replace(cleared(new), prompt=old.prompt)
    if old.seed_locked:
        new = replace(new, seed=old.seed, seed_locked=True)
    return replace(new, settings=old.settings, pinned=old.pinned, display=old.display)
