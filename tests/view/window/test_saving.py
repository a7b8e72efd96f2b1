"""Nothing is lost: games, settings and statistics from one start to the next."""

import os
import shutil
import sqlite3
from contextlib import closing
from itertools import product
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog

from hangman_gui.controller import controllers
from hangman_gui.model.storage.list_snapshots import Snapshot
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.messages import Notice

FORMAT_1 = Path(__file__).parents[2] / "data/format-1"


def test_a_game_is_taken_up_where_it_stood_unless_flags_describe_another(classroom, launch):
    classroom.pick("Who hides the word", "Honest")
    classroom.type("eo")
    again = launch()  # The first has not been closed, as after a crash.
    assert (again.game.moves, again.game.rules) == (classroom.game.moves, classroom.game.rules)
    again.click("Undo")
    assert again.game.guessed == ("e",)
    assert launch("mistyped.txt").game.guessed == ("e",)
    assert launch("--lives", 3).game.guessed == ()


def test_a_finished_game_makes_way_when_the_window_is_closed(classroom, launch):
    classroom.type("aeiqj")
    classroom.leave()
    assert launch().mask() == "_____"


@pytest.mark.parametrize("change", ["edited", "removed"])
def test_a_saved_game_opens_whatever_became_of_its_list(launch, file, home, change):
    player = launch(file("a.txt", "cat\ncot"))
    player.type("c")
    player.leave()
    [stored] = (home / "lists").iterdir()
    stored.unlink() if change == "removed" else stored.write_text(
        stored.read_text().replace("cat\ncot", "wren")
    )
    player = launch()
    assert (player.mask(), player.words()) == ("c__", ["cat", "cot"])
    player.click("New game")
    assert player.game.words.name == {"edited": "a", "removed": "Everyday"}[change]
    assert "cat" not in player.words()


def test_settings_are_remembered(classroom, launch):
    for entry in "Dark", "Balloons", "AZERTY", "Behind the curtain":
        classroom.menu(entry)
    classroom.window.resize(800, 600)
    classroom.until(lambda: classroom.window.controllers.preferences["geometry"])  # Without being closed.
    player = launch()
    assert (theme.current(), player.window.height(), player.window.dock.isVisible()) == (
        theme.DARK,
        600,
        False,
    )
    assert player.find("Balloons").objectName() == "gallows"
    assert player.find("key_a").y() < player.find("key_q").y()


def test_what_format_1_stored_opens_whole(launch, home):
    shutil.copytree(FORMAT_1, home)
    player = launch()
    assert (player.mask(), player.game.lives_left, player.game.words.name) == ("_ñ_", 2, "Español")
    assert (theme.current(), player.game.words.clue("año")) == (theme.DARK, "year")
    player.menu("Statistics")
    player.settle()
    assert "1\nplayed\n100%" in player.text()
    player.click_row("Recent games", [row[2] for row in player.cells("Recent games")].index("won"))
    player.reads("You win")
    player.click("Back to the game")
    player.click("New game")
    assert list(player.game.words) == ["año", "niño"]
    player.click("Wordiff")
    assert (player.game.players, len(player.game.played), player.game.time_limit) == (("Ann", "Bo"), 3, 300)
    assert not any(notice.lines() for notice in player.window.findChildren(Notice))


def stored_files(home):
    return [home / "games.sqlite", home / "settings.ini", *(home / "lists").iterdir()]


def test_data_from_a_newer_release_is_left_untouched(launch, home):
    shutil.copytree(FORMAT_1, home)
    games, settings, words = stored_files(home)
    with closing(sqlite3.connect(games)) as db:
        db.execute("PRAGMA user_version = 4")
    settings.write_bytes(settings.read_bytes().replace(b"format=1", b"format=2"))
    words.write_bytes(words.read_bytes().replace(b"format 1", b"format 4"))
    before = [path.read_bytes() for path in stored_files(home)]
    player = launch()
    player.type("e")
    player.menu("High contrast")
    assert player.text().count("from a newer release") == 3
    player.leave()
    assert [path.read_bytes() for path in stored_files(home)] == before


@pytest.mark.parametrize("damage", [lambda data: b"\xff\x00 junk" * 99, lambda data: data[: len(data) // 20]])
@pytest.mark.parametrize("which", range(3), ids=["games", "settings", "list"])
def test_a_damaged_file_is_set_aside(launch, home, which, damage):
    shutil.copytree(FORMAT_1, home)
    path = stored_files(home)[which]
    path.write_bytes(damaged := damage(path.read_bytes()))
    player = launch()
    player.type("z" if "e" in player.mask() else "e")  # A head start may show it.
    assert f"{path.name} is damaged" in player.text()
    assert Path(f"{path}.damaged-1").read_bytes() == damaged
    assert launch().game.guessed == player.game.guessed != ()


def test_a_mangled_saved_game_is_kept_and_a_new_one_starts(launch, home):
    shutil.copytree(FORMAT_1, home)
    with closing(sqlite3.connect(home / "games.sqlite")) as db, db:
        count = db.execute("UPDATE games SET state = '[1]'").rowcount
    assert "A saved game is damaged" in launch().text()
    with closing(sqlite3.connect(home / "games.sqlite")) as db:
        assert db.execute("SELECT count(*) FROM games WHERE state = '[1]'").fetchone() == (count,)


@pytest.mark.parametrize("damage", ["DELETE FROM lists", "UPDATE lists SET text = x'00ff'"])
def test_a_game_without_its_list_is_reported(launch, home, damage):
    shutil.copytree(FORMAT_1, home)
    with closing(sqlite3.connect(home / "games.sqlite")) as db, db:
        db.execute(damage)
    assert "A saved game is damaged" in launch().text()


def test_a_large_saved_list_is_unpacked_in_the_worker(launch, file, monkeypatch):
    first = launch(file("large.txt", "\n".join(map("".join, product("abcdefghij", repeat=5)))))
    first.until(lambda: first.window.game.words.name == "large")
    first.type("a")
    monkeypatch.setattr(Snapshot, "text", pytest.fail)  # The worker has its own.
    again = launch()
    again.until(lambda: again.window.game.words.name == "large")
    assert again.game.moves == first.game.moves != ()


def test_with_nowhere_to_write_play_goes_on_and_the_user_is_told_once(launch, home, file):
    home.write_text("a file where the folder should be, which stops even root")
    player = launch(file("a.txt", "cat"))
    assert player.text().count("can't be saved") == 1
    player.click("Close")
    player.type("cat")
    player.menu("Dark")
    assert "can't be saved" not in player.text()
    assert "You win" in player.window.windowTitle()
    home.unlink()  # Or else the window would ask before it closes.


@pytest.mark.parametrize("until", ["the next try", "exit"])
def test_what_could_not_be_saved_is_saved_once_the_disk_works(launch, home, file, monkeypatch, until):
    monkeypatch.setattr(controllers, "RETRY_MS", 10**6 if until == "exit" else 20)
    home.write_text("a file where the folder should be")
    player = launch(file("a.txt", "cat"))
    player.type("c")
    player.menu("Dark")
    assert "can't be saved" in player.text()
    home.unlink()
    if until == "exit":
        player.leave()
    else:
        player.until(lambda: "can't be saved" not in player.text())
    again = launch()
    assert (again.mask(), again.my_lists(), again.window.controllers.preferences["theme"]) == (
        "c__",
        ["a"],
        "dark",
    )


def test_a_second_copy_that_is_opened_and_closed_leaves_no_duplicate(classroom, launch):
    classroom.type("a")
    launch().leave()
    classroom.type("e")
    assert [game.moves for game in classroom.window.game.records.history("hangman") if game.moves] == [2]


def test_an_abandoned_game_can_be_finished_later(classroom):
    classroom.type("aeio")
    classroom.click("New game")
    classroom.menu("Statistics")
    classroom.settle()
    classroom.click_row("Recent games", 0)
    assert classroom.mask() == "__o__"


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps the folder in the user's own profile.")
@pytest.mark.parametrize("exists", [False, True])
def test_the_data_folder_is_its_owners_alone(launch, home, exists):
    if exists:
        shutil.copytree(FORMAT_1, home).chmod(0o755)
    launch()
    assert home.stat().st_mode & 0o777 == 0o700


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permissions of this kind.")
def test_an_export_keeps_the_files_permissions_and_writes_through_a_link(classroom, file, monkeypatch):
    (old := file("old.txt", "old")).chmod(0o640)
    (link := old.with_name("link.txt")).symlink_to(old)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(link), ""))
    classroom.menu("Export list…")
    classroom.reads("Exported")
    assert (link.is_symlink(), old.stat().st_mode & 0o777, "knoll" in old.read_text()) == (True, 0o640, True)
