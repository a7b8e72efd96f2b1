"""A damaged games.sqlite loses only the rows that can't be read."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from hangman_gui.model.storage.games import Games
from hangman_gui.model.storage.salvage import PAGE, salvage

FORMAT_2 = Path(__file__).parents[2] / "data/format-2/games.sqlite"
GAMES = 3000


def sql(path, query):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(query).fetchall()


@pytest.fixture(params=["format 2", "format 3"])
def school(home, request):
    """A file with 31 players, and 3,000 finished games besides the sample's."""
    home.mkdir()
    path = Path(shutil.copy(FORMAT_2, home))
    with closing(sqlite3.connect(path)) as db, db:
        db.executemany("INSERT INTO players VALUES (?, ?, 0)", [(n, f"Pupil {n}") for n in range(1, 30)])
        won = db.execute("SELECT * FROM games WHERE result = 'won'").fetchone()
        games = [(-n, 10**9 + n, n, n % 29 + 1, *won[4:14], f"word{n:04}", won[15]) for n in range(GAMES)]
        db.executemany(
            f"INSERT INTO games VALUES ({', '.join('?' * 16)})", [(100 - a, *b) for a, *b in games]
        )
    if request.param == "format 3":
        Games(path, pytest.fail).close()
    return path


def zero(path, page):
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(bytes(PAGE))


def kept(path):
    return sql(path, "SELECT count(DISTINCT player), count(*) FROM games WHERE word LIKE 'w%'")[0]


def test_a_flipped_bit_in_a_word_sets_nothing_aside(school, launch):
    school.write_bytes(school.read_bytes().replace(b"word2999", b"wo\xf2d2999"))
    player = launch()
    records = player.window.controllers.records
    records.players.choose(next(each for each in records.players.all() if each.name == "Pupil 13"))
    assert records.latest("hangman").word == "wo\ufffdd2999"
    assert ("damaged" in player.text(), kept(school)) == (False, (29, GAMES))


@pytest.mark.parametrize("lost", ["the top page of the games", "the last games", "old games", "the players"])
def test_a_zeroed_page_loses_only_its_own_rows(school, launch, lost):
    roots = dict(sql(school, "SELECT name, rootpage FROM sqlite_master"))
    data, word = school.read_bytes(), b"word1500" if lost == "old games" else b"word2999"
    pages = [page + 1 for page in range(len(data) // PAGE) if word in data[page * PAGE :][:PAGE]]
    pages = {"the top page of the games": [roots["games"]], "the players": [roots["players"]]}.get(
        lost, pages
    )
    for page in pages:
        zero(school, page)
    player = launch("--list", "classroom")
    player.type("a")
    player.reads("games were rescued")
    player.until(lambda: lost == "the players" or player.offers("Bo"))
    player.leave()
    players, games = kept(school)
    assert (players, games >= GAMES - 10 * (lost in ("the last games", "old games"))) == (29, True)
    assert sql(school, "SELECT count(*) FROM players")[0][0] >= 31
    assert bytes(PAGE) in Path(f"{school}.damaged-1").read_bytes()
    assert sql(school, "PRAGMA integrity_check") == [("ok",)]
    assert sql(school, "SELECT moves FROM games WHERE list_id = 'classroom' AND moves") == [(1,)]


def test_a_sound_file_is_read_page_by_page_as_sql_reads_it(school, launch):
    launch("--list", "large").leave()  # Its copy of the list overflows the pages.
    with closing(salvage(school)) as rescued, closing(sqlite3.connect(school)) as db:
        assert sorted(rescued.iterdump()) == sorted(db.iterdump())


def test_no_flipped_bits_stop_the_salvage(home):
    shutil.copytree(FORMAT_2.parent, home)
    path, rng = home / "games.sqlite", Random(1)
    Games(path, pytest.fail).close()
    sound = path.read_bytes()
    for _ in range(100):
        data = bytearray(sound)
        for _ in range(20):
            data[rng.randrange(len(data))] ^= 1 << rng.randrange(8)
        path.write_bytes(data)
        with closing(salvage(path)) as db:
            assert db.execute("SELECT count(*) FROM games").fetchone()[0] > 5
