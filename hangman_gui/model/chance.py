"""Random choices that a seed repeats in any version of Python, which promises that only of `random()`."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from random import Random
from typing import TypeVar

T = TypeVar("T")


def pick(rng: Random, items: Sequence[T], weights: Iterable[int] | None = None) -> T:
    """One of the items, each as likely as its weight."""
    totals = range(1, len(items) + 1) if weights is None else list(accumulate(weights))
    return items[bisect_right(totals, int(rng.random() * totals[-1]))]


def shuffled(rng: Random, items: Iterable[T]) -> list[T]:
    return sorted(items, key=lambda _: rng.random())
