"""The key-value cache, as a tree of tokens.

Texts that begin alike share their first nodes, so Back, a forced token, an edited prompt and ten
continuations at once all compute only the tokens that are new. Those go through the network together.
A node keeps its slot until the room is needed, and then the nodes that have gone unused longest give way.
"""

from collections.abc import Sequence

import numpy as np

from model.sampling import Ints
from model.sources.transformer.matrix import Array, aligned
from model.sources.transformer.network import PIECE, Network, Pass
from model.support.progress import Progress, part

SPARE = 256  # slots beyond those in use
_ROOT = -1
_PROTECTED = 4  # the cache grows rather than forget the last few requests, so that A and B can take turns


class Cache:
    """Gives the network's final states, and remembers the work behind them. For one caller at a time."""

    def __init__(self, network: Network) -> None:
        self._pass, shape = Pass(network), network.attention
        self._slots: dict[tuple[int, int], int] = {}  # (parent's slot, token) → slot
        self._used = np.zeros(0, np.int64)  # for each slot, the last request that needed it; 0 if it is free
        self._request = _PROTECTED
        self._memory = [aligned(2, shape.key_heads, 0, shape.size)] * len(network.blocks)
        self._states = aligned(0, network.embedding.inputs)
        self._grow(SPARE)
        self.computed = 0  # tokens that have gone through the network

    def states(self, texts: Sequence[Sequence[int]], progress: Progress) -> Array:
        """The final state of each text's last token."""
        self._request += 1
        capacity = len(self._used)
        paths, new = self._plan(texts)
        for path in paths:
            self._used[path[path < capacity]] = self._request
        if new:
            slots = np.concatenate((np.arange(capacity), self._free(len(new))))
            paths = [slots[path] for path in paths]
        for start in range(0, len(new), PIECE):
            piece = new[start : start + PIECE]
            self._run(
                [texts[text][position] for text, position in piece],
                [paths[text][: position + 1] for text, position in piece],
                part(progress, start / len(new), (start + len(piece)) / len(new)),
            )
        return self._states[[path[-1] for path in paths]]

    def _plan(self, texts: Sequence[Sequence[int]]) -> tuple[list[Ints], list[tuple[int, int]]]:
        """Each text's slots, and each new node's text and position. New nodes count on from the last slot."""
        planned: dict[tuple[int, int], int] = {}
        new: list[tuple[int, int]] = []
        paths, known = [], self._slots.get
        for number, text in enumerate(texts):
            path, parent = [], _ROOT
            for position, token in enumerate(text):
                if (slot := known((parent, token))) is None:
                    if (parent, token) not in planned:
                        planned[parent, token] = len(self._used) + len(new)
                        new.append((number, position))
                    slot = planned[parent, token]
                path.append(parent := slot)
            paths.append(np.array(path))
        return paths, new

    def _free(self, count: int) -> Ints:
        if np.count_nonzero(self._used == 0) < count:
            # A parent is used whenever its child is, so no node outlives its parent.
            oldest = np.sort(self._used)[min(count + SPARE // 4, len(self._used) - 1)]
            self._used[self._used <= min(oldest, self._request - _PROTECTED)] = 0
            used = self._used.tolist()
            self._slots = {node: slot for node, slot in self._slots.items() if used[slot]}
            if (needed := len(self._slots) + count) + SPARE // 4 > len(used):
                self._grow(needed + SPARE)
        return np.flatnonzero(self._used == 0)[:count]

    def _grow(self, capacity: int) -> None:
        """A block at a time, so that the cache is never in memory twice."""
        size = len(self._used)
        for number, old in enumerate(self._memory):
            memory = aligned(*old.shape[:2], capacity, old.shape[3])
            memory[:, :, :size] = old[:, :, :size]
            self._pass.use(number, memory)
            self._memory[number] = memory
        states = aligned(capacity, self._states.shape[1])
        states[:size] = self._states
        self._states, self._used = states, np.pad(self._used, (0, capacity - size))

    def _run(self, tokens: list[int], paths: list[Ints], progress: Progress) -> None:
        slots = [int(path[-1]) for path in paths]
        self._states[slots] = self._pass.states(np.array(tokens), paths, progress)
        self._used[slots] = self._request
        for token, path, slot in zip(tokens, paths, slots, strict=True):
            self._slots[int(path[-2]) if len(path) > 1 else _ROOT, token] = slot
        self.computed += len(tokens)
