"""How a search of either game is told to stop."""

from collections.abc import Callable
from itertools import count
from time import monotonic

Stop = Callable[[], bool]


class Stopped(Exception):
    """The search was told to stop. What it had done is kept for the next."""


def never() -> bool:
    return False


def deadline(seconds: float | None, stop: Stop = never) -> Stop:
    """A stop that also comes after so many seconds from now."""
    if seconds is None:
        return stop
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds >= 0:
        raise ValueError(f"seconds must be a number of 0 or more, not {seconds!r}.")
    start = monotonic()
    return lambda: monotonic() - start >= seconds or stop()


def after(steps: int, stop: Stop = never) -> Stop:
    """A stop that also comes after so many steps of a search."""
    taken = count()
    return lambda: next(taken) >= steps or stop()
