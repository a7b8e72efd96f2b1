"""The frozen snapshots that the widgets draw."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from hangman_gui.model import WordList
from hangman_gui.model.hangman.game import Turn
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.practice import Practice
from hangman_gui.model.hangman.rules import Rules, Setup

if TYPE_CHECKING:
    from hangman_gui.model.wordiff.match import Match


@dataclass(frozen=True, eq=False, repr=False)
class GameState:
    """What both games show."""

    words: WordList
    message: str
    outcome: str  # Empty while the game goes on.
    footnote: str
    hits: Mapping[str, bool]  # For each key that has been used up, whether it hit.
    hinted: str  # The key that a hint has named.
    can_undo: bool
    can_hint: bool
    onward: str  # What the button that starts the next game says.


@dataclass(frozen=True, eq=False, repr=False)
class HangmanState(GameState):
    """A position, and the one before it."""

    setup: Setup
    rules: Rules
    lives_left: int | None  # None while the tightest game is being worked out.
    won: bool
    possible: Family
    before: Family  # The words possible before the last guess.
    counts: tuple[int, ...]  # How many were possible at the start, and after each guess.
    turn: Turn | None
    unproven: bool  # Perfect ran out of time on the last guess.
    answer: tuple[str, ...]  # A letter for each place of the mask, once the game is over.
    clue: str
    has_clue: bool  # There is a clue to ask for.
    practice: Practice | None
    progress: str
    missed: str  # At the end of a practice.

    def follows(self, before: "HangmanState | None") -> bool:
        """Whether one guess leads from that state to this."""
        return bool(before and self.turn and self.before is before.possible)


@dataclass(frozen=True, eq=False, repr=False)
class WordiffState(GameState):
    """A round so far."""

    match: "Match"  # With this round counted, if it is over.
    players: tuple[str, ...]
    to_move: str
    loser: str | None
    path: tuple[str, ...]
    ladder: tuple[tuple[str, str], ...]  # Each word played, after the name of who played it.
    seconds_used: float
    averages: Mapping[str, float]
