"""Says what a document holds, so that nothing travels in a file unseen."""

from collections.abc import Mapping

from model.sources.corpus import Corpus
from model.state import lessons
from model.state.document import Document, Recipe, State
from model.support.messages import Message, joined, listed
from model.support.tokens import one_line

_LISTED = 12


def _names(names: list[str]) -> Message | str:
    first = ", ".join(one_line(name) for name in names[:_LISTED])
    if len(names) > _LISTED:
        return Message("{names} and {count:,} more", names=first, count=len(names) - _LISTED)
    return first


def lesson_line(document: Document) -> Message:
    """Its title and size, with the names of its slides' sources."""
    slides = document.lesson.slides
    states = [state for slide in slides for state in slide.states()]
    sources = _names(list(dict.fromkeys(source.name for state in states for source in state.sources())))
    names = listed([one_line(document.lesson.title), sources]) if document.lesson.title else sources
    if document.lesson.student:
        names = listed([document.lesson.student, names])
    return Message("Lesson: {title} (slides: {count})", title=names, count=len(slides))


def _past(state: State) -> tuple[Recipe, ...]:
    return state.recipes()[len(state.sources()) :]


def inside(document: Document, corpora: Mapping[str, Corpus]) -> Message | None:
    """What a saved file holds besides what is on screen at this moment."""
    ids = dict.fromkeys(id_ for recipe in document.recipes() for id_ in recipe.corpora)
    texts = [text.name for id_ in ids for text in corpora[id_].texts]
    parts = []
    if texts:
        parts.append(Message("It holds the whole text of: {names}.", names=_names(texts)))
    if lessons.is_begun(document):
        parts.append(Message("It holds what was done on the slides."))
    if any(old.work - state.source.work for state in document.states() for old in _past(state)):
        parts.append(
            Message("It holds the scores from before your edits, which the generated text was drawn from.")
        )
    return joined(*parts) if parts else None
