"""Makes sources from recipes, and holds the heavy parts that a state refers to by id."""

from collections.abc import Callable, Iterable
from copy import copy
from typing import Self

from model.corpus import Corpus
from model.messages import FAILURES, LabError, Message, cause
from model.progress import Progress, unwatched
from model.sources.base import Absent, Source
from model.sources.ngram.index import Index
from model.sources.ngram.source import NgramSource
from model.sources.recent import Recent
from model.sources.table import TableSource
from model.sources.transformer import catalog
from model.sources.what_if import WhatIfSource
from model.state import Document, LanguageModel, Ngrams, Recipe, Splitting, Tables

_INSTANT = 20_000  # characters that are indexed within a frame
_SMALL = 2_000_000  # characters that undo keeps in memory, besides one larger corpus


class LowMemory(LabError):
    """A warning: the user may go on."""


def _forgotten(corpus: str) -> Corpus:
    raise LabError("That text is no longer in memory. Please open it again.")


class Library:
    def __init__(self, corpora: Iterable[Corpus] = (), recall: Callable[[str], Corpus] = _forgotten) -> None:
        self.corpora = {corpus.id: corpus for corpus in corpora}
        self.recall = recall  # reads a corpus back from the disk
        self.mind_memory = True
        self._indexes: dict[tuple[str, Splitting], Index] = {}
        self._models: dict[tuple[str, str], Source] = {}
        self._sources = Recent[int, tuple[Recipe, Source]](6)  # by identity: a large table is slow to hash

    def add(self, corpora: Iterable[Corpus]) -> None:
        self.corpora |= {corpus.id: corpus for corpus in corpora}

    def has(self, document: Document) -> bool:
        """Whether the document can be shown without waiting."""
        return document.corpora() <= self.corpora.keys() and all(map(self._is_near, document.state.recipes()))

    def _is_near(self, recipe: Recipe) -> bool:
        if isinstance(recipe, Ngrams):
            indexed = (recipe.corpus, recipe.splitting) in self._indexes
            return indexed or self.corpora[recipe.corpus].size <= _INSTANT
        return isinstance(recipe, Tables) or (recipe.name, recipe.folder) in self._models

    def source(self, recipe: Recipe, progress: Progress = unwatched) -> Source:
        return self._sources.get_or_make(id(recipe), lambda _: (recipe, self._make(recipe, progress)))[1]

    def _make(self, recipe: Recipe, progress: Progress) -> Source:
        if isinstance(recipe, Tables):
            return TableSource(recipe.tables)
        if isinstance(recipe, Ngrams):
            key = (recipe.corpus, recipe.splitting)
            if key not in self._indexes:
                self._indexes[key] = Index(self.corpora[recipe.corpus], recipe.splitting, progress)
            source: Source = NgramSource(self._indexes[key], recipe.n)
        else:
            if (recipe.name, recipe.folder) not in self._models:
                self._models[recipe.name, recipe.folder] = self._load(recipe, progress)
            source = self._models[recipe.name, recipe.folder]
        return (
            WhatIfSource(source, recipe.what_ifs)
            if recipe.what_ifs and not isinstance(source, Absent)
            else source
        )

    def _load(self, recipe: LanguageModel, progress: Progress) -> Source:
        if (folder := catalog.locate(recipe)) is None:
            return Absent(
                Message(
                    "{name} is not on this computer. Download it once, or choose a folder that holds it.",
                    name=recipe.name,
                )
            )
        import psutil

        from model.sources.transformer.source import load, memory_needed

        needed, free = memory_needed(folder), psutil.virtual_memory().available
        if self.mind_memory and needed > free:
            raise LowMemory(
                "{name} needs about {needed:.1f} GB of memory, and only {free:.1f} GB is free.",
                name=recipe.name,
                needed=needed / 1e9,
                free=free / 1e9,
            )
        return load(folder, progress)

    def spare(self) -> Self:
        """A copy for a worker to fill, so that a cancelled load leaves nothing behind."""
        spare = copy(self)
        spare.corpora, spare._indexes, spare._models = (
            dict(self.corpora),
            dict(self._indexes),
            dict(self._models),
        )
        spare._sources = Recent(6)
        return spare

    def fill(self, document: Document, progress: Progress = unwatched, forgiving: bool = False) -> Self:
        """Load what the document needs. If `forgiving`, a model that fails is shown as absent."""
        for corpus in document.corpora() - self.corpora.keys():
            self.corpora[corpus] = self.recall(corpus)
        for recipe in document.state.recipes():
            try:
                self.source(recipe, progress)
            except FAILURES as error:
                if not (forgiving and isinstance(recipe, LanguageModel)):
                    raise
                self._models[recipe.name, recipe.folder] = Absent(cause(error))
        return self

    def absorb(self, other: "Library") -> None:
        self.corpora |= other.corpora
        self._indexes |= other._indexes
        self._models |= other._models

    def forget_absent(self) -> None:
        self._models = {key: model for key, model in self._models.items() if not isinstance(model, Absent)}
        self._sources = Recent(6)

    def retain(self, document: Document, history: Iterable[Document]) -> None:
        """Free what the document does not use, but for the texts that undo will want soonest."""
        recipes = [recipe for state in document.states() for recipe in state.recipes()]
        indexes = {(r.corpus, r.splitting) for r in recipes if isinstance(r, Ngrams)}
        models = {(r.name, r.folder) for r in recipes if isinstance(r, LanguageModel)}
        if self._indexes.keys() - indexes or self._models.keys() - models:
            self._indexes = {key: index for key, index in self._indexes.items() if key in indexes}
            self._models = {key: model for key, model in self._models.items() if key in models}
            self._sources = Recent(6)
        kept, room, large = document.corpora(), _SMALL, 1
        for corpus in (self.corpora.get(id_) for old in history for id_ in old.corpora()):
            if corpus and corpus.id not in kept:
                if corpus.size <= room:
                    room -= corpus.size
                elif (large := large - 1) < 0:
                    continue
                kept.add(corpus.id)
        self.corpora = {id_: corpus for id_, corpus in self.corpora.items() if id_ in kept}
