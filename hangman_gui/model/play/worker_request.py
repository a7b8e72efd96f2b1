"""Slow work that a Session waits for."""

from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from hangman_gui.model.cancellation import Stop, never

T = TypeVar("T")


class CantDeal(ValueError):
    """The mode can't be played on this list. The message says why, and the game before goes on."""


@contextmanager
def as_cant_deal() -> Iterator[None]:
    """Turn a ValueError, whose message must be fit for the player, into CantDeal."""
    try:
        yield
    except ValueError as refusal:
        raise CantDeal(str(refusal)) from None


class Request(Generic[T]):
    """A picklable call of `work(*args, stop)`. A mode or round gets its answer with `await`.

    Whoever runs it stops it after `seconds`, and first waits for `pause`, so that people can follow.
    A `quick` one is run on the spot. If the work can't be done, `await` raises `Stopped`.
    """

    def __init__(
        self,
        work: Callable[..., T],
        *args: Any,
        seconds: float | None = None,
        pause: float = 0,
        quick: bool = False,
    ) -> None:
        self.work, self.args, self.seconds, self.pause, self.quick = work, args, seconds, pause, quick

    def run(self, stop: Stop = never) -> T | CantDeal:
        try:
            return self.work(*self.args, stop)
        except CantDeal as refusal:  # It is an answer, and crosses from the worker as one.
            return refusal

    def __await__(self) -> Generator["Request[T]", Any, T]:
        answer: T | CantDeal = self.run() if self.quick else (yield self)
        if isinstance(answer, CantDeal):
            raise answer
        return answer
