"""A finished game of either kind, move by move."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Step:
    """One move, and what the solver makes of it. What it has not worked out yet is empty."""

    number: int  # How many moves came before.
    move: str
    left: int  # The words possible after it, or the replies to it.
    before: str = ""
    after: str = ""
    better: str = ""
    threw: bool = False  # Whether this is the move that threw the game away.


@dataclass(frozen=True)
class Review:
    summary: str
    steps: tuple[Step, ...]
