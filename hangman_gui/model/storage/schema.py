"""The tables of games.sqlite, and the migration from formats 1 and 2. docs/formats.md describes them."""

import json
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import date
from functools import cache
from random import Random
from sqlite3 import SQLITE_CORRUPT, Connection, DatabaseError, connect
from typing import Any, NamedTuple

from hangman_gui.model.storage import list_snapshots
from hangman_gui.model.words.spelling import Keying
from hangman_gui.model.words.wordlist import pack

FORMAT = 3
_TABLES = """
CREATE TABLE games (
    revision INTEGER PRIMARY KEY, id INTEGER NOT NULL, saved REAL NOT NULL, player INTEGER NOT NULL,
    game TEXT NOT NULL, mode TEXT NOT NULL, list_id TEXT NOT NULL, list_name TEXT NOT NULL,
    digest TEXT NOT NULL, opponent TEXT NOT NULL, result TEXT NOT NULL, helped INTEGER NOT NULL,
    moves INTEGER NOT NULL, misses INTEGER NOT NULL, word TEXT NOT NULL, state TEXT NOT NULL,
    day INTEGER NOT NULL, cleared INTEGER NOT NULL
);
CREATE INDEX games_by_id ON games (id);
CREATE INDEX games_by_digest ON games (digest);
CREATE INDEX games_by_list ON games (list_id, game);
CREATE INDEX games_by_player ON games (player, game, cleared);
CREATE INDEX games_by_mode ON games (player, game, cleared, mode);
CREATE INDEX games_by_mode_and_list ON games (player, game, cleared, mode, list_id);
CREATE INDEX games_by_day ON games (player, day);
CREATE TABLE players (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, chosen INTEGER NOT NULL,
    lasting_id INTEGER NOT NULL, removed INTEGER NOT NULL
);
CREATE TABLE cards (
    player INTEGER, list_id TEXT, word TEXT, box INTEGER NOT NULL, due INTEGER NOT NULL,
    practised REAL NOT NULL, PRIMARY KEY (player, list_id, word)
) WITHOUT ROWID;
CREATE TABLE homework (
    player INTEGER, list_id TEXT, opened REAL NOT NULL, PRIMARY KEY (player, list_id)
) WITHOUT ROWID;
CREATE TABLE accepted_words (list_id TEXT, word TEXT, PRIMARY KEY (list_id, word)) WITHOUT ROWID;
CREATE TABLE lists (
    digest TEXT PRIMARY KEY, fold_accents INTEGER NOT NULL, language TEXT, marks_are_keys INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE list_chunks (digest TEXT, place INTEGER, chunk TEXT, PRIMARY KEY (digest, place)) WITHOUT ROWID;
CREATE TABLE chunks (chunk TEXT PRIMARY KEY, data BLOB NOT NULL)
"""
# A game that raises one of these is kept as it is, and reported when it is opened.
_MANGLED = ValueError, LookupError, TypeError, AttributeError
_PUT_CARD = "REPLACE INTO cards VALUES (0, ?, ?, ?, ?, ?)"
_TYPES: dict[str, list[type]] = {"INTEGER": [int], "REAL": [float, int], "TEXT": [str], "BLOB": [bytes]}
# The highest value of each column that is counted with, or made into a date. None of them is negative.
_HIGHEST = {"saved": 3e10, "practised": 3e10, "day": 3e6, "due": 3e6, "box": 6, "moves": 1e5, "misses": 1e5}

Value = int | float | str | bytes | None


class Table(NamedTuple):
    name: str
    columns: dict[str, str]  # With their types.
    key: list[str]

    @property
    def insert(self) -> str:
        return f"INSERT OR IGNORE INTO {self.name} VALUES ({', '.join('?' * len(self.columns))})"

    def fits(self, row: Sequence[object]) -> bool:
        """Whether a row from a backup or a damaged file has this table's types, and sound values."""
        return len(row) == len(self.columns) and all(map(self._holds, self.columns, row))

    def _holds(self, column: str, value: object) -> bool:
        if type(value) not in _TYPES.get(self.columns[column], []):
            return value is None and column == "language"
        least, most = (0, _HIGHEST[column]) if column in _HIGHEST else (-(2**63), 2**63 - 1)
        return not isinstance(value, int | float) or least <= value <= most


def version(db: Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def tables_in(db: Connection) -> dict[str, Table]:
    found = {}
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    for (name,) in db.execute(query).fetchall():
        columns = db.execute("SELECT name, type, pk FROM pragma_table_info(?)", (name,)).fetchall()
        key = [column for column, _, is_key in columns if is_key]
        found[name] = Table(name, {column: kind for column, kind, _ in columns}, key)
    return found


@cache
def tables() -> dict[str, Table]:
    """Those of this format, by name."""
    with closing(connect(":memory:")) as db:
        db.executescript(_TABLES)
        return tables_in(db)


def check_tables(db: Connection) -> None:
    """Raise SQLite's code for damage if a name or a type has been garbled, which it can't know itself."""
    if not tables().items() <= tables_in(db).items():
        error = DatabaseError("the tables are not those of this format")
        error.sqlite_errorcode = SQLITE_CORRUPT
        raise error


def missing_players(db: Connection) -> list[int]:
    """The ids that games or cards belong to, but that no player has."""
    query = "SELECT player FROM games UNION SELECT player FROM cards EXCEPT SELECT id FROM players"
    return [player for (player,) in db.execute(query)]


def upgrade(db: Connection) -> None:
    """Bring an empty database, or one of an earlier format, to this format in one transaction."""
    db.execute("PRAGMA journal_mode = DELETE")  # Format 1's write-ahead log fails in a network folder.
    db.execute("PRAGMA auto_vacuum = FULL")  # The file shrinks when rows are deleted.
    with db:
        db.execute("BEGIN IMMEDIATE")
        if (found := version(db)) >= FORMAT:  # Another copy of the program may have been quicker.
            return
        old_tables = list(tables_in(db)) if found else []
        for table in old_tables:
            db.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
        db.execute("DROP INDEX IF EXISTS games_by_id")
        for statement in _TABLES.split(";"):
            db.execute(statement)
        if found:
            (_move_format_1 if found == 1 else _move_format_2)(db)
            _convert_games(db)
        for table in old_tables:
            db.execute(f"DROP TABLE old_{table}")
        db.execute(f"PRAGMA user_version = {FORMAT}")
    if found == 1:
        db.execute("VACUUM")  # Only now does auto_vacuum apply to a file that had tables.


def _convert_games(db: Connection) -> None:
    # Format 1 counted its games from 1. A backup needs ids that no other computer has.
    db.execute("UPDATE games SET id = CAST(saved * 1e6 AS INTEGER) + id WHERE id < 1e7")
    for revision, game, mode, text in db.execute("SELECT revision, game, mode, state FROM games").fetchall():
        with suppress(*_MANGLED):
            state = json.loads(text)
            day = date.fromisoformat(state["date"]).toordinal() if mode == "daily" else 0
            new_mode, state = convert_state(game, mode, state)
            query = "UPDATE games SET mode = ?, state = ?, day = ? WHERE revision = ?"
            db.execute(query, (new_mode, json.dumps(state), day, revision))


def _move_format_2(db: Connection) -> None:
    db.execute("INSERT INTO games SELECT *, 0, 0 FROM old_games")
    # The first player is number 0 on every computer. The others' numbers were drawn by chance.
    db.execute("INSERT INTO players SELECT *, iif(id, id, random()), 0 FROM old_players")
    db.execute(
        """INSERT INTO cards SELECT old_cards.*, coalesce(saved, 0) FROM old_cards LEFT JOIN (
            SELECT player, list_id, word, max(saved) AS saved FROM games WHERE mode = 'practice'
            GROUP BY player, list_id, word
        ) USING (player, list_id, word)"""
    )
    for table in "accepted_words", "lists", "list_chunks", "chunks":
        db.execute(f"INSERT INTO {table} SELECT * FROM old_{table}")


def _move_format_1(db: Connection) -> None:
    db.execute("INSERT INTO players VALUES (0, '', 1, random(), 0)")
    for digest, fold_accents, text in db.execute("SELECT * FROM old_lists WHERE typeof(text) = 'text'"):
        list_snapshots.add(db, digest, Keying(fold_accents, marks_are_keys=True), pack(text))
    practices = {}  # For each list: how far its latest practice had come.
    known: dict[str, set[str]] = defaultdict(set)  # For each list.
    query = "SELECT revision, saved, list_id, result, helped, state FROM old_games ORDER BY revision"
    for revision, when, list_id, result, helped, state in db.execute(query):
        mode, unaided = "free", result == "won" and not helped
        with suppress(*_MANGLED):
            saved = json.loads(state)
            if saved["practice"]:
                mode, practices[list_id], word = "practice", saved["practice"], saved["rules"]["word"]
                if result:
                    (known[list_id].add if unaided else known[list_id].discard)(word)
                    box = int(unaided)  # A word in box 1 is due a day later.
                    due = date.fromtimestamp(when).toordinal() + box
                    db.execute(_PUT_CARD, (list_id, str(word), box, due, when))
                place = {"known": len(known[list_id]), "graded": unaided if result else None}
                state = json.dumps(saved | {"practice": place})
            elif saved["setup"]["tightest"]:
                mode = "tightest"
        db.execute(
            """INSERT INTO games SELECT revision, id, saved, 0, game, ?, list_id, list_name, digest,
            lower(replace(opponent, ', ', ',')), result, helped, moves, misses, word, ?, 0, 0
            FROM old_games WHERE revision = ?""",
            (mode, state, revision),
        )
    for list_id, practice in practices.items():
        with suppress(*_MANGLED):
            db.executemany(_PUT_CARD, [(list_id, str(word), 0, 0, 0) for word in _still_missed(practice)])


def _still_missed(practice: dict[str, Any]) -> list[str]:
    """The words missed in this round, and those missed in the round before that are still to come."""
    only = practice["only"]
    order = Random(practice["seed"]).sample(range(len(only)), len(only))
    return [*practice["missed"], *(only[place] for place in order[practice["done"] + 1 :])]


def convert_state(game: str, mode: str, state: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    """The game's mode and state in format 3. Raises ValueError, LookupError or TypeError if it is mangled."""
    if game != "hangman":
        return mode, state
    if mode == "daily":
        return mode, state | {"retry": bool(state.pop("first_try", None))}
    if mode == "puzzle":
        return mode, state | {"to_the_end": len(state["moves"]) > state["given"]}
    if mode == "practice":
        return mode, state | state.pop("practice")
    if mode == "reverse":  # The player won, with no word named, when the computer ran out of lives.
        misses = sum(letter not in mask for letter, mask in state["moves"])
        return mode, state | {"won": misses >= state["rules"]["lives"]}
    if mode == "friend":
        state["setup"] = {"length": None, "lives": state["rules"]["lives"]}
    elif mode in ("free", "tightest"):
        old = dict(state["setup"])
        length = old["length"] or (0 if old.get("fitted", True) else None)
        lives = 0 if mode == "tightest" else old["lives"]
        state |= {"setup": old | {"length": length, "lives": lives}, "fit": old.get("fit")}
    if teams := state.get("teams"):  # Teams play in Together, also against the computer.
        teams["hider"] = "person" if mode == "friend" else "computer"
        return "friend", state | {"passes": teams.pop("passes", [])}
    if mode == "friend":
        state["teams"] = {"points": state.get("points", []), "first": 1 - state.get("guesser", 1)}
    return "free" if mode == "tightest" else mode, state
