"""The ending, which is the review, and the worked examples that open in it."""

import json

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from hangman_gui.model.assets import asset

WORKED = json.loads(asset("resources/worked-game.json").read_text("utf-8"))


@pytest.fixture
def loser(launch, file):
    """After Z, only B and C can be tried before the lives run out."""
    player = launch(file("a.txt", "bat\ncat\nhat\ndog"), "--lives", 3)
    player.type("atzbc")
    return player


def families(player):
    return {row[0]: int(row[1]) for row in player.cells("families")}


def test_it_shows_at_once_in_the_place_of_the_keys_and_the_panel_whose_handles_keep_their_contents(loser):
    assert "You lose" in loser.text()
    assert loser.find("chase").accessibleDescription().startswith("4 words; A: …, 3 words left")
    assert not (loser.find("keyboard").isVisible() or loser.window.dock.isVisible())
    assert (loser.mask(), loser.find("answer").accessibleDescription()) == ("_at", "hat")
    assert [row[0] for row in loser.cells("partitions")] == ["_at", "cat"]
    loser.type("\n")  # Enter does not wait for the grades.
    assert (loser.mask(), loser.window.dock.isVisible()) == ("___", True)


def test_it_opens_on_the_guess_that_lost_and_plays_on_from_there(loser):
    loser.settle()
    assert "3 misses. Best play needs 2." in loser.text()
    assert loser.find("chase").accessibleDescription().split("; ")[1:] == [
        "A: best, 3 words left",
        "T: best, 3 words left",
        "Z: cost a life, 3 words left",
        "B: best, 2 words left",
        "C: best, 1 word left",
    ]
    better = loser.text().partition("There is no Z. This guess lost the game: “")[2][0]
    loser.click("Play on from here")
    assert (loser.game.guessed, loser.window.game.state.helped) == (("a", "t"), True)
    loser.type(better + "bch")
    assert "You win" in loser.window.windowTitle()


def test_the_arrow_keys_step_through_the_guesses_with_their_families(loser):
    loser.settle()
    loser.click("Families")
    for key, times, told, split in [
        ("Left", 5, "gave up “dog”. No letter was better.", {"_a_": 3, "___": 1}),
        ("Right", 3, "There is no B.", {"_at": 2, "bat": 1}),
        ("Right", 9, "There is no C.", {"_at": 1, "cat": 1}),
    ]:
        for _ in range(times):
            loser.press(key)
        assert (told in loser.text(), families(loser)) == (True, split)


def test_against_honest_a_guess_is_graded_by_its_odds(launch, file):
    player = launch(file("a.txt", "bat\ncat\nhat"), "--lives", 1, "--opponent", "honest")
    player.type("z")
    player.settle()
    assert "Z: risky" in player.find("chase").accessibleDescription()
    assert "It was in 0 of 3 words" in player.text()


def test_an_example_leaves_the_game_in_play_as_it_was(launch):
    player = launch("--seed", 1)
    player.type("e")
    mask = player.mask()
    player.menu("Example: how Cheater cheats")
    player.click("Families")
    assert not player.offers("Play on from here") and "Setup" not in [
        w.accessibleName() for w in player.visible()
    ]
    for step in WORKED["turns"]:
        assert families(player) == {mask: len(words) for mask, words in step["families"].items()}
        player.press("Right")
    player.type("z")
    player.press("Esc")
    assert (player.mask(), player.game.guessed, player.window.game.state.helped) == (mask, ("e",), False)
    assert player.offers("Peek") and player.find("keyboard").isVisible()


def test_in_the_second_example_the_largest_family_is_the_wrong_one(launch):
    player = launch()
    player.click("Wordiff")
    player.menu("Example: the largest family is not the best")
    player.click("Families")
    player.settle()
    assert [row[:3] for row in player.cells("families")] == [["____", "6", "1"], ["_e__", "5", "4"]]
    player.click("Back to the game")
    assert player.find("keyboard").isVisible() and len(player.mask()) > 4


def test_a_past_game_opens_in_it(loser):
    record = loser.window.game.session.record
    loser.type("\na")
    loser.window.game.open_record(record)
    assert (loser.find("The answer").accessibleDescription(), loser.offers("Back to the game")) == (
        "hat",
        True,
    )
    loser.type("\n")
    assert loser.game.guessed == ("a",)


def test_an_ending_that_is_replaced_at_once_never_shows_as_a_window(classroom):
    classroom.type("aeioknlws")
    for _ in range(2):
        classroom.menu("Example: how Cheater cheats")
        QApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
        assert [each for each in QApplication.topLevelWidgets() if each.isVisible()] == [classroom.window]


def test_the_families_stay_open_from_game_to_game(classroom):
    classroom.type("aeioknlws")
    classroom.click("Families")
    classroom.type("\naeioknlws")
    assert classroom.find("families").isVisible()
