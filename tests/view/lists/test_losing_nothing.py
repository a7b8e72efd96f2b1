"""No list is replaced unasked, and what is replaced or removed can be brought back."""

import pytest
from PySide6.QtWidgets import QFileDialog
from xlsxwriter import Workbook

from hangman_gui.model.storage.lists import MyLists


@pytest.fixture
def stored(home):
    """The words of each of My lists, as they are on disk."""
    return lambda: {each.full_name: each.text().split("\n") for each in MyLists(home / "lists", print).all()}


def add_word(player, word):
    player.menu("Edit list…")
    player.press("Ctrl+End")
    player.press("Home")
    player.type(word)
    player.click("Save")


@pytest.fixture
def edited(launch, file):
    """The same command is run again, after a word was added to its list."""
    path = file("week1.txt", "cat\ndog")
    add_word(player := launch(path), "owl")
    player.leave()
    return launch(path)


def test_a_rename_keeps_the_words_added_to_an_arguments_list(edited, stored):
    edited.menu("My lists…")
    edited.click("Rename…")
    edited.type("Pets\n")
    assert stored() == {"Pets": ["cat", "dog", "owl"]}


def test_an_edit_keeps_them(edited, stored):
    add_word(edited, "hen")
    assert stored() == {"week1": ["cat", "dog", "owl", "hen"]}


def test_export_all_has_them(edited, tmp_path, monkeypatch):
    (folder := tmp_path / "out").mkdir()
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(folder))
    edited.menu("My lists…")
    edited.click("Export all…")
    edited.reads("Exported to")
    assert (folder / "week1.txt").read_text().endswith("cat\ndog\nowl\n")


def test_the_argument_is_played_as_it_is_and_can_only_be_kept_beside_them(edited, stored):
    edited.menu("New game")
    assert (list(edited.game.words), edited.offers("Update list")) == (["cat", "dog"], False)
    edited.click("Keep both")
    assert stored() == {"week1": ["cat", "dog", "owl"], "week1 (2)": ["cat", "dog"]}


def test_enter_keeps_an_edited_list_beside_its_changed_file(edited, file, open_file, stored):
    open_file(edited, file("week1.txt", "cat\nfox"))
    edited.press("Return")
    assert stored() == {"week1": ["cat", "dog", "owl"], "week1 (2)": ["cat", "fox"]}


def test_an_unrelated_file_leaves_a_typed_list_of_its_name(classroom, file, open_file, stored):
    classroom.menu("New list…")
    classroom.activate()
    classroom.type("yak")
    classroom.find("Name of the list").setText("Animals")
    classroom.click("Save")
    open_file(classroom, file("Animals.txt", "cat\ndog"))
    classroom.press("Return")
    assert stored() == {"Animals": ["yak"], "Animals (2)": ["cat", "dog"]}


def test_one_sheet_does_not_replace_another(classroom, tmp_path, open_file, stored):
    with Workbook(path := tmp_path / "term.xlsx") as book:
        book.add_worksheet("Pets").write_column(0, 0, ["cat", "dog"])
        book.add_worksheet("Birds").write_column(0, 0, ["hen", "owl"])
    for sheet in "Pets", "Birds":
        open_file(classroom, path)
        classroom.settle()
        classroom.click("How it is read")
        classroom.pick("Sheet", sheet)
        classroom.press("Return")
        classroom.settle()
    assert list(stored().values()) == [["cat", "dog"], ["hen", "owl"]]


def test_enter_updates_a_list_from_its_own_file_and_the_old_words_come_back_after_a_restart(
    launch, file, open_file, stored
):
    player = launch(file("pets.txt", "cat\ndog"))
    list_id = player.game.words.list_id
    open_file(player, file("pets.txt", "cat\nfox"))
    player.press("Return")
    assert (stored(), player.game.words.list_id) == ({"pets": ["cat", "fox"]}, list_id)
    player.leave()
    player = launch()
    player.menu("My lists…")
    for words in ["cat", "dog"], ["cat", "fox"]:
        player.click("Bring back…")
        assert [row[:2] for row in player.cells("Removed and replaced lists")] == [["pets", "replaced"]]
        player.click("Bring back")
        assert stored() == {"pets": words}


def test_a_removed_list_comes_back_after_a_restart_with_its_id(launch, file):
    player = launch(file("pets.txt", "cat\ndog"))
    list_id = player.game.words.list_id
    player.menu("My lists…")
    player.click("Remove")
    player.click("Close")
    player.leave()
    player = launch()
    player.menu("My lists…")
    player.click("Bring back…")
    player.click("Bring back")
    player.click("Play")
    assert (player.game.words.list_id, list(player.game.words)) == (list_id, ["cat", "dog"])


def test_an_edit_in_another_window_reaches_the_next_game(launch, file):
    one = launch(file("pets.txt", "cat"))
    add_word(launch(), "owl")
    one.menu("New game")
    assert list(one.game.words) == ["cat", "owl"]


def test_a_list_whose_file_is_damaged_is_set_aside_and_play_goes_on(launch, file, home):
    player = launch(file("pets.txt", "cat"))
    [path] = home.glob("lists/*.txt")
    path.write_bytes(path.read_bytes() + b"\xff")
    player.menu("New game")
    assert ("set aside" in player.text(), player.game.words.list_id) == (True, "everyday")
    assert len(list(home.glob("lists/*.damaged-1"))) == 1
