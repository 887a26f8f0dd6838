"""The user's work: what cannot be had again by opening a file or an example.

Work is told by fingerprints of its content, so an edit that is taken back is no longer work. Sliders, prompts
and generated text have none.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from model.state import lessons
from model.state.document import Document, State, fresh_id
from model.support.stored import fingerprint

Work = frozenset[str]


def in_states(states: Iterable[State]) -> Work:
    sources = (source for state in states for source in state.sources())
    return frozenset().union(*(source.work for source in sources))


def _answers(document: Document) -> Work:
    return frozenset(
        fingerprint(["answer", slide.answer]) for slide in document.lesson.slides if slide.answer.strip()
    )


def on_show(document: Document) -> Work:
    """All that a saved file would hold."""
    found = in_states(replace(document, shelf=()).states()) | _answers(document)
    if lessons.is_own(document.lesson):
        found |= {fingerprint(lessons.as_authored(document.lesson))}
    return found


def held(document: Document) -> Work:
    return on_show(document) | in_states(document.shelf)


def _unsafe(states: Iterable[State], safe: Work) -> list[State]:
    """Those with work that is not safe. A pin becomes a state, so that it can be edited again."""
    parts = []
    for state in states:
        parts.append(replace(state, pinned=None))
        if pin := state.pinned:
            parts.append(
                State(pin.source, pin.prompt, pin.settings, state.seed, length=state.length, chat=pin.chat)
            )
    return [part for part in parts if part.source.work - safe]


def worth_keeping(document: Document, safe: Work) -> Document | None:
    """The document without the shelved states that are safe, or None if all of it is safe.

    If its state is safe and it has no lesson, it opens on the work instead.
    """
    shelf = _unsafe(document.shelf, safe)
    pin = _unsafe([document.state], safe | document.state.source.work)
    shown = on_show(document) if document.lesson.slides else document.state.source.work
    if shown - safe or (pin and shelf):
        return replace(document, shelf=tuple(shelf))
    states = pin or shelf
    return Document(states[-1], shelf=tuple(states[:-1]), id=document.id) if states else None


def loses_any(before: Document, after: Document) -> bool:
    return bool(in_states(before.states()) - in_states(after.states()) or _answers(before) - _answers(after))


def dropped(before: Document, after: Document, safe: Work) -> Document | None:
    """What a document that goes on has lost: the one state that held it, or else all as it was."""
    safe |= in_states(after.states())
    states = _unsafe(before.states(), safe)
    if _answers(before) - _answers(after) - safe:
        return replace(before, id=fresh_id())
    if not states:
        return None
    if in_states(states) - safe <= in_states(states[:1]):
        return Document(states[0])
    return replace(before, id=fresh_id())
