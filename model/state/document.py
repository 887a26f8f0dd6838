"""The state of the app as immutable values. Undo, a slide and a saved file are snapshots of them."""

import secrets
from collections.abc import Callable, Iterator
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from model.sampling import Settings
from model.sources.ngram.recipe import Ngrams
from model.sources.table import MAX_ROWS, Tables
from model.sources.transformer.recipe import LanguageModel
from model.support.messages import LabError
from model.support.stored import Index, Share, Token, Value

MAX_LENGTH = 20_000
MAX_PROMPT = 20_000
MAX_SEED = 2**32 - 1

View = Literal["probabilities", "draws", "temperatures", "strategies", "versus", "many"]
Measure = Literal["leader", "last", "kept", "kept_by_top_k", "kept_by_top_p", "length", "looks_back"]


Recipe = Tables | Ngrams | LanguageModel
"""The kinds of source, in the order of their buttons."""


class Step(Value, frozen=True):
    """One generated token. A forced one has no random number."""

    token: Token
    number: Share | None
    settings: Settings
    model_probability: Share
    copied: Index = 0  # the length of a stretch that ends here and stands in the corpus


class Earlier(Value, frozen=True):
    """The source as it was for the steps before `until`, kept because it was edited since."""

    until: Index
    source: Recipe


class Setup(Value, frozen=True):
    source: Recipe
    settings: Settings


class Display(Value, frozen=True):
    view: View = "probabilities"
    rows: Index = 0  # 0 is as many as fit
    zoomed: bool = False
    boundaries: bool = False
    scored: bool = False
    temperatures: Annotated[
        tuple[Annotated[float, Meta(ge=0, le=10)], ...], Meta(min_length=5, max_length=5)
    ] = (0.1, 0.5, 1.0, 2.0, 5.0)
    strategy_k: Annotated[int, Meta(ge=1, le=MAX_ROWS)] = 3
    strategy_p: Share = 0.8
    strategy_draws: Annotated[int, Meta(ge=1, le=50)] = 10


class State(Value, frozen=True):
    source: Recipe
    prompt: Annotated[str, Meta(max_length=MAX_PROMPT)] = ""
    settings: Settings = Settings()
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] = 0
    seed_locked: bool = False
    length: Annotated[int, Meta(ge=1, le=MAX_LENGTH)] = 60
    stop_at_sentence_end: bool = False
    steps: tuple[Step, ...] = ()
    earlier: tuple[Earlier, ...] = ()
    selected: Index = 0  # the step on show; len(steps) is the next token, undrawn
    preview: bool = False  # show that step under the current settings, not as it was drawn
    pinned: Setup | None = None
    display: Display = Display()

    def recipes(self) -> Iterator[Recipe]:
        yield self.source
        yield from (earlier.source for earlier in self.earlier)
        if self.pinned:
            yield self.pinned.source


class Goal(Value, frozen=True):
    measure: Measure
    low: float
    high: float


class Slide(Value, frozen=True):
    state: State
    text: str = ""
    guess: bool = False
    goal: Goal | None = None


class Lesson(Value, frozen=True):
    title: str = ""
    slides: tuple[Slide, ...] = ()
    bundled: str = ""  # which bundled lesson this is, until it is edited


class Document(Value, frozen=True):
    state: State
    lesson: Lesson = Lesson()
    slide: Index | None = None
    revealed: bool = False
    shelf: tuple[State, ...] = ()  # the work left under the other kinds of source; never in a saved file
    set_aside: tuple[Lesson, ...] = ()  # the teacher's earlier lessons; likewise

    def states(self) -> Iterator[State]:
        yield self.state
        yield from self.shelf
        yield from (slide.state for slide in self.lesson.slides)

    def corpora(self) -> set[str]:
        return {r.corpus for state in self.states() for r in state.recipes() if isinstance(r, Ngrams)}


def with_recipes(state: State, change: Callable[[Recipe], Recipe]) -> State:
    return replace(
        state,
        source=change(state.source),
        earlier=tuple(replace(earlier, source=change(earlier.source)) for earlier in state.earlier),
        pinned=state.pinned and replace(state.pinned, source=change(state.pinned.source)),
    )


def fresh_seed(previous: int = 0) -> int:
    """Short enough to copy from the board, and never the one before."""
    seed = 1 + secrets.randbelow(99_999)
    return seed + (seed == previous)


def checked_seed(seed: int) -> int:
    if not 0 <= seed <= MAX_SEED:
        raise LabError("The seed must be a whole number from 0 to {most}.", most=MAX_SEED)
    return seed


def checked_prompt(prompt: str) -> str:
    if len(prompt) > MAX_PROMPT:
        raise LabError("The prompt is longer than the limit of {most:,} characters.", most=MAX_PROMPT)
    return prompt.encode(errors="replace").decode()
