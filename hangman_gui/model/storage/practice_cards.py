"""How well each player knows the words that they have practised: Leitner's boxes."""

import time
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from hangman_gui.model.storage.database import Database
from hangman_gui.model.storage.players import Player, Players

GAPS = 0, 1, 3, 7, 14, 30, 90  # For each box, the days until a word in it comes back.


class Card(NamedTuple):
    """A word's box, and the day when it is due, as `date.toordinal` counts. Box 0 holds the missed words."""

    box: int = 0
    due: int = 0

    def after(self, known: bool, day: int) -> "Card":
        """A missed word starts again. A known one moves up a box, unless it was not yet due."""
        if known and day < self.due:
            return self
        box = min(self.box + 1, len(GAPS) - 1) if known else 0
        return Card(box, day + GAPS[box])


class Cards:
    """The current player's cards. They go by a list's id, and so outlast its edits."""

    def __init__(self, database: Database, players: Players) -> None:
        self._database, self._players = database, players

    def of_list(self, list_id: str) -> dict[str, Card]:
        query = "SELECT word, box, due FROM cards WHERE player = ? AND list_id = ?"
        rows = self._database.rows(query, self._players.current.id, list_id)
        return {word: Card(box, due) for word, box, due in rows}

    def of_word(self, list_id: str, word: str) -> Card:
        query = "SELECT box, due FROM cards WHERE player = ? AND list_id = ? AND word = ?"
        rows = self._database.rows(query, self._players.current.id, list_id, word)
        return Card(*rows[0]) if rows else Card()

    def put(self, list_id: str, word: str, card: Card) -> None:
        self._database.change(partial(_put, self._players.current, (list_id, word, *card, time.time())))


def _put(player: Player, row: tuple[object, ...], db: Connection) -> None:
    player.store(db)
    db.execute("REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?)", (player.id, *row))
