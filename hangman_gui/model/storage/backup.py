"""A .hangman file: a backup, homework, or practice that is handed in. docs/formats.md has the format."""

import gzip
import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from io import BytesIO
from itertools import chain, count
from operator import itemgetter
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from hangman_gui.model.errors import WordListError
from hangman_gui.model.part_files import write_whole
from hangman_gui.model.requests import Stop
from hangman_gui.model.storage import list_snapshots, schema
from hangman_gui.model.storage.database import NewerFormat, Reader, commit, empty
from hangman_gui.model.storage.file_trouble import from_newer_release
from hangman_gui.model.storage.games import course
from hangman_gui.model.storage.lists import MyList, MyLists, first_id
from hangman_gui.model.storage.players import Player, new_id, tidy_name
from hangman_gui.model.words import list_file
from hangman_gui.model.words.catalogue import find_bundled
from hangman_gui.model.words.spelling import Keying, has_letter, one_line
from hangman_gui.model.words.wordlist import pack
from hangman_gui.translation import tr, trn

SUFFIX = ".hangman"
MOST_MB = 300  # Unpacked. That is about half a million games.
_LINE = msgspec.json.Decoder(list[bool | int | float | str | None])
_TITLE = "Cheating Hangman backup"
_TABLES = "players", "games", "cards", "accepted_words"
_UNFINISHED = "", "left"
Row = tuple[object, ...]  # A line of the file.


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


class Restored(NamedTuple):
    added: Counts
    homework: list[str]  # The ids, on this computer, of the lists that are to be practised.
    handed_in: list[str]  # Those of the lists on which a pupil has handed in their practice.


def written(path: Path, counts: Counts) -> str:
    return tr("Backed up to {name}: {counts}.", name=one_line(path.name), counts=counts)


def added(counts: Counts) -> str:
    """What restoring has done."""
    if not any(counts):
        return tr("Nothing was added: it is all here already.")
    return tr("Added {counts}.", counts=counts)


def is_backup(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def write(
    path: Path, reader: Reader, players: Collection[int] | None, lists: Sequence[MyList], stop: Stop
) -> Counts:
    """Back up these players (None is everyone) and lists, and nothing else."""
    return _write(path, reader, partial(_backup_rows, players, lists), lists)


def write_homework(path: Path, list_ids: Sequence[str], lists: Sequence[MyList], stop: Stop) -> Counts:
    """Write lists to practise. Those of the ids that `lists` lacks are bundled."""
    return _write(path, Reader(None), lambda db: [("homework", each) for each in list_ids], lists)


def hand_in(path: Path, reader: Reader, player: int, list_ids: Sequence[str], stop: Stop) -> Counts:
    """Write one player's practice on these lists, in any of their versions, and nothing else."""
    return _write(path, reader, partial(_practice_rows, player, list_ids), [])


def _write(
    path: Path, reader: Reader, rows_in: Callable[[Connection], Iterable[Row]], lists: Sequence[MyList]
) -> Counts:
    try:
        with reader.open() as db:
            db.execute("BEGIN")  # All is read as it was at one moment.
            rows = list(rows_in(db))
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
    db, lists, _ = _read(path)
    with closing(db):
        players, games, cards = (
            db.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in _TABLES[:3]
        )
    return Counts(players, games, cards, len(lists))


def restore(path: Path, data_folder: Path, stop: Stop) -> Restored:
    """Add what the file holds and the folder lacks. Nothing is added from a file that is not whole."""
    theirs, lists, marked = _read(path)
    try:
        with closing(theirs):
            added = commit(data_folder / "games.sqlite", partial(_merge, theirs), stop)
        library = MyLists(data_folder / "lists", lambda trouble: None)  # The window tells of its own files.
        before, ids = len(library.all()), {each.id: library.restore(each) for each in lists}
        homework = [ids.get(each, each) for each in marked["homework"] if each in ids or find_bundled(each)]
        return Restored(Counts(*added, len(library.all()) - before), homework, marked["handed in"])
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


def _backup_rows(players: Collection[int] | None, lists: Sequence[MyList], db: Connection) -> Iterator[Row]:
    everyone = [id_ for (id_,) in db.execute("SELECT id FROM players WHERE NOT removed")]
    ids = ", ".join(str(id_) for id_ in everyone if players is None or id_ in players)
    yield from _players_rows(db, ids)
    played = {list_id for (list_id,) in db.execute(f"SELECT list_id FROM games WHERE player IN ({ids})")}
    for list_id in played | {each.id for each in lists}:
        yield from db.execute("SELECT 'accepted_words', * FROM accepted_words WHERE list_id = ?", (list_id,))


def _practice_rows(player: int, list_ids: Sequence[str], db: Connection) -> Iterator[Row]:
    wanted = set(map(first_id, list_ids))
    db.create_function("is_wanted", 1, lambda list_id: first_id(list_id) in wanted)
    tries = f"is_wanted(list_id) AND mode = 'practice' AND result NOT IN {_UNFINISHED}"
    yield from _players_rows(db, str(player), games=tries, cards="is_wanted(list_id)")
    yield from (("handed in", list_id) for list_id in wanted)


def _players_rows(db: Connection, ids: str, games: str = "TRUE", cards: str = "TRUE") -> Iterator[Row]:
    """Some players, those of their games and cards that meet a condition, and the lists of these games."""
    yield from db.execute(f"SELECT 'players', * FROM players WHERE id IN ({ids})")
    yield from db.execute(f"SELECT 'games', * FROM games WHERE player IN ({ids}) AND {games}")
    yield from db.execute(f"SELECT 'cards', * FROM cards WHERE player IN ({ids}) AND {cards}")
    for (digest,) in db.execute(f"SELECT DISTINCT digest FROM games WHERE player IN ({ids}) AND {games}"):
        with suppress(WordListError):  # Its games still count, though they can't be opened.
            stored = list_snapshots.read(db, digest)
            yield "snapshot", digest, stored.text(), *stored.keying


def _read(path: Path) -> tuple[Connection, list[MyList], dict[str, list[str]]]:
    """The file as a database in memory, its lists, and the ids that it marks. Anybody may have written it."""
    name, db, lists, marked = one_line(path.name), empty(), [], defaultdict(list)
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
                case ["list", str(list_id), str(content)]:
                    lists.append(_list(list_id, content))
                case ["homework" | "handed in" as mark, str(list_id)]:
                    marked[str(mark)].append(list_id)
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
    return db, lists, marked


def _list(list_id: str, content: str) -> MyList:
    if not ((parts := list_file.parse_list(content)) and has_letter(parts[0])):
        raise ValueError
    text, name, keying = parts
    return MyList(name, keying, text, list_id, group=list_file.parse_origin(content)[0])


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
            snapshot = list_snapshots.read(theirs, digest)
            list_snapshots.add(ours, digest, snapshot.keying, snapshot.chunks)
    return players, games, max(cards, 0)


def _match_players(theirs: Connection, ours: Connection) -> dict[int, int]:
    """Our id for each of theirs: by the lasting id, a game that both have, or the name; or else a new one."""
    own = ours.execute("SELECT id, name, lasting_id FROM players WHERE NOT removed").fetchall()
    incoming = theirs.execute("SELECT id, name, lasting_id FROM players").fetchall()
    by_lasting_id = {lasting_id: id_ for id_, _, lasting_id in own}
    ids = {id_: by_lasting_id[lasting_id] for id_, _, lasting_id in incoming if lasting_id in by_lasting_id}
    query = "SELECT player, id, min(revision) FROM games WHERE moves GROUP BY player"
    for their_id, game, _ in theirs.execute(query):  # One who was matched by name may since have another.
        if found := ours.execute("SELECT player FROM games WHERE id = ?", (game,)).fetchone():
            ids.setdefault(their_id, found[0])
    matched, numbers = set(ids.values()), count(2)
    by_name = {Player(id_, tidy_name(name)).name.casefold(): id_ for id_, name, _ in own}
    for their_id, given, lasting_id in incoming:
        if their_id in ids:
            continue
        name = Player(their_id, tidy_name(given)).name
        if (our_id := by_name.get(name.casefold())) is None or our_id in matched:
            numbered = chain([name], (f"{name} {number}" for number in numbers))
            name, our_id = next(each for each in numbered if each.casefold() not in by_name), new_id()
            ours.execute("INSERT INTO players VALUES (?, ?, 0, ?, 0)", (our_id, name, lasting_id))
        ids[their_id] = by_name[name.casefold()] = our_id
        matched.add(our_id)
    return ids


def _add_games(theirs: Connection, ours: Connection, their_id: int, our_id: int) -> int:
    """Add a player's games, but for those that we have."""
    theirs_in_order = theirs.execute("SELECT * FROM games WHERE player = ? ORDER BY revision", (their_id,))
    new = [game for game in _games(theirs_in_order) if not _has(ours, game)]
    if not new:
        return 0
    for game in new:
        game["player"] = our_id
    overtaken = f"id = :id AND player = :player AND moves <= :moves AND result IN {_UNFINISHED}"
    ours.executemany(f"DELETE FROM games WHERE {overtaken}", new)
    # Streaks go by revision, so our later games are numbered again among theirs.
    first, later = min(new, key=itemgetter("saved")), "FROM games WHERE player = :player AND saved > :saved"
    games = new + _games(ours.execute(f"SELECT * {later} ORDER BY revision", first))
    ours.execute(f"DELETE {later}", first)
    rows = [list((game | {"revision": None}).values()) for game in sorted(games, key=itemgetter("saved"))]
    ours.executemany(schema.tables()["games"].insert, rows)
    return len(new)


def _has(ours: Connection, game: dict[str, object]) -> bool:
    """Whether we have a game with this ending or, if it has none, in this state or a later one."""
    own = ours.execute("SELECT state, result, word, saved >= :saved FROM games WHERE id = :id", game)
    if game["result"] in _UNFINISHED:
        return any(
            state == game["state"] or result not in _UNFINISHED or later for state, result, _, later in own
        )
    return any(
        (result, word) == (game["result"], game["word"]) and course(state) == course(str(game["state"]))
        for state, result, word, _ in own
    )


def _games(rows: Iterable[Sequence[object]]) -> list[dict[str, object]]:
    return [dict(zip(schema.tables()["games"].columns, row, strict=True)) for row in rows]
