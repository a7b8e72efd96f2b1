"""What one player's saved games add up to."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby

from hangman_gui.model.storage.games import Record

DAILY = "daily"


@dataclass(frozen=True)
class Tally:
    """The finished games of one mode on one list against one opponent, with help or without."""

    games: tuple[Record, ...]  # The latest first.
    streak: int
    best_streak: int

    @property
    def won(self) -> int:
        return sum(game.result == "won" for game in self.games)

    @property
    def percent_won(self) -> int | None:
        """Of the games that one person won or lost; None if there are none."""
        decided = self.won + sum(game.result == "lost" for game in self.games)
        return round(100 * self.won / decided) if decided else None


def tallies(history: Sequence[Record], today: date) -> list[Tally]:
    """`history` has the latest game first. A game that was left is not counted, but ends any streak."""
    groups = defaultdict(list)
    for game in _without_later_tries(history):
        if game.result:
            for helped in (False, True) if game.result == "left" else (game.helped,):
                groups[game.mode, game.list_id, game.opponent, helped].append(game)
        if game.mode == DAILY and game.helped and game.finished:  # The day can't be won unaided any more.
            groups[game.mode, game.list_id, game.opponent, False].append(replace(game, result="left"))
    found = []
    for (mode, *_), games in groups.items():
        wins = _days_won(games, today) if mode == DAILY else [game.result == "won" for game in games]
        if finished := tuple(game for game in games if game.finished):
            found.append(Tally(finished, *_streaks(wins)))
    return found


def daily_streak(history: Iterable[Record], today: date) -> int:
    """On how many days in a row, up to today or yesterday, one of these daily games was won unaided."""
    return _streaks(_days_won([game for game in history if game.mode == DAILY and not game.helped], today))[0]


def _streaks(wins: Iterable[bool]) -> tuple[int, int]:
    """The run of wins at the start, and the longest."""
    runs = [len(list(run)) * won for won, run in groupby(wins)] or [0]
    return runs[0], max(runs)


def _days_won(games: Sequence[Record], today: date) -> list[bool]:
    """For each day back to the first win, whether it was won. Today counts once its game has a result."""
    won = {day_of(game) for game in games if game.result == "won"}
    last = max([today.toordinal() - 1, *(day_of(game) for game in games if game.result)])
    return [day in won for day in range(last, min(won, default=last) - 1, -1)]


def _without_later_tries(history: Sequence[Record]) -> list[Record]:
    """Only a day's first try counts. Later tries are saved as helped, so an unaided one is the first."""
    first: dict[tuple[str, int], Record] = {}
    for game in sorted(history, key=lambda game: (game.helped, game.revision)):
        if game.mode == DAILY:
            first.setdefault((game.list_id, day_of(game)), game)
    return [game for game in history if game.mode != DAILY or first[game.list_id, day_of(game)] is game]


def day_of(game: Record) -> int:
    """The day that a daily game is for, which may be before the day when it was finished."""
    with suppress(ValueError, LookupError, TypeError):
        return date.fromisoformat(json.loads(game.state)["date"]).toordinal()
    return date.fromtimestamp(game.saved).toordinal()
