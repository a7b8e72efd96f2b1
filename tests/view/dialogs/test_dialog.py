"""What a dialog does with fields that it refuses."""

import pytest
import screens

from hangman_gui.view.widgets import screen_reader


@pytest.fixture
def heard(monkeypatch):
    said = []
    monkeypatch.setattr(screen_reader, "announce", lambda widget, news: said.append(news))
    return said


def test_a_refusal_is_shown_and_spoken_and_the_dialog_stays(classroom, heard):
    classroom.menu("Players…")
    classroom.click("Add…")
    dialog, before = classroom.front, classroom.text()
    heard.clear()
    dialog.confirm.click()
    [problem] = heard
    assert classroom.front is dialog
    assert problem in classroom.text() and problem not in before


def test_a_long_problem_is_shown_whole(launch):
    player = launch("--game", "wordiff")
    player.click("Players…")
    player.pick("Player 3", "Perfect")
    assert "only in a game for two" in player.text()
    assert list(screens.faults(player)) == []
