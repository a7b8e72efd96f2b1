"""The Today screen and the puzzles, in the real window."""

from datetime import date, timedelta

import pytest
from PySide6.QtWidgets import QApplication, QTableView
from sitting import finish

from hangman_gui.controller.game import GameController
from hangman_gui.view.widgets.tiles import Look
from hangman_gui.view.window.rail import Place

TUESDAY = date(2026, 12, 29)


@pytest.fixture
def clock(monkeypatch):
    clock = {"today": TUESDAY}
    monkeypatch.setattr(GameController, "today", staticmethod(lambda: clock["today"]))
    return clock


def open_today(player):
    player.press("Ctrl+3")
    player.settle()
    return player


def play_next(player):
    """By the keyboard alone, from Today and back."""
    player.type("\n")
    player.settle()
    game = player.window.game
    if game.name == "wordiff":
        player.type("".join(f"{word}\n" for word in game.state.board.dealt.par[1:]))
    while not game.state.result:
        player.type(finish(game.session.round.find_hint()).letter)
    player.settle()


def has_dot(player):
    return bool(player.find("Today").accessibleDescription())


def test_a_day_is_played_by_the_keyboard_and_shared_from_its_last_ending(clock, launch):
    player = open_today(launch())
    assert ("Tuesday 29 December" in player.text(), player.offers("Share")) == (True, False)
    for _ in range(3):
        assert has_dot(player)
        play_next(player)
        player.click("share")
        player.type("\n")
        player.settle()
    assert player.window.game.words.list_id == "large"
    lines = [line.split(",")[0] for line in QApplication.clipboard().text().splitlines()]
    assert lines == ["Cheating Hangman 2026-12-29", "Hangman: Won", "Puzzle: Won", "Ladder: Won"]
    assert (player.text().count("Won, "), "1\nday in a row" in player.text(), has_dot(player)) == (
        3,
        True,
        False,
    )


def test_the_calendar_opens_an_earlier_day_which_does_not_add_to_the_streak(clock, launch):
    player = open_today(launch())
    player.find("Calendar").findChild(QTableView).setFocus()
    for keys in "Right", "Up", "Return":
        player.press(keys)
    player.settle()
    play_next(player)
    player.click("Back to Today")
    player.settle()
    assert all(
        words in player.text() for words in ("Tuesday 22 December", "0\ndays in a row", "1\nday played")
    )
    assert player.find("Calendar").accessibleDescription().startswith("Days played: 22.")
    player.find("share").setFocus()  # Today has nothing to share, and the window must close all the same.
    player.leave()
    assert launch("--mode", "daily").window.game.state.daily.saved.date == TUESDAY


def test_a_list_that_lacks_a_game_offers_the_others_and_its_dot_goes_out(clock, launch, file, monkeypatch):
    monkeypatch.setattr("hangman_gui.controller.today.SLOW_TICK_MS", 100)
    player = open_today(launch(file("a.txt", "cat\ncot\ndot\ndog")))
    assert [player.offers("Play"), "Puzzle" in player.text().splitlines()] == [True, False]
    for _ in range(2):
        play_next(player)
        assert len(player.window.game.words) == 4
        player.click("Back to Today")
        player.settle()
    assert not has_dot(player)
    clock["today"] += timedelta(1)
    player.reads("Wednesday 30 December")
    assert has_dot(player)


def test_today_has_its_own_list_button_and_a_game_that_is_left_untouched_is_saved_once(clock, launch):
    player = open_today(launch())
    player.pick("Word list", "Classroom example")
    for _ in range(2):
        player.settle()
        player.click("Hangman: Play")
        player.click("Back to Today")
    assert player.window.place is Place.TODAY
    assert [each.list_id for each in player.window.game.records.on_day(TUESDAY)] == ["classroom"]


def test_study_uncovers_no_daily_game_and_is_no_help_in_a_puzzle(launch):
    player = launch("--mode", "daily", "--list", "classroom")
    player.window.game.set_studying(True)
    player.type("e")
    assert not player.window.game.state.helped
    player.click("Puzzles")
    player.settle()
    assert not player.window.game.state.helped


def test_a_puzzle_lights_a_letter_refutes_it_and_shows_why_the_key_works(launch):
    player = launch("--mode", "puzzle", "--seed", 3)
    words, mask = player.find("The puzzle's words"), player.mask()
    assert (words.accessibleDescription(), mask) == (", ".join(player.game.candidates), player.game.mask)
    assert player.window.dock.isHidden()

    def spelt(look):
        return {
            "".join(tile.letter for tile in word if tile.look is look) for word in words.groups[0].words
        } - {""}

    for keys in "Tab", *["Right"] * 4:  # From Q to T.
        player.press(keys)
    assert spelt(Look.LIT) == {"T", "TT"}
    player.type("t")
    assert spelt(Look.GONE) == {"MIGRATION", "SITUATION", "VIBRATION"}
    player.click("Try again")
    assert (spelt(Look.GONE), player.mask()) == (set(), mask)
    player.click("Show me")
    assert "Then try" in player.find("The families").accessibleDescription()
    player.type("\n")
    player.settle()
    player.pick("Level", "Level 5")
    player.settle()
    assert (player.find("Setup").text(), len(player.game.candidates) > 7) == ("Level 5", True)
