"""What one player's saved games add up to, and their streak of days."""

from collections import Counter, deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

import msgspec

from hangman_gui.model.requests import Stop
from hangman_gui.model.storage.database import Reader
from hangman_gui.model.storage.games import SELECT, Record
from hangman_gui.model.storage.saved_games import Step

DAY = timedelta(1)
RECENT = 500  # How many of the past games are listed. All of them are counted.
MOST_BARS = 13


class Days(NamedTuple):
    played: frozenset[date] = frozenset()
    counted: frozenset[date] = frozenset()  # Those that count for the streak.
    streak: int = 0  # Up to today or, while today does not count, up to yesterday.
    best: int = 0


class _Try(msgspec.Struct):
    """What the stored shapes of the three daily games have in common."""

    retry: bool = False
    late: bool = False


def _try(record: Record) -> _Try:
    return record.decoded(_Try) or _Try()


def is_retry(record: Record) -> bool:
    """Whether this is a daily game's second try, or a later one. Those are saved as helped."""
    return bool(record.day) and _try(record).retry


def counts(record: Record) -> bool:
    """Whether a daily game was won unaided, at the first try, and on its day."""
    return record.result == "won" and not record.helped and not _try(record).late


def days_of(records: Iterable[Record], today: date) -> Days:
    """Days after today, played with a clock that was ahead, are left out until they come."""
    played, counted = set[date](), set[date]()
    for record in records:
        if 0 < record.day <= today.toordinal() and (record.moves or record.finished):
            played.add(day := date.fromordinal(record.day))
            if counts(record):
                counted.add(day)
    runs: dict[date, int] = {}  # By the day on which they end.
    for day in sorted(counted):
        runs[day] = runs.get(day - DAY, 0) + 1
    streak = runs.get(today) or runs.get(today - DAY, 0)
    return Days(frozenset(played), frozenset(counted), streak, max(runs.values(), default=0))


def read_days(reader: Reader, player: int, today: date, stop: Stop) -> Days:
    query = f"{SELECT} WHERE player = ? AND day > 0 AND cleared = 0"
    with reader.open() as db:
        return days_of((Record(*row) for row in db.execute(query, (player,))), today)


class Way(NamedTuple):
    """A way to play, which has figures of its own."""

    game: str
    mode: str
    is_shared: bool = False  # Several people scored, so its games are nobody's wins or losses.

    @classmethod
    def of(cls, record: Record) -> "Way":
        # Reverse too has no winner at times: when the list lacks the player's word.
        return cls(record.game, record.mode, record.result == "played" and record.mode != "reverse")


@dataclass
class Tally:
    """The finished games of one way to play. Help makes a win no less a win, and a loss no less a loss."""

    way: Way
    is_daily: bool = False  # Its streaks are Today's, in days. Otherwise they are wins in a row.
    played: int = 0
    won: int = 0
    won_with_help: int = 0
    streak: int = 0
    best_streak: int = 0
    by_length: Counter[int] = field(default_factory=Counter)  # Games by misses or, in Wordiff, by moves.

    @property
    def percent_won(self) -> int | None:
        """Rounded, but 100 and 0 only if they are exact. None for games that were nobody's own."""
        if self.way.is_shared or not self.played:
            return None
        percent = round(100 * self.won / self.played)
        return min(max(percent, 1), 99) if 0 < self.won < self.played else percent

    def histogram(self) -> dict[str, int]:
        """`by_length` in a few bars, by their labels."""
        step, counts = max(self.by_length, default=0) // MOST_BARS + 1, Counter[int]()
        for length, games in self.by_length.items():
            counts[length // step] += games
        return {f"{n * step}{'+' * (step > 1)}": counts[n] for n in range(max([5, *counts]) + 1)}

    def add(self, game: Record) -> None:
        """Count the next game."""
        won = game.result == "won"
        self.played += 1
        self.won += won
        self.won_with_help += won and game.helped
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if game.opponent not in (Step.TYPED, Step.TYPED_TRANSLATION):  # A typed word has no guesses to miss.
            self.by_length[game.misses if game.game == "hangman" else game.moves] += 1


class Statistics(NamedTuple):
    tallies: list[Tally]  # The way that was last played comes first.
    recent: list[Record]  # The latest first, with those that can still be finished. Results has practice.


def read_statistics(reader: Reader, player: int, today: date, stop: Stop) -> Statistics:
    """A player's statistics of both games, since they last cleared them."""
    query = f"{SELECT} WHERE player = ? AND cleared = 0 ORDER BY revision"
    with reader.open() as db:
        return add_up((Record(*row) for row in db.execute(query, (player,))), today)


def add_up(games: Iterable[Record], today: date) -> Statistics:
    """The earliest game comes first. They are gone through once, so a long history needs little memory."""
    tallies: dict[Way, Tally] = {}
    daily, recent = [], deque[Record](maxlen=RECENT)
    for game in games:
        if (game.moves or game.finished) and game.mode != "practice":
            recent.appendleft(game)
        if game.day:
            daily.append(game)
        if game.finished and not is_retry(game):
            way = Way.of(game)
            tallies[way] = tallies.pop(way) if way in tallies else Tally(way, is_daily=game.day > 0)
            tallies[way].add(game)
    days = days_of(daily, today)
    for tally in tallies.values():
        if tally.is_daily:
            tally.streak, tally.best_streak = days.streak, days.best
    return Statistics(list(reversed(tallies.values())), list(recent))
