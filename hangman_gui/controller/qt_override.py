"""The mark of a method that Qt calls."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


def override(method: Callable[P, R]) -> Callable[P, R]:
    """Make an error in the method an exception, and not a crash.

    Python 3.11 makes an exception's object only once it is caught, and PySide 6.12 reads the arguments of
    one that leaves an override without checking that it has been made.
    """

    @wraps(method)
    def caught(*args: P.args, **kwargs: P.kwargs) -> R:
        try:
            return method(*args, **kwargs)
        except Exception:
            raise

    return caught
