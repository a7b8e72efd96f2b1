"""Backing up and restoring, between the data folders of two computers."""

import gzip
import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from player import Player
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog
from sitting import Sitting

from hangman_gui.model.play.actions import Play
from hangman_gui.model.play.dealer import Next
from hangman_gui.model.requests import never
from hangman_gui.model.storage import backup
from hangman_gui.model.storage.database import Reader
from hangman_gui.model.storage.games import Games
from hangman_gui.model.storage.lists import MyLists
from hangman_gui.model.storage.players import Card

FORMAT_2 = Path(__file__).parents[2] / "data/format-2"
LIST_ID = "c4eb0dc25221"
WIN = "aeioknlws"  # On the classroom's list.


@pytest.fixture
def path(tmp_path, monkeypatch):
    """The file that every dialog chooses."""
    path = tmp_path / "class.hangman"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(path)], ""))
    return path


@pytest.fixture
def school(tmp_path):
    shutil.copytree(FORMAT_2, tmp_path / "school")
    Games(tmp_path / "school/games.sqlite", pytest.fail).close()
    return tmp_path / "school"


def back_up(folder, path):
    lists = MyLists(folder / "lists", pytest.fail).all()
    backup.write(path, Reader(folder / "games.sqlite"), None, lists, never)


def carry(source, path, target):
    back_up(source, path)
    return backup.restore(path, target, never).added


def sql(folder, query):
    with closing(sqlite3.connect(folder / "games.sqlite")) as db:
        return db.execute(query).fetchall()


def players_in(folder):
    return Games(folder / "games.sqlite", pytest.fail).players


def test_everything_reaches_another_computer_and_restoring_twice_changes_nothing(
    launch, qtbot, home, school, path
):
    teacher = Player(qtbot, school, [])
    teacher.menu("Back up…")
    teacher.type("\n")
    teacher.reads("Backed up to class.hangman: 2 players, 11 games, 1 practised word, 1 list.")
    teacher.leave()
    assert os.name == "nt" or path.stat().st_mode & 0o777 == 0o600
    assert b"short.txt" not in gzip.decompress(path.read_bytes())
    player = launch(path)
    player.reads("Added 2 players, 11 games, 1 practised word, 1 list.")
    assert player.my_lists() == ["Short words"]
    assert (home / f"lists/{LIST_ID}.txt").exists()
    before = sql(home, "SELECT * FROM games")
    player.menu("Restore…")
    player.reads("Nothing was added")
    assert sql(home, "SELECT * FROM games") == before
    player.menu("Players…")
    player.click_row("Players", 1)
    player.click("Play")
    player.leave()
    games = Games(home / "games.sqlite", pytest.fail)
    old = Games(school / "games.sqlite", pytest.fail)
    assert games.history("wordiff") == old.history("wordiff") != []
    assert games.list_of(games.latest("wordiff")) == old.list_of(old.latest("wordiff"))
    assert games.accepted_words(LIST_ID) == ("cut",)


def test_only_the_ticked_players_and_lists_are_in_the_file(qtbot, school, path):
    teacher = Player(qtbot, school, [])
    teacher.menu("Back up…")
    teacher.click("All or none")
    teacher.find("My lists").item(0).setCheckState(Qt.CheckState.Unchecked)
    teacher.click("Back up…")
    assert "Please tick" in teacher.text()
    teacher.find("Players").item(0).setCheckState(Qt.CheckState.Checked)
    teacher.click("Back up…")
    teacher.reads("1 player, 1 game, 0 practised words, 0 lists")
    teacher.leave()
    assert b'"Bo"' not in gzip.decompress(path.read_bytes())


def test_players_are_matched_by_their_lasting_id_and_then_by_name(home, school, path):
    players_in(home).add("BO")
    assert carry(school, path, home).players == 1
    ann = (players := players_in(school)).all()[0]
    players.rename(ann, "Annabel")
    players.add("Ann")
    assert carry(school, path, home) == (1, 0, 0, 0)
    assert sql(home, "SELECT name FROM players ORDER BY name") == [("Ann",), ("Ann 2",), ("BO",)]


def test_the_card_that_was_practised_later_wins(home, school, path):
    carry(school, path, home)
    here, there = (Games(folder / "games.sqlite", pytest.fail) for folder in (home, school))
    here.players.choose(next(each for each in here.players.all() if each.name == "Bo"))
    for games, word, box in (here, "dog", 5), (there, "dog", 0), (there, "cat", 4), (here, "cat", 2):
        games.cards.put(LIST_ID, word, Card(box, 9))
    assert carry(school, path, home).cards == 1
    assert here.cards.of_list(LIST_ID) == {"dog": Card(0, 9), "cat": Card(2, 9)}


def test_a_game_that_was_finished_elsewhere_counts_once_and_in_its_place(
    classroom, qtbot, home, path, tmp_path
):
    classroom.type(WIN[:3])
    carry(home, path, away := tmp_path / "away")
    early = shutil.copy(path, tmp_path / "early.hangman")
    classroom.leave()
    pupil = Player(qtbot, away, [])
    pupil.type(WIN[3:])
    pupil.leave()
    later = Player(qtbot, home, ["--list", "classroom", "--lives", "1"])
    later.type("z")
    later.leave()
    assert (carry(away, path, home).games, backup.restore(early, home, never).added.games) == (1, 0)
    assert sql(home, "SELECT result FROM games WHERE moves ORDER BY revision") == [("won",), ("lost",)]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_word_that_was_written_differently_on_two_computers_keeps_both_tries(home, path, tmp_path, order):
    folders = [tmp_path / "first", tmp_path / "second"]
    sitting = Sitting("otter", "practice", games=Games(folders[0] / "games.sqlite", pytest.fail))
    sitting.guess("oter")
    sitting.do(Next())
    carry(folders[0], path, folders[1])
    other = Sitting("otter", "practice", games=Games(folders[1] / "games.sqlite", pytest.fail))
    sitting.do(Play("oter"))
    assert carry(folders[0], path, folders[1]).games == 1  # While the word waits to be written there.
    other.do(Play("otter"))
    for folder in [folders[place] for place in order] * 2:
        carry(folder, path, home)
    typed = "SELECT json_extract(state, '$.typed') FROM games WHERE opponent = 'typed' ORDER BY revision"
    assert sql(home, typed) == sql(folders[1], typed) == [("oter",), ("otter",)]


def test_two_versions_of_a_list_are_both_kept(home, school, path):
    carry(school, path, home)
    stored = school / f"lists/{LIST_ID}.txt"
    stored.write_text(stored.read_text("utf-8") + "wren\n", "utf-8")
    assert [carry(school, path, home).lists for _ in range(2)] == [1, 0]
    assert len(MyLists(home / "lists", pytest.fail).all()) == 2


def with_line(*row):
    return lambda data: gzip.compress(gzip.decompress(data) + json.dumps(row).encode())


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:-5], "damaged"),
        (lambda data: data[:200] + bytes([data[200] ^ 1]) + data[201:], "damaged"),
        (lambda data: b"", "damaged"),
        (lambda data: b"cat\ndog", "no backup"),
        (lambda data: gzip.compress(b'["Cheating Hangman backup", 4]\n{}'), "newer release"),
        (lambda data: data + gzip.compress(bytes(2 * 10**6)), "too large"),
        (with_line("list", "a", "Cheating Hangman word list, format 9\n"), "newer release"),
        (with_line("list", "a", "cat"), "damaged"),
        (with_line("players", "one", "Cy", 0, 1, 0), "damaged"),
        (with_line("players", 2**70, "Cy", 0, 1, 0), "damaged"),
        (with_line("cards", 0, "a", "cat", 99, 0, 0), "damaged"),
        (with_line("cards", 12345, "a", "cat", 1, 0, 0), "damaged"),
        (with_line("sqlite_master", [[]]), "damaged"),
    ],
)
def test_a_file_that_is_not_sound_is_refused_whole(home, school, path, monkeypatch, spoil, cause):
    monkeypatch.setattr(backup, "MOST_MB", 1)
    back_up(school, path)
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(backup.BackupError, match=cause):
        backup.restore(path, home, never)
    assert not home.exists()


def test_an_id_is_never_a_path(home, school, path, tmp_path):
    back_up(school, path)
    path.write_bytes(
        gzip.compress(gzip.decompress(path.read_bytes()).replace(LIST_ID.encode(), b"../../out"))
    )
    assert backup.restore(path, home, never).added.lists == 1
    assert (len(list(home.glob("lists/*.txt"))), list(tmp_path.glob("out*"))) == (1, [])


def test_a_refused_file_does_not_keep_out_the_others_that_were_dropped(launch, school, path, file):
    back_up(school, path)
    player = launch()
    player.window.open_files([file("junk.HANGMAN", "junk"), path])
    player.reads("Added 2 players")
    assert "junk.HANGMAN is damaged" in player.text()


@pytest.mark.parametrize("answer", ["Cancel", "Quit without saving", "Back up…"])
def test_quitting_with_something_unsaved_asks_and_offers_a_backup(launch, home, file, path, answer):
    home.write_text("a file where the folder should be")
    player = launch(file("a.txt", "cat"))
    player.type("c")
    player.menu("Quit")
    assert "they are lost" in player.text()
    player.click(answer)
    if answer == "Back up…":
        player.click("Back up…")
        player.until(lambda: not player.window.isVisible())
        assert backup.check(path) == (1, 1, 0, 1)
    assert player.window.isVisible() == (answer == "Cancel")
    home.unlink()
