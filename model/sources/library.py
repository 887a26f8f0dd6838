"""Makes sources from recipes, and holds the heavy parts that a state refers to by id."""

from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from copy import copy
from typing import Any, Self

from model.sources.base import Absent, Source
from model.sources.corpus import Corpus
from model.sources.what_if import WhatIfSource
from model.state.document import Document, Recipe, State
from model.support.messages import FAILURES, LabError, cause
from model.support.progress import Progress, unwatched
from model.support.recent import Recent

_SMALL = 2_000_000  # characters that undo keeps in memory, besides one larger corpus


def _forgotten(corpus: str) -> Corpus:
    raise LabError("That text is no longer in memory. Please open it again.")


class Library:
    def __init__(self, corpora: Iterable[Corpus] = (), recall: Callable[[str], Corpus] = _forgotten) -> None:
        self.corpora = {corpus.id: corpus for corpus in corpora}
        self.recall = recall  # reads a corpus back from the disk
        self.mind_memory = True
        self._loaded: dict[Hashable, object] = {}  # indexes and weights, by their recipe's key
        self._sources = Recent[int, tuple[Recipe, Source]](6)  # by identity: a large table is slow to hash

    def add(self, corpora: Iterable[Corpus]) -> None:
        self.corpora |= {corpus.id: corpus for corpus in corpora}

    def has(self, document: Document) -> bool:
        """Whether the document can be shown without waiting."""
        return document.corpora() <= self.corpora.keys() and all(
            recipe.key in self._loaded or recipe.is_quick(self) for recipe in document.state.recipes()
        )

    def source(self, recipe: Recipe, progress: Progress = unwatched) -> Source:
        return self._sources.get_or_make(id(recipe), lambda _: (recipe, self._make(recipe, progress)))[1]

    def _make(self, recipe: Recipe, progress: Progress) -> Source:
        if recipe.key not in self._loaded:
            self._loaded[recipe.key] = recipe.load(self, progress)
        loaded: Any = self._loaded[recipe.key]
        if isinstance(loaded, Absent):
            return loaded
        source = recipe.source(loaded)
        return WhatIfSource(source, recipe.what_ifs) if recipe.what_ifs else source

    def spare(self) -> Self:
        """A copy for a worker to fill, so that a cancelled load leaves nothing behind."""
        spare = copy(self)
        spare.corpora, spare._loaded, spare._sources = dict(self.corpora), dict(self._loaded), Recent(6)
        return spare

    def fill(self, document: Document, progress: Progress = unwatched, forgiving: bool = False) -> Self:
        """Load what the document needs. If `forgiving`, a source that fails is shown as absent."""
        for corpus in document.corpora() - self.corpora.keys():
            self.corpora[corpus] = self.recall(corpus)
        for recipe in document.state.recipes():
            try:
                self.source(recipe, progress)
            except FAILURES as error:
                if not forgiving:
                    raise
                self._loaded[recipe.key] = Absent(cause(error))
        return self

    def look_ahead(self, state: State, progress: Progress) -> None:
        """Find the first table too, so that the window is drawn once, and not while the processor is busy."""
        if not state.steps:
            source = self.source(state.source)
            with suppress(*FAILURES):  # the lab asks again, and says what is wrong
                source.scores([source.encode(state.prompt)], progress)

    def absorb(self, other: "Library") -> None:
        self.corpora |= other.corpora
        self._loaded |= other._loaded
        for identity, made in other._sources.items():
            if not self._sources.get(identity):
                self._sources.put(identity, made)

    def forget_absent(self) -> None:
        self._keep({key for key, loaded in self._loaded.items() if not isinstance(loaded, Absent)})

    def _keep(self, keys: set[Hashable]) -> None:
        self._loaded = {key: loaded for key, loaded in self._loaded.items() if key in keys}
        for identity, (recipe, _) in self._sources.items():
            if recipe.key not in keys:
                self._sources.discard(identity)

    def retain(self, document: Document, history: Iterable[Document]) -> None:
        """Free what the document does not use, but for the texts that undo will want soonest."""
        self._keep({recipe.key for state in document.states() for recipe in state.recipes()})
        kept, room, large = document.corpora(), _SMALL, 1
        for corpus in (self.corpora.get(id_) for old in history for id_ in old.corpora()):
            if corpus and corpus.id not in kept:
                if corpus.size <= room:
                    room -= corpus.size
                elif (large := large - 1) < 0:
                    continue
                kept.add(corpus.id)
        self.corpora = {id_: corpus for id_, corpus in self.corpora.items() if id_ in kept}
