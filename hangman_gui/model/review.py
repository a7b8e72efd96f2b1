"""A finished game of either kind, move by move."""

from typing import NamedTuple


class Step(NamedTuple):
    """One move, and what the solver makes of it. What it has not worked out yet is empty."""

    number: int  # How many moves came before.
    move: str
    left: int  # The words possible after it, or the replies to it.
    before: str = ""
    after: str = ""
    better: str = ""
    threw: bool = False  # Whether this is the move that threw the game away.


class Review(NamedTuple):
    summary: str
    steps: tuple[Step, ...]
