"""Something new to show, such as a file or an example, and how it enters the document."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from model.sources.corpus import Corpus
from model.sources.transformer.recipe import LanguageModel
from model.state.document import Document, Lesson, Recipe, State, fresh_seed
from model.state.editing import arrived, carried_over
from model.state.lessons import keeping, started
from model.support.messages import Message


@dataclass(frozen=True)
class Opened:
    content: Recipe | State | Lesson | Document
    corpora: tuple[Corpus, ...] = ()
    note: Message | None = None
    paths: Sequence[Path] = ()
    account: Message | None = None  # how it was read
    sheet: object = None


def adopted(document: Document, opened: Opened) -> Document:
    """The document once the content is on show."""
    content, old = opened.content, document.state
    if isinstance(content, Document):
        content = replace(content, shelf=arrived(document, content.state).shelf)
        return keeping(content, (document.lesson, *document.set_aside))
    if isinstance(content, Lesson):
        return started(document, content)
    document = replace(document, revealed=True)  # a guess is about its own slide
    if isinstance(content, State):
        return arrived(document, replace(content, pinned=old.pinned))
    state = State(content, seed=fresh_seed(), length=content.length)
    if isinstance(content, LanguageModel):
        state = replace(state, prompt=old.prompt)
    return arrived(document, carried_over(old, state))
