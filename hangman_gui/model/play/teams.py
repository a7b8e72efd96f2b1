"""Teams as hangman's guessers. Whose turn it is and the points follow from the guesses and the passes."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from hangman_gui.model.hangman.game import Hangman
from hangman_gui.model.play.hangman_round import HangmanBoard, HangmanRound, Scores
from hangman_gui.model.play.mode import Mode, Result
from hangman_gui.model.storage import codec
from hangman_gui.model.storage.codec import Saved
from hangman_gui.model.words.spelling import BLANK
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr

FEWEST_TEAMS, MOST_TEAMS = 2, 4
BONUS = 3  # For the guess that finishes the word.


@dataclass(frozen=True)
class Teams:
    """The teams that take turns to guess, and their points so far."""

    names: tuple[str, ...]
    turn_limit: int | None = None  # In seconds.
    points: tuple[int, ...] = ()  # From the games before this one; empty if there were none.
    first: int = 0  # The team that opens this game.

    def __post_init__(self) -> None:
        count = len(self.names)
        if not FEWEST_TEAMS <= count <= MOST_TEAMS:
            raise ValueError(tr("Name {fewest} to {most} teams.", fewest=FEWEST_TEAMS, most=MOST_TEAMS))
        if len({name.casefold() for name in self.names}) < count:
            raise ValueError(tr("That name is taken."))
        has_no_time = self.turn_limit is not None and self.turn_limit < 1
        if len(self.points) not in (0, count) or self.first not in range(count) or has_no_time:
            raise ValueError("The points, first team or clock do not fit these teams.")

    def scores(self, game: Hangman, passes: list[int]) -> Scores:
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


@dataclass(frozen=True)
class TeamMode(Mode):
    """A mode in which teams can guess."""

    teams: Teams | None = field(default=None, kw_only=True)

    def after(self, played: Any) -> Self:
        """The points are kept, even of a game that is left, and the next team opens."""
        if not (self.teams and played.begun):
            return self
        first = (self.teams.first + 1) % len(self.teams.names)
        return replace(self, teams=replace(self.teams, points=played.scores().points, first=first))


class TeamRound(HangmanRound):
    """A round of a `TeamMode`. If that has teams, they take turns to guess, and share the lives."""

    mode: TeamMode

    def __init__(self, mode: TeamMode, words: WordList, game: Hangman) -> None:
        super().__init__(mode, words, game)
        self.turn_limit = mode.teams.turn_limit if mode.teams else None
        self.timed = bool(self.turn_limit)
        self._passes: list[int] = []  # For each turn that ran out of time, the guesses made before it.

    @property
    def result(self) -> Result:
        """When several people score, none of them is the player whose statistics these are."""
        result = super().result
        return Result.PLAYED if result and self.scores() else result

    @property
    def undoable(self) -> bool:
        return self.begun or bool(self._passes)

    def pass_turn(self) -> None:
        self._passes.append(len(self.game.turns))

    def undo(self) -> None:
        """Take back a guess or a pass, and give that team its whole time again."""
        self.turn_seconds = 0
        if len(self.game.turns) in self._passes:
            self._passes.pop()
        else:
            super().undo()

    def scores(self) -> Scores | None:
        return self.mode.teams.scores(self.game, self._passes) if self.mode.teams else None

    def board(self) -> HangmanBoard:
        return replace(super().board(), scores=self.scores())

    def encode(self) -> Saved:
        if not (teams := self.mode.teams):
            return super().encode()
        seats = {"names": teams.names, "turn_limit": teams.turn_limit}
        place = {"points": teams.points, "first": teams.first, "passes": self._passes}
        return super().encode() | {"teams": seats | place}

    @classmethod
    def decode(cls, mode: Mode, saved: Saved, words: WordList, played_on: WordList | None = None) -> Self:
        played = super().decode(mode, saved, words, played_on)
        passes = codec.items(codec.optional(saved, "teams", dict) or {}, "passes", int)
        played._passes = sorted(turn for turn in passes if 0 <= turn <= len(played.game.turns))
        return played


def decode_teams(saved: Saved) -> Teams | None:
    if (stored := codec.optional(saved, "teams", dict)) is None:
        return None
    return Teams(
        codec.items(stored, "names", str),
        codec.optional(stored, "turn_limit", int),
        codec.items(stored, "points", int),
        codec.field(stored, "first", int),
    )
