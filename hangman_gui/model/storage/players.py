"""The people who share this computer, their homework, and their cards: when each word is next practised."""

import os
import re
import time
from collections.abc import Sequence
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from hangman_gui.model.storage import list_snapshots
from hangman_gui.model.storage.database import Database, execute
from hangman_gui.model.words.spelling import one_line
from hangman_gui.translation import tr

LONGEST_NAME = 50
MOST_NAMES = 1000  # That are pasted in at once.
GAPS = 0, 1, 3, 7, 14, 30, 90  # For each of Leitner's boxes, the days until a word in it comes back.


def new_id() -> int:
    """A number that no other player or game has, on any computer."""
    return int.from_bytes(os.urandom(7))


def tidy_name(name: str) -> str:
    return one_line(name)[:LONGEST_NAME].strip()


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

    def add_class(self, pasted: str) -> None:
        """Add those of the names that nobody has yet."""
        taken = {player.name.casefold() for player in self.all()}
        new = [Player(new_id(), name) for name in names_in(pasted) if name.casefold() not in taken]
        self._database.change(partial(_store_all, new))

    def called(self, name: str) -> Player:
        """The player of this name, who is added if there is none."""
        same = (player for player in self.all() if player.name.casefold() == tidy_name(name).casefold())
        return next(same, None) or self.add(name)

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

    def checked_name(self, name: str, player: Player | None = None) -> str:
        """The name, tidied, if nobody but this `player` has it."""
        name = required_name(name)
        if any(other != player and other.name.casefold() == name.casefold() for other in self.all()):
            raise ValueError(tr("There is already a player called {name}.", name=name))
        return name

    def _last_chosen(self) -> Player:
        rows = self._database.rows("SELECT id, name FROM players WHERE NOT removed ORDER BY chosen DESC, id")
        return Player(*rows[0]) if rows else FIRST


def required_name(typed: str) -> str:
    """Raises ValueError if there is none, or it is too long."""
    if not (name := one_line(typed)):
        raise ValueError(tr("Please type a name."))
    if len(name) > LONGEST_NAME:
        raise ValueError(tr("“{name}…” is too long for a name. Please shorten it.", name=tidy_name(name)))
    return name


def names_in(pasted: str) -> list[str]:
    """A class's names, a line each, without a register's numbers or bullets. Raises ValueError."""
    lines = [line for line in pasted.splitlines() if any(map(str.isalnum, line))]
    if len(lines) > MOST_NAMES:
        raise ValueError(tr("That is too many: up to {most} names can be added at once.", most=MOST_NAMES))
    names: dict[str, str] = {}
    for line in lines or [""]:
        if len(re.findall(r"[,;]\s*\w", line)) > 1:
            raise ValueError(tr("Please put each name on a line of its own."))
        name = required_name(re.sub(r"^\s*(\d+[.)\s]|[-*•])\s*(?=[^\W\d])", "", line))
        if name.casefold() in names:
            raise ValueError(tr("{name} is there twice. Add a letter to tell them apart.", name=name))
        names[name.casefold()] = name
    return list(names.values())


def _store_all(players: Sequence[Player], db: Connection) -> None:
    for player in players:
        player.store(db)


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
    for table in "games", "cards", "homework":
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
        self._database.change(
            partial(_put, "cards", self._players.current, [(list_id, word, *card, time.time())])
        )

    def forget(self, list_id: str) -> None:
        query = "DELETE FROM cards WHERE player = ? AND list_id = ?"
        self._database.change(execute(query, self._players.current.id, list_id))


class Homework:
    """The lists that the current player has been given. Those of one file were opened at the same time."""

    def __init__(self, database: Database, players: Players) -> None:
        self._database, self._players = database, players

    def take(self, list_ids: Sequence[str]) -> None:
        now = time.time()
        rows = [(list_id, now) for list_id in list_ids]
        self._database.change(partial(_put, "homework", self._players.current, rows))

    def lists(self, in_play: str) -> list[str]:
        """The ids in the homework that has the list in play, or else in the latest."""
        query = """SELECT list_id FROM homework WHERE player = ?1 AND opened = (
            SELECT opened FROM homework WHERE player = ?1 ORDER BY list_id = ?2 DESC, opened DESC)"""
        return [list_id for (list_id,) in self._database.rows(query, self._players.current.id, in_play)]


def _put(table: str, player: Player, rows: Sequence[tuple[object, ...]], db: Connection) -> None:
    if player.store(db):
        for row in rows:
            db.execute(f"REPLACE INTO {table} VALUES (?{', ?' * len(row)})", (player.id, *row))
