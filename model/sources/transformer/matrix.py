"""A matrix of weights in the precision of its file, and its product with float32 vectors.

Its rows are kept in panels, each with the weights for one input side by side. The product reads a panel from
start to end, widens each vector of weights in a register, and uses it for several tokens. Each sum is added
up in the same order however many tokens there are.
"""

import math
from functools import cache
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import DTypeLike, NDArray

from model.sampling import Ints
from model.sources.transformer import jit
from model.sources.transformer.jit import LANES, Compiled, Function, Memory, Value, Variable
from model.sources.transformer.team import Step

Array = NDArray[np.float32]

PANEL = 2 * LANES  # rows
_UNIT = 2  # panels
_TILE = 6  # tokens at a time: their sums fill twelve of sixteen registers
_AHEAD = 1024  # bytes


def padded(size: int) -> int:
    """The length of a row that holds so many numbers, with room for the rest of the last unit."""
    return size + -size % (_UNIT * PANEL)


def aligned(*shape: int, dtype: DTypeLike = np.float32) -> NDArray[Any]:
    """Zeros that start on a cache line."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    space = np.zeros(size + 64, np.uint8)
    return space[-space.ctypes.data % 64 :][:size].view(dtype).reshape(shape)


def kept_as(dtype: DTypeLike) -> np.dtype[Any]:
    """As stored, unless the processor has no instruction to widen it."""
    return np.dtype(np.float32 if dtype == np.float16 and not jit.WIDENS_FLOAT16 else dtype)


class Matrix:
    """Weights, outputs by inputs, with a bias that starts as zero."""

    def __init__(self, outputs: int, inputs: int, dtype: DTypeLike) -> None:
        self.outputs, self.inputs = outputs, inputs
        self._panels = aligned(padded(outputs) // PANEL, inputs, PANEL, dtype=kept_as(dtype))
        self.bias: Array = aligned(padded(outputs))

    def fill(self, start: int, rows: NDArray[Any]) -> None:
        """`start` is the first row of a panel."""
        if len(rows) % PANEL:
            rows = np.concatenate((rows, np.zeros((-len(rows) % PANEL, self.inputs), rows.dtype)))
        bits = f"u{self._panels.itemsize}"  # numpy moves integers faster than bfloat16
        panels = rows.astype(self._panels.dtype, copy=False).view(bits).reshape(-1, PANEL, self.inputs)
        self._panels.view(bits)[start // PANEL :][: len(panels)] = panels.swapaxes(1, 2)

    def rows(self, numbers: Ints) -> Array:
        return self._panels[numbers // PANEL, :, numbers % PANEL].astype(np.float32)

    def times(self, x: Array, y: Array, scale: float = 1.0, add: bool = False) -> Step:
        """Sets each token's row of y to scale * (weights @ x + bias), or adds that to it."""
        sizes = self.inputs, x.shape[1], y.shape[1]
        arguments = self._panels, self.bias, x, y, *sizes, float(scale), int(add)
        return Step(_product(self._panels.dtype), arguments, units=len(self._panels) // _UNIT)


def _widened(weights: Memory) -> list[Value]:
    """One input's weights in a panel, as two vectors."""
    if weights.element == jit.INT32:  # two bfloat16s, each the upper half of a float32
        pairs = weights.vector(0, LANES)
        return [half.cast("bitcast", jit.FLOAT) for half in (pairs << 16, pairs & -0x10000)]
    return [weights.vector(start, LANES).cast("fpext", jit.FLOAT) for start in (0, LANES)]


@cache
def _product(dtype: np.dtype[Any]) -> Compiled:
    code, paired = Function(), dtype == ml_dtypes.bfloat16
    weights = code.array(jit.INT32 if paired else jit.HALF if dtype == np.float16 else jit.FLOAT)
    bias, x, y = code.array(), code.array(), code.array()
    inputs, x_row, y_row = code.integer(), code.integer(), code.integer()
    scale, add = code.number(), code.integer()
    tokens, unit = code.integers
    stride, ahead = (LANES, _AHEAD // 4) if paired else (PANEL, _AHEAD // dtype.itemsize)
    order = [lane // 2 + lane % 2 * LANES if paired else lane for lane in range(PANEL)]

    def tile(panels: list[Value], rows: list[Value]) -> None:
        sums = [[[Variable(code, 0, lanes=LANES) for _ in range(2)] for _ in panels] for _ in rows]
        starts = [weights + panel * inputs * stride for panel in panels]
        sources = [x + row * x_row for row in rows]
        with code.loop(inputs) as column:
            for place, start in enumerate(starts):
                (start + column * stride + ahead).prefetch()
                halves = _widened(start + column * stride)
                for source, row_sums in zip(sources, sums, strict=True):
                    number = source[column]
                    for half, total in zip(halves, row_sums[place], strict=True):
                        total.set(half.times_plus(number, total))
        for row, row_sums in zip(rows, sums, strict=True):
            for panel, (first, second) in zip(panels, row_sums, strict=True):
                target, result = y + row * y_row + panel * PANEL, Variable(code, 0, lanes=PANEL)
                result.set((first.shuffled(second, order) + bias.vector(panel * PANEL, PANEL)) * scale)
                with code.when(add > 0):
                    result.set(result + target.vector(0, PANEL))
                target[0] = result

    with code.loop(tokens, _TILE) as token:
        for count in range(1, _TILE + 1):
            together = _UNIT if _UNIT * count <= _TILE else 1
            with code.when((tokens - token).at_most(_TILE).equals(count)), code.loop(_UNIT, together) as done:
                tile([unit * _UNIT + done + n for n in range(together)], [token + n for n in range(count)])
    return code.compile()
