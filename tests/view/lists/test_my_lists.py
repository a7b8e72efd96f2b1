"""The dialog of My lists."""

import pytest
from PySide6.QtWidgets import QFileDialog

from hangman_gui.model import WordList
from hangman_gui.model.storage.lists import MyList, MyLists
from hangman_gui.model.words.catalogue import bundled
from hangman_gui.model.words.spelling import Keying


@pytest.fixture
def player(launch, home, file):
    library = MyLists(home / "lists", print)
    library.write(library.hold(MyList("Week 10", Keying(False, "es"), "niño\tboy\ngato")))
    library.write(library.hold(MyList("Week 2: a/b", Keying(), "hen")))
    player = launch(file("pets.txt", "cat\ndog\nfox"))
    player.menu("My lists…")
    return player


def names(player):
    return [row[0] for row in player.cells("My lists")]


def test_lists_are_in_natural_order_and_can_be_searched_and_played(player):
    assert player.cells("My lists") == [
        ["pets", "3", ""],
        ["Week 2: a/b", "1", ""],
        ["Week 10", "2", "Spanish"],
    ]
    player.find("Search").setFocus()
    player.type("k 1")
    assert names(player) == ["Week 10"]
    player.press("Return")
    assert (player.front, player.game.words.name) == (player.window, "Week 10")


def test_a_list_is_renamed_and_duplicated(player):
    player.click("Rename…")
    player.type("Zoo\n")
    player.click("Duplicate")
    assert (names(player)[2:], player.game.words.name) == (["Zoo", "Zoo (2)"], "Zoo")


def test_a_removal_is_undone_with_the_same_id(player, home):
    files = {path.name: path.read_bytes() for path in home.glob("lists/*.txt")}
    player.click("Remove")
    assert "came from stays" in player.text()
    player.click("Remove")
    assert ("came from" in player.text(), names(player)) == (False, ["Week 10"])
    player.click("Undo")
    player.press("Ctrl+Z")
    assert {path.name: path.read_bytes() for path in home.glob("lists/*.txt")} == files


def test_removing_the_list_in_play_leaves_a_game_on_another(player):
    player.click("Remove")
    player.click("Close")
    player.settle()
    assert player.game.words.list_id == "everyday"


def test_one_list_is_exported_as_a_workbook(player, tmp_path, monkeypatch):
    monkeypatch.setattr(
        QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out"), "Workbooks (*.xlsx)")
    )
    player.click_row("My lists", 2)
    player.click("Export…")
    player.reads("Exported to")
    words = WordList.load(tmp_path / "out.xlsx")
    assert (words.text, words.keying) == ("niño\tboy\ngato", Keying(False, "es"))


def test_all_are_exported_and_no_file_is_written_over(player, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    player.click("Export all…")
    player.reads("Exported to")
    texts = {path.name: path.read_text("utf-8") for path in tmp_path.glob("*.txt")}
    assert set(texts) == {"pets.txt", "pets (2).txt", "Week 10.txt", "Week 2- a-b.txt"}
    assert (texts["pets.txt"], "source" in texts["pets (2).txt"]) == ("cat\ndog\nfox", False)


def test_an_export_that_fails_says_why(player, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "gone/a.txt"), ""))
    player.click("Export…")
    player.reads("a.txt can't be written")


def test_a_large_list_is_counted_and_copied_though_the_dialog_is_closed_meanwhile(launch, file):
    player = launch(file("a.txt", bundled("large").text))
    player.reads("Loaded")
    player.menu("My lists…")
    player.until(lambda: player.cells("My lists")[0][1] == f"{len(bundled('large')):,}")
    player.click("Duplicate")
    player.click("Close")
    player.settle()
    assert player.my_lists() == ["a", "a (2)"]
