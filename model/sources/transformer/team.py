"""Runs a list of kernels on all the processor's cores, without the interpreter.

A kernel's work is cut into units. The caller posts one kernel at a time on a board, and it and the other
threads take units until none is left. A kernel lasts microseconds, so those threads watch the board instead
of sleeping, and go to sleep only when it has been empty for a few milliseconds.
"""

import ctypes
import os
import sys
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import psutil
from numpy.typing import NDArray

from model.sources.transformer.jit import INT, Compiled, Function, Memory, Value

Argument = NDArray[Any] | int | float

_ROW = 16  # a step in a program: its kernel, its units, its units for each token, and its arguments
_LEFT, _DONE, _STEP, _TOKENS, _UNITS, _YIELD = 0, 16, 1, 2, 3, 32  # places on the board
_WATCHING = 5_000  # looks at an empty board before a thread sleeps
_WAITING = 200_000  # looks at a unit in other hands before the caller lets other programs run
_MOST_THREADS = 8  # more only wait for the memory


@dataclass(frozen=True)
class Step:
    """A kernel with its arguments. It is called with the number of tokens and each unit's number."""

    kernel: Compiled
    arguments: tuple[Argument, ...]
    units: int = 0
    units_per_token: int = 0


class Program:
    """Steps that run one after the other. It keeps their code and their arrays alive."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self._steps = steps
        self._table = np.zeros((len(steps), _ROW), np.int64)
        for row, step in zip(self._table, steps, strict=True):
            words = [step.kernel.address, step.units, step.units_per_token, *map(_word, step.arguments)]
            row[: len(words)] = words

    def run(self, tokens: int) -> None:
        _team().run(self._table, tokens)


def _word(argument: Argument) -> int:
    if isinstance(argument, np.ndarray):
        return argument.ctypes.data
    return int(np.float32(argument).view(np.int32)) if isinstance(argument, float) else argument


def threads() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else _MOST_THREADS
    return min(psutil.cpu_count(logical=False) or 1, allowed, _MOST_THREADS)


def _read(board: Memory, place: int) -> Value:
    return Value(board.code, board.code.builder.load_atomic((board + place).pointer, "acquire", 8, typ=INT))


def _take_a_unit(code: Function, board: Memory, left: Value) -> None:
    """The step is read only once the unit is ours, because until that is done the step cannot change."""
    swap = code.builder.cmpxchg((board + _LEFT).pointer, left.raw, (left - 1).raw, "seq_cst")
    with code.when(Value(code, code.builder.extract_value(swap, 1))):
        step = code.at(board[_STEP], INT)
        code.call_address(step[0], (step + 3).pointer, board[_TOKENS].raw, (board[_UNITS] - left).raw)
        code.builder.atomic_rmw("add", (board + _DONE).pointer, INT(1), "seq_cst")


def _lead() -> Compiled:
    code = Function()
    board, (table, steps) = code.arguments, code.integers
    with code.loop(steps) as number:
        address = table + number * (8 * _ROW)
        step = code.at(address, INT)
        units = step[1] + step[2] * board[_TOKENS]
        board[_STEP], board[_UNITS], board[_DONE] = address, units, Value(code, INT(0))
        code.builder.atomic_rmw("xchg", (board + _LEFT).pointer, units.raw, "seq_cst")
        with code.loop(sys.maxsize) as looks:
            with code.when((left := _read(board, _LEFT)) > 0):
                _take_a_unit(code, board, left)
            with code.when(looks > _WAITING):
                code.call_address(board[_YIELD])
            with code.when(_read(board, _DONE).equals(units)):
                looks.set(sys.maxsize - 1)
    return code.compile()


def _follow() -> Compiled:
    code = Function()
    board = code.arguments
    with code.loop(_WATCHING) as looks:
        with code.when((left := _read(board, _LEFT)) > 0):
            _take_a_unit(code, board, left)
            looks.set(0)
        with code.when(left.equals(0)):
            code.call_address(board[_YIELD])
    return code.compile()


def _yield_address() -> int:
    """Of the system's call that lets another thread have the core."""
    if sys.platform == "win32":
        function = ctypes.windll.kernel32.SwitchToThread
    else:
        function = ctypes.CDLL(None).sched_yield
    return ctypes.cast(function, ctypes.c_void_p).value or 0


class _Team:
    """The threads and their board. Callers take turns, a program each."""

    def __init__(self) -> None:
        self._board = np.zeros(_YIELD + 1, np.int64)
        self._board[_YIELD] = _yield_address()
        self._address = self._board.ctypes.data
        self._code = _lead(), _follow()
        signature = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_int64, ctypes.c_int64)
        self._lead, self._follow = (signature(code.address) for code in self._code)
        self._turn, self._wanted = threading.Lock(), threading.Event()
        for _ in range(threads() - 1):
            threading.Thread(target=self._serve, name="kernels", daemon=True).start()

    def run(self, table: NDArray[np.int64], tokens: int) -> None:
        with self._turn:
            if not self._wanted.is_set():
                self._wanted.set()
            self._board[_TOKENS] = tokens
            self._lead(self._address, table.ctypes.data, len(table))

    def _serve(self) -> None:
        while self._wanted.wait():
            self._follow(self._address, 0, 0)
            self._wanted.clear()


_team = cache(_Team)
