"""What the model families share: a stack of attention and feed-forward blocks."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from model.sampling import Ints
from model.sources.transformer.kernels import Attention, Norm, activate
from model.sources.transformer.matrix import Array, Matrix, aligned, padded
from model.sources.transformer.team import Program
from model.support.progress import Progress

PIECE = 48  # tokens in one pass
MAX_WINDOW = 8192


@dataclass(frozen=True)
class Block:
    """The weights of one layer. Where `up` gives twice what `down` takes, half of it is a gate."""

    attention_norm: Norm
    query_key_value: Matrix
    attention_out: Matrix
    feed_forward_norm: Norm
    up: Matrix
    down: Matrix
    head_norm: Norm | None = None  # of each query head and then each key head


@dataclass(frozen=True)
class Network:
    """A model's weights and sizes."""

    embedding: Matrix
    blocks: list[Block]
    final_norm: Norm
    head: Matrix
    attention: Attention
    window: int
    position_embedding: Matrix | None = None
    rotary_frequencies: Array | None = None
    embedding_scale: float = 1.0
    residual_scale: float = 1.0
    logit_scale: float = 1.0

    def logits(self, states: Array) -> Array:
        states, logits = np.ascontiguousarray(states), aligned(len(states), padded(self.head.outputs))
        Program([self.head.times(states, logits, self.logit_scale)]).run(len(states))
        return logits[:, : self.head.outputs]


class Pass:
    """The way of up to PIECE tokens through a network, laid out once over arrays that it reuses."""

    def __init__(self, network: Network) -> None:
        self._network, first = network, network.blocks[0]
        self._x, self._normed, self._heads, self._mixed, self._raised, self._active = (
            aligned(PIECE, padded(width))
            for width in (
                network.embedding.inputs,
                network.embedding.inputs,
                first.query_key_value.outputs,
                first.attention_out.inputs,
                first.up.outputs,
                first.down.inputs,
            )
        )
        self._turns = aligned(PIECE, 2, network.attention.size)  # cosines and sines
        self._turns[:, 0] = 1
        self._paths = np.zeros((PIECE, min(network.window, MAX_WINDOW)), np.int32)
        self._slots, self._positions = np.zeros((2, PIECE), np.int64)
        self._blocks: dict[int, Program] = {}
        self._finish = Program([network.final_norm.of(self._x, self._normed)])

    def use(self, number: int, memory: Array) -> None:
        """Lay out a block, with the array that holds its keys and values."""
        block, attention = self._network.blocks[number], self._network.attention
        x, normed, heads, scale = self._x, self._normed, self._heads, self._network.residual_scale
        self._blocks[number] = Program(
            [
                block.attention_norm.of(x, normed),
                block.query_key_value.times(normed, heads),
                attention.remember(heads, block.head_norm, self._turns, memory, self._slots),
                attention.attend(heads, memory, self._paths, self._positions, self._mixed),
                block.attention_out.times(self._mixed, x, scale, add=True),
                block.feed_forward_norm.of(x, normed),
                block.up.times(normed, self._raised),
                activate(self._raised, self._active, block.down.inputs, block.up.outputs > block.down.inputs),
                block.down.times(self._active, x, scale, add=True),
            ]
        )

    def states(self, ids: Ints, paths: Sequence[Ints], progress: Progress) -> Array:
        """The final state of each token. Its path is the slots of its text, ending with its own."""
        network, count, width = self._network, len(ids), self._network.embedding.inputs
        for row, path in enumerate(paths):
            self._paths[row, : len(path)] = path
            self._slots[row], self._positions[row] = path[-1], len(path) - 1
        positions = self._positions[:count]
        self._x[:count, :width] = network.embedding.rows(ids) * network.embedding_scale
        if network.position_embedding:
            self._x[:count, :width] += network.position_embedding.rows(positions)
        if network.rotary_frequencies is not None:
            angles = positions.astype(np.float32)[:, None] * network.rotary_frequencies
            cos, sin = np.cos(angles), np.sin(angles)
            self._turns[:count] = np.hstack((cos, cos, -sin, sin)).reshape(count, 2, -1)
        for number, block in self._blocks.items():
            progress(number / len(self._blocks))
            block.run(count)
        self._finish.run(count)
        return self._normed[:count, :width]
