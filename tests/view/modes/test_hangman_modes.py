"""What the window shows of Reverse."""

from player import LEFT
from PySide6.QtTest import QTest


def test_places_are_marked_by_mouse_and_by_keyboard(launch, file):
    player = launch(file("a.txt", "abab\nabcb"), "--mode", "reverse")
    player.reads("I guess A.")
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
