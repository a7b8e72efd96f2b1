"""The days on which a player has played the daily games, and their streak. It is one for all lists."""

from collections.abc import Iterable
from dataclasses import fields
from datetime import date, timedelta
from typing import NamedTuple

import msgspec

from hangman_gui.model.cancellation import Stop
from hangman_gui.model.storage.database import Reader
from hangman_gui.model.storage.games import Record

DAY = timedelta(1)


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
    try:
        return msgspec.json.decode(record.state, type=_Try)
    except msgspec.DecodeError:
        return _Try()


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
    columns = ", ".join(column.name for column in fields(Record))
    query = f"SELECT {columns} FROM games WHERE player = ? AND day > 0 AND cleared = 0"
    with reader.open() as db:
        return days_of((Record(*row) for row in db.execute(query, (player,))), today)
