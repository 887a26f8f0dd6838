"""A kind of source, as the state stores it: a few fields from which the source can be made."""

from collections.abc import Hashable
from typing import Any, ClassVar, Protocol

from msgspec.structs import replace

from model.sources.base import Source
from model.sources.corpus import Corpus
from model.support.messages import Message
from model.support.progress import Progress
from model.support.stored import Value


class Supplies(Protocol):
    corpora: dict[str, Corpus]
    mind_memory: bool  # warn before loading more than is free


class BaseRecipe(Value, frozen=True):
    """Besides `title` and `source`, a new kind needs a `tag` for the file and a field `what_ifs`."""

    title: ClassVar[Message]  # on its button
    example: ClassVar[str] = ""  # the bundled example that it starts from; without one, its defaults
    length: ClassVar[int] = 60  # the length limit that it starts with

    name: str

    def load(self, supplies: Supplies, progress: Progress) -> object:
        """The slow part, if there is one. It runs off the window's thread."""
        return None

    def source(self, loaded: Any) -> Source:
        """Made at once, from what `load` gave."""
        raise NotImplementedError

    @property
    def key(self) -> Hashable:
        """Recipes with the same key share what is loaded."""
        return replace(self, what_ifs=())

    def is_quick(self, supplies: Supplies) -> bool:
        """Whether `load` takes less than a frame."""
        return False
