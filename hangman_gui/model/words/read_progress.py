"""How far the reading of a list has come, told by its long loops to whoever is listening."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import IntEnum
from itertools import chain, islice
from typing import TypeVar

T = TypeVar("T")
_BATCH = 20_000
_listener: ContextVar[Callable[[float], None] | None] = ContextVar("listener", default=None)


class Pass(IntEnum):
    """The passes over a list, in their order. Each has an equal share of the whole."""

    ROWS = 0
    COLUMNS = 1
    WORDS = 2
    SHAPES = 3


@contextmanager
def reported_to(listener: Callable[[float], None]) -> Iterator[None]:
    """Meanwhile, tell the listener the share that is done. It may raise, to stop the reading."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def tracked(items: Iterable[T], total: int, stage: Pass) -> Iterable[T]:
    """The same items, of which there are about `total`, reported in batches as they are taken."""
    if not (listener := _listener.get()) or total < _BATCH:
        return items

    def batches(rest: Iterator[T]) -> Iterator[Iterable[T]]:
        for done in range(0, total, _BATCH):
            listener((stage + done / total) / len(Pass))
            yield islice(rest, _BATCH)
        yield rest

    return chain.from_iterable(batches(iter(items)))
