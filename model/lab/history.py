"""Undo and redo, as snapshots of the document."""

from collections import deque
from collections.abc import Iterator

from model.state.document import Document

DEPTH = 200


class History:
    def __init__(self) -> None:
        self.past: deque[Document] = deque(maxlen=DEPTH)
        self.future: deque[Document] = deque()
        self._gesture = ""

    def __iter__(self) -> Iterator[Document]:
        """Those that undo and redo would reach soonest come first."""
        yield from reversed(self.past)
        yield from reversed(self.future)

    def record(self, document: Document, gesture: str = "") -> None:
        """Changes in a row with the same gesture, such as one drag of a slider, are undone together."""
        if not gesture or gesture != self._gesture:
            self.past.append(document)
        self._gesture = gesture
        self.future.clear()

    def end_gesture(self) -> None:
        self._gesture = ""

    def travel(self, document: Document, backwards: bool) -> Document:
        start, end = (self.past, self.future) if backwards else (self.future, self.past)
        self.end_gesture()
        end.append(document)
        return start.pop()
