"""Slow work: how it is told to stop, and the `Request` that a coroutine awaits to have it done."""

from collections.abc import Callable, Coroutine, Generator
from contextvars import ContextVar
from itertools import count
from time import monotonic
from typing import Any, Generic, TypeVar, TypeVarTuple

Stop = Callable[[], bool]
SMALL = 120_000  # The characters of a list that can be gone through in a frame or two.

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Listener = Callable[[Any], object]
Awaiting = Coroutine["Request[Any]", Any, T]  # What an `async def` that awaits only Requests returns.

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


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


def is_small(characters: int) -> bool:
    """Whether work on so much text is `quick`: done sooner than the worker could be asked."""
    return characters < SMALL


def report(news: object) -> None:
    """From inside slow work, pass news to its request's `on_news`. It may raise `Stopped`."""
    if listener := _listener.get():
        listener(news)


class Request(Generic[T]):
    """A picklable call of `work(*args, stop)`. Awaiting it gives what that returns, or raises what it raises.

    `stop()` turns true after `seconds`, or when the answer is no longer wanted. The window first waits for
    `pause` seconds, so that people can follow. A `quick` request is run on the spot. Work that is a generator
    reports each thing that it yields. If the work can't be done at all, `await` raises `Stopped`.
    """

    def __init__(
        self,
        work: Callable[[*Arguments, Stop], T],
        *args: *Arguments,
        seconds: float | None = None,
        pause: float = 0,
        quick: bool = False,
        on_news: Listener | None = None,
    ) -> None:
        self._work: Callable[..., T] = work
        self._args: tuple[object, ...] = args
        self.seconds, self.pause, self.quick, self.on_news = seconds, pause, quick, on_news

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"on_news": None}  # The listener stays in the process that asked.

    def __await__(self) -> Generator[object, Any, T]:
        answer: T = self.run(deadline(self.seconds)) if self.quick else (yield self)
        return answer

    def run(self, stop: Stop = never) -> T:
        """Do the work here and now."""
        token = _listener.set(self.on_news)
        try:
            answer = self._work(*self._args, stop)
            for news in answer if isinstance(answer, Generator) else ():
                report(news)
            return answer
        finally:
            _listener.reset(token)

    def outcome(self, stop: Stop = never) -> object:
        """Do the work, and give what `advance` takes: its answer, or the exception that it raised."""
        try:
            answer = self.run(stop)
        except Exception as error:
            return error
        return None if isinstance(answer, Generator) else answer


def advance(coroutine: Awaiting[object], outcome: object = None) -> Request[Any] | None:
    """Start a coroutine, or give it its last request's outcome. Return its next request, if it has one."""
    try:
        return coroutine.throw(outcome) if isinstance(outcome, Exception) else coroutine.send(outcome)
    except StopIteration:
        return None
