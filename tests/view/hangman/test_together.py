import pytest
from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QApplication, QLabel, QLineEdit, QWidget

from hangman_gui.model.play.actions import Tick
from hangman_gui.view.widgets import screen_reader

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")  # Offscreen, of a popup.


def everything_written(window):
    """Every text property of every widget and action, hidden ones too, and every role of every cell."""
    texts = []
    for part in window, *window.findChildren(QWidget), *window.findChildren(QAction):
        meta = part.metaObject()
        properties = map(meta.property, range(meta.propertyCount()))
        texts += [part.property(each.name()) for each in properties if each.typeName() == "QString"]
    views = window.findChildren(QAbstractItemView)
    for model in filter(None, {*window.findChildren(QAbstractItemModel), *(view.model() for view in views)}):
        for row in range(model.rowCount()):
            for column in range(20):
                if model.hasIndex(row, column):
                    texts += [model.data(model.index(row, column), role.value) for role in Qt.ItemDataRole]
    return "\n".join(text for text in texts if isinstance(text, str)).lower()


def seats(player):
    return [tuple(seat) for seat in player.find("Players and score").seats]


def name(player, *names):
    """Type them into the setup, and press Enter."""
    player.find("Setup").click()
    for number, typed in enumerate(names, 1):
        (field := player.find(f"Name {number}")).setText(typed)
    QTest.keyClick(field, Qt.Key.Key_Return)
    player.settle()


@pytest.mark.parametrize("word", ["Quokkery", "elephant"])  # The second has a meaning and a picture.
def test_nothing_shows_or_speaks_the_word_until_the_game_ends(launch, monkeypatch, word):
    spoken = []
    monkeypatch.setattr(screen_reader, "announce", lambda widget, news: spoken.append(news))
    player = launch("--mode", "friend")
    player.window.controllers.preferences["study"] = "on"
    assert player.find("secret").echoMode() == QLineEdit.EchoMode.Password
    player.type(f"{word}\n{word[0]}z")
    player.press("Ctrl+N")  # The game that is left gets a row in the statistics.
    player.type(f"{word}\n{word[0]}z")
    for keys in "Ctrl+B", "Ctrl+H", "Ctrl+L":
        player.press(keys)
    QTest.mouseMove(player.find("key_k"))
    assert "POSSIBLE" not in player.text() and not player.window.dock.isVisible()
    assert not (player.offers("Hint") or player.find("answer").accessibleDescription())
    player.menu("Statistics")
    player.settle()
    assert word.lower() not in everything_written(player.window) + " ".join(spoken).lower()
    player.menu("Together")
    player.activate()
    player.type(word)
    assert player.find("answer").accessibleDescription() == word
    assert word.lower() in everything_written(player.window) and word in spoken[-1]
    assert "You win" in player.window.windowTitle()


def test_two_friends_play_by_keyboard_alone_and_go_on_after_a_restart(launch):
    player = launch("--mode", "friend")
    player.activate()
    player.type("\n")
    assert "at least one letter" in player.text()
    player.type("cat")
    player.press("Tab")
    player.press("Space")
    assert player.find("secret").displayText() == "cat"
    player.press("Tab")
    player.type("It purrs\nc")
    player.leave()
    player = launch()
    assert (player.mask(), player.find("Clue").accessibleDescription()) == ("c__", "It purrs")
    player.type("at\ndog")
    assert seats(player) == [("Player 1", "0", False), ("Player 2", "1", True)]
    assert "dog" not in player.find("secret").displayText()
    player.find("New match").click()
    assert seats(player) == [("Player 1", "0", True), ("Player 2", "0", False)]


def test_a_refusal_goes_once_the_word_is_changed(launch):
    player = launch("--mode", "friend")
    player.type("\n")
    assert "at least one letter" in player.text()
    player.type("c")
    assert "at least one letter" not in player.text()


def test_the_form_gives_way_to_other_modes_and_the_panel_comes_back(launch):
    player = launch("--seed", 1)
    player.click("Together")
    assert QApplication.focusWidget() is player.find("secret")
    player.click("Wordiff")
    assert not any(widget.objectName() == "secret" for widget in player.visible())
    player.click("Together")
    assert QApplication.focusWidget() is player.find("secret")
    player.click("Hangman")
    player.settle()
    assert player.window.dock.isVisible()
    assert "Players and score" not in [widget.accessibleName() for widget in player.visible()]


def test_friends_are_named_and_keep_their_points(launch):
    player = launch("--mode", "friend")
    player.type("a\na")
    name(player, "Ann", "ann")
    assert any(
        label.text() == "That name is taken." for label in player.window.page.setup.findChildren(QLabel)
    )
    name(player, "Ann", "Bo")
    assert seats(player) == [("Ann", "0", False), ("Bo", "1", True)]


def test_teams_play_a_match_through_the_list_against_the_clock(launch, file):
    player = launch(file("fruit.txt", "banana"), "--mode", "friend")
    player.until(lambda: player.window.game.words.name == "fruit")
    player.pick("Who hides the word", "The list")
    player.pick("Clock", "60 seconds")
    name(player, "<b>Red", "", "A & B")
    player.activate()
    player.type("a")
    player.window.game.act(Tick(60))
    assert seats(player) == [("<b>Red", "3", False), ("Team 2", "0", True), ("A & B", "0", False)]
    assert "1:00 left" in player.text() and "Word 1 of 1" in player.text()
    player.type("zqxjv")
    assert "The winner is <b>Red" in player.text() and seats(player)[0][2]
    player.click("New match")
    assert [points for _, points, _ in seats(player)] == ["0", "0", "0"]


def test_letters_are_guesses_once_the_setup_has_taken_the_form_away(launch):
    player = launch("--mode", "friend")
    player.find("Setup").click()
    player.pick("Who hides the word", "The computer")
    player.settle()
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Escape)
    player.type("e")
    assert player.game.guessed == ("e",)
