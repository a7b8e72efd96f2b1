from itertools import pairwise

import pytest
from hangman_gui.view.wordiff.tiles import move_tiles
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from hangman_gui.controller import game
from hangman_gui.controller.tables import legal_moves
from hangman_gui.model import WordList
from hangman_gui.view.widgets.tiles import Look

# Each word is one letter from the next, and only "cart" can begin.
CHAIN = "at\ncart\ncarts\ncarte\ncartes\nparts\nports\nposts\nzebra"


def seat(player, *seats, limit=None, start=""):
    player.click("Players…")
    for number, (name, kind) in enumerate(seats, 1):
        player.pick(f"Player {number}", kind)
        player.find(f"Player {number}'s name").setText(name)
    player.pick("Clock", limit or "No clock")
    player.find("First word").setText(start)
    player.click("Start the match")
    player.activate()


@pytest.fixture
def friends(launch, file):
    player = launch(file("chain.txt", CHAIN), "--game", "wordiff")
    seat(player, ("Ann", "Person"), ("<b>Bo", "Person"))
    return player


def test_it_opens_on_a_game_against_easy_on_large_without_spoilers(classroom):
    classroom.click("Wordiff")
    assert (classroom.game.players, classroom.game.words.name) == (("You", "Easy"), "Large")
    assert "Behind the curtain" not in classroom.text()
    assert "To win, leave the next player without a new word." in classroom.text()
    assert classroom.find("Forgiving").isChecked()
    assert QApplication.focusWidget() is classroom.find("Your word")
    classroom.click("Hangman")
    assert classroom.find("Word list").currentText() == "Classroom example"
    assert "Behind the curtain" in classroom.text()


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("at", "too short"),
        ("cartz", "not in the list"),
        ("cart", "already played"),
        ("zebra", "not one letter away"),
    ],
)
def test_a_wrong_word_loses_unless_the_game_is_forgiving(friends, word, reason):
    friends.click("Forgiving")
    friends.type(f" CARTS \n\n{word}\n")
    assert "<b>Bo loses" in friends.window.windowTitle()
    assert f"“{word}” is {reason}" in friends.text()
    assert "carte, cartes, parts" in friends.text()
    friends.click("Undo")
    friends.click("Forgiving")
    friends.type(f"{word}\n")
    assert f"is {reason}" in friends.text()
    friends.type("parts\n")
    assert friends.game.played == ("cart", "carts", "parts")


def test_no_move_left_loses_at_once(friends):
    friends.type("carts\nparts\nports\nposts\n")
    assert "Ann loses\nNo move is left" in friends.text()


def test_giving_up_loses_and_the_rematch_passes_the_first_move(friends):
    friends.click("I'm stuck")
    assert "If you give up, you lose" in friends.text()
    friends.activate()
    friends.type("\n")
    friends.reads("Try “cart")
    friends.click("I'm stuck")
    friends.press("Tab")
    friends.type("\n")
    friends.activate()
    assert "Ann loses" in friends.text()
    friends.type("\n")
    assert friends.game.to_move == "<b>Bo"
    assert friends.find("Players and score").accessibleDescription() == "Ann, 0 wins; <b>Bo, 1 win"


@pytest.fixture
def now(friends, monkeypatch):
    """The seconds on the friends' clock, which moves only when a test adds to `now[0]`."""
    seconds = [100.0]
    friends.click("Hangman")
    monkeypatch.setattr(game, "monotonic", lambda: seconds[0])
    friends.click("Wordiff")
    return seconds


def test_the_slowest_player_loses_when_time_is_up(friends, now):
    seat(friends, ("Ann", "Person"), ("Bo", "Person"), limit="30 seconds for")
    now[0] += 20
    friends.type("carts\n")
    assert "0:10 left" in friends.text()
    friends.click("Hangman")
    now[0] += 500  # The clock stops while the page is out of sight.
    friends.click("Wordiff")
    friends.menu("How to play")
    now[0] += 500  # It also stops behind a dialog.
    friends.until(lambda: friends.window.game._since == now[0])
    friends.click("Close")
    friends.activate()
    now[0] += 11
    friends.type("parts\n")
    assert "Ann loses\nTime is up" in friends.text()
    assert "Ann 20.0 s, Bo 11.0 s" in friends.text()


def test_the_on_screen_keyboard_types_and_the_entry_keeps_the_focus(friends):
    for control in [*(f"key_{key}" for key in "cartsx"), "Erase", "Play"]:
        friends.click(control)
    assert friends.cells("The words so far") == [["cart", "", ""], ["carts", "+ S", "Ann"]]
    assert QApplication.focusWidget() is friends.find("Your word")


def test_the_ladder_marks_the_letter_added_changed_or_removed(friends):
    friends.type("carte\ncartes\ncarts\nparts\n")
    assert [row[1] for row in friends.cells("The words so far")] == [
        "",
        "+ E",
        "+ S",
        "\N{MINUS SIGN} E",
        "C → P",
    ]
    marked = [
        [tile for tile in move_tiles(WordList([]), word, before) if tile.look is not Look.PLAIN]
        for before, word in pairwise(friends.game.played)
    ]
    assert marked == [[("E", Look.FOUND)], [("S", Look.FOUND)], [("E", Look.GONE)], [("P", Look.FOUND)]]


def test_the_dock_and_the_hint_know_the_winning_move(friends):
    friends.type("carts\n")
    friends.press("Ctrl+B")
    friends.settle()
    assert friends.cells("Legal moves") == [
        ["carte", "1", "loses"],
        ["cartes", "1", "loses"],
        ["parts", "1", "wins"],
    ]
    friends.click("Hint")
    friends.reads("Try “parts”: it wins")


def test_a_computer_replies_and_undo_goes_back_to_your_turn(friends):
    seat(friends, ("Ann", "Person"), ("Perfect", "Perfect"))
    friends.reads("You start on the winning side")
    opened = friends.game.played
    friends.type("cartes\n")
    friends.settle()
    assert friends.game.played[: len(opened) + 1] == (*opened, "cartes")
    assert len(friends.game.played) == len(opened) + 2
    friends.press("Ctrl+Z")
    assert friends.game.played == opened
    friends.type("cartes\n")
    friends.until(lambda: "You lose" in friends.window.windowTitle())


def test_computers_can_play_each_other(friends):
    seat(friends, ("One", "Easy"), ("Two", "Medium"), ("Three", "Medium"))
    friends.until(lambda: "loses" in friends.window.windowTitle())
    assert friends.game.reason in ("gave up", "no move left")


def test_the_players_dialog_explains_what_it_refuses(friends):
    friends.click("Players…")
    friends.pick("Player 3", "Perfect")
    assert "only in a game for two" in friends.text()
    assert not friends.offers("Start the match")


def test_a_list_with_no_first_word_offers_a_bundled_one(friends):
    friends.pick("Word list", "Classroom")
    assert "Classroom example has no word of three or four letters" in friends.text()
    assert friends.find("Word list").currentText() == "chain"
    friends.click("Play on Large")
    assert friends.game.words.name == "Large"


def test_the_review_finds_the_losing_move(friends):
    friends.type("carts\ncarte\ncartes\n")
    friends.click("Review")
    friends.reads("Move 2, by <b>Bo, lost the game.")
    assert friends.cells("Moves")[1] == ["2.  <b>Bo: carte", "1", "can win", "beaten", "parts"]
    friends.click_row("Moves", 1)
    assert friends.game.played == ("cart", "carts")


def test_names_score_and_game_are_remembered(friends, launch):
    friends.click("Forgiving")
    friends.type("zzz\n\ncarts\n")
    friends.leave()
    player = launch()
    assert player.cells("The words so far") == [["cart", "", ""], ["carts", "+ S", "<b>Bo"]]
    assert "1 win" in player.find("Players and score").accessibleDescription()
    assert launch("--game", "wordiff", "--seed", 1).game.players == ("Ann", "<b>Bo")


def test_a_word_pointed_at_shows_its_meaning_as_plain_text(launch, file):
    player = launch(file("clues.csv", "word,clue\ncart,<b> on wheels\ncarts,several"), "--game", "wordiff")
    seat(player, ("Ann", "Person"), ("Bo", "Person"), start="cart")
    tip = player.find("The words so far").model().index(0, 0).data(Qt.ItemDataRole.ToolTipRole)
    assert tip == "<p>&lt;b&gt; on wheels</p>"


def test_the_ladder_shrinks_its_rows_to_show_every_move(launch):
    player = launch("--game", "wordiff")
    seat(player, ("Ann", "Person"), ("Bo", "Person"), start="cat")
    player.type("bat\nhat\nmat\npat\nrat\nsat\nvat\nfat\noat\neat\near\n")
    ladder = player.find("The words so far")
    assert ladder.model().rowCount() == 12
    assert ladder.verticalHeader().length() <= ladder.viewport().height()


def test_a_name_typed_over_a_computer_makes_it_a_person(launch):
    player = launch("--game", "wordiff")
    player.click("Players…")
    player.activate()
    player.find("Player 2's name").setFocus()
    player.find("Player 2's name").selectAll()
    player.type("Bo\n")
    assert player.window.game.state.board.match.seats == {"You": None, "Bo": None}


def test_a_word_accepted_for_good_counts_until_it_is_taken_out(friends, launch):
    friends.type("cartz\n")
    friends.click("Accept it for good")
    assert friends.game.played == ("cart", "cartz")
    friends.leave()
    player = launch()
    player.click("New game")
    assert "cartz" in player.game.legal_moves()
    player.click("Players…")
    assert player.find("Words accepted for good").text() == "cartz"
    player.find("Words accepted for good").setText("Carp, card")
    player.click("Start the match")
    assert player.game.legal_moves() == ("card", "carp", "carte", "carts")


def test_a_word_entered_as_its_turn_runs_out_is_not_the_next_players(friends, now):
    seat(friends, ("Ann", "Person"), ("Bo", "Person"), limit="10 seconds a turn")
    now[0] += 4
    friends.reads("0:06 left")
    friends.type("carts")
    now[0] += 6
    friends.type("\n")
    assert (friends.game.played, friends.game.to_move, friends.find("Your word").text()) == (
        ("cart",),
        "Bo",
        "",
    )
    assert "0:10 left" in friends.text()


def test_a_ladder_of_ones_own_is_played_and_compared_by_keyboard(launch):
    player = launch("--mode", "ladder")
    player.click("Own words…")
    player.activate()
    player.type("cold")
    player.find("Goal").setText("wxrm")
    assert "“wxrm” is not in the list." in player.text()
    player.find("Goal").setText("word")
    player.type("\n")
    player.activate()
    player.reads("Get from “cold” to “word”")
    player.type("cord\nlord\nword\n")
    assert "You win" in player.window.windowTitle()
    yours, best = player.cells("Your ladder"), player.cells("A best ladder")
    assert [[word for word, _ in rows] for rows in (yours, best)] == [
        ["cold", "cord", "lord", "word"],
        ["cold", "cord", "word"],
    ]
    assert all(meaning for _, meaning in yours + best)
    player.type("\n")
    player.reads("Steps: 0. Par: 4.")
    assert QApplication.focusWidget() is player.find("Your word")


def test_seeing_which_moves_win_counts_as_help(friends):
    friends.type("carts\n")
    friends.settle()
    assert not friends.window.game.state.helped
    friends.press("Ctrl+B")
    friends.settle()
    assert friends.window.game.state.helped


def test_it_counts_as_help_again_in_a_new_game_from_the_same_word(friends):
    friends.press("Ctrl+B")
    friends.settle()
    friends.click("New game")
    friends.settle()
    assert friends.cells("Legal moves")[0][2] in ("wins", "loses")
    assert friends.window.game.state.helped


def test_the_column_of_results_widens_when_they_come(friends, monkeypatch):
    monkeypatch.setattr(legal_moves, "trc", lambda context, text: f"it surely {text}")
    friends.press("Ctrl+B")
    friends.settle()
    table = friends.find("Legal moves")
    assert table.columnWidth(2) > table.fontMetrics().horizontalAdvance("it surely loses") + 12


def test_enter_on_a_dialogs_cancel_button_cancels(friends):
    friends.type("carts\n")
    friends.click("Players…")
    friends.front.cancel.setFocus()
    friends.press("Return")
    assert (friends.front, friends.game.played) == (friends.window, ("cart", "carts"))
