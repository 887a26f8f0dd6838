"""How slow work reports on itself, and how it is stopped."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Called often with the share done, from 0 to 1. It raises `Cancelled` to stop the work."""


class Cancelled(BaseException):
    """Nobody wants the result any more. Like KeyboardInterrupt, it passes `except Exception`."""


def unwatched(share: float) -> None:
    """The progress of work that nobody watches."""


def part(progress: Progress, start: float, end: float) -> Progress:
    """The progress of one part of a larger job."""
    return lambda share: progress(start + share * (end - start))
