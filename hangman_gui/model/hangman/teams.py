"""Friends or teams as hangman's guessers. Whose turn it is and the points follow from the moves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from hangman_gui.model.hangman.game import Hangman, Status
from hangman_gui.model.words.spelling import BLANK
from hangman_gui.translation import tr

FEWEST_TEAMS, MOST_TEAMS = 2, 4
BONUS = 3  # For the guess that finishes the word.


class Hider(StrEnum):
    """Who hides the word."""

    FRIENDS = "friends"  # Two of them, each in turn for the other.
    PERSON = "person"  # One who does not guess, such as the teacher.
    LIST = "list"  # Its words come once each, and then the match is over.
    COMPUTER = "computer"

    def unnamed(self, number: int) -> str:
        """What a friend or a team with no name is called."""
        if self is Hider.FRIENDS:
            return tr("Player {number}", number=number)
        return tr("Team {number}", number=number)


class Scores(NamedTuple):
    """How things stand when several people play."""

    names: tuple[str, ...]
    points: tuple[int, ...]
    to_move: int  # Once a word is found, who found it.
    gain: int = 0  # The points of the last guess.
    passed: bool = False  # The last turn ran out of time.
    turn_limit: int | None = None
    is_final: bool = False  # The match is over, and the leaders have won.

    @property
    def leaders(self) -> list[str]:
        return [name for name, own in zip(self.names, self.points, strict=True) if own == max(self.points)]


@dataclass(frozen=True)
class Teams:
    """Who plays, and how far their match has come. The defaults are two friends with no names."""

    names: tuple[str, ...] = ("", "")
    turn_limit: int | None = None  # In seconds. Two friends have no clock.
    hider: Hider = Hider.FRIENDS
    most_words: int | None = None  # In a match through the list. None means all of them.
    points: tuple[int, ...] = ()  # From the games before this one; empty if there were none.
    first: int = 0  # The team that opens this game, or the friend who hides its word.
    played: tuple[str, ...] = ()  # The list's words that the match has had before this one.

    def __post_init__(self) -> None:
        count = len(self.names)
        if not FEWEST_TEAMS <= count <= (FEWEST_TEAMS if self.hider is Hider.FRIENDS else MOST_TEAMS):
            raise ValueError(tr("Name {fewest} to {most} teams.", fewest=FEWEST_TEAMS, most=MOST_TEAMS))
        if len({name.casefold() for name in self.shown_names}) < count:
            raise ValueError(tr("That name is taken."))
        too_few = any(limit is not None and limit < 1 for limit in (self.turn_limit, self.most_words))
        if len(self.points) not in (0, count) or self.first not in range(count) or too_few:
            raise ValueError("The points, first team, clock or number of words do not fit these teams.")

    @property
    def shown_names(self) -> tuple[str, ...]:
        return tuple(name or self.hider.unnamed(number) for number, name in enumerate(self.names, 1))

    def afresh(self) -> Self:
        """The same people, at the start of a match."""
        return replace(self, points=(), first=0, played=())

    def set_up(
        self, names: Sequence[str], turn_limit: int | None, hider: Hider, most_words: int | None
    ) -> Self:
        """Other names or another clock leave the points as they are. Anything else starts a new match.

        Past the first two, a blank name is no team.
        """
        seated = *names[:FEWEST_TEAMS], *filter(None, () if hider is Hider.FRIENDS else names[FEWEST_TEAMS:])
        goes_on = (self.hider, self.most_words, len(self.names)) == (hider, most_words, len(seated))
        match = self if goes_on else self.afresh()
        return replace(match, names=seated, turn_limit=turn_limit, hider=hider, most_words=most_words)

    def scores(self, game: Hangman, passes: Sequence[int], is_over: bool) -> Scores:
        """A hit scores each place that it fills, and keeps the turn. A miss passes it, as the clock does.

        Of two friends, the guesser gets a point for a word that is found, and the other for one that is not.
        """
        count, mask, gain = len(self.names), game.start.mask, 0
        points, seat = list(self.points or [0] * count), self.first
        if self.hider is Hider.FRIENDS:
            points[1 - seat if game.status is Status.WON else seat] += is_over
            return Scores(self.shown_names, tuple(points), 1 - seat)
        for number, turn in enumerate(game.turns):
            seat += passes.count(number)
            gain = mask.count(BLANK) - turn.mask.count(BLANK) + BONUS * (BLANK not in turn.mask)
            points[seat % count] += gain
            mask, seat = turn.mask, seat + (not turn.hit)
        passed = passes.count(len(game.turns))
        to_move = (seat + passed) % count
        return Scores(self.shown_names, tuple(points), to_move, gain, bool(passed), self.turn_limit)


TWO_FRIENDS = Teams()
