"""Moves the rows of format 1, in the tables games_1 and lists_1, to the tables of format 2."""

import json
from collections import defaultdict
from contextlib import suppress
from datetime import date
from random import Random
from sqlite3 import Connection
from typing import Any

from hangman_gui.model.storage import list_snapshots
from hangman_gui.model.words.compressed_chunks import pack
from hangman_gui.model.words.spelling import Keying

_MANGLED = ValueError, LookupError, TypeError  # Such a game is kept as it is, and reported when it is opened.
_PUT_CARD = "REPLACE INTO cards VALUES (0, ?, ?, ?, ?)"


def move_format_1(db: Connection) -> None:
    db.execute("INSERT INTO players VALUES (0, '', 1)")
    for digest, fold_accents, text in db.execute("SELECT * FROM lists_1 WHERE typeof(text) = 'text'"):
        list_snapshots.add(db, digest, Keying(fold_accents, marks_are_keys=True), pack(text))
    practices = {}  # For each list: how far its latest practice had come.
    known: dict[str, set[str]] = defaultdict(set)  # For each list.
    query = "SELECT revision, saved, list_id, result, helped, state FROM games_1 ORDER BY revision"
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
                    db.execute(_PUT_CARD, (list_id, str(word), box, due))
                place = {"known": len(known[list_id]), "graded": unaided if result else None}
                state = json.dumps(saved | {"practice": place})
            elif saved["setup"]["tightest"]:
                mode = "tightest"
        db.execute(
            """INSERT INTO games SELECT revision, id, saved, 0, game, ?, list_id, list_name, digest,
            lower(replace(opponent, ', ', ',')), result, helped, moves, misses, word, ?
            FROM games_1 WHERE revision = ?""",
            (mode, state, revision),
        )
    for list_id, practice in practices.items():
        with suppress(*_MANGLED):
            db.executemany(_PUT_CARD, [(list_id, str(word), 0, 0) for word in _still_missed(practice)])
    db.execute("DROP TABLE games_1")
    db.execute("DROP TABLE lists_1")


def _still_missed(practice: dict[str, Any]) -> list[str]:
    """The words missed in this round, and those missed in the round before that are still to come."""
    only = practice["only"]
    order = Random(practice["seed"]).sample(range(len(only)), len(only))
    return [*practice["missed"], *(only[place] for place in order[practice["done"] + 1 :])]
