"""What the model families share: a stack of attention and feed-forward blocks."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from model.sampling import Ints
from model.sources.transformer.checkpoint import Array, Checkpoint
from model.support.progress import Progress

Layer = Callable[[Array], Array]
Remember = Callable[[int, Array, Array], tuple[Array, Array]]
"""Takes a block's number and the new tokens' keys and values. Gives those of all the tokens in sight."""


@dataclass(frozen=True)
class Linear:
    weight: Array  # outputs by inputs, the layout that is fastest for one token
    bias: Array | None = None

    def __call__(self, x: Array) -> Array:
        # For two or three tokens, separate products are faster than one.
        y: Array = np.stack([self.weight @ row for row in x]) if 1 < len(x) < 4 else (self.weight @ x.T).T
        if self.bias is not None:
            y += self.bias
        return y


@dataclass(frozen=True)
class Norm:
    """Layer norm with a bias, RMS norm without."""

    weight: Array
    epsilon: float
    bias: Array | None = None

    def __call__(self, x: Array) -> Array:
        width = x.shape[-1]
        if self.bias is not None:
            x = x - x.sum(-1, keepdims=True) / width
        y: Array = x / np.sqrt(np.vecdot(x, x)[..., None] / width + self.epsilon)
        y *= self.weight
        if self.bias is not None:
            y += self.bias
        return y


@dataclass(frozen=True)
class Block:
    attention_norm: Norm
    query_key_value: Linear
    attention_out: Linear
    feed_forward_norm: Norm
    feed_forward: Layer
    head_norm: Norm | None = None  # of each query head and then each key head


@dataclass(frozen=True)
class Network:
    embedding: Array
    blocks: list[Block]
    final_norm: Norm
    head: Linear
    heads: int
    key_heads: int
    head_size: int
    window: int
    position_embedding: Array | None = None
    rotary_frequencies: Array | None = None

    def states(
        self, ids: Ints, positions: Ints, hidden: NDArray[np.bool_], remember: Remember, progress: Progress
    ) -> Array:
        """The final state of each new token. `hidden[i, j]` keeps token i from attending to token j."""
        x: Array = self.embedding[ids]
        if self.position_embedding is not None:
            x += self.position_embedding[positions]
        rotate = self._rotation(positions)
        mask = np.where(hidden, np.float32(-np.inf), np.float32(0)) if hidden.any() else None
        placed = self.heads + self.key_heads
        for number, block in enumerate(self.blocks):
            progress(number / len(self.blocks))
            heads = block.query_key_value(block.attention_norm(x)).reshape(len(x), -1, self.head_size)
            both = rotate(block.head_norm(heads[:, :placed]) if block.head_norm else heads[:, :placed])
            keys, values = remember(number, both[:, self.heads :], heads[:, placed:])
            x += block.attention_out(self._attend(both[:, : self.heads], keys, values, mask))
            x += block.feed_forward(block.feed_forward_norm(x))
        return self.final_norm(x)

    def _rotation(self, positions: Ints) -> Layer:
        if self.rotary_frequencies is None:
            return lambda x: x
        angles = positions.astype(np.float32)[:, None, None] * self.rotary_frequencies
        cos, sin = np.tile(np.cos(angles), 2), np.concatenate((-np.sin(angles), np.sin(angles)), -1)
        swapped = np.roll(np.arange(self.head_size), self.head_size // 2)
        return lambda x: x * cos + x.take(swapped, -1) * sin

    def _attend(self, queries: Array, keys: Array, values: Array, mask: Array | None) -> Array:
        count = len(queries)
        grouped = (queries * self.head_size**-0.5).swapaxes(0, 1).reshape(self.key_heads, -1, self.head_size)
        weights = grouped @ keys.swapaxes(1, 2)
        if mask is not None:
            by_head = weights.reshape(self.heads, count, -1)
            by_head += mask
        weights -= weights.max(-1, keepdims=True)
        np.exp(weights, out=weights)
        mixed: Array = weights @ values / weights.sum(-1, keepdims=True)
        return mixed.reshape(self.heads, count, -1).swapaxes(0, 1).reshape(count, -1)


def output_head(checkpoint: Checkpoint, embedding: Array, tied: bool) -> Linear:
    if tied:
        checkpoint.skip("lm_head.weight")
    return Linear(embedding if tied else checkpoint.tensor("lm_head.weight", *embedding.shape))
