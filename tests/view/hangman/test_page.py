import json
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMainWindow, QTextBrowser, QWidget

from hangman_gui.app import create_window
from hangman_gui.model.assets import asset
from hangman_gui.view.hangman.picture import strokes_drawn

WORKED = json.loads(asset("resources/worked-game.json").read_text("utf-8"))


@pytest.mark.skipif(sys.platform != "linux", reason="the XDG_ variables isolate it")
def test_create_window_opens_on_a_game_in_progress(qtbot, monkeypatch, tmp_path):
    for name in "XDG_DATA_HOME", "XDG_CONFIG_HOME":
        monkeypatch.setenv(name, str(tmp_path))
    qtbot.addWidget(window := create_window([]))
    assert isinstance(window, QMainWindow)
    assert not window.isVisible()
    handles = {widget.objectName(): widget for widget in window.findChildren(QWidget)}
    assert handles.keys() >= {"keyboard", "key_a", "key_z", "gallows", "partitions"}
    assert 3 <= handles["mask"].accessibleDescription().count("blank") <= 11
    assert (tmp_path / "hangman-gui/games.sqlite").exists()


def test_the_worked_game_replays_by_clicks(classroom):
    for step in WORKED["turns"]:
        assert f"{step['lives_before']} of 5 left" == classroom.lives()
        classroom.click(f"key_{step['guess']}")
        assert {row[0]: int(row[1]) for row in classroom.cells("partitions")} == {
            mask: len(words) for mask, words in step["families"].items()
        }
        assert classroom.mask() == step["chosen"]
        assert list(classroom.game.candidates) == step["families"][step["chosen"]]
    assert "You win" in classroom.window.windowTitle()
    assert classroom.find("answer").accessibleDescription() == "knows"


def test_a_loss_shows_the_word_and_can_be_undone(classroom):
    classroom.type("aeiqjo")
    assert "You lose" in classroom.window.windowTitle()
    assert classroom.find("The answer").accessibleDescription() == classroom.game.answer
    classroom.menu("Undo")
    assert "You lose" not in classroom.window.windowTitle()
    assert (classroom.game.guessed, classroom.find("keyboard").isVisible()) == (tuple("aeiq"), True)


def test_enter_starts_the_next_game_only_at_the_end(classroom):
    classroom.type("a\n")
    assert classroom.game.guessed == ("a",)
    classroom.type("eiqj\n")
    assert classroom.game.guessed == ()


def test_keys_say_whether_they_hit(classroom):
    classroom.type("aeio")
    assert [classroom.find(f"key_{key}").accessibleDescription() for key in "aoz"] == [
        "miss",
        "hit",
        "not played",
    ]


@pytest.mark.parametrize("control", ["Word list", "Peek", "key_q", "New game"])
def test_typing_guesses_wherever_the_focus_is(classroom, control):
    classroom.find(control).setFocus()
    classroom.type("h")
    assert (classroom.game.guessed, classroom.game.rules.opponent) == (("h",), "cheater")


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_a_letter_pressed_in_a_menu_is_no_guess(classroom):
    menu = classroom.window.menuBar().actions()[-1].menu()
    menu.popup(classroom.window.pos())
    QTest.keyClick(classroom.find("mask"), "q")
    menu.close()
    assert classroom.game.guessed == ()


def test_a_dead_key_or_input_method_plays_its_letter(launch, file):
    player = launch(file("a.txt", "año"))
    event = QInputMethodEvent()
    event.setCommitString("ñ")
    assert QApplication.focusWidget().testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    QApplication.sendEvent(QApplication.focusWidget(), event)
    assert player.mask() == "_n_"


def test_the_table_sorts_by_each_column_and_counts_as_numbers(classroom):
    classroom.window.resize(1600, 700)
    classroom.type("ae")
    classroom.click("Peek")
    classroom.settle()
    assert [row[1] for row in classroom.cells("partitions")] == ["16", "5", "4", "2", "2", "2", "1", "1", "1"]
    for column, kind in enumerate([str, int, int, str]):
        classroom.click_header("partitions", column)
        cells = [kind(row[column]) for row in classroom.cells("partitions")]
        assert cells == sorted(cells)


def test_choosing_a_row_lists_its_words_and_the_filter_narrows_them(classroom):
    classroom.type("ae")
    classroom.click_row("partitions", 1)
    classroom.click_header("partitions", 0)
    listed = [word for row in classroom.cells("Possible words") for word in row if word]
    assert listed == WORKED["turns"][1]["families"]["___e_"]
    classroom.click("Back")
    classroom.click("Peek")
    classroom.find("Filter the words").setFocus()
    classroom.type("KNO")
    assert (classroom.words(), classroom.game.guessed) == (["knoll", "knows"], ("a", "e"))
    classroom.click("New game")
    assert len(classroom.words()) == 43


def test_honest_marks_the_true_family(classroom):
    classroom.pick("Who hides the word", "Honest")
    classroom.type("e")
    table = classroom.find("partitions").model()
    [marked] = [family for family in table.rows if table.mark(family)]
    assert classroom.game.rules.word in marked.words


def test_the_pickers_start_the_game_that_they_show(launch, file):
    player = launch(file("a.txt", "cat\ndog\nsea lion"))
    assert player.choices("Word length") == [
        "Automatic",
        "Any length",
        "3 letters (2 words)",
        "7 letters (1 word)",
    ]
    player.pick("Word length", "7")
    player.pick("Number of lives", "26")
    assert (player.mask(), player.game.lives_left) == ("___ ____", 26)
    player.pick("Word list", "Classroom")
    assert player.mask() == "_____"


@pytest.mark.parametrize("lives", range(1, 27))
def test_the_figure_is_complete_exactly_when_the_lives_run_out(lives):
    drawn = [strokes_drawn(lives, misses) for misses in range(lives + 1)]
    assert (drawn[0], drawn[-1]) == (0, 6)
    assert drawn == sorted(set(drawn))


@pytest.mark.parametrize("picture", ["Gallows", "Balloons"])
def test_each_miss_changes_the_picture(launch, file, picture):
    player = launch(file("a.txt", "zz"), "--lives", 25)
    player.menu(picture)
    player.menu("Animations")
    seen = set()
    for letter in "abcdefghijklmnopqrstuvwxy":
        player.type(letter)
        seen.add(
            bytes((image := player.find(picture).grab().toImage()).constBits()) + str(image.size()).encode()
        )
    assert len(seen) == 25


def test_a_right_to_left_word_reads_from_the_right(launch, file):
    player = launch(file("a.txt", "אבג-12"))
    assert list(player.find("mask").boxes()) == [4, 5, 3, 2, 1, 0]
    assert player.find("key_א").x() > player.find("key_ב").x()
    player.type("אא")
    assert "You have already guessed א" in player.text()


def test_an_unusable_length_gets_a_message_and_a_game(launch):
    player = launch("--length", 40)
    assert "Everyday has no word of 40 letters" in player.text()
    assert 8 <= len(player.mask()) <= 11


def test_help_and_licences(classroom):
    for entry, words in ("How to play", "never picks a word"), ("About Cheating Hangman", "Kevin Atkinson"):
        classroom.menu(entry)
        assert words in classroom.visible(QTextBrowser)[0].toPlainText()
        classroom.click("Close")
