import json
from dataclasses import replace
from datetime import date

import pytest

from hangman_gui.model.storage.games import Record
from hangman_gui.model.storage.statistics import daily_streak, tallies

GAME = Record("hangman", "pets", "Pets", "digest", "cheater", "won", False, 1, 0, "cat", "{}")
TODAY = date(2026, 3, 10)


def ended(*results, **changes):
    return [replace(GAME, result=result, **changes) for result in results]


def daily(day, result="won", helped=False):
    state = json.dumps({"date": f"2026-03-{day:02}"})
    return replace(GAME, mode="daily", result=result, helped=helped, state=state)


def figures(tally):
    return len(tally.games), tally.won, tally.percent_won, tally.streak, tally.best_streak


def test_helped_games_and_other_modes_are_counted_apart():
    history = ended("won", "won", "", "lost", "won", "won", "won")
    history += ended("lost", helped=True) + ended("played", mode="friend")
    assert list(map(figures, tallies(history, TODAY))) == [
        (6, 5, 83, 2, 3),
        (1, 0, 0, 0, 0),
        (1, 0, None, 0, 0),
    ]


def test_a_game_that_was_left_ends_a_streak_and_is_not_counted():
    assert list(map(figures, tallies(ended("won", "left", "won", "won"), TODAY))) == [(3, 3, 100, 1, 2)]
    assert tallies(ended("left"), TODAY) == []


@pytest.mark.parametrize(
    ("history", "streak"),
    [
        ([], 0),
        ([daily(10), daily(9), daily(7)], 2),
        ([daily(9), daily(8)], 2),
        ([daily(10, ""), daily(9)], 1),
        ([daily(8), daily(7)], 0),
        ([daily(10, "lost"), daily(9)], 0),
        ([daily(10), daily(9, helped=True), daily(9, "lost")], 1),
    ],
)
def test_the_daily_streak_counts_days_in_a_row(history, streak):
    assert daily_streak(history, TODAY) == streak


def test_help_in_todays_daily_game_ends_the_streak_at_once():
    history = [daily(10, helped=True), daily(9), daily(8)]
    assert list(map(figures, tallies(history, TODAY))) == [(1, 1, 100, 1, 1), (2, 2, 100, 0, 2)]


def test_only_the_first_try_of_a_day_counts():
    history = [daily(9, helped=True), daily(9, "lost"), daily(7), daily(6), daily(4)]
    history += [replace(daily(3, helped=True), revision=1), daily(3, "lost", helped=True)]
    assert list(map(figures, tallies(history, TODAY))) == [(4, 3, 75, 0, 2), (1, 0, 0, 0, 0)]


def test_taking_help_before_leaving_a_game_saves_no_streak():
    history = ended("won") + ended("left", helped=True) + ended("won", "won")
    assert list(map(figures, tallies(history, TODAY))) == [(3, 3, 100, 1, 2)]
