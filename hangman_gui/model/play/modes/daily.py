"""A day's three games, which are the same for everyone on a list. Only the first try of each counts."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import ClassVar, NamedTuple, Self

from hangman_gui.model.daily_games import daily_hangman, daily_ladder, daily_puzzle
from hangman_gui.model.errors import CantDeal
from hangman_gui.model.hangman.game import Hangman
from hangman_gui.model.play.hangman_round import HangmanBoard, HangmanRound, saved_rules
from hangman_gui.model.play.modes.ladder import FIRST_LEVEL, Ladder, LadderBoard
from hangman_gui.model.play.modes.puzzle import Puzzle, PuzzleBoard
from hangman_gui.model.play.round import B, Choices, Context, Round
from hangman_gui.model.requests import Request, Stop
from hangman_gui.model.storage.games import Games, Record
from hangman_gui.model.storage.saved_games import SavedDaily, SavedDailyLadder, SavedDailyPuzzle
from hangman_gui.model.words.catalogue import find_bundled
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr

IDLE_SECONDS = 120  # Midnight does not take a game away from a player who has moved within these.

SavedDay = SavedDaily | SavedDailyPuzzle | SavedDailyLadder


class OfTheDay(Round[B]):
    """What makes a mode's game a daily one. It comes first among the bases."""

    per_list, series = True, False
    saved: SavedDay
    _seen_on = date.min  # The day of the last move or look.
    _was_open = False  # At the last save.

    @staticmethod
    @abstractmethod
    def of_day(words: WordList, day: date, stop: Stop) -> SavedDay | None:
        """The day's game before its first move, or None if the list has none."""

    @classmethod
    def latest(cls, context: Context) -> Record | None:
        return next(cls.tries(context.games, context.words.list_id, context.today), None)

    @classmethod
    def tries(cls, games: Games, list_id: str, day: date) -> Iterator[Record]:
        """The latest first."""
        return (each for each in games.on_day(day) if (each.mode, each.list_id) == (cls.id, list_id))

    @classmethod
    async def deal(cls, context: Context, last: Self | None) -> Self:
        words, day = context.words, last.saved.date if last else context.today
        if not (saved := await Request(cls.of_day, words, day)):
            raise CantDeal(tr("{list} has too few words that are alike for this game.", list=words.name))
        tries = list(cls.tries(context.games, words.list_id, day))
        saved.retry = any(each.moves or each.finished for each in tries)
        dealt = await cls.replay(saved, words)
        dealt.helped = saved.retry or any(each.helped for each in tries)
        return dealt

    def next_choices(self, choices: Choices) -> Choices:
        return choices

    def resumes(self, context: Context) -> bool:
        return True

    def is_out_of_date(self, today: date) -> bool:
        is_being_played = self.begun and not self.result and self.turn_seconds < IDLE_SECONDS
        return today != self._seen_on and not is_being_played

    def settle(self, context: Context) -> None:
        if self._was_open or not self.result:
            self.saved.late = context.today != self.saved.date
        self._seen_on, self._was_open = context.today, not self.result

    def copy_at(self, moves: int) -> Self:
        copy = super().copy_at(moves)
        copy.saved.retry = True
        return copy

    @property
    def day(self) -> int:
        return self.saved.date.toordinal()

    @property
    def at_stake(self) -> bool:
        return not (self.result or self.saved.retry)

    @property
    def undoable(self) -> bool:
        """Neither the first try nor a result can be undone."""
        return self.begun and not (self.at_stake or self.result)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class DailyBoard(HangmanBoard):
    """Its date and par are in the State's `daily`, as those of the other two are."""


class Daily(OfTheDay[DailyBoard], HangmanRound[DailyBoard]):
    id = "daily"
    shape: ClassVar[type[SavedDaily]] = SavedDaily
    saved: SavedDaily

    @staticmethod
    def title() -> str:
        return tr("Daily hangman")

    @staticmethod
    def of_day(words: WordList, day: date, stop: Stop) -> SavedDaily | None:
        if not (found := daily_hangman(words, day, stop)):
            return None
        return SavedDaily(rules=saved_rules(found.rules), moves=[], date=day, par=found.par)

    def resumes(self, context: Context) -> bool:
        """A game that format 2 dealt from a pool, and that is untouched, makes way for everyone's."""
        return self.begun or not self.saved.rules.pool

    def board(self) -> DailyBoard:
        return DailyBoard(**vars(self.position()))


class DailyPuzzle(OfTheDay[PuzzleBoard], Puzzle):
    id = "daily-puzzle"
    shape: ClassVar[type[SavedDailyPuzzle]] = SavedDailyPuzzle
    saved: SavedDailyPuzzle

    @staticmethod
    def title() -> str:
        return tr("Daily puzzle")

    @staticmethod
    def of_day(words: WordList, day: date, stop: Stop) -> SavedDailyPuzzle | None:
        if not (found := daily_puzzle(words, day, stop)):
            return None
        rules, moves = found.puzzle
        size = Hangman.replay(words, rules, moves).possible.size
        return SavedDailyPuzzle(
            rules=saved_rules(rules), moves=list(moves), given=len(moves), date=day, par=found.par, size=size
        )

    @property
    def undoable(self) -> bool:
        """Going back from a wrong letter forgives nothing: it stays counted."""
        return super(OfTheDay, self).undoable


class DailyLadder(OfTheDay[LadderBoard], Ladder):
    id = "daily-ladder"
    shape: ClassVar[type[SavedDailyLadder]] = SavedDailyLadder
    saved: SavedDailyLadder

    @staticmethod
    def title() -> str:
        return tr("Daily ladder")

    @staticmethod
    def of_day(words: WordList, day: date, stop: Stop) -> SavedDailyLadder | None:
        if not (found := daily_ladder(words, day, stop)):
            return None
        return SavedDailyLadder(level=FIRST_LEVEL, par=found.par, shortest=found.shortest, moves=[], date=day)


DAILY = Daily, DailyPuzzle, DailyLadder
DailyMode = type[Daily] | type[DailyPuzzle] | type[DailyLadder]


def list_for(mode: DailyMode, list_id: str) -> str:
    """The list that a day's game is played on. A ladder needs the large list of a bundled one's language."""
    entry = find_bundled(list_id)
    return entry.wordiff_id if entry and mode is DailyLadder else list_id


class Try(NamedTuple):
    """A try of a daily game, read without replaying it."""

    record: Record
    saved: SavedDay

    @classmethod
    def of(cls, record: Record) -> Self | None:
        """None if it is damaged."""
        shape: type[SavedDay] = _mode_of(record).shape
        return cls(record, saved) if (saved := record.decoded(shape)) else None

    @property
    def mode(self) -> DailyMode:
        return _mode_of(self.record)

    @property
    def shown(self) -> tuple[str, ...]:
        """A hangman's mask or answer, the mask that a puzzle was posed with, or a ladder's two ends."""
        saved = self.saved
        if isinstance(saved, SavedDailyLadder):
            return saved.par[0], saved.par[-1]
        dealt = saved.moves[: saved.given] if isinstance(saved, SavedDailyPuzzle) else []
        return (dealt[-1][1] if dealt else self.record.word,)

    @property
    def par(self) -> int:
        return len(self.saved.par) - 1 if isinstance(self.saved, SavedDailyLadder) else self.saved.par

    @property
    def score(self) -> int:
        """What par counts: a hangman's misses, a puzzle's letters, or a ladder's steps."""
        return self.record.misses if self.mode is Daily else self.record.moves


def _mode_of(record: Record) -> DailyMode:
    return next(mode for mode in DAILY if mode.id == record.mode)


def first_tries(games: Games, list_id: str, day: date) -> dict[DailyMode, Try]:
    """Those of a day's games that the player has made a move in, or has had help with."""
    first: dict[DailyMode, Try] = {}
    for mode in DAILY:
        for record in mode.tries(games, list_for(mode, list_id), day):
            is_touched = record.moves or record.finished or record.helped
            if is_touched and (tried := Try.of(record)) and not tried.saved.retry:
                first[mode] = tried
    return first
