"""The people who share this computer, and their cards: how well each knows the words they have practised."""

import os
import time
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from hangman_gui.model.storage import list_snapshots
from hangman_gui.model.storage.database import Database, execute
from hangman_gui.model.words.spelling import one_line
from hangman_gui.translation import tr

LONGEST_NAME = 30
GAPS = 0, 1, 3, 7, 14, 30, 90  # For each of Leitner's boxes, the days until a word in it comes back.


def new_id() -> int:
    """A number that no other player or game has, on any computer."""
    return int.from_bytes(os.urandom(7))


class Player(NamedTuple):
    id: int
    given_name: str = ""  # Empty for the first player, until they are renamed.

    @property
    def name(self) -> str:
        return self.given_name or tr("Player {number}", number=1)

    def store(self, db: Connection) -> bool:
        """Every change of a player's calls this first, since their row may have gone with the data folder.

        It is false if they have been removed, in another window, and then nothing of theirs may be stored.
        """
        if not (row := db.execute("SELECT removed FROM players WHERE id = ?", (self.id,)).fetchone()):
            db.execute("INSERT INTO players VALUES (?, ?, 0, ?, 0)", (*self, self.id or new_id()))
        return not (row and row[0])


FIRST = Player(0)


class Players:
    """A name that can't be used raises ValueError, with a message for the player."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.current = self._last_chosen()

    def all(self) -> list[Player]:
        """By name."""
        rows = self._database.rows("SELECT id, name FROM players WHERE NOT removed")
        found = {row[0]: Player(*row) for row in rows}
        return sorted((found | {self.current.id: self.current}).values(), key=lambda one: one.name.casefold())

    def choose(self, player: Player) -> None:
        before, self.current = self.current, player
        self._database.change(partial(_choose, before, player))

    def add(self, name: str) -> Player:
        player = Player(new_id(), self.checked_name(name))
        self._database.change(player.store)
        return player

    def rename(self, player: Player, name: str) -> Player:
        renamed = Player(player.id, self.checked_name(name, player))
        self._database.change(partial(_rename, renamed))
        if player.id == self.current.id:
            self.current = renamed
        return renamed

    async def remove(self, player: Player) -> None:
        """Forget a player with all that is theirs. Call `replace_removed` afterwards."""
        await self._database.long_change(partial(_remove, player, Player(new_id())))

    def replace_removed(self) -> bool:
        """If the current player has been removed, here or in another window, another takes their place."""
        if not self._database.rows("SELECT 1 FROM players WHERE id = ? AND removed", self.current.id):
            return False
        self.current = self._last_chosen()
        return True

    def read_again(self) -> None:
        """Take up the player who was last chosen, if the file could not say at the start who that is."""
        if self.current is FIRST:
            self.current = self._last_chosen()

    def checked_name(self, name: str, owner: Player | None = None) -> str:
        """The name, tidied, if nobody but its `owner` has it."""
        if not (name := one_line(name)[:LONGEST_NAME].strip()):
            raise ValueError(tr("Please type a name."))
        if any(other != owner and other.name.casefold() == name.casefold() for other in self.all()):
            raise ValueError(tr("There is already a player called {name}.", name=name))
        return name

    def _last_chosen(self) -> Player:
        rows = self._database.rows("SELECT id, name FROM players WHERE NOT removed ORDER BY chosen DESC, id")
        return Player(*rows[0]) if rows else FIRST


def _choose(before: Player, player: Player, db: Connection) -> None:
    before.store(db)
    player.store(db)
    db.execute("UPDATE players SET chosen = (id = ?)", (player.id,))


def _rename(renamed: Player, db: Connection) -> None:
    if renamed.store(db):
        db.execute("UPDATE players SET name = ? WHERE id = ?", (renamed.given_name, renamed.id))


def _remove(player: Player, newcomer: Player, db: Connection) -> None:
    """A nameless row stays, by which other windows know of it. If nobody is left, the newcomer plays."""
    player.store(db)
    db.execute("UPDATE players SET name = '', removed = 1 WHERE id = ?", (player.id,))
    for table in "games", "cards":
        db.execute(f"DELETE FROM {table} WHERE player = ?", (player.id,))
    list_snapshots.drop_unused(db, [digest for (digest,) in db.execute("SELECT digest FROM lists")])
    if not db.execute("SELECT 1 FROM players WHERE NOT removed").fetchone():
        newcomer.store(db)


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

    def forget(self, list_id: str) -> None:
        query = "DELETE FROM cards WHERE player = ? AND list_id = ?"
        self._database.change(execute(query, self._players.current.id, list_id))


def _put(player: Player, row: tuple[object, ...], db: Connection) -> None:
    if player.store(db):
        db.execute("REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?)", (player.id, *row))
