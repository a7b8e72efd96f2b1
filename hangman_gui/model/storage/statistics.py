"""What one player's saved games add up to."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from datetime import date
from typing import NamedTuple

from hangman_gui.model.cancellation import Stop
from hangman_gui.model.storage.database import Reader
from hangman_gui.model.storage.games import Record

DAILY = "daily"
TOGETHER = "together"  # The way to play of any game in which several people scored.
RECENT = 500  # How many of the past games are listed. All of them are counted.


@dataclass
class Tally:
    """The finished games of one way to play. Help makes a win no less a win, and a loss no less a loss."""

    way: str  # A mode's id, or TOGETHER.
    latest: Record
    played: int = 0
    won: int = 0
    won_with_help: int = 0
    streak: int = 0  # Wins in a row; in the daily game, days in a row that were won unaided.
    best_streak: int = 0
    by_length: Counter[int] = field(default_factory=Counter)  # Games by misses or, in Wordiff, by moves.

    @property
    def percent_won(self) -> int | None:
        """Rounded, but 100 and 0 only if they are exact. None for games that were nobody's own."""
        if self.way == TOGETHER:
            return None
        percent = round(100 * self.won / self.played)
        return min(max(percent, 1), 99) if 0 < self.won < self.played else percent

    def add(self, game: Record) -> None:
        """Count the next game."""
        won = game.result == "won"
        self.latest = game
        self.played += 1
        self.won += won
        self.won_with_help += won and game.helped
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        self.by_length[game.misses if game.game == "hangman" else game.moves] += 1


class Statistics(NamedTuple):
    tallies: list[Tally]  # One for each way to play, but the daily game has one for each list.
    recent: list[Record]  # The latest first, with those that were begun and can still be finished.


def read_statistics(reader: Reader, player: int, game: str, today: date, stop: Stop) -> Statistics:
    """A player's statistics of hangman or Wordiff, since they last cleared them."""
    query = f"""SELECT {", ".join(column.name for column in fields(Record))} FROM games
        WHERE player = ? AND game = ? AND cleared = 0 ORDER BY revision"""
    with reader.open() as db:
        return add_up((Record(*row) for row in db.execute(query, (player, game))), today)


def add_up(games: Iterable[Record], today: date) -> Statistics:
    """The earliest game comes first. They are gone through once, so a long history needs little memory."""
    tallies: dict[str, Tally] = {}
    daily_by_list = defaultdict(list)
    recent = deque[Record](maxlen=RECENT)
    for game in games:
        if game.moves or game.finished:
            recent.appendleft(game)
        if game.mode == DAILY:
            daily_by_list[game.list_id].append(game)
        elif game.finished:
            # Reverse too has no winner at times: when the list lacks the player's word.
            way = TOGETHER if game.result == "played" and game.mode != "reverse" else game.mode
            if way not in tallies:
                tallies[way] = Tally(way, game)
            tallies[way].add(game)
    daily = (_daily_tally(tries, today) for tries in daily_by_list.values())
    return Statistics([*tallies.values(), *filter(None, daily)], list(recent))


def daily_streak(history: Iterable[Record], today: date) -> int:
    """On how many days in a row, up to today or yesterday, one list's daily game was won unaided."""
    return _day_streaks(_first_tries(history), today)[0]


def _daily_tally(history: list[Record], today: date) -> Tally | None:
    tally, tries = Tally(DAILY, history[-1]), _first_tries(history)
    for game in tries.values():
        if game.finished:
            tally.add(game)
    tally.streak, tally.best_streak = _day_streaks(tries, today)
    return tally if tally.played else None


def _first_tries(history: Iterable[Record]) -> dict[int, Record]:
    """The one try of each day that counts. Later ones are saved as helped, so an unaided one is first."""
    first: dict[int, Record] = {}
    for game in sorted(history, key=lambda game: (game.helped, game.revision)):
        first.setdefault(game.day, game)
    return first


def _day_streaks(tries: dict[int, Record], today: date) -> tuple[int, int]:
    """The present streak and the best. Today counts once its game is over, and no later day does."""
    last = today.toordinal()
    if last not in tries or not tries[last].result:
        last -= 1
    ending_on: dict[int, int] = {}
    for day, game in sorted(tries.items()):
        if day <= last and game.result == "won" and not game.helped:
            ending_on[day] = ending_on.get(day - 1, 0) + 1
    return ending_on.get(last, 0), max(ending_on.values(), default=0)
