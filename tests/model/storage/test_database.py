"""Saved games when the disk is locked, full, read-only or emptied."""

import os
import pickle
import shutil
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from hangman_gui.model import WordList
from hangman_gui.model.storage.database import Database, execute
from hangman_gui.model.storage.file_trouble import Unsaved
from hangman_gui.model.storage.games import Games, Record

WORDS = WordList(["cat", "dog"])
GAME = Record("hangman", "pets", "Pets", WORDS.digest, "cheater", "", False, 1, 0, "c__", "1")
FORMAT_1 = Path(__file__).parents[2] / "data/format-1"
CONNECT = sqlite3.connect


@pytest.fixture
def path(home):
    """Its folder's name holds the signs that mean something in a URI. Windows allows no "?" in a name."""
    return home / ("a földer#%41" if os.name == "nt" else "a földer?#%41") / "games.sqlite"


@pytest.fixture
def told():
    """Whether something was unsaved, each time that this changed."""
    return []


@pytest.fixture
def unsaved(told):
    return (unsaved := Unsaved(lambda: told[-1:] == [bool(unsaved)] or told.append(bool(unsaved))))


@pytest.fixture
def games(path, unsaved):
    with closing(Games(path, pytest.fail, unsaved)) as games:
        yield games


def states(path):
    return [game.state[0] for game in Games(path, pytest.fail).history("hangman")]


@contextmanager
def locked(path, kind="EXCLUSIVE"):
    with closing(CONNECT(path)) as other:
        other.execute(f"BEGIN {kind}")
        yield


def reserved(path):
    return locked(path, "IMMEDIATE")


@contextmanager
def connections_that(path, pragma):
    def connect(name, **options):
        db = CONNECT(name, **options)
        if name == path:
            db.execute(f"PRAGMA {pragma}")
        return db

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect)
        yield


def full(path):
    return connections_that(path, "max_page_count = 1")


def read_only(path):
    return connections_that(path, "query_only = ON")


@pytest.mark.parametrize("trouble", [locked, reserved, full, read_only])
def test_refused_saves_show_in_the_history_and_are_written_later(games, path, unsaved, told, trouble):
    games.save(GAME, WORDS)
    playing = games.save(replace(GAME, state="2"), WORDS)
    if trouble in (full, read_only):
        games.close()  # These two are feigned as the file is opened.
    with trouble(path):
        for state in "34":
            playing = games.save(replace(GAME, state=state * 9000), WORDS, instead_of=playing)
        games.save(replace(GAME, state="5", digest="new"), WordList(["wren"]))
        unsaved.retry()
        assert [game.state[0] for game in games.history("hangman")] == ["5", "4", "1"]
        assert (games.list_of(games.latest("hangman")).text(), told) == ("wren", [True])
    assert states(path) == ["2", "1"]
    unsaved.retry()
    assert (states(path), told) == (["5", "4", "1"], [True, False])


def test_the_next_move_writes_what_was_refused(games, path, unsaved):
    playing = games.save(GAME, WORDS)
    with locked(path):
        playing = games.save(replace(GAME, state="2"), WORDS, instead_of=playing)
    games.save(replace(GAME, state="3"), WORDS, instead_of=playing)
    assert (states(path), bool(unsaved)) == (["3"], False)


def test_a_brief_lock_is_not_worth_a_warning(games, path, unsaved):
    with reserved(path):
        games.save(GAME, WORDS)
        assert (bool(unsaved), unsaved.is_overdue) == (True, False)
        unsaved.retry()
        assert unsaved.is_overdue


def test_the_worker_reads_what_waits(games, path):
    playing = games.save(GAME, WORDS)
    with reserved(path):
        games.save(replace(GAME, state="2"), WORDS, instead_of=playing)
        with pickle.loads(pickle.dumps(games.reader())).open() as db:
            assert db.execute("SELECT state FROM games").fetchall() == [("2",)]


def test_a_mistake_in_our_own_sql_is_no_damage(games, path):
    games.save(GAME, WORDS)
    database = Database(path, pytest.fail, Unsaved())
    with pytest.raises(sqlite3.OperationalError, match="no such column"):
        database.change(execute("UPDATE games SET mistake = 1"))
    assert database.rows("SELECT state FROM games") == [("1",)]
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no read-only folders of this kind.")
@pytest.mark.parametrize("migrated", [False, True])
def test_a_read_only_folder_shows_its_history(unsaved, told, migrated):
    with TemporaryDirectory() as folder:
        path = Path(shutil.copy(FORMAT_1 / "games.sqlite", folder))
        games, user = Games(path, pytest.fail, unsaved), os.geteuid()
        if migrated:
            games.latest("hangman")
        path.chmod(0o444)
        path.parent.chmod(0o555)
        os.seteuid(user or 65534)  # Root may write anywhere.
        try:
            assert ([game.word for game in games.history("hangman")], told) == (["_ñ_", "knows"], [])
            games.save(GAME, WORDS)
            assert ([game.word for game in games.history("hangman")], told) == (
                ["c__", "_ñ_", "knows"],
                [True],
            )
        finally:
            os.seteuid(user)
            games.close()


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let an open file be deleted.")
def test_games_are_saved_after_the_folder_is_deleted(games, path):
    playing = games.save(GAME, WORDS)
    shutil.rmtree(path.parent)
    playing = games.save(replace(GAME, state="2"), WORDS, instead_of=playing)
    assert (states(path), Games(path, pytest.fail).list_of(playing).text()) == (["2"], "cat\ndog")


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let an open file be replaced.")
def test_a_file_that_is_put_back_from_a_backup_is_the_one_used(games, path):
    games.save(GAME, WORDS)
    backup = shutil.copy(path, path.with_name("backup"))
    games.save(replace(GAME, state="2"), WORDS)
    backup.replace(path)
    games.save(replace(GAME, state="3"), WORDS)
    assert states(path) == ["3", "1"]


def test_only_the_database_itself_is_on_disk(games, path):
    games.save(GAME, WORDS)
    assert list(path.parent.iterdir()) == [path]
    assert path.read_bytes()[18:20] == b"\x01\x01"  # A rollback journal; a write-ahead log would be 2.
