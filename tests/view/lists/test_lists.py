"""Opening, keeping and practising lists."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from hangman_gui.model.storage.lists import MyLists
from hangman_gui.model.words.catalogue import bundled

DATA = Path(__file__).parents[2] / "data"
ANIMALS = "Badger\tdigs a sett\notter\tswims\nwren\tsings\n1984\ta year"


def test_an_opened_file_starts_a_game_and_outlives_its_file(launch, file, open_file):
    player, path = launch(), file("animals.txt", ANIMALS)
    open_file(player, path)
    player.reads("Loaded 3 words, 1 skipped")
    assert player.game.candidates[0] in ("badger", "otter", "wren")
    assert path.read_text() == ANIMALS
    path.unlink()
    player.leave()
    player = launch("--seed", 1)
    player.pick("Word list", "animals")
    assert player.game.words.clue("badger") == "digs a sett"


def test_a_workbook_argument_is_read_though_a_saved_game_is_taken_up_meanwhile(launch):
    launch().leave()
    player = launch(DATA / "animals.xlsx")
    player.settle()
    assert player.game.words.name == "animals"


def test_a_workbook_argument_keeps_its_flags_though_it_is_read_later(launch):
    player = launch(DATA / "animals.ods", "--length", 7, "--lives", 2)
    player.reads("Loaded 4 words")
    assert (player.mask(), player.game.lives_left) == ("___ ____", 2)


@pytest.mark.parametrize(
    ("name", "cause"), [("gone.txt", "not found"), ("empty.txt", "empty"), ("picture.png", "not text")]
)
def test_a_bad_file_leaves_the_game_and_the_lists_alone(classroom, open_file, name, cause):
    classroom.type("aeio")
    open_file(classroom, DATA / "lists" / name)
    classroom.reads(cause)
    assert name in classroom.text()
    assert (classroom.mask(), classroom.my_lists()) == ("__o__", [])


def test_a_bad_argument_gets_its_message_and_a_default_game(launch):
    player = launch("gone.txt")
    assert "gone.txt was not found" in player.text()
    assert player.game.words.name == "Everyday"


def test_accents_can_have_their_own_keys_list_by_list(launch, file):
    path = file("a.txt", "año")
    player = launch(path)
    player.menu("Accented letters have their own keys")
    player.type("n")
    player.click("key_ñ")
    assert (player.mask(), player.game.lives_left) == ("_ñ_", 4)
    assert "ñ" in launch(path).game.keys


def test_a_practice_outlives_an_edit_of_its_list(launch, file):
    player = launch(file("a.txt", ANIMALS))
    player.menu("Practise")
    player.menu("Edit list…")
    player.click_row("Words and clues", 0)
    player.click("Remove")
    player.click("Save")
    assert (player.window.game.state.chosen.id, list(player.game.words)) == ("practice", ["otter", "wren"])


@pytest.mark.parametrize("removed", [False, True])
def test_an_edit_of_a_large_list_outlives_quitting_while_it_is_saved(launch, file, home, removed):
    player = launch(file("a.txt", bundled("large").text))
    player.settle()
    player.menu("Edit list…")
    player.settle()
    player.type("zzyzzx")
    player.click("Save")
    if removed:
        player.window.controllers.lists.remove([player.game.words.list_id])
        player.settle()
    player.leave()
    library = MyLists(home / "lists", pytest.fail)
    [latest] = [former.was for former in library.last_removed()] if removed else library.all()
    assert (latest.text()[-7:], len(library.all())) == ("\nzzyzzx", not removed)


def test_markup_shows_as_text(launch, file, tmp_path):
    player = launch(shutil.copy(file("a.txt", "<b>x</b>\t<i>R&D</i>\n<b>x</b>\t"), tmp_path / "R&D.txt"))
    assert player.find("Word list").accessibleDescription() == "R&D"
    player.type("bx")
    assert player.mask() == "<b>x</b>"
    assert "<i>R&D</i>" in player.text()
    assert {label.textFormat() for label in player.visible(QLabel) if label.text()} == {
        Qt.TextFormat.PlainText
    }
