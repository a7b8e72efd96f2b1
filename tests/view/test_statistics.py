"""The player's own figures and games, on the Statistics page."""

from dataclasses import replace

import pytest

from hangman_gui.model.play.actions import GiveUp

WIN, LOSE = "aeioknlws\n", "aeiqj\n"


def open_statistics(player):
    player.menu("Statistics")
    player.settle()


def test_a_loss_after_a_hint_is_counted_and_ends_the_streak(classroom):
    classroom.type(WIN)
    classroom.click("Hint")
    classroom.settle()
    classroom.type(LOSE + WIN)
    open_statistics(classroom)
    assert "3\nplayed\n67%\nwon\n1\nwin in a row\n1\nbest streak" in classroom.text()
    assert [row[2] for row in classroom.cells("Recent games")] == ["won", "lost, with help", "won"]
    assert classroom.find("Games by number of misses").accessibleDescription().endswith("4: 2, 5: 1")


def test_both_games_are_there_and_a_game_opens_by_the_keyboard(classroom):
    classroom.type(WIN)
    classroom.menu("Wordiff")
    classroom.settle()
    classroom.window.game.confirm(GiveUp())
    open_statistics(classroom)
    assert classroom.choices("Way to play") == ["Wordiff", "Hangman"]
    assert "0%" in classroom.text() and classroom.find("Games by number of moves")
    classroom.pick("Way to play", "Hangman")
    assert "100%" in classroom.text()
    for keys in "Tab", "Tab", "Tab", "Down", "Return":
        classroom.press(keys)
    classroom.reads("You win")
    assert classroom.offers("Back to the game")


def test_clear_starts_the_players_figures_afresh_and_leaves_the_results(classroom):
    classroom.type(WIN + "a")
    open_statistics(classroom)
    classroom.click("Clear…")
    classroom.click("Clear")
    classroom.reads("0\nplayed")
    assert [row[2] for row in classroom.cells("Recent games")] == ["unfinished"]
    assert classroom.game.guessed == ("a",)
    classroom.menu("Results on this list")
    classroom.settle()
    assert [row[1:3] for row in classroom.cells("Details")] == [["not yet written", "1"]]


def test_the_page_can_be_left_before_it_is_filled(classroom):
    classroom.type(WIN)
    classroom.press("Ctrl+I")
    classroom.press("Ctrl+1")
    open_statistics(classroom)
    assert len(classroom.cells("Recent games")) == 1


def test_a_column_widens_for_a_long_text_that_is_scrolled_to(classroom):
    classroom.type(WIN)
    records = classroom.window.controllers.records
    won = next(game for game in records.history("hangman") if game.finished)
    for word in "incomprehensibilities", *["cat"] * 80:
        records.save(replace(won, word=word), classroom.game.words)
    open_statistics(classroom)
    table = classroom.find("Recent games")
    table.scrollToBottom()
    assert table.columnWidth(1) > table.fontMetrics().horizontalAdvance("incomprehensibilities")


@pytest.mark.parametrize("mode", ["daily", "daily-puzzle", "daily-ladder", "puzzle", "ladder"])
def test_a_past_game_opens_and_clearing_stays_on_the_page(launch, mode):
    player = launch("--mode", mode)
    player.settle()
    player.window.game.confirm(GiveUp())
    open_statistics(player)
    player.click_row("Recent games", 0)
    player.until(lambda: player.window.page.ending)
    open_statistics(player)
    player.click("Clear…")
    player.click("Clear")
    player.settle()
    assert "0\nplayed" in player.text()
