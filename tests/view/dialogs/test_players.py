"""Players."""

import pytest


def play_as_new(player, name):
    player.menu("Players…")
    player.click("Add…")
    player.type(f"{name}\n")
    player.click("Play")


def play_as(player, row):
    player.menu("Players…")
    player.click_row("Players", row)
    player.type("\n")


def test_nobody_meets_players_until_they_ask(classroom):
    assert not classroom.offers("Player 1")
    play_as_new(classroom, "Ann & Bo")
    assert classroom.offers("Ann && Bo")


def test_each_player_comes_back_to_their_own_game_and_it_ends_no_streak(classroom, launch):
    classroom.type("aeioknlws\nz")
    play_as_new(classroom, "Ann")
    assert (classroom.game.guessed, classroom.game.words.name) == ((), "Classroom example")
    classroom.type("q")
    classroom.menu("Statistics")
    classroom.settle()
    assert [row[2] for row in classroom.cells("Recent games")] == ["unfinished"]
    classroom.menu("Hangman")
    assert launch().game.guessed == ("q",)
    play_as(classroom, 1)
    assert classroom.game.guessed == ("z",)
    assert [game.result for game in classroom.window.game.records.history("hangman")] == ["", "won"]


@pytest.mark.parametrize("letters", ["z", "qzjxvbcdfghkm"])
def test_a_game_does_not_pass_to_the_next_player_while_theirs_is_dealt(launch, letters):
    player = launch("--mode", "daily", "--list", "classroom")
    player.type(letters)
    play_as_new(player, "Ann")
    player.until(lambda: not player.game.guessed)
    assert [(game.moves, game.helped) for game in player.window.game.records.history("hangman")] == [(0, 0)]


def test_a_name_that_is_taken_is_refused_and_can_be_mended(classroom):
    play_as_new(classroom, "Ann")
    classroom.menu("Players…")
    classroom.click("Rename…")
    classroom.type("player 1\n")
    assert "already a player" in classroom.text()
    classroom.type("0\n")
    assert classroom.cells("Players") == [["Player 1"], ["player 10"]]


def test_removing_the_only_player_takes_their_game_off_the_board(classroom):
    classroom.type("aeioknlws\nz")
    classroom.menu("Players…")
    classroom.click("Remove…")
    classroom.click("Remove")
    assert classroom.game.guessed == ()
    assert not any(game.moves for game in classroom.window.game.records.history("hangman"))


def test_a_removed_player_does_not_come_back_when_a_second_window_moves(classroom, launch):
    play_as_new(classroom, "Ann")
    other = launch()
    classroom.menu("Players…")
    classroom.click("Remove…")
    classroom.click("Remove")
    other.type("z")
    other.reads("Ann has been removed")
    assert other.game.guessed == ()
    (again := launch()).menu("Players…")
    assert again.cells("Players") == [["Player 1"]]
