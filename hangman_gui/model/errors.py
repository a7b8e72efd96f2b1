"""What the model raises, and the check of a numeric argument. Each message is fit to show to a player."""

from collections.abc import Iterator
from contextlib import contextmanager


class WordListError(Exception):
    """A file can't be used as a word list. The message names it and the cause."""


class IllegalMove(Exception):
    """The rules don't take this move. Nothing has changed."""


class CantDeal(ValueError):
    """The mode can't be played on this list. The message says why, and the game before goes on."""


@contextmanager
def as_cant_deal() -> Iterator[None]:
    """Turn a ValueError, whose message must be fit for the player, into CantDeal."""
    try:
        yield
    except ValueError as refusal:
        raise CantDeal(str(refusal)) from None


def check_whole(name: str, value: object, least: int, most: int | None = None) -> None:
    """Refuse an argument that is not a whole number in its range."""
    if type(value) is not int or value < least or (most is not None and value > most):
        span = f"from {least} to {most}" if most is not None else f"of {least} or more"
        raise ValueError(f"{name} must be a whole number {span}, not {value!r}.")
