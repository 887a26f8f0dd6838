"""The key-value cache, as a tree of tokens.

Texts that begin alike share their first nodes, so Back, a forced token, an edited prompt and ten
continuations at once all compute only the tokens that are new. Those go through the network together.
"""

from collections.abc import Sequence

import numpy as np

from model.sources.transformer.checkpoint import Array
from model.sources.transformer.network import Network
from model.support.progress import Progress, part

_ROOT = -1
_SPARE = 256  # slots beyond those in use
_PIECE = 128  # tokens in one pass


class Cache:
    def __init__(self, network: Network) -> None:
        self._network = network
        self._slots: dict[tuple[int, int], int] = {}  # (parent's slot, token) → slot, parents first
        empty = np.empty((2, network.key_heads, 0, network.head_size), np.float32)
        self._memory = [empty] * len(network.blocks)
        self._states = np.empty((0, network.embedding.shape[1]), np.float32)
        self.computed = 0  # tokens that have gone through the network

    def states(self, texts: Sequence[Sequence[int]], progress: Progress) -> Array:
        """The final state of each text's last token."""
        paths, new = self._plan(texts)
        if len(self._slots) + len(new) > len(self._states):
            kept = sorted({slot for path in paths for slot in path if slot < len(self._slots)})
            self._shrink(kept, len(kept) + len(new) + _SPARE)
            paths, new = self._plan(texts)
        nodes = list(new.items())
        for start in range(0, len(nodes), _PIECE):
            self._run(nodes[start : start + _PIECE], part(progress, start / len(new), (start + 1) / len(new)))
        return self._states[[path[-1] for path in paths]]

    def _plan(
        self, texts: Sequence[Sequence[int]]
    ) -> tuple[list[list[int]], dict[tuple[int, int], tuple[list[int], int]]]:
        """Each text's slots, and for each new node a path that holds it and its position there."""
        slots, paths, new = dict(self._slots), [], {}
        for text in texts:
            path: list[int] = []
            for token in text:
                node = (path[-1] if path else _ROOT, token)
                if node not in slots:
                    slots[node], new[node] = len(slots), (path, len(path))
                path.append(slots[node])
            paths.append(path)
        return paths, new

    def _shrink(self, kept: list[int], capacity: int) -> None:
        moved = {_ROOT: _ROOT} | {slot: place for place, slot in enumerate(kept)}
        slots = self._slots.items()
        self._slots = {
            (moved[parent], token): moved[slot] for (parent, token), slot in slots if slot in moved
        }
        for number, old in enumerate(self._memory):
            self._memory[number] = np.empty((*old.shape[:2], capacity, old.shape[3]), np.float32)
            self._memory[number][:, :, : len(kept)] = old[:, :, kept]
        states, self._states = self._states[kept], np.empty((capacity, self._states.shape[1]), np.float32)
        self._states[: len(kept)] = states

    def _run(self, nodes: list[tuple[tuple[int, int], tuple[list[int], int]]], progress: Progress) -> None:
        first, end = len(self._slots), len(self._slots) + len(nodes)
        sees = np.zeros((len(nodes), end), bool)
        for row, (_, (path, position)) in enumerate(nodes):
            sees[row, path[: position + 1]] = True
        # Leaving out other branches also makes a token's result the same whatever else is in the cache.
        seen = np.flatnonzero(sees.any(0))

        def remember(block: int, keys: Array, values: Array) -> tuple[Array, Array]:
            memory = self._memory[block]
            memory[0, :, first:end], memory[1, :, first:end] = keys.swapaxes(0, 1), values.swapaxes(0, 1)
            memory = memory[:, :, :end] if len(seen) == end else memory.take(seen, 2)
            return memory[0], memory[1]

        ids, positions = np.array([(token, position) for (_, token), (_, position) in nodes]).T
        self._states[first:end] = self._network.states(ids, positions, ~sees[:, seen], remember, progress)
        self._slots.update((node, first + row) for row, (node, _) in enumerate(nodes))
        self.computed += len(nodes)
