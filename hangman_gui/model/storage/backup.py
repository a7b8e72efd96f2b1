"""A .hangman file: players with their games and cards, and lists. docs/formats.md has the format."""

import gzip
import sqlite3
import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from io import BytesIO
from itertools import chain, count
from operator import itemgetter
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from hangman_gui.model.cancellation import Stop
from hangman_gui.model.errors import WordListError
from hangman_gui.model.part_files import write_whole
from hangman_gui.model.storage import list_snapshots, schema
from hangman_gui.model.storage.database import NewerFormat, Reader, commit, empty
from hangman_gui.model.storage.file_trouble import from_newer_release
from hangman_gui.model.storage.lists import MyList, MyLists
from hangman_gui.model.storage.players import LONGEST_NAME, Player, new_id
from hangman_gui.model.words import list_file
from hangman_gui.model.words.entries import Unreadable
from hangman_gui.model.words.spelling import Keying, has_letter, one_line
from hangman_gui.model.words.wordlist import pack
from hangman_gui.translation import tr, trn

SUFFIX = ".hangman"
MOST_MB = 300  # Unpacked. That is about half a million games.
_LINE = msgspec.json.Decoder(list[bool | int | float | str | None])
_TITLE = "Cheating Hangman backup"
_TABLES = "players", "games", "cards", "accepted_words"
_FINISHED = "NOT IN ('', 'left')"


class BackupError(Exception):
    """A backup can't be written, read or restored. The message names the file and the cause."""


class Counts(NamedTuple):
    """What a backup holds, or what it has added."""

    players: int
    games: int
    cards: int
    lists: int

    def __str__(self) -> str:
        return ", ".join(
            [
                trn("{n} player", "{n} players", self.players),
                trn("{n} game", "{n} games", self.games),
                trn("{n} practised word", "{n} practised words", self.cards),
                trn("{n} list", "{n} lists", self.lists),
            ]
        )


def written(path: Path, counts: Counts) -> str:
    return tr("Backed up to {name}: {counts}.", name=one_line(path.name), counts=counts)


def added(counts: Counts) -> str:
    """What restoring has done."""
    return (
        tr("Added {counts}.", counts=counts)
        if any(counts)
        else tr("Nothing was added: it is all here already.")
    )


def is_backup(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def write(
    path: Path, reader: Reader, players: Collection[int] | None, lists: Sequence[MyList], stop: Stop
) -> Counts:
    """Write these players (None is everyone) and lists, and nothing else, for the file's owner alone."""
    try:
        with reader.open() as db:
            db.execute("BEGIN")  # All is read as it was at one moment.
            rows = list(_rows(db, players, {each.id for each in lists}))
        # A value that damage has spoilt would have the whole file refused.
        rows = [row for row in rows if row[0] not in _TABLES or schema.tables()[row[0]].fits(row[1:])]
        rows += [("list", each.id, each.for_backup()) for each in lists]
        data = msgspec.json.Encoder().encode_lines([(_TITLE, schema.FORMAT), *rows])
        _check_size(path, data)
        write_whole(path, gzip.compress(data, 6), private=True)
    except NewerFormat:
        raise BackupError(from_newer_release(Path("games.sqlite"))) from None
    except (OSError, WordListError, sqlite3.OperationalError) as error:
        message = tr("{name} can't be written: {cause}.", name=one_line(path.name), cause=_cause(error))
        raise BackupError(message) from None
    return Counts(*(sum(row[0] == kind for row in rows) for kind in ("players", "games", "cards", "list")))


def check(path: Path) -> Counts:
    db, lists = _read(path)
    with closing(db):
        players, games, cards = (
            db.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in _TABLES[:3]
        )
    return Counts(players, games, cards, len(lists))


def restore(path: Path, data_folder: Path, stop: Stop) -> Counts:
    """Add what the file holds and the folder lacks. Nothing is added from a file that is not whole."""
    theirs, lists = _read(path)
    try:
        with closing(theirs):
            added = commit(data_folder / "games.sqlite", partial(_merge, theirs), stop)
        library = MyLists(data_folder / "lists", lambda trouble: None)  # The window tells of its own files.
        return Counts(*added, sum(library.restore(*each) for each in lists.items()))
    except NewerFormat:
        raise BackupError(from_newer_release(data_folder / "games.sqlite")) from None
    except (OSError, WordListError, sqlite3.DatabaseError) as error:
        message = tr("{name} can't be restored: {cause}.", name=one_line(path.name), cause=_cause(error))
        raise BackupError(message) from None


def _cause(error: Exception) -> str:
    return (isinstance(error, OSError) and error.strerror) or str(error).rstrip(".")


def _check_size(path: Path, data: bytes) -> None:
    if len(data) > MOST_MB * 10**6:
        message = tr(
            "{name} is too large: a backup holds up to {most} MB.", name=one_line(path.name), most=MOST_MB
        )
        raise BackupError(message)


# The file's lines


def _rows(
    db: Connection, players: Collection[int] | None, list_ids: set[str]
) -> Iterator[tuple[object, ...]]:
    def rows(table: str, column: str, values: Collection[object]) -> Iterator[tuple[object, ...]]:
        for value in values:
            yield from db.execute(f"SELECT '{table}', * FROM {table} WHERE {column} = ?", (value,))

    everyone = [id_ for (id_,) in db.execute("SELECT id FROM players WHERE NOT removed")]
    players = [id_ for id_ in everyone if players is None or id_ in players]
    yield from rows("players", "id", players)
    yield from rows("games", "player", players)
    yield from rows("cards", "player", players)
    query = "SELECT DISTINCT list_id, digest FROM games WHERE player = ?"
    played = [row for player in players for row in db.execute(query, (player,))]
    yield from rows("accepted_words", "list_id", list_ids | {list_id for list_id, _ in played})
    for digest in {digest for _, digest in played}:
        with suppress(Unreadable):  # Its games still count, though they can't be opened.
            stored = list_snapshots.read(db, digest, "", "").unpack()
            yield "snapshot", digest, stored.text, *stored.keying


def _read(path: Path) -> tuple[Connection, dict[str, str]]:
    """The file as a database in memory, and its lists' files by id. Anybody may have written it."""
    name, db, lists = one_line(path.name), empty(), {}
    try:
        with gzip.open(path) as file:
            match _LINE.decode(file.readline(100)):
                case [str(title), int(version)] if title == _TITLE and version >= 3:
                    if version > schema.FORMAT:
                        raise NewerFormat
                case _:
                    raise ValueError
            _check_size(path, data := file.read(MOST_MB * 10**6 + 1))
        db.execute("BEGIN")
        for line in BytesIO(data):
            match _LINE.decode(line):
                case ["list", str(list_id), str(content)] if _is_list(content):
                    lists[list_id] = content
                case ["snapshot", str(digest), str(text), bool(folds), str() | None as language, bool(marks)]:
                    list_snapshots.add(db, digest, Keying(folds, language, marks), pack(text))
                case [str(table), *row] if table in _TABLES and schema.tables()[table].fits(row):
                    db.execute(schema.tables()[table].insert, row)
                case _:
                    raise ValueError
        if schema.missing_players(db):
            raise ValueError
    except (NewerFormat, list_file.NewerFormat):
        raise BackupError(tr("{name} is from a newer release of this program.", name=name)) from None
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, msgspec.DecodeError, sqlite3.IntegrityError):
        raise BackupError(tr("{name} is damaged, or is no backup of this program's.", name=name)) from None
    except OSError as error:
        raise BackupError(tr("{name} can't be read: {cause}.", name=name, cause=_cause(error))) from None
    return db, lists


def _is_list(content: str) -> bool:
    return bool((parts := list_file.parse_list(content)) and has_letter(parts[0]))


# Adding it to games.sqlite


def _merge(theirs: Connection, ours: Connection) -> tuple[int, int, int]:
    """Return how many players, games and cards were added."""
    before = ours.total_changes
    ids = _match_players(theirs, ours)
    players = ours.total_changes - before
    games = sum(_add_games(theirs, ours, their_id, our_id) for their_id, our_id in ids.items())
    cards = ours.executemany(
        """INSERT INTO cards VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
        SET (box, due, practised) = (excluded.box, excluded.due, excluded.practised)
        WHERE excluded.practised > practised""",
        ((ids[player], *card) for player, *card in theirs.execute("SELECT * FROM cards")),
    ).rowcount
    ours.executemany(schema.tables()["accepted_words"].insert, theirs.execute("SELECT * FROM accepted_words"))
    digests = [digest for (digest,) in theirs.execute("SELECT digest FROM lists")]
    for digest in digests:
        if not list_snapshots.has(ours, digest) and list_snapshots.is_used(ours, digest):
            snapshot = list_snapshots.read(theirs, digest, "", "")
            list_snapshots.add(ours, digest, snapshot.keying, snapshot.chunks)
    return players, games, max(cards, 0)


def _match_players(theirs: Connection, ours: Connection) -> dict[int, int]:
    """Our id for each of theirs: by the lasting id, then by name, or else that of a new player."""
    query = "SELECT id, name, lasting_id FROM players WHERE NOT removed"
    own, incoming = (
        ours.execute(query).fetchall(),
        theirs.execute("SELECT id, name, lasting_id FROM players").fetchall(),
    )
    by_lasting_id = {lasting_id: id_ for id_, _, lasting_id in own}
    ids = {id_: by_lasting_id[lasting_id] for id_, _, lasting_id in incoming if lasting_id in by_lasting_id}
    matched, numbers = set(ids.values()), count(2)
    by_name = {Player(id_, name).name.casefold(): id_ for id_, name, _ in own}
    for their_id, given, lasting_id in incoming:
        if their_id in ids:
            continue
        name = Player(their_id, one_line(given)[:LONGEST_NAME].strip()).name
        if (our_id := by_name.get(name.casefold())) is None or our_id in matched:
            numbered = chain([name], (f"{name} {number}" for number in numbers))
            name, our_id = next(each for each in numbered if each.casefold() not in by_name), new_id()
            ours.execute("INSERT INTO players VALUES (?, ?, 0, ?, 0)", (our_id, name, lasting_id))
        ids[their_id] = by_name[name.casefold()] = our_id
        matched.add(our_id)
    return ids


def _add_games(theirs: Connection, ours: Connection, their_id: int, our_id: int) -> int:
    """Add a player's games, but for those that we have in the same state or a later one."""
    theirs_in_order = theirs.execute("SELECT * FROM games WHERE player = ? ORDER BY revision", (their_id,))
    we_have = f"""SELECT 1 FROM games WHERE id = :id
        AND (state = :state OR (result {_FINISHED}, saved) >= (:result {_FINISHED}, :saved))"""
    new = [game for game in _games(theirs_in_order) if not ours.execute(we_have, game).fetchone()]
    if not new:
        return 0
    for game in new:
        game["player"] = our_id
    overtaken = f"id = :id AND player = :player AND moves <= :moves AND NOT result {_FINISHED}"
    ours.executemany(f"DELETE FROM games WHERE {overtaken}", new)
    # Streaks go by revision, so our later games are numbered again among theirs.
    first, later = min(new, key=itemgetter("saved")), "FROM games WHERE player = :player AND saved > :saved"
    games = new + _games(ours.execute(f"SELECT * {later} ORDER BY revision", first))
    ours.execute(f"DELETE {later}", first)
    rows = [list((game | {"revision": None}).values()) for game in sorted(games, key=itemgetter("saved"))]
    ours.executemany(schema.tables()["games"].insert, rows)
    return len(new)


def _games(rows: Iterable[Sequence[object]]) -> list[dict[str, object]]:
    return [dict(zip(schema.tables()["games"].columns, row, strict=True)) for row in rows]
