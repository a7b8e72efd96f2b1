"""The copy of each word list that saved games were played on, so that a game outlives its list.

A copy is cut into compressed chunks, and two versions of a list share the chunks that are the same.
"""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from hangman_gui.model.errors import WordListError
from hangman_gui.model.storage.file_trouble import damaged_game
from hangman_gui.model.words.spelling import USUAL_KEYING, Keying


class Snapshot(NamedTuple):
    """A copy as it is stored, still compressed: a large one is unpacked in the worker."""

    chunks: list[bytes]
    keying: Keying

    def text(self) -> str:
        """Raises WordListError if the copy is missing or damaged."""
        with suppress(zlib.error, TypeError, UnicodeError):
            if text := b"".join(map(zlib.decompress, self.chunks)).decode():
                return text
        raise WordListError(damaged_game())


def has(db: Connection, digest: str) -> bool:
    return bool(db.execute("SELECT 1 FROM lists WHERE digest = ?", (digest,)).fetchone())


def is_used(db: Connection, digest: str) -> bool:
    return bool(db.execute("SELECT 1 FROM games WHERE digest = ?", (digest,)).fetchone())


def add(db: Connection, digest: str, keying: Keying, chunks: list[bytes]) -> None:
    db.execute("INSERT INTO lists VALUES (?, ?, ?, ?)", (digest, *keying))
    for place, data in enumerate(chunks):
        name = f"{len(data):x}-{zlib.crc32(data):08x}{zlib.adler32(data):08x}"
        db.execute("INSERT OR IGNORE INTO chunks VALUES (?, ?)", (name, data))
        db.execute("INSERT INTO list_chunks VALUES (?, ?, ?)", (digest, place, name))


def read(db: Connection, digest: str) -> Snapshot:
    query = "SELECT fold_accents, language, marks_are_keys FROM lists WHERE digest = ?"
    if not (keying := db.execute(query, (digest,)).fetchone()):
        return Snapshot([], USUAL_KEYING)
    query = "SELECT data FROM list_chunks LEFT JOIN chunks USING (chunk) WHERE digest = ? ORDER BY place"
    chunks = [data for (data,) in db.execute(query, (digest,))]
    return Snapshot(chunks, Keying(bool(keying[0]), keying[1], bool(keying[2])))


def drop_unused(db: Connection, digests: Iterable[str]) -> None:
    """Drop those of these copies that no game needs."""
    for digest in digests:
        if not is_used(db, digest):
            db.execute("DELETE FROM lists WHERE digest = ?", (digest,))
            db.execute("DELETE FROM list_chunks WHERE digest = ?", (digest,))
            db.execute("DELETE FROM chunks WHERE chunk NOT IN (SELECT chunk FROM list_chunks)")


def drop_incomplete(db: Connection) -> None:
    """Drop the copies that have lost a part, so that the next game on such a list stores it again."""
    whole = """SELECT digest FROM list_chunks LEFT JOIN chunks USING (chunk)
        GROUP BY digest HAVING count(data) = max(place) + 1"""
    db.execute(f"DELETE FROM lists WHERE digest NOT IN ({whole})")
    db.execute("DELETE FROM list_chunks WHERE digest NOT IN (SELECT digest FROM lists)")
