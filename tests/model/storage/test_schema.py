import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from hangman_gui.model import WordList
from hangman_gui.model.storage import schema
from hangman_gui.model.storage.games import Games
from hangman_gui.model.storage.lists import MyLists
from hangman_gui.model.words.spelling import Keying

FORMAT_1 = Path(__file__).parents[2] / "data/format-1"


@pytest.fixture
def old(home):
    shutil.copytree(FORMAT_1, home)
    return home / "games.sqlite"


def sql(path, query, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(query, values).fetchall()


def test_every_game_of_format_1_is_kept_with_its_list(old):
    kept = "revision, saved, game, list_id, list_name, digest, result, helped, moves, misses, word"
    before = sql(old, f"SELECT {kept} FROM games ORDER BY revision")
    texts = dict(sql(old, "SELECT digest, text FROM lists"))
    games = Games(old, pytest.fail)
    history = games.history("hangman") + games.history("wordiff")
    assert sql(old, f"SELECT {kept} FROM games ORDER BY revision") == before
    assert [(game.opponent, game.mode) for game in history] == [("cheater", "free")] * 2 + [
        ("people", "free")
    ]
    for game in history:
        stored = games.list_of(game)
        assert (stored.text(), stored.keying.marks_are_keys) == (texts[game.digest], True)
        assert WordList.from_text(stored.text(), "", stored.keying).digest == game.digest
    assert sql(old, "PRAGMA journal_mode") + sql(old, "PRAGMA auto_vacuum") == [("delete",), (1,)]
    assert [path.name for path in old.parent.glob("games*")] == ["games.sqlite"]


def test_shown_names_become_ids_and_games_get_their_modes(old):
    [(state,)] = sql(old, "SELECT state FROM games WHERE id = 3")
    practice = {"seed": 1, "total": 2, "only": [], "done": 0, "missed": []}
    sql(
        old, "UPDATE games SET state = ? WHERE id = 3", json.dumps(json.loads(state) | {"practice": practice})
    )
    sql(old, "UPDATE games SET state = replace(state, 'false', 'true') WHERE id = 1")
    sql(old, "UPDATE games SET opponent = 'Easy, Perfect' WHERE id = 2")
    games = Games(old, pytest.fail)
    assert [games.latest("hangman", mode).revision for mode in ("practice", "free")] == [22, 11]
    assert json.loads(games.latest("hangman", "free").state)["setup"]["lives"] == 0  # Just enough.
    assert games.latest("wordiff").opponent == "easy,perfect"


def test_a_migration_that_is_cut_short_leaves_the_old_file(old, monkeypatch):
    def interrupt(*game):
        raise KeyboardInterrupt

    before = sql(old, "SELECT * FROM games")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(schema, "convert_state", interrupt)
        Games(old, pytest.fail).latest("hangman")
    assert sql(old, "SELECT * FROM games") == before
    assert len(Games(old, pytest.fail).history("hangman")) == 2


def test_a_list_file_of_format_1_reads(old):
    stored = MyLists(old.parent / "lists", pytest.fail).get("39f1ac8e5775")
    assert (stored.text(), stored.name, stored.keying) == (
        "año\tyear\nniño\tboy",
        "Español",
        Keying(fold_accents=False),
    )


def test_a_copy_that_an_earlier_migration_left_is_deleted(home):
    shutil.copytree(FORMAT_1.with_name("format-2"), home)
    shutil.copy(FORMAT_1 / "games.sqlite", home / "games.sqlite.format-1")
    daily = Games(home / "games.sqlite", pytest.fail).latest("hangman", "daily")
    assert date.fromordinal(daily.day).year == 2026
    assert [path.name for path in home.glob("games*")] == ["games.sqlite"]
