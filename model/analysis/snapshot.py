"""A document with its sources at hand: what every view is made from."""

from collections.abc import Callable
from dataclasses import dataclass

from model.analysis.moment import Moment
from model.analysis.stages import STAGES, is_on
from model.sources.base import Context, Scores, Source
from model.sources.library import Library
from model.state.document import Document, Recipe, State

LookUp = Callable[[Source, Context], Scores]


@dataclass(frozen=True, eq=False)
class Snapshot:
    """The document, and what follows from it at once."""

    document: Document
    source: Source
    pinned_source: Source | None
    prompt: Context
    tokens: Context  # the prompt's, then the generated ones
    moment: Moment  # the step on show
    shown_recipe: Recipe  # of that step, which may be older than the state's
    shown_source: Source
    unfolded: frozenset[str]  # the stages that have a chart of their own, even while they are off

    @property
    def state(self) -> State:
        return self.document.state


def _waiting_for(source: Source, context: Context) -> Scores:
    return source.scores([context])[0]


def snapshot(
    document: Document,
    library: Library,
    look_up: LookUp = _waiting_for,
    last: Snapshot | None = None,
    unfolded: frozenset[str] = frozenset(),
) -> Snapshot:
    """What has not changed since the `last` one is taken from it."""
    state, source = document.state, library.source(document.state.source)
    if last and (last.source, last.state.prompt) == (source, state.prompt):
        prompt = last.prompt
    else:
        prompt = source.encode(state.prompt)
    if last and last.prompt is prompt and last.state.steps is state.steps:
        tokens = last.tokens
    else:
        tokens = prompt + tuple([step.token for step in state.steps])

    index = min(state.selected, len(state.steps))
    step = state.steps[index] if index < len(state.steps) else None
    drawn_from = next((old.source for old in state.earlier if old.until > index), state.source)
    recipe, settings = state.source, state.settings
    if step and not state.preview:
        recipe, settings = drawn_from, step.settings
    shown_source, context = library.source(recipe), tokens[: len(prompt) + index]
    if recipe is not state.source:
        context = shown_source.encode(state.prompt) + context[len(prompt) :]
    what_if = step is not None and (settings != step.settings or recipe is not drawn_from)
    moment = Moment(index, context, look_up(shown_source, context), settings, step, what_if)
    if last and moment == last.moment:
        moment = last.moment  # which has done its calculation already

    pinned = library.source(state.pinned.source) if state.pinned else None
    unfolded |= {name for name in STAGES if is_on(name, settings)}
    return Snapshot(document, source, pinned, prompt, tokens, moment, recipe, shown_source, unfolded)
