"""Rescues the rows of a damaged games.sqlite, by reading its pages one by one.

SQL reaches a row only through the pages above it, so one bad page there would hide thousands of good rows.
The layout of a page is that of SQLite's "Database File Format", sections 1.6 and 2.1.
"""

import sqlite3
import struct
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from hangman_gui.model.requests import Stop
from hangman_gui.model.storage import list_snapshots, schema
from hangman_gui.translation import tr

PAGE = 4096
INDEX_BRANCH, INDEX_LEAF, TABLE_LEAF = 2, 10, 13  # The pages with rows. A table WITHOUT ROWID is an index.
_INTEGER_SIZES = 0, 1, 2, 3, 4, 6, 8


def salvage(path: Path) -> Connection:
    """A database in memory, of this format, with every row that is whole. A row's types tell its table."""
    data, db = path.read_bytes(), sqlite3.connect(":memory:")
    db.execute("PRAGMA auto_vacuum = FULL")
    rows = list(_rows(data))
    if 0 < (version := int.from_bytes(data[60:64])) < schema.FORMAT:  # The file itself describes its tables.
        for row in rows:
            if row[:1] == ["table"] and len(row) == 5:
                with suppress(sqlite3.Error):
                    db.execute(str(row[4]))
        db.execute(f"PRAGMA user_version = {version}")
    else:
        schema.upgrade(db)
    tables = schema.tables_in(db).values()
    with db:
        for row in rows:
            if table := next((table for table in tables if table.fits(row)), None):
                db.execute(table.insert, row)
    try:
        schema.upgrade(db)
    except sqlite3.OperationalError:  # A whole table of an earlier format is lost.
        db.close()
        schema.upgrade(db := sqlite3.connect(":memory:"))
    with db:
        list_snapshots.drop_incomplete(db)
        for number, player in enumerate(schema.missing_players(db), 1):
            name = tr("Recovered player {number}", number=number)
            db.execute("INSERT INTO players VALUES (?, ?, 0, random(), 0)", (player, name))
    return db


def salvage_into(path: Path, target: Path, stop: Stop) -> int:
    """Write what can be rescued to a new file, and return how many games that is."""
    target.unlink(missing_ok=True)
    with closing(salvage(path)) as db, closing(sqlite3.connect(target)) as file:
        db.backup(file)
        return int(db.execute("SELECT count(*) FROM games").fetchone()[0])


def _rows(data: bytes) -> Iterator[list[schema.Value]]:
    for page in range(0, len(data) - PAGE + 1, PAGE):
        header = page or 100  # The file's own header comes first.
        if (kind := data[header]) in (INDEX_BRANCH, INDEX_LEAF, TABLE_LEAF):
            first, count = header + (12 if kind == INDEX_BRANCH else 8), _number(data, header + 3, 2)
            for pointer in range(first, min(first + 2 * count, page + PAGE), 2):
                with suppress(ValueError, IndexError, struct.error):
                    yield _row(data, kind, page + _number(data, pointer, 2))


def _row(data: bytes, kind: int, cell: int) -> list[schema.Value]:
    size, start = _varint(data, cell + 4 * (kind == INDEX_BRANCH))
    rowid, start = _varint(data, start) if kind == TABLE_LEAF else (None, start)
    least, most = 489, PAGE - 35 if kind == TABLE_LEAF else 1002  # The bytes kept in the page.
    local = size if size <= most else least + (size - least) % (PAGE - 4)
    local = local if local <= most else least
    record, link = bytearray(data[start : start + local]), start + local
    while len(record) < size:  # The rest is in a chain of pages, each of which begins with the next's number.
        link = (_number(data, link, 4) - 1) * PAGE
        if not (0 < link < len(data) - 4 and size < len(data)):
            raise ValueError
        record += data[link + 4 : link + PAGE][: size - len(record)]
    values = _values(bytes(record))
    return [rowid, *values[1:]] if values[0] is None else values  # An INTEGER PRIMARY KEY is stored apart.


def _values(record: bytes) -> list[schema.Value]:
    header_end, at = _varint(record, 0)
    values: list[schema.Value] = []
    end = header_end
    while at < header_end:
        code, at = _varint(record, at)
        size = _INTEGER_SIZES[code] if code < 7 else 8 if code == 7 else max(code - 12, 0) // 2
        raw, end = record[end : end + size], end + size
        if code >= 12:
            values.append(raw.decode(errors="replace") if code % 2 else raw)
        elif code >= 7:
            values.append(struct.unpack(">d", raw)[0] if code == 7 else code - 8)
        else:
            values.append(int.from_bytes(raw, signed=True) if code else None)
    if end != len(record):
        raise ValueError
    return values


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """A number of one to nine bytes, and the place after it."""
    value = 0
    for place in range(at, at + 8):
        value = value << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return value, place + 1
    return value << 8 | data[at + 8], at + 9


def _number(data: bytes, at: int, size: int) -> int:
    return int.from_bytes(data[at : at + size])
