import os
import subprocess
import sys
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

import pytest
from sitting import Sitting, listed, switch

from hangman_gui.model import Hangman, best_guess
from hangman_gui.model.hangman.daily import daily_rules
from hangman_gui.model.play.actions import Guess, Hint, Peek, Tick, Undo
from hangman_gui.model.play.dealer import Next, TakeUp
from hangman_gui.model.words.catalogue import bundled
from hangman_gui.text.daily import HIT, MISS, shared
from hangman_gui.text.modes import question

DAY = date(2026, 3, 1)
DAYS = [DAY + timedelta(days) for days in range(30)]
STRANGERS = "\n".join(chr(0x4E00 + n) * 2 for n in range(60))  # No two words share a letter.


def best_letters(game):
    game = Hangman.replay(game.words, game.rules)
    while game.status == "playing":
        game.guess(best_guess(game))
    return game


def win(sitting):
    sitting.guess(best_letters(sitting.round.game).guessed)


def test_the_game_of_a_date_never_changes():
    """On any system and Python: these figures were right when the daily game was first released."""
    rules, par = daily_rules(bundled("classroom"), DAY)
    assert (rules.word, len(rules.pool), rules.pool[:3], rules.lives, par) == (
        "beige",
        29,
        ("aping", "based", "beige"),
        5,
        2,
    )


def test_neither_hashing_nor_what_the_solver_has_learnt_changes_it():
    words = bundled("everyday")
    best_letters(Hangman.replay(words, daily_rules(words, DAY)[0]))
    script = (
        "from datetime import date; from hangman_gui.model.hangman.daily import daily_rules;"
        "from hangman_gui.model.words.catalogue import bundled;"
        "print(daily_rules(bundled('everyday'), date(2026, 3, 1)))"
    )
    elsewhere = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[4],
        env=os.environ | {"PYTHONHASHSEED": "7"},
    )
    assert elsewhere.decode().strip() == str(daily_rules(words, DAY))


@pytest.mark.parametrize(
    "words", [bundled("everyday"), bundled("classroom"), listed(STRANGERS), listed("a")], ids=len
)
def test_it_can_always_be_won_within_par(words):
    for day in DAYS[:6]:
        rules, par = daily_rules(words, day)
        game = best_letters(Hangman.replay(words, rules))
        assert (game.status, game.misses <= par < rules.lives) == ("won", True)


def test_yesterdays_letters_do_not_win_today():
    words = bundled("everyday")
    for yesterday, today in pairwise(Hangman.replay(words, daily_rules(words, day)[0]) for day in DAYS):
        for letter in best_letters(yesterday).guessed:
            if today.status == "playing":
                today.guess(letter)
        assert today.status != "won"


def test_the_shared_lines_have_the_date_hits_and_misses_and_nothing_of_the_word():
    sitting = Sitting(bundled("everyday"), "daily")
    assert shared(sitting.board) == ""
    win(sitting)
    title, *rows, score = shared(sitting.board).splitlines()
    assert title == "Cheating Hangman 2026-03-01, Everyday"
    assert "".join(rows) == "".join(HIT if turn.hit else MISS for turn in sitting.board.turns)
    assert score.startswith(f"Solved with {sitting.round.game.misses} miss")


def test_only_the_first_try_counts():
    sitting = Sitting(mode="daily")
    sitting.guess("qzjxv")
    first, rules = shared(sitting.board), sitting.board.rules
    sitting.do(Undo())
    assert sitting.state.result == "lost"
    for _ in range(2):
        sitting.do(Next())
        sitting = sitting.restarted()
        assert sitting.board.rules == rules
        win(sitting)
        assert (sitting.state.result, sitting.record.helped, shared(sitting.board)) == ("won", True, first)
    assert "in a row" not in sitting.lines.progress


def test_the_streak_counts_days_won_unaided():
    sitting = Sitting(mode="daily")
    for days, day in enumerate(DAYS[:3], 1):
        sitting = sitting.restarted(day)
        win(sitting)
        assert f"won {days} day" in sitting.lines.progress
    sitting = sitting.restarted(DAYS[3])
    sitting.do(Hint())
    win(sitting)
    assert "in a row" not in sitting.lines.progress
    assert "with help" in shared(sitting.board)


def test_the_result_stays_in_sight_all_day_and_no_longer():
    sitting = Sitting(mode="daily")
    win(sitting)
    sitting.do(switch("free"), switch("daily"))
    assert sitting.restarted().state.result == sitting.state.result == "won"
    tomorrow = sitting.restarted(DAYS[1])
    assert (tomorrow.state.begun, tomorrow.state.helped) == (False, False)


@pytest.mark.parametrize("looks", [[Peek()], [Hint()]])
def test_help_is_not_forgotten_by_starting_again(looks):
    sitting = Sitting(mode="daily")
    sitting.do(*looks, Next())
    win(sitting)
    assert "with help" in shared(sitting.board)
    assert "in a row" not in sitting.lines.progress


def test_playing_on_from_a_review_leaves_the_first_try_as_it_was():
    sitting = Sitting(mode="daily")
    sitting.guess("qzjxv")
    first, record = shared(sitting.board), sitting.record
    sitting.do(TakeUp(record, sitting.state.words, moves=0))
    win(sitting)
    assert (sitting.state.result, shared(sitting.board)) == ("won", first)

    sitting = sitting.restarted(DAYS[1])
    sitting.guess("qzjxvwk")
    first = shared(sitting.board)
    sitting.do(TakeUp(record, sitting.state.words, moves=1), Next())
    assert (sitting.board.day, sitting.state.helped, shared(sitting.board)) == (DAYS[1], True, first)


def test_the_first_try_has_no_undo_and_help_says_its_price_first():
    sitting = Sitting(mode="daily")
    sitting.do(Guess("e"), Undo())
    assert (sitting.state.can_undo, list(sitting.board.hits), sitting.state.helped) == (False, ["e"], False)
    assert all("streak" in question(sitting, action).text for action in (Hint(), Peek()))
    sitting.do(Hint())
    assert question(sitting, Hint()) is None


@pytest.mark.parametrize("ending", [lambda sitting: None, win, lambda sitting: sitting.guess("e")])
def test_a_window_left_open_overnight_turns_to_the_new_day(ending):
    sitting = Sitting(mode="daily")
    win(sitting)
    ending(sitting := sitting.restarted(DAYS[1]))
    sitting.do(Tick(3600))
    sitting.today = DAYS[2]
    sitting.do(Tick(10))
    assert (sitting.board.day, sitting.state.begun) == (DAYS[2], False)
    assert sitting.board.streak == (2 if ending is win else 0)


def test_midnight_does_not_take_away_a_game_that_is_being_played():
    sitting = Sitting(mode="daily")
    sitting.guess("e")
    sitting.today = DAYS[1]
    sitting.do(Tick(10))
    assert (sitting.board.day, list(sitting.board.hits)) == (DAY, ["e"])


def test_a_game_played_with_the_clock_a_year_ahead_does_not_pin_the_streak():
    win(sitting := Sitting(mode="daily", today=DAY + timedelta(365)))
    for day in DAYS[:3]:
        win(sitting := sitting.restarted(day))
    assert sitting.board.streak == 3


def test_a_look_at_another_list_costs_no_try():
    sitting = Sitting(mode="daily")
    sitting.guess("e")
    sitting.do(Next(bundled("en-animals")), Next(bundled("classroom")))
    assert (sitting.round.game.guessed, sitting.state.helped) == (("e",), False)


def test_giving_up_the_first_try_is_asked_about_and_shows_the_word():
    sitting = Sitting(mode="daily")
    sitting.guess("e")
    assert sitting.lines.onward == "Give up"
    assert question(sitting, Next()).verb == "Give up"
    sitting.do(Next())
    assert (sitting.record.result, sitting.board.answer in sitting.board.possible.words) == ("lost", True)
    assert sitting.board.answer in sitting.restarted().lines.message
    sitting.do(Next(), Guess("e"))
    assert (sitting.lines.onward, "Not solved" in shared(sitting.board)) == ("Try again", True)


@pytest.mark.parametrize("way", ["try again", "play on from the review"])
@pytest.mark.parametrize(("first_try", "streak"), [("won", "2 days"), ("won with help", ""), ("lost", "")])
def test_a_later_try_shows_the_streak_as_the_first_try_left_it(first_try, streak, way):
    sitting = Sitting(mode="daily")
    win(sitting)
    sitting = sitting.restarted(DAYS[1])
    if first_try == "won with help":
        sitting.do(Hint())
    if first_try == "lost":
        sitting.guess("qzjxvfmcu")
    else:
        win(sitting)
    assert sitting.state.result == first_try.split()[0]
    sitting.do(Next() if way == "try again" else TakeUp(sitting.record, sitting.state.words, moves=0))
    assert sitting.lines.progress.partition("You have won ")[2].partition(" in a row")[0] == streak
