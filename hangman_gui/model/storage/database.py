"""games.sqlite, which goes on in memory for as long as the file is locked, read-only or on a full disk."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote

from hangman_gui.model.storage import schema
from hangman_gui.model.storage.damaged_files import Warn, from_newer_release, set_aside
from hangman_gui.model.storage.unsaved import Unsaved

WAIT = 0.1  # Seconds for another copy of the program to finish a write. A lock is waited for only once.
_DAMAGE = {sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
T = TypeVar("T")


class Reader(NamedTuple):
    """The database as the window sees it, with the changes that wait. It can be sent to the worker."""

    path: Path | None
    changes: tuple[Callable[[Connection], Any], ...]

    @contextmanager
    def open(self) -> Iterator[Connection]:
        with closing(_copy_in_memory(self.path)) as db:
            for change in self.changes:
                change(db)
            yield db


class Database:
    """No method raises for the disk's sake. Without a path, everything is kept in memory.

    A change that the file refuses is made in a copy in memory, which serves reads from then on. It is made
    again in the file when that works, so a change must not rely on what another copy may alter meanwhile.
    """

    def __init__(self, path: Path | None, warn: Warn, unsaved: Unsaved) -> None:
        self._path, self._warn, self._unsaved = path, warn, unsaved
        self._changes: list[Callable[[Connection], Any]] = []  # Those not yet in the file.
        self._results: list[Any] = []  # Of the changes that were last committed.
        self._copy: Connection | None = None
        self._file: tuple[Connection, os.stat_result] | None = None  # Kept open while it works.

    def read(self, query: Callable[[Connection], T]) -> T:
        if self._path and not self._changes:
            with suppress(OSError):
                return self._in_file(self._path, query)
        return query(self._in_memory())

    def rows(self, query: str, *values: object) -> list[Any]:
        return self.read(lambda db: db.execute(query, values).fetchall())

    def change(self, change: Callable[[Connection], T]) -> T:
        """Make a change as one transaction, and return its result."""
        if self._path:
            self._unsaved.write(self._path, lambda: self._commit(change))
        if self._path and not self._changes:
            result: T = self._results[-1]
            return result
        if not self._path:
            self._changes.append(change)
        with self._in_memory() as db:
            return change(db)

    def execute(self, statement: str, *values: object) -> None:
        self.change(partial(_execute, statement, values))

    def reader(self) -> Reader:
        return Reader(self._path, tuple(self._changes))

    def close(self) -> None:
        self._close_file()
        if self._copy:
            self._copy.close()
        self._copy = None

    def _commit(self, latest: Callable[[Connection], Any]) -> None:
        def commit(db: Connection) -> list[Any]:
            db.execute("BEGIN IMMEDIATE")
            return [change(db) for change in changes]

        changes = self._changes if latest in self._changes[-1:] else [*self._changes, latest]
        try:
            self._results = self._in_file(self._path, commit) if self._path else []
        except OSError:
            self._changes = changes
            if self._path:
                raise
        self._changes = []

    def _in_file(self, path: Path, action: Callable[[Connection], T], again: bool = True) -> T:
        """Raise OSError if the file can't be used."""
        try:
            with self._open_file(path) as db:
                result = action(db)
        except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
            raise
        except (sqlite3.DatabaseError, OSError) as error:
            self._close_file()
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
            if again and code in _DAMAGE and not isinstance(error, OSError):
                self._warn(set_aside(path, "-journal", "-wal", "-shm"))
                return self._in_file(path, action, again=False)
            raise OSError(error) from error
        if self._copy:  # The trouble is over, so a lock will be waited for again.
            self.close()
        return result

    def _open_file(self, path: Path) -> Connection:
        """It is opened anew if it has been deleted or replaced, and brought to this format."""
        if not (self._file and path.exists() and os.path.samestat(self._file[1], path.stat())):
            self._close_file()
            path.parent.mkdir(parents=True, exist_ok=True)
            db = sqlite3.connect(path, timeout=0 if self._copy else WAIT, isolation_level=None)
            self._file = db, path.stat()
            db.execute("PRAGMA synchronous = NORMAL")
            db.execute("PRAGMA secure_delete = ON")  # Nothing of a removed player stays in the file.
        db = self._file[0]
        if (version := schema.version(db)) > schema.FORMAT:
            self._path = None
            self._warn(from_newer_release(path))
            raise OSError(path)
        if version < schema.FORMAT:
            schema.upgrade(db)
            path.with_name(f"{path.name}.format-1").unlink(missing_ok=True)  # Release 2.0 could leave one.
        return db

    def _close_file(self) -> None:
        if self._file:
            self._file[0].close()
        self._file = None

    def _in_memory(self) -> Connection:
        self._copy = self._copy or _copy_in_memory(self._path)
        return self._copy


def _execute(statement: str, values: tuple[object, ...], db: Connection) -> None:
    db.execute(statement, values)


def _copy_in_memory(path: Path | None) -> Connection:
    """As much of the file as can be read. `immutable` reads past a lock, and needs no -shm file."""
    uri = path and f"file:{quote(bytes(path))}"
    for access in ("mode=ro", "mode=ro&immutable=1") if uri else ():
        copy = sqlite3.connect(":memory:")
        with suppress(sqlite3.DatabaseError):
            with closing(sqlite3.connect(f"{uri}?{access}", timeout=0, uri=True)) as file:
                _copy(file, copy)
            schema.upgrade(copy)
            is_current = schema.version(copy) == schema.FORMAT
            if is_current and copy.execute("PRAGMA quick_check").fetchone() == ("ok",):
                return copy
        copy.close()
    schema.upgrade(copy := sqlite3.connect(":memory:"))
    return copy


def _copy(source: Connection, target: Connection) -> None:
    with source:
        source.execute("BEGIN")
        schema.version(source)  # This takes the lock or fails, where `backup` would wait for ever.
        source.backup(target)
