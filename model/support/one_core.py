"""Keeps numpy's matrix products on the thread that asks for them."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from threading import RLock
from typing import Any

_turn = RLock()  # the limit holds for the whole process, so two threads must not set and lift it at once


@cache
def _libraries() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


@contextmanager
def one_core() -> Iterator[None]:
    """For small products. Their threads would spin waiting for each other whenever a core is busy."""
    with _turn, _libraries().limit(limits=1, user_api="blas"):
        yield
