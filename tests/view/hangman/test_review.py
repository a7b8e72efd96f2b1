"""The review and the worked examples, on the board."""

import json

import pytest
from PySide6.QtWidgets import QApplication

from hangman_gui.model.assets import asset

WORKED = json.loads(asset("resources/worked-game.json").read_text("utf-8"))


@pytest.fixture
def loser(launch, file):
    """After Z, only B and C can be tried before the lives run out."""
    player = launch(file("a.txt", "bat\ncat\nhat\ndog"), "--lives", 3)
    player.type("atzbc")
    assert player.find("answer").accessibleDescription() == "hat"
    player.click("Review")
    player.settle()
    return player


def test_it_opens_just_before_the_guess_that_lost_and_plays_on_from_there(loser):
    assert loser.front is loser.window
    assert "Guess 3, Z, lost the game." in loser.text()
    assert (loser.mask(), [row[4] for row in loser.cells("Moves")]) == (
        "_at",
        ["yes", "yes", "yes", "no", "no", "lost"],
    )
    better = loser.cells("Moves")[3][1]
    assert f"Guessing {better} would have led to a win" in loser.text()
    loser.click("Play on from here")
    assert (loser.game.guessed, loser.window.game.state.helped) == (("a", "t"), True)
    loser.type(better + "bch")
    assert "You win" in loser.window.windowTitle()


@pytest.mark.parametrize("focus", ["Moves", "mask"])
def test_the_arrow_keys_step_through_mask_families_and_dodged_words(loser, focus):
    loser.find(focus).setFocus()
    loser.press("Left")
    assert (loser.mask(), "dodged words like dog" in loser.text()) == ("_a_", True)
    assert [row[:2] for row in loser.cells("partitions")] == [["_a_", "3"], ["___", "1"]]
    for key, times, mask, lives in ("Left", 3, "___", 3), ("Right", 3, "_at", 2), ("Right", 9, "_at", 0):
        for _ in range(times):
            loser.press(key)
        assert (loser.mask(), f"{lives} of 3 left" in loser.text()) == (mask, True)
    assert not loser.offers("Play on from here")


def test_it_offers_no_other_letter_beside_a_guess_that_was_as_good(loser):
    assert [bool(row[1]) for row in loser.cells("Moves")] == [False, False, False, True, False, False]


def test_it_copies_as_a_table(loser):
    loser.click("Hide")
    loser.click("Copy")
    rows = [line.split("\t") for line in QApplication.clipboard().text().splitlines()]
    assert rows[:2] == [["Guess", "Better", "Pattern", "Words", "Can win"], ["Start", "", "···", "4", "yes"]]
    assert rows[4][-1] == "the mistake"


def test_an_example_leaves_the_game_in_play_as_it_was(launch):
    player = launch()
    player.type("e")
    mask = player.mask()
    player.menu("Example: how Cheater cheats")
    for step in WORKED["turns"]:
        player.press("Right")
        assert player.mask() == step["chosen"]
        assert player.words() == step["families"][step["chosen"]]
    player.type("z")
    player.press("Esc")
    QApplication.processEvents()
    assert (player.mask(), player.game.guessed, player.window.game.state.helped) == (mask, ("e",), False)
    assert player.offers("Uncover") and player.find("key_e")


def test_in_the_second_example_the_largest_family_is_the_wrong_one(launch):
    player = launch()
    player.click("Wordiff")
    player.menu("Example: the largest family is not the best")
    player.press("Right")
    player.settle()
    assert [row[:3] for row in player.cells("partitions")] == [["____", "6", "1"], ["_e__", "5", "4"]]
    assert player.mask() == "_e__"
    player.menu("New game")
    assert player.find("keyboard") and len(player.mask()) > 4


@pytest.mark.parametrize("entry", ["Review", "Example: how Cheater cheats"])
@pytest.mark.parametrize("mode", ["free"])
def test_the_families_come_with_a_review_and_go_with_it(launch, file, entry, mode):
    player = launch(file("a.txt", "otter\nbadger"), "--mode", mode)
    player.window.dock.hide()
    player.type("zqxjv")
    player.menu(entry)
    assert player.find("partitions")
    player.press("Esc")
    assert player.window.dock.isHidden()
