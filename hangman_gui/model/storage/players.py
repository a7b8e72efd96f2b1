"""The people who share this computer. Each has their own games and practice."""

import os
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from hangman_gui.model.storage import list_snapshots
from hangman_gui.model.storage.database import Database
from hangman_gui.model.words.spelling import one_line
from hangman_gui.translation import tr

LONGEST_NAME = 30


class Player(NamedTuple):
    id: int
    given_name: str = ""  # Empty for the first player, until they are renamed.

    @property
    def name(self) -> str:
        return self.given_name or tr("Player {number}", number=1)

    def store(self, db: Connection) -> None:
        """Every change of a player's calls this, since their row may have gone with the data folder."""
        db.execute("INSERT OR IGNORE INTO players VALUES (?, ?, 0, random(), 0)", self)


FIRST = Player(0)


class Players:
    """A name that can't be used raises ValueError, with a message for the player."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.current = self._last_chosen()

    def all(self) -> list[Player]:
        """By name."""
        found = {row[0]: Player(*row) for row in self._database.rows("SELECT id, name FROM players")}
        return sorted((found | {self.current.id: self.current}).values(), key=lambda one: one.name.casefold())

    def choose(self, player: Player) -> None:
        before, self.current = self.current, player
        self._database.change(partial(_choose, before, player))

    def add(self, name: str) -> Player:
        player = Player(int.from_bytes(os.urandom(7)), self.checked_name(name))
        self._database.change(player.store)
        return player

    def rename(self, player: Player, name: str) -> Player:
        renamed = Player(player.id, self.checked_name(name, player))
        self._database.change(partial(_rename, renamed))
        if player.id == self.current.id:
            self.current = renamed
        return renamed

    def remove(self, player: Player) -> None:
        """Forget a player with all that is theirs. If they were playing, another takes their place."""
        self._database.change(partial(_remove, player))
        if player.id == self.current.id:
            self.current = self._last_chosen()

    def checked_name(self, name: str, owner: Player | None = None) -> str:
        """The name, tidied, if nobody but its `owner` has it."""
        if not (name := one_line(name)[:LONGEST_NAME].strip()):
            raise ValueError(tr("Please type a name."))
        if any(other != owner and other.name.casefold() == name.casefold() for other in self.all()):
            raise ValueError(tr("There is already a player called {name}.", name=name))
        return name

    def _last_chosen(self) -> Player:
        rows = self._database.rows("SELECT id, name FROM players ORDER BY chosen DESC, id LIMIT 1")
        return Player(*rows[0]) if rows else FIRST


def _choose(before: Player, player: Player, db: Connection) -> None:
    before.store(db)
    player.store(db)
    db.execute("UPDATE players SET chosen = (id = ?)", (player.id,))


def _rename(renamed: Player, db: Connection) -> None:
    renamed.store(db)
    db.execute("UPDATE players SET name = ? WHERE id = ?", (renamed.given_name, renamed.id))


def _remove(player: Player, db: Connection) -> None:
    for table, column in ("games", "player"), ("cards", "player"), ("players", "id"):
        db.execute(f"DELETE FROM {table} WHERE {column} = ?", (player.id,))
    list_snapshots.drop_unused(db)
