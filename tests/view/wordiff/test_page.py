import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from hangman_gui.controller import game
from hangman_gui.controller.tables import legal_moves
from hangman_gui.view.widgets import screen_reader
from hangman_gui.view.widgets.tiles import Look
from hangman_gui.view.wordiff.ladder import rung_tiles

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")  # Popups, offscreen.

# Each word is one letter from the next, and only "cart" can begin.
CHAIN = "at\ncart\ncarts\ncarte\ncartes\nparts\nports\nposts\nzebra"


def seat(player, *seats, limit=None, start=""):
    player.click("Players…")
    for number, (name, kind) in enumerate(seats, 1):
        player.pick(f"Player {number}", kind)
        player.find(f"Player {number}'s name").setText(name)
    player.click("Start the match")
    player.activate()
    if limit:
        player.pick("Clock", limit)
    if start:
        player.find("First word").setText(start)
        player.click("Start")
    player.settle()


def rungs(player, name="The words so far"):
    return [row[0] for row in player.cells(name)]


@pytest.fixture
def friends(launch, file):
    player = launch(file("chain.txt", CHAIN), "--game", "wordiff")
    seat(player, ("Ann", "Person"), ("<b>Bo", "Person"))
    return player


def test_it_opens_on_a_game_against_easy_on_large_without_spoilers(classroom):
    classroom.click("Wordiff")
    assert (classroom.game.players, classroom.game.words.name) == (("You", "Easy"), "Large")
    assert "Behind the curtain" not in classroom.text()
    assert "Whoever can't find a new word loses." in classroom.text()
    assert classroom.find("Forgiving").isChecked()
    assert QApplication.focusWidget() is classroom.find("Your word")
    classroom.click("Hangman")
    assert classroom.find("Word list").accessibleDescription() == "Classroom example"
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
    friends.press("Ctrl+Z")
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
    assert rungs(friends) == ["cart", "carts, Ann"]
    assert QApplication.focusWidget() is friends.find("Your word")


def test_the_ladder_marks_the_letter_added_changed_or_removed(friends):
    friends.type("carte\ncartes\ncarts\nparts\n")
    marked = [
        [tile for tile in rung_tiles(rung) if tile.look is not Look.PLAIN]
        for rung in friends.find("The words so far").table.rows[1:]
    ]
    assert marked == [[("E", Look.FOUND)], [("S", Look.FOUND)], [("E", Look.GONE)], [("P", Look.FOUND)]]


def test_a_word_can_be_pasted_or_composed(friends):
    entry = friends.find("Your word")
    QApplication.clipboard().setText(" Carts\n")
    friends.press("Ctrl+V")
    friends.type("\ncarte")
    before = entry.grab().toImage()
    QApplication.sendEvent(entry, QInputMethodEvent("s", []))
    assert entry.grab().toImage() != before
    commit = QInputMethodEvent()
    commit.setCommitString("s")
    QApplication.sendEvent(entry, commit)
    friends.type("\n")
    assert friends.game.played == ("cart", "carts", "cartes")


def test_a_screen_reader_meets_a_text_field_and_hears_each_move(launch, monkeypatch):
    heard, player = [], launch("--game", "wordiff", "--seed", 3)
    monkeypatch.setattr(screen_reader, "announce", lambda widget, news: heard.append(news))
    field = QAccessible.queryAccessibleInterface(player.find("Your word"))
    player.type(word := player.game.legal_moves()[0])
    assert (field.role(), field.text(QAccessible.Text.Value)) == (QAccessible.Role.EditableText, word)
    player.type("\n")
    player.settle()
    assert f": {player.game.played[2]}." in heard[-1] and "Your turn" in heard[-1]


def test_the_level_is_one_click_away_and_has_its_face(launch):
    player = launch("--game", "wordiff", "--list", "common")
    player.click("Perfect")
    player.reads("You start on the winning side")
    assert set(player.game.players) == {"You", "Perfect"}
    assert player.find("The opponent").accessibleDescription().startswith("An owl")
    assert [player.find(name).isChecked() for name in ("Easy", "Medium", "Perfect")] == [False, False, True]


def test_a_group_can_go_back_to_the_computer(friends):
    assert not friends.offers("Easy")
    friends.pick("Clock", "60 seconds")
    friends.click("Play the computer")
    assert friends.game.players == ("You", "Easy")


def test_an_accepted_word_that_ends_the_game_gets_its_own_ending(friends):
    friends.click("Forgiving")
    friends.type("wart\n")
    friends.click("Accept it for this game")
    assert "<b>Bo loses\nNo move is left" in friends.text()


def test_erasing_a_refused_word_brings_back_the_way_to_give_up(friends):
    friends.type("cartz\n")
    assert friends.offers("Accept it for good")
    friends.click("Erase")
    assert friends.offers("I'm stuck") and not friends.offers("Accept it for good")


def test_a_word_that_lost_can_be_accepted_from_the_ending(friends):
    friends.click("Forgiving")
    friends.type("cartz\n")
    assert friends.find("The last word").accessibleDescription() == "cartz"
    friends.click("Accept it for this game")
    assert (friends.game.played, friends.game.loser) == (("cart", "cartz"), None)
    assert QApplication.focusWidget() is friends.find("Your word")


def test_a_wrong_word_is_the_losing_move_even_where_no_word_would_have_won(friends):
    friends.click("Forgiving")
    friends.type("carts\nparts\nportz\n")
    friends.settle()
    assert "Move 3, by Ann, lost the game. No word would have won" in friends.text()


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
    assert friends.find("Word list").accessibleDescription() == "chain"
    friends.click("Play on Large")
    assert friends.game.words.name == "Large"


def test_the_ending_opens_on_the_losing_move_and_plays_on_from_any(friends):
    friends.type("carts\ncarte\ncartes\n")
    friends.reads("Move 2, by <b>Bo, lost the game. “parts” was a winning word.")
    assert rungs(friends, "Moves")[2] == "carte, <b>Bo, threw the win away"
    friends.press("Down")
    assert "“cartes” left 0 replies." in friends.text()
    friends.press("Up")
    friends.click("Play on from here")
    assert friends.game.played == ("cart", "carts")
    assert friends.window.game.state.helped


def test_a_past_game_opens_in_its_ending_and_leaves_the_game_in_play(friends):
    friends.type("carts\ncarte\ncartes\n")
    record = friends.window.game.session.record
    friends.type("\ncarte\n")
    friends.window.game.open_record(record)
    friends.reads("Move 2, by <b>Bo, lost the game.")
    friends.press("Esc")
    assert rungs(friends) == ["cart", "carte, <b>Bo"]


def test_names_score_and_game_are_remembered(friends, launch):
    friends.click("Forgiving")
    friends.type("zzz\n\ncarts\n")
    friends.leave()
    player = launch()
    assert rungs(player) == ["cart", "carts, <b>Bo"]
    assert "1 win" in player.find("Players and score").accessibleDescription()
    assert launch("--game", "wordiff", "--seed", 1).game.players == ("Ann", "<b>Bo")


def test_a_word_pointed_at_shows_its_meaning_as_plain_text(launch, file):
    player = launch(file("clues.csv", "word,clue\ncart,<b> on wheels\ncarts,several"), "--game", "wordiff")
    seat(player, ("Ann", "Person"), ("Bo", "Person"), start="cart")
    player.find("The words so far").setFocus()
    player.press("Down")
    assert QToolTip.text() == "<p>&lt;b&gt; on wheels</p>"


def test_a_long_ladder_keeps_its_tiles_and_shows_its_last_word(launch):
    player = launch("--game", "wordiff")
    seat(player, ("Ann", "Person"), ("Bo", "Person"), start="cat")
    ladder = player.find("The words so far")
    height = ladder.rowHeight(0)
    player.type("bat\nhat\nmat\npat\nrat\nsat\nvat\nfat\noat\neat\near\n")
    last = ladder.model().index(11, 0)
    player.until(lambda: ladder.visualRect(last).bottom() == ladder.viewport().rect().bottom())
    assert ladder.rowHeight(0) == height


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
    player.click("Setup")
    field = player.find("Words accepted for good")
    assert field.text() == "cartz"
    field.selectAll()
    QTest.keyClicks(field, "Carp, card")
    player.click("Start")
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
    player.settle()
    player.click("Setup")
    for key in Qt.Key.Key_Tab, *"cold", Qt.Key.Key_Tab, *"wxrm", Qt.Key.Key_Return:
        QTest.keyClick(player.window.page.setup.focusWidget(), key)
    assert player.window.page.setup.problem.text() == "“wxrm” is not in the list."
    player.window.page.setup.fields[1].setText("word")
    QTest.keyClick(player.window.page.setup.focusWidget(), Qt.Key.Key_Return)
    player.activate()
    player.reads("Get from “cold” to “word”")
    player.type("cord\nlord\nword\n")
    assert "You win" in player.window.windowTitle()
    player.reads("“lord” was a detour. “word” was nearer the goal.")
    assert rungs(player, "Moves") == ["cold", "cord, 1", "lord, 2, a detour", "word, 3"]
    assert rungs(player, "Par") == ["cold", "cord, 1", "word, 2"]
    player.type("\n")
    player.reads("steps so far. Par is 4.")
    assert QApplication.focusWidget() is player.find("Your word")


def test_seeing_the_legal_moves_counts_as_help(friends):
    friends.type("carts\n")
    friends.settle()
    assert not friends.window.game.state.helped
    friends.press("Ctrl+B")
    friends.until(lambda: friends.window.game.state.helped)


def test_it_counts_as_help_again_in_a_new_game_from_the_same_word(friends):
    friends.press("Ctrl+B")
    friends.settle()
    friends.click("New game")
    friends.settle()
    assert friends.cells("Legal moves")[0][2] in ("wins", "loses")
    friends.until(lambda: friends.window.game.state.helped)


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
