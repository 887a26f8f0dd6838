"""The settings that hold for the whole process. Nothing else in the app changes any."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def starting() -> Iterator[None]:
    """Wraps the imports and the building of the window."""
    # Qt gives up the interpreter at most calls, and by default would wait 5 ms to have it back from a worker.
    sys.setswitchinterval(0.0001)
    # Starting makes much that lasts, and collecting meanwhile would add a tenth to its time.
    gc.set_threshold(100_000)
    try:
        yield
    finally:
        gc.freeze()  # a full collection would otherwise walk all of Qt's classes, for several frames
        gc.set_threshold(2000)


@contextmanager
def collecting_on_this_thread() -> Iterator[None]:
    """Wraps the event loop. A worker that collected garbage could crash in deleting Qt's objects."""
    from pyqtgraph.util.garbage_collector import GarbageCollector

    collector = GarbageCollector(interval=0.25)
    try:
        yield
    finally:
        collector.timer.stop()
        gc.collect()
        gc.enable()
