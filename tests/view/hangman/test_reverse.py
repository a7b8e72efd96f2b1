"""What the window shows of Reverse."""

import pytest
from player import LEFT
from PySide6.QtTest import QTest

from hangman_gui.model.play.modes import MODES
from hangman_gui.view.window.rail import Place


def test_places_are_marked_by_mouse_and_by_keyboard(launch, file):
    player = launch(file("a.txt", "abab\nabcb"), "--mode", "reverse")
    player.reads("I guess “A”.")
    mask = player.find("mask")
    QTest.mouseClick(mask, LEFT, pos=mask.boxes()[0].center().toPoint())
    for keys in "Right", "Right", "Space", "Return":
        player.press(keys)
    assert player.mask() == "a_a_"


def test_a_word_that_the_list_lacks_can_be_added(launch):
    player = launch("--mode", "reverse", "--list", "classroom", "--lives", 26)
    while not player.window.game.state.board.stuck:
        player.settle()
        player.type("\n")
    player.type("zzzzz\n")
    player.settle()
    player.click("Add it to a list")
    player.until(lambda: "zzzzz" in player.game.words)
    assert (len(player.game.words), player.my_lists()) == (44, ["Classroom example with my words"])


def test_the_setup_turns_from_guessing_to_hiding_and_back(launch):
    player = launch("--list", "classroom")
    player.pick("Who hides the word", "You")
    player.reads("Think of a word of 5 letters.")
    player.pick("Who hides the word", "Honest")
    assert player.find("Setup").accessibleDescription() == "Honest · 5 lives"
    assert player.game.rules.opponent == "honest"


@pytest.mark.parametrize(("word", "won"), [("dog", True), ("cat", False)])
def test_the_word_is_named_on_the_keys_and_only_one_that_fits_wins(launch, file, word, won):
    player = launch(file("a.txt", "cat\nbat\nhat\ndog"), "--mode", "reverse", "--lives", 1)
    player.reads("I guess “A”.")
    player.type("\n")
    player.reads("name a word")
    for letter in word:
        player.click(f"key_{letter}")
    player.type("\n")
    player.settle()
    assert player.window.windowTitle().startswith("You win" if won else "You lose")
    assert player.window.game.state.board.is_good_news == won


def test_every_mode_is_played_at_one_place_of_the_rail():
    placed = [mode.id + mode.game_id for place in Place for mode in place.modes]
    assert sorted(placed) == sorted(mode + game for game in MODES for mode in MODES[game])


def test_the_rail_comes_back_to_the_word_that_was_being_hidden(launch):
    player = launch("--list", "classroom")
    player.pick("Who hides the word", "You")
    for place in "Puzzles", "Hangman":
        player.menu(place)
        player.settle()
    player.reads("Think of a word of 5 letters.")
