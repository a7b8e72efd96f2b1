"""Saved games of either kind. docs/formats.md has the format."""

import json
import time
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from datetime import date
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

import msgspec

from hangman_gui.model.storage import list_snapshots
from hangman_gui.model.storage.database import Database, Reader, Start, execute
from hangman_gui.model.storage.file_trouble import Unsaved, Warn
from hangman_gui.model.storage.players import Cards, Homework, Player, Players, new_id
from hangman_gui.model.words.wordlist import WordList

T = TypeVar("T")


@dataclass(frozen=True)
class Record:
    """`state` is the JSON that the game is rebuilt from. The other fields serve the statistics."""

    game: str
    list_id: str
    list_name: str
    digest: str
    opponent: str  # An id; for Wordiff the computers' levels joined by commas, or "people".
    result: str  # "won", "lost", "played" if nobody is "you", "left" if abandoned, or empty while in play.
    helped: bool
    moves: int
    misses: int
    word: str
    state: str
    mode: str = "free"
    day: int = 0  # The date of a daily game, as `date.toordinal` counts.
    # `Games.save` sets the rest, and records are compared without them.
    id: int | None = field(default=None, compare=False)
    revision: int = field(default=0, compare=False)  # Higher for each later save, of any game.
    saved: float = field(default=0.0, compare=False)
    player: int = field(default=0, compare=False)

    @property
    def finished(self) -> bool:
        return self.result not in ("", "left")

    def decoded(self, shape: type[T]) -> T | None:
        """Its `state` in this stored shape, or None if it is damaged."""
        try:
            return msgspec.json.decode(self.state, type=shape)
        except msgspec.DecodeError:
            return None


_COLUMNS = [column.name for column in fields(Record)]
SELECT = f"SELECT {', '.join(_COLUMNS)} FROM games"
_INSERT = f"INSERT INTO games (cleared, {', '.join(_COLUMNS)}) VALUES (0, :{', :'.join(_COLUMNS)})"


class Games:
    """The current player's games. Without a path they are kept in memory."""

    def __init__(
        self, path: Path | None, warn: Warn, unsaved: Unsaved | None = None, start: Start | None = None
    ) -> None:
        self.warn = warn
        self._database = Database(path, warn, Unsaved() if unsaved is None else unsaved, start)
        self.check = self._database.check
        self.players = Players(self._database)
        self.cards = Cards(self._database, self.players)
        self.homework = Homework(self._database, self.players)

    def latest(self, game: str, mode: str | None = None, list_id: str | None = None) -> Record | None:
        return next(iter(self.history(game, 1, mode, list_id)), None)

    def history(
        self, game: str, most: int = -1, mode: str | None = None, list_id: str | None = None
    ) -> list[Record]:
        """The latest first."""
        wanted = {"player": self.players.current.id, "game": game, "mode": mode, "list_id": list_id}
        wanted = {column: value for column, value in wanted.items() if value is not None}
        where = " AND ".join(f"{column} = ?" for column in wanted)
        query = f"{SELECT} WHERE {where} AND cleared = 0 ORDER BY revision DESC LIMIT ?"
        return [Record(*row) for row in self._database.rows(query, *wanted.values(), most)]

    def on_day(self, day: date) -> list[Record]:
        """The tries of a date's daily games, the latest first."""
        query = f"{SELECT} WHERE player = ? AND day = ? AND cleared = 0 ORDER BY revision DESC"
        return [Record(*row) for row in self._database.rows(query, self.players.current.id, day.toordinal())]

    def reader(self) -> Reader:
        """What a Request needs to read the database in the worker."""
        return self._database.reader()

    def last_words(self, game: str, most: int) -> list[str]:
        """The words that the latest finished games ended on."""
        query = """SELECT word, revision FROM games WHERE player = ? AND game = ? AND cleared = 0
            AND result NOT IN ('', 'left') ORDER BY revision DESC LIMIT ?"""
        return [word for word, _ in self._database.rows(query, self.players.current.id, game, most)]

    def list_of(self, record: Record) -> list_snapshots.Snapshot:
        """The list as it was when the game began."""
        return self._database.read(lambda db: list_snapshots.read(db, record.digest))

    def save(self, record: Record, words: WordList, instead_of: Record | None = None) -> Record:
        """Write a game over an earlier save, or beside it if another copy of the program has moved on."""
        player = self.players.current
        if instead_of and instead_of.player != player.id:
            instead_of = None
        game_id = (instead_of and instead_of.id) or new_id()
        row = replace(record, id=game_id, saved=time.time(), player=player.id)
        return replace(row, revision=self._database.change(partial(_save, player, row, words, instead_of)))

    def leave(self, record: Record) -> None:
        """Mark a game as left for a new one, unless another copy of the program has moved on in it."""
        query = "UPDATE games SET result = 'left' WHERE id = ? AND state = ? AND result = ''"
        self._database.change(execute(query, record.id, record.state))

    async def start_afresh(self, game: str, but: Record | None) -> None:
        """Clear the player's own history and figures. The games stay in the teacher's Results."""
        query = "UPDATE games SET cleared = 1 WHERE player = ? AND game = ? AND cleared = 0 AND id IS NOT ?"
        await self._database.long_change(execute(query, self.players.current.id, game, but and but.id))

    def accepted_words(self, list_id: str) -> tuple[str, ...]:
        """The words that count in Wordiff, for every player, though this list lacks them."""
        query = "SELECT word FROM accepted_words WHERE list_id = ? ORDER BY word"
        return tuple(word for (word,) in self._database.rows(query, list_id))

    def set_accepted_words(self, list_id: str, words: Iterable[str]) -> None:
        self._database.change(partial(_set_accepted_words, list_id, set(words)))

    def close(self) -> None:
        self._database.close()


def _set_accepted_words(list_id: str, words: set[str], db: Connection) -> None:
    db.execute("DELETE FROM accepted_words WHERE list_id = ?", (list_id,))
    db.executemany("INSERT INTO accepted_words VALUES (?, ?)", [(list_id, word) for word in words])


def _save(player: Player, row: Record, words: WordList, instead_of: Record | None, db: Connection) -> int:
    [highest] = db.execute("SELECT revision FROM games ORDER BY revision DESC LIMIT 1").fetchone() or [0]
    revision = int(highest) + 1
    if not player.store(db):
        return revision
    if instead_of:
        _delete(db, instead_of)
    db.execute(_INSERT, vars(row) | {"revision": revision})
    if not list_snapshots.has(db, row.digest):
        list_snapshots.add(db, row.digest, words.keying, words.chunks)
    if instead_of and instead_of.digest != row.digest:
        list_snapshots.drop_unused(db, [instead_of.digest])
    return revision


def _delete(db: Connection, record: Record) -> None:
    """Delete a game's row if it has gone no further, whichever copy of the program saved it last."""
    rows = db.execute("SELECT revision, state FROM games WHERE id = ?", (record.id,)).fetchall()
    for revision, state in rows:
        if state == record.state or course(state) == course(record.state):
            db.execute("DELETE FROM games WHERE revision = ?", (revision,))
            return


def course(state: str) -> object:
    """What the player has done in a saved game, whatever else its state holds."""
    try:
        saved = json.loads(state)
        return saved["moves"], saved.get("typed"), bool(saved.get("gave_up"))
    except (ValueError, LookupError, TypeError):
        return state
