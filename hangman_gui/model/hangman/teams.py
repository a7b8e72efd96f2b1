"""Teams as hangman's guessers. Whose turn it is and the points follow from the guesses and the passes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hangman_gui.model.hangman.game import Hangman
from hangman_gui.model.words.spelling import BLANK
from hangman_gui.translation import tr

FEWEST_TEAMS, MOST_TEAMS = 2, 4
BONUS = 3  # For the guess that finishes the word.


class Scores(NamedTuple):
    """How things stand when several people play."""

    names: tuple[str, ...]  # The teams'. Two friends have none.
    points: tuple[int, ...]
    to_move: int  # Once a word is found, who found it.
    gain: int = 0  # The points of the last guess.
    passed: bool = False  # The last turn ran out of time.
    turn_limit: int | None = None


@dataclass(frozen=True)
class Teams:
    """The teams that take turns to guess, and their points so far."""

    names: tuple[str, ...]
    turn_limit: int | None = None  # In seconds.
    points: tuple[int, ...] = ()  # From the games before this one; empty if there were none.
    first: int = 0  # The team that opens this game.
    against_computer: bool = False  # Otherwise a person, such as the teacher, sets each word.

    def __post_init__(self) -> None:
        count = len(self.names)
        if not FEWEST_TEAMS <= count <= MOST_TEAMS:
            raise ValueError(tr("Name {fewest} to {most} teams.", fewest=FEWEST_TEAMS, most=MOST_TEAMS))
        if len({name.casefold() for name in self.names}) < count:
            raise ValueError(tr("That name is taken."))
        has_no_time = self.turn_limit is not None and self.turn_limit < 1
        if len(self.points) not in (0, count) or self.first not in range(count) or has_no_time:
            raise ValueError("The points, first team or clock do not fit these teams.")

    def scores(self, game: Hangman, passes: Sequence[int]) -> Scores:
        """A hit scores each place that it fills, and keeps the turn. A miss passes it, as the clock does."""
        count, mask, gain = len(self.names), game.start.mask, 0
        points, seat = list(self.points or [0] * count), self.first
        for number, turn in enumerate(game.turns):
            seat += passes.count(number)
            gain = mask.count(BLANK) - turn.mask.count(BLANK) + BONUS * (BLANK not in turn.mask)
            points[seat % count] += gain
            mask, seat = turn.mask, seat + (not turn.hit)
        passed = passes.count(len(game.turns))
        return Scores(self.names, tuple(points), (seat + passed) % count, gain, bool(passed), self.turn_limit)
