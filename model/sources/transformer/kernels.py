"""The rest of a block's arithmetic, as steps: norms, activations and attention.

Every array of activations has a row for each token. A token's result never depends on the other rows.
"""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from model.sources.transformer.jit import (
    FLOAT,
    INT,
    INT32,
    LANES,
    Compiled,
    Function,
    Memory,
    Value,
    Variable,
)
from model.sources.transformer.matrix import Array, padded
from model.sources.transformer.team import Step

_KEYS_AT_ONCE = 32


def _exp(x: Value) -> Value:
    """2**n * exp(r), with r so small that eight terms of the series reach float32's precision."""
    x = x.at_least(-60).at_most(60)
    shifted = x * math.log2(math.e) + 1.5 * 2**23  # rounds, and leaves n in the lowest bits
    n = shifted - 1.5 * 2**23
    r = n.times_plus(355 / 512 - math.log(2), n.times_plus(-355 / 512, x))  # ln 2 in two parts
    series = r * (1 / math.factorial(7)) + 1 / math.factorial(6)
    for power in reversed(range(6)):
        series = series.times_plus(r, 1 / math.factorial(power))
    return series * ((shifted.cast("bitcast", INT32) + 127) << 23).cast("bitcast", FLOAT)


@dataclass(frozen=True)
class Norm:
    """Layer norm with a bias, RMS norm without."""

    weight: Array
    epsilon: float
    bias: Array | None = None

    def of(self, x: Array, y: Array) -> Step:
        arguments = x, y, self.weight, 0 if self.bias is None else self.bias, float(self.epsilon)
        return Step(_norm(len(self.weight), self.bias is not None), arguments, units_per_token=1)


@cache
def _norm(width: int, centred: bool) -> Compiled:
    code, lanes = Function(), math.gcd(width, 2 * LANES)
    row = code.integers[1] * padded(width)
    x, y, weight, bias = code.array() + row, code.array() + row, code.array(), code.array()
    epsilon = code.number()
    total, squares = Variable(code, 0, lanes=lanes), Variable(code, 0, lanes=lanes)
    if centred:
        with code.loop(width, lanes) as i:
            total.set(total + x.vector(i, lanes))
    mean = total.sum() / width
    with code.loop(width, lanes) as i:
        deviation = x.vector(i, lanes) - mean
        squares.set(deviation.times_plus(deviation, squares))
    spread = (squares.sum() / width + epsilon).sqrt()
    with code.loop(width, lanes) as i:
        scaled = (x.vector(i, lanes) - mean) / spread * weight.vector(i, lanes)
        y[i] = scaled + bias.vector(i, lanes) if centred else scaled
    return code.compile()


def activate(x: Array, y: Array, width: int, gated: bool) -> Step:
    """If gated, SiLU of the first half of x times the second half. Otherwise GELU, in its tanh form."""
    return Step(_activate(width, gated), (x, y), units_per_token=1)


@cache
def _activate(width: int, gated: bool) -> Compiled:
    code, lanes = Function(), math.gcd(width, 2 * LANES)
    token = code.integers[1]
    x, y = code.array() + token * padded(2 * width if gated else width), code.array() + token * padded(width)
    with code.loop(width, lanes) as i:
        v = x.vector(i, lanes)
        if gated:
            y[i] = v / (_exp(v * -1) + 1) * x.vector(i + width, lanes)
        else:  # (1 + tanh(u)) / 2 is the sigmoid of 2u
            y[i] = v / (_exp((v + v * v * v * 0.044715) * (-2 * math.sqrt(2 / math.pi))) + 1)
    return code.compile()


@dataclass(frozen=True)
class Attention:
    """The shape of attention. A row of heads holds a token's queries, then its keys, then its values.

    A block's memory is keys and values, by head, by slot. A token's path is the slots of its text, in order,
    so its own slot is at its position.
    """

    heads: int
    key_heads: int
    size: int
    scale: float

    @property
    def row(self) -> int:
        return padded((self.heads + 2 * self.key_heads) * self.size)

    def remember(
        self, heads: Array, norm: Norm | None, turns: Array, memory: Array, slots: NDArray[np.int64]
    ) -> Step:
        """Norms the queries and keys, turns them by each token's cosines and sines, and stores the keys and
        values in the token's slot."""
        scaling = (norm.weight, float(norm.epsilon)) if norm else (0, 0.0)
        arguments = heads, turns, memory, memory.shape[2], slots, *scaling
        return Step(_remember(self, norm is not None), arguments, units_per_token=1)

    def attend(
        self, heads: Array, memory: Array, paths: NDArray[np.int32], positions: NDArray[np.int64], y: Array
    ) -> Step:
        arguments = heads, memory, memory.shape[2], paths, paths.shape[1], positions, y
        return Step(_attend(self), arguments, units_per_token=self.key_heads)


@cache
def _remember(shape: Attention, normed: bool) -> Compiled:
    code, size, half = Function(), shape.size, shape.size // 2
    token = code.integers[1]
    heads, turns = code.array() + token * shape.row, code.array() + token * 2 * size
    memory, capacity, slot = code.array(), code.integer(), code.array(INT)[token]
    weight, epsilon = code.array(), code.number()
    with code.loop(shape.heads + shape.key_heads) as head:
        v = heads.vector(head * size, size)
        if normed:
            v = v / ((v * v).sum() / size + epsilon).sqrt() * weight.vector(head * size, size)
        swapped = v.shuffled(v, [*range(half, size), *range(half)])
        heads[head * size] = v * turns.vector(0, size) + swapped * turns.vector(size, size)
    with code.loop(2 * shape.key_heads) as head:
        memory[(head * capacity + slot) * size] = heads.vector((head + shape.heads) * size, size)
    return code.compile()


@cache
def _attend(shape: Attention) -> Compiled:
    """A few keys at a time serve all the queries that share them, while they are in the processor's cache.
    When a higher score comes, the softmax scales down what it has."""
    code, size, group = Function(), shape.size, shape.heads // shape.key_heads
    tokens, unit = code.integers
    key_head = unit / tokens
    token = unit - key_head * tokens
    queries = code.array() + token * shape.row + key_head * group * size
    memory, capacity = code.array(), code.integer()
    keys, values = (memory + (key_head + first) * capacity * size for first in (0, shape.key_heads))
    path, length = code.array(INT32) + token * code.integer(), code.array(INT)[token] + 1
    y = code.array() + token * padded(shape.heads * size) + key_head * group * size
    scores, highests, totals = code.scratch(_KEYS_AT_ONCE), code.scratch(group), code.scratch(group)
    highest, total, mixed = Variable(code, -1e30), Variable(code, 0), Variable(code, 0, lanes=size)
    lanes = math.gcd(size, LANES)

    def place(position: Value) -> Value:
        return path[position].cast("zext", INT) * size

    def score(query: Memory, key: Memory) -> Value:
        products = query.vector(0, lanes) * key.vector(0, lanes)
        for part in range(lanes, size, lanes):
            products = query.vector(part, lanes).times_plus(key.vector(part, lanes), products)
        return products.sum() * shape.scale

    scores[0] = Variable(code, 0, lanes=_KEYS_AT_ONCE)
    with code.loop(group) as head:
        highests[head], totals[head], y[head * size] = highest, total, mixed
    with code.loop(length, _KEYS_AT_ONCE) as start, code.loop(group) as head:
        count, before = (length - start).at_most(_KEYS_AT_ONCE), highests[head]
        highest.set(before)
        with code.loop(count) as i:
            scores[i] = score(queries + head * size, keys + place(start + i))
            highest.set(highest.at_least(scores[i]))
            for line in range(0, size, 16):  # sixteen numbers to a cache line
                (values + place(start + i) + line).prefetch()
        scores[0] = _exp(scores.vector(0, _KEYS_AT_ONCE) - highest)
        fading = _exp(before - highest)
        total.set(totals[head] * fading)
        mixed.set(y.vector(head * size, size) * fading)
        with code.loop(count) as i:
            total.set(total + scores[i])
            mixed.set(values.vector(place(start + i), size).times_plus(scores[i], mixed))
        highests[head], totals[head], y[head * size] = highest, total, mixed
    with code.loop(group) as head:
        y[head * size] = y.vector(head * size, size) / totals[head]
    return code.compile()
