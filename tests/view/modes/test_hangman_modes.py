"""What the window shows of the daily game, puzzles and Reverse."""

from player import LEFT
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


def test_share_copies_the_daily_result_once_there_is_one(launch):
    player = launch("--mode", "daily", "--list", "classroom")
    assert "Par, the best play found" in player.text()
    assert not player.offers("Share")
    player.type("qzjxvbcdfghkm")
    player.click("share")
    copied = QApplication.clipboard().text()
    assert player.window.game.state.board.day.isoformat() in copied
    assert player.game.answer not in copied


def test_a_puzzle_shows_its_words_and_only_the_controls_that_it_uses(classroom):
    classroom.pick("Way to play", "Puzzles")
    classroom.reads("Only one letter wins")
    assert ", ".join(classroom.game.candidates) in classroom.text()
    names = {widget.accessibleName() for widget in classroom.visible()}
    assert not names & {"Word length", "Opponent", "Number of lives"}


def test_places_are_marked_by_mouse_and_by_keyboard(launch, file):
    player = launch(file("a.txt", "abab\nabcb"), "--mode", "reverse")
    player.reads("The computer guesses A.")
    mask = player.find("mask")
    QTest.mouseClick(mask, LEFT, pos=mask.boxes()[0].center().toPoint())
    for keys in "Right", "Right", "Space", "Return":
        player.press(keys)
    assert player.mask() == "a_a_"


def test_a_word_that_the_list_lacks_can_be_added(launch):
    player = launch("--mode", "reverse", "--list", "classroom", "--lives", 26)
    while not player.window.game.state.board.stuck:
        player.until(lambda: not player.window.game.state.busy)
        player.type("\n")
    player.type("zzzzz\n")
    player.click("Add it to a list")
    player.until(lambda: "zzzzz" in player.game.words)
    assert (len(player.game.words), player.my_lists()) == (44, ["Classroom example with my words"])


def test_a_puzzle_does_not_say_that_its_words_are_covered(launch):
    player = launch("--mode", "puzzle", "--list", "classroom")
    assert "What each letter would do is covered" in player.text()
    player.pick("Way to play", "Free play")
    assert "The possible words are covered" in player.text()


def test_choosing_a_past_game_that_has_no_review_says_so(launch):
    player = launch("--mode", "friend", "--list", "classroom")
    player.type("a\na")
    player.menu("Statistics…")
    player.click_row("Past games", 0)
    assert "This game has no review." in player.text()
    assert not player.offers("Play on Everyday")
