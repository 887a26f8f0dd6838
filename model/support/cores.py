"""Shares small matrix products between two cores.

Left to itself, numpy splits each product among threads that spin while they wait for each other. With one
core busy, a step of learning then takes several times as long as on one thread.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from threading import RLock
from typing import Any, TypeVar

T = TypeVar("T")

_turn = RLock()  # the limit holds for the whole process, so two threads must not set and lift it at once
_second = ThreadPoolExecutor(1)


@cache
def _libraries() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


@contextmanager
def unsplit_products() -> Iterator[None]:
    """Each product runs on the thread that asks for it."""
    with _turn, _libraries().limit(limits=1, user_api="blas"):
        yield


def in_halves(work: Callable[[slice], T], size: int) -> tuple[T, T]:
    """Both halves of so many rows at once. They are the same halves on any number of cores."""
    with unsplit_products():
        later = _second.submit(work, slice(size // 2, size))
        return work(slice(0, size // 2)), later.result()
