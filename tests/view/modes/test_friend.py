import pytest
from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QApplication, QLineEdit, QWidget

from hangman_gui.model.play.actions import Tick
from hangman_gui.view.widgets import screen_reader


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


def set_up_teams(player, *names, clock="No clock"):
    player.press("Ctrl+T")
    for number, name in enumerate(names, 1):
        player.find(f"Team {number}").setText(name)
    player.pick("Clock", clock)
    player.press("Return")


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
    for keys in "Ctrl+B", "Ctrl+H", "Ctrl+L", "Ctrl+R":
        player.press(keys)
    QTest.mouseMove(player.find("key_k"))
    assert "POSSIBLE" not in player.text() and not player.window.dock.isVisible()
    assert not (player.offers("Hint") or player.find("answer").accessibleDescription())
    player.menu("Statistics…")
    assert len(player.cells("Past games")) == 1
    player.menu("Results on this list…")
    player.settle()
    assert word.lower() not in everything_written(player.window) + " ".join(spoken).lower()
    player.click("Close")
    player.click("Close")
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
    assert (player.mask(), "Clue: It purrs" in player.text()) == ("c__", True)
    player.type("at\ndog")
    assert seats(player) == [("Player 1", "0", False), ("Player 2", "1", True)]
    assert "dog" not in player.find("secret").displayText()
    player.click("Reset the score")
    assert seats(player) == [("Player 1", "0", True), ("Player 2", "0", False)]


def test_a_word_is_picked_by_its_number_and_nothing_marks_it(launch, file):
    player = launch(file("pets.csv", "word,clue\ncat,purrs\ndog,barks\nemu,runs"), "--mode", "friend")
    player.until(lambda: player.window.game.words.name == "pets")
    player.click("Pick from the list…")
    player.activate()
    assert player.cells("Word list") == [["1  cat", "2  dog", "3  emu", ""]]
    player.type("4\n")
    assert "from 1 to 3" in player.text()
    before = player.find("Word list").grab().toImage()
    player.type("2")
    assert player.find("Word list").grab().toImage() == before
    assert player.find("The word's number").displayText() != "2"
    player.type("\n")
    player.activate()
    player.type("\no")
    assert (player.mask(), "Clue: barks" in player.text()) == ("_o_", True)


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
    assert player.find("keyboard") and not any(w.objectName() == "secret" for w in player.visible())
    player.click("Hangman")
    assert QApplication.focusWidget() is player.find("secret")
    player.click("Hangman")
    player.settle()
    player.type("e")
    assert "Guessed: E" in player.text() and player.window.dock.isVisible()


def test_the_scoreboard_shows_only_in_together(launch, file):
    player = launch(file("fruit.txt", "banana"))
    player.until(lambda: player.window.game.words.name == "fruit")
    assert "Players and score" not in [widget.accessibleName() for widget in player.visible()]
    set_up_teams(player, "Red", "red")
    assert "That name is taken." in player.text()
    player.click("Cancel")
    set_up_teams(player, "<b>Red", "", "A & B", clock="60 seconds")
    player.activate()
    player.type("a")
    player.window.game.act(Tick(60))
    assert seats(player) == [("<b>Red", "3", False), ("A & B", "0", True)]
    assert "1:00 left" in player.text()
    player.press("Ctrl+Z")
    player.press("Ctrl+Z")
    assert seats(player) == [("<b>Red", "0", True), ("A & B", "0", False)]
    player.press("Ctrl+T")
    player.click("Play without teams")
    assert [name for name, *_ in seats(player)] == ["Player 1", "Player 2"]
    player.click("Hangman")
    assert "Players and score" not in [widget.accessibleName() for widget in player.visible()]


def test_teams_that_are_named_during_practice_play_in_together(launch):
    player = launch("--mode", "practice", "--list", "classroom")
    set_up_teams(player)
    assert player.find("Way to play").currentText() == "Together"
    assert "Team 1, guess a letter." in player.text()
