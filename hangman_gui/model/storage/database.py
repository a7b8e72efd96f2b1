"""games.sqlite, which stays usable while the file is locked, read-only, damaged or on a full disk."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote

from hangman_gui.model.part_files import make_private_folder, part_of, remove_abandoned_parts
from hangman_gui.model.requests import Awaiting, Request, Stop, Stopped, advance, never
from hangman_gui.model.storage import schema
from hangman_gui.model.storage.file_trouble import Unsaved, Warn, from_newer_release, set_aside
from hangman_gui.model.storage.salvage import salvage, salvage_into
from hangman_gui.translation import trn

WAIT, WORKER_WAIT = 0.003, 5  # The seconds for which a lock is waited for.
SMALL_FILE = 300_000  # Any work on a file of fewer bytes is done sooner than the worker could be asked.
_DAMAGE = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB

T = TypeVar("T")
Change = Callable[[Connection], object]  # It is sent to the worker, so it is no lambda or inner function.
Start = Callable[[Awaiting[object]], object]


class NewerFormat(Exception):
    """A later release of the program wrote the file."""


class Reader(NamedTuple):
    """The database as the window sees it, with the changes that wait. It can be sent to the worker."""

    path: Path | None
    changes: tuple[Change, ...] = ()

    @contextmanager
    def open(self) -> Iterator[Connection]:
        """Of a damaged file, it has the rows that are whole. Raises OSError or NewerFormat."""
        if self.path and self.path.exists():
            db = (not _is_damaged(self.path) and _read_only(self.path, WORKER_WAIT)) or salvage(self.path)
        else:
            db = empty()
        with closing(db):
            yield _with_changes(db, self.changes)


class Database:
    """No method raises for the disk's sake. Without a path, everything is kept in memory.

    A change that the file refuses waits in memory, where reads see it. It is made again in the file when that
    works, so a change must not rely on what another copy may alter meanwhile. `start` drives the repair of a
    damaged file; without it, that is done on the spot.
    """

    def __init__(self, path: Path | None, warn: Warn, unsaved: Unsaved, start: Start | None = None) -> None:
        self._path, self._warn, self._unsaved, self._start = path, warn, unsaved, start
        self._changes: list[Change] = []  # Those not yet in the file.
        self._result: Any = None  # Of the change that was last committed.
        self._file: tuple[Connection, os.stat_result] | None = None  # Kept open while it works.
        self._stand_in: Connection | None = None  # Serves while the file does not.
        self._is_in_repair = False

    def read(self, query: Callable[[Connection], T]) -> T:
        if not self._changes:
            with suppress(OSError):
                return self._in_file(query)
        return self._in_stand_in(query, self._changes)

    def rows(self, query: str, *values: object) -> list[Any]:
        return self.read(lambda db: db.execute(query, values).fetchall())

    def reader(self) -> Reader:
        return Reader(self._path, tuple(self._changes))

    def change(self, change: Callable[[Connection], T]) -> T:
        """Make a change as one transaction, and return its result."""
        self._changes.append(change)
        try:
            if self._path:
                self._unsaved.write(self._path, self._commit)
            return self._in_stand_in(change, self._changes[:-1]) if self._changes else self._result
        except Exception:  # A change that meets a bug must not be tried again for ever.
            del self._changes[-1:]
            raise

    async def long_change(self, change: Change) -> None:
        """Make a change that grows with the history. Making it twice must do no harm."""
        with suppress(OSError, Stopped, NewerFormat, sqlite3.DatabaseError):
            if self._path and not self._changes and not _is_small(self._path):
                await Request(commit, self._path, change)
                return
        self.change(change)

    async def check(self) -> None:
        """Repair the file if it is damaged, be it in a part that play never reads."""
        if not (path := self._path):
            return
        with suppress(OSError, Stopped):
            if await Request(_is_damaged, path, quick=_is_small(path)):
                (self._start or advance)(self._repair(path))

    def close(self) -> None:
        self._close_file()
        self._close_stand_in()

    def _commit(self) -> None:
        try:
            self._result = self._in_file(partial(_apply, self._changes))
            self._changes = []
        except OSError:
            if self._path:  # Otherwise the file has just been found to be newer, and nothing waits for it.
                raise

    def _in_file(self, action: Callable[[Connection], T], may_repair: bool = True) -> T:
        """Raise OSError if the file can't be used, and BlockingIOError if that should soon pass."""
        if not (path := self._path) or self._is_in_repair:
            raise BlockingIOError
        try:
            with self._open_file(path) as db:
                result = action(db)
        except NewerFormat:
            self.close()
            self._path = None
            self._warn(from_newer_release(path))
            raise OSError(path) from None
        except sqlite3.DatabaseError as error:
            code = _code(error)
            if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
                raise BlockingIOError(error) from error
            if self._file and code in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT):
                raise  # A mistake in our own SQL.
            self._close_file()
            if may_repair and code in _DAMAGE:
                (self._start or advance)(self._repair(path))
                return self._in_file(action, may_repair=False)
            raise OSError(error) from error
        self._close_stand_in()
        return result

    def _open_file(self, path: Path) -> Connection:
        """It is opened anew if it has been deleted or replaced."""
        if not (self._file and path.exists() and os.path.samestat(self._file[1], path.stat())):
            self._close_file()
            self._file = _open(path, WAIT), path.stat()
        if schema.version(self._file[0]) > schema.FORMAT:
            raise NewerFormat
        return self._file[0]

    async def _repair(self, path: Path) -> None:
        """Set the file aside, and put the rows that can be read in its place. A kill leaves it as it was."""
        if self._is_in_repair:
            return
        self._is_in_repair, part = True, part_of(path)
        with suppress(OSError, Stopped, sqlite3.OperationalError):
            try:
                damaged = path.stat()
                is_quick = not self._start or _is_small(path)
                kept = await Request(salvage_into, path, part, quick=is_quick)
                self.close()
                if os.path.samestat(damaged, path.stat()):  # Another copy may have been quicker.
                    news = set_aside(path, "-journal", "-wal", "-shm")
                    part.rename(path)
                    rescued = trn("{n} game was rescued from it.", "{n} games were rescued from it.", kept)
                    self._warn(f"{news} {rescued}")
            finally:
                self._is_in_repair = False
                part.unlink(missing_ok=True)

    def _in_stand_in(self, action: Callable[[Connection], T], changes: list[Change]) -> T:
        """A stand-in that fails is made again. If the file is what fails it, it does without the file."""
        for path in self._path, self._path:
            with suppress(sqlite3.DatabaseError, NewerFormat):
                return self._try_stand_in(path, action, changes)
            self._close_stand_in()
        return self._try_stand_in(None, action, changes)

    def _try_stand_in(self, path: Path | None, action: Callable[[Connection], T], changes: list[Change]) -> T:
        self._stand_in = self._stand_in or _with_changes((path and _read_only(path, 0)) or empty(), changes)
        with self._stand_in as db:
            return action(db)

    def _close_file(self) -> None:
        if self._file:
            self._file[0].close()
        self._file = None

    def _close_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in = None


def commit(path: Path, change: Callable[[Connection], T], stop: Stop) -> T:
    """Make a change from the worker. Raises OSError, NewerFormat or sqlite3.DatabaseError."""
    with closing(_open(path, WORKER_WAIT)) as db, db:
        db.execute("PRAGMA cache_spill = OFF")  # Others can go on reading until the very end.
        db.execute("BEGIN IMMEDIATE")
        return change(db)


def execute(statement: str, *values: object) -> Change:
    """The change that one statement makes."""
    return partial(_execute, statement, values)


def _execute(statement: str, values: tuple[object, ...], db: Connection) -> None:
    db.execute(statement, values)


def _apply(changes: list[Change], db: Connection) -> object:
    db.execute("BEGIN EXCLUSIVE")  # Under a reader's lock this fails at once, and not after all the work.
    results = [change(db) for change in changes]
    return results[-1] if results else None


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF


def _connect(name: Path | str, wait: float) -> Connection:
    db = sqlite3.connect(name, timeout=wait, isolation_level=None, uri=isinstance(name, str))
    db.text_factory = partial(bytes.decode, errors="replace")  # One bad byte must not hide a row.
    return db


def _open(path: Path, wait: float) -> Connection:
    """The file, made or brought to this format if need be."""
    make_private_folder(path.parent)
    remove_abandoned_parts(path.parent)
    db = _connect(path, wait)
    try:
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA secure_delete = ON")  # Nothing of a removed player stays in the file.
        if schema.version(db) < schema.FORMAT:
            schema.upgrade(db)
            path.with_name(f"{path.name}.format-1").unlink(missing_ok=True)  # Release 2.0 could leave one.
        if schema.version(db) > schema.FORMAT:
            raise NewerFormat
        schema.check_tables(db)
    except BaseException:
        db.close()
        raise
    return db


def empty() -> Connection:
    """A new database in memory."""
    schema.upgrade(db := _connect(":memory:", 0))
    return db


def _is_small(path: Path) -> bool:
    return path.stat().st_size < SMALL_FILE


def _is_damaged(path: Path, stop: Stop = never) -> bool:
    """A file that is locked is taken to be sound."""
    try:
        with closing(_connect(_read_only_uri(path), 0)) as db:
            return bool(db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",))
    except sqlite3.DatabaseError as error:
        return _code(error) in _DAMAGE


def _read_only_uri(path: Path) -> str:
    return f"file:{quote(bytes(path))}?mode=ro"


def _read_only(path: Path, wait: float) -> Connection | None:
    """The file, which changes leave untouched. `immutable` reads past a lock, and needs no -shm file."""
    for access in "", "&immutable=1":
        with suppress(sqlite3.DatabaseError):
            file = _connect(_read_only_uri(path) + access, wait)
            file.execute("BEGIN")  # `version` takes the lock or fails, where `backup` would wait for ever.
            if (version := schema.version(file)) == schema.FORMAT:
                file.commit()
                return file
            with closing(file):
                if version > schema.FORMAT:
                    raise NewerFormat
                file.backup(copy := _connect(":memory:", 0))
            schema.upgrade(copy)
            return copy
    return None


def _with_changes(db: Connection, changes: Iterable[Change]) -> Connection:
    """Hide each table behind a view of the same name, whose changes are kept in memory, and make these."""
    db.execute("PRAGMA temp_store = MEMORY")
    for name, table in schema.tables().items():
        columns, key = ", ".join(table.columns), ", ".join(table.key)
        typed = ", ".join(f"{column} {kind}" for column, kind in table.columns.items())
        db.execute(f"CREATE TEMP TABLE new_{name} ({typed}, is_deleted, PRIMARY KEY ({key}))")
        db.execute(
            f"""CREATE TEMP VIEW {name} AS SELECT {columns} FROM new_{name} WHERE NOT is_deleted UNION ALL
            SELECT {columns} FROM main.{name} WHERE ({key}) NOT IN (SELECT {key} FROM new_{name})"""
        )
        for verb, row in ("INSERT", "new"), ("UPDATE", "new"), ("DELETE", "old"):
            values = ", ".join(f"{row}.{column}" for column in table.columns)
            db.execute(
                f"""CREATE TEMP TRIGGER {verb}_{name} INSTEAD OF {verb} ON temp.{name}
                BEGIN REPLACE INTO new_{name} VALUES ({values}, {verb == "DELETE"}); END"""
            )
    for change in changes:
        change(db)
    return db
