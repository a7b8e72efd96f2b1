"""Whether a game can be won against the opponent in play, and with how few lives."""

from typing import NamedTuple

from hangman_gui.model.cancellation import Stop, after, never
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.rules import MOST_LIVES, Opponent
from hangman_gui.model.hangman.solver import against_cheater
from hangman_gui.model.hangman.solver.against_honest import words_found
from hangman_gui.model.hangman.solver.bounds import Bounds, bounds

# An offer of lives must come soon: the steps to prove that it is needed, and then that it is the least.
UNWINNABLE_STEPS, OFFER_STEPS = 400_000, 5_000


class Verdict(NamedTuple):
    """What is proven about a position. Against Honest luck counts, so there are only the odds."""

    opponent: Opponent
    words: int  # How many candidates there are.
    can_win: bool | None = None  # Whether the right guesses are sure to win. None if that is not proven.
    misses: int = 0  # If they are, against a cheater: the most that they miss.
    found: int | None = None  # Against Honest: how many of the candidates the hints would find in time.

    @property
    def settled(self) -> bool:
        return self.can_win is not None or self.found is not None

    @property
    def strength(self) -> tuple[bool, int]:
        """Of two verdicts on one position, the stronger says more."""
        return self.settled, -self.misses


class Tightest(NamedTuple):
    """The fewest lives with which the right guesses are sure to win."""

    opponent: Opponent
    misses: Bounds

    @property
    def lives(self) -> int:
        return min(self.misses.high + 1, MOST_LIVES)

    @property
    def enough(self) -> bool:
        """Whether `lives` is proven to be enough. If `misses` is exact too, fewer are proven not to be."""
        return self.lives > self.misses.high


def judge(position: Family, lives_left: int, opponent: Opponent, stop: Stop = never) -> Verdict:
    """The verdict on a position: as much as is proven when `stop` comes."""
    if opponent is Opponent.HONEST:
        found = words_found(position, lives_left, stop)
        return Verdict(opponent, position.size, found == position.size or None, found=found)
    misses = _fewest_misses(position, opponent, stop, lives_left)
    can_win = True if misses.high < lives_left else False if misses.low >= lives_left else None
    return Verdict(opponent, position.size, can_win, misses.high)


def tightest_lives(position: Family, opponent: Opponent, stop: Stop = never) -> Tightest:
    return Tightest(opponent, _fewest_misses(position, opponent, stop))


def lives_needed(position: Family, lives: int, opponent: Opponent, stop: Stop = never) -> Tightest | None:
    """The lives that would do, if these are proven to be too few to win at all."""
    if judge(position, lives, opponent, after(UNWINNABLE_STEPS, stop)).can_win is not False:
        return None
    return tightest_lives(position, opponent, after(OFFER_STEPS, stop))


def _fewest_misses(position: Family, opponent: Opponent, stop: Stop, limit: int | None = None) -> Bounds:
    """The misses that the best guessing can't be sure to avoid. `limit` is as in `bounds`.

    To be sure of whichever word Honest picked is to beat perfect cheating.
    """
    return (against_cheater.bounds if opponent is Opponent.CHEATER else bounds)(position, stop, limit)
