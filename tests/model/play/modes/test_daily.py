"""The day's three games in a Session. test_daily_games.py has how they are chosen."""

import json
from dataclasses import replace
from datetime import date, timedelta

import pytest
from sitting import Sitting, finish, listed, switch

from hangman_gui.model.play.actions import AskDistance, GiveUp, Guess, Hint, Peek, Play, Tick, Undo
from hangman_gui.model.play.dealer import Next, TakeUp
from hangman_gui.model.play.modes.daily import first_tries
from hangman_gui.model.storage.games import Games
from hangman_gui.model.storage.schema import convert_state
from hangman_gui.model.storage.statistics import days_of
from hangman_gui.model.words.catalogue import bundled
from hangman_gui.text.daily import question, shared

DAYS = [date(2026, 3, 2) + timedelta(days) for days in range(5)]  # From a Monday.
MODES = "daily", "daily-puzzle", "daily-ladder"
each_game = pytest.mark.parametrize("mode", MODES)
WORDS = listed("\n".join(word for word in bundled("everyday") if len(word) == 4))


def sit(mode, day=0, games=None):
    game = "wordiff" if mode == "daily-ladder" else "hangman"
    return Sitting(WORDS, mode, game, games=games, today=DAYS[day])


def best_move(sitting):
    """The hint that another player would get, so that this one has no help."""
    if sitting.game == "wordiff":
        return Play(sitting.board.dealt.par[sitting.board.steps + 1])
    return Guess(finish(sitting.round.find_hint()).letter)


def begin(sitting):
    sitting.do(Guess("q") if sitting.round.id == "daily-puzzle" else best_move(sitting))


def win(sitting):
    while not sitting.state.result:
        sitting.do(best_move(sitting))
    assert sitting.state.result == "won"
    return sitting


def days(sitting):
    return days_of(sitting.games.history("hangman") + sitting.games.history("wordiff"), sitting.today)


def share(sitting):
    return shared("Mine", first_tries(sitting.games, "mine", sitting.today).values())


def test_one_share_has_all_three_against_par_and_no_letter_or_word():
    hangman = sit("daily")
    assert share(hangman) == ""
    hangman.do(Guess("q"), GiveUp())
    begin(puzzle := sit("daily-puzzle", games=hangman.games))
    win(puzzle), win(sit("daily-ladder", games=hangman.games))
    assert share(hangman).splitlines() == [
        "Cheating Hangman 2026-03-02, Mine",
        "Hangman: Not solved ⬛",
        "Puzzle: Won, one over par ⬛🟩",
        "Ladder: Won, on par 🟩🟩🟩",
    ]


def test_any_of_the_three_keeps_the_streak_and_a_loss_in_another_does_not_end_it():
    games = Games(None, print)
    for day, mode in enumerate(MODES):
        sit(MODES[day - 1], day, games).do(GiveUp())
        assert days(sitting := win(sit(mode, day, games))).streak == day + 1
        assert "Today counts for your streak." in sitting.lines.progress
    assert [days(sit("daily", day, games))[2:] for day in (3, 4)] == [(3, 3), (0, 3)]


@each_game
def test_help_says_its_price_first_and_is_not_forgotten_by_starting_again(mode):
    sitting = sit(mode)
    assert all("streak" in question(sitting, action).text for action in (Hint(), Peek(), AskDistance()))
    sitting.do(Hint(), Next())
    assert question(sitting, Hint()) is None
    assert (days(win(sitting)).streak, "Won with help" in share(sitting)) == (0, True)


def test_a_puzzle_that_takes_a_second_try_does_not_count():
    begin(sitting := sit("daily-puzzle"))
    sitting.do(Undo())
    assert (sitting.board.refuted, days(win(sitting)).streak, sitting.state.daily.score) == (False, 0, 2)


@pytest.mark.parametrize("mode", ["daily", "daily-ladder"])
def test_the_first_try_has_no_undo(mode):
    begin(sitting := sit(mode))
    sitting.do(Undo())
    assert (sitting.state.can_undo, sitting.record.moves, sitting.state.helped) == (False, 1, False)


@each_game
def test_giving_up_is_asked_about_shows_the_answer_and_stands(mode):
    begin(sitting := sit(mode))
    assert (
        sitting.lines.onward
        == question(sitting, Next()).verb
        == question(sitting, GiveUp()).verb
        == "Give up"
    )
    sitting.do(Next())
    assert (sitting.record.result, sitting.lines.onward) == ("lost", "Back to Today")
    assert sitting.board.best if sitting.game == "wordiff" else sitting.board.answer
    first = share(sitting)
    for again in Next(), TakeUp(sitting.record, WORDS, moves=0) if mode == "daily" else Next():
        sitting.do(again)
        assert (days(win(sitting)).streak, share(sitting)) == (0, first)
        assert "Only your first try counts." in sitting.lines.progress


@each_game
def test_an_earlier_day_never_adds_to_the_streak_and_leaves_todays_game_as_it_was(mode):
    earlier = sit(mode)
    begin(sitting := sit(mode, 1, earlier.games))
    sitting.do(TakeUp(earlier.record, WORDS))
    assert question(sitting, Hint()) is None
    assert days(win(sitting))[:3] == ({*DAYS[:2]}, set(), 0)
    sitting.do(switch(mode))
    assert (sitting.state.daily.saved.date, sitting.state.at_stake, sitting.record.moves) == (
        DAYS[1],
        True,
        1,
    )


@each_game
def test_a_look_at_an_earlier_win_leaves_it_counted(mode):
    won = win(sit(mode))
    (sitting := sit(mode, 1, won.games)).do(TakeUp(won.record, WORDS), Tick(10))
    assert (sitting.state.result, days(sitting).streak) == ("won", 1)


@each_game
@pytest.mark.parametrize("evening", [lambda sitting: None, win, begin])
def test_a_window_left_open_overnight_turns_to_the_new_day(mode, evening):
    evening(sitting := sit(mode))
    sitting.do(Tick(3600))
    sitting.today = DAYS[1]
    sitting.do(Tick(10))
    assert (sitting.state.daily.saved.date, sitting.state.begun, sitting.state.helped) == (
        DAYS[1],
        False,
        False,
    )


def test_midnight_does_not_take_away_a_game_that_is_being_played():
    begin(sitting := sit("daily"))
    sitting.today = DAYS[1]
    sitting.do(Tick(10))
    assert (sitting.state.daily.saved.date, sitting.record.moves) == (DAYS[0], 1)


def test_a_game_played_with_the_clock_a_year_ahead_does_not_pin_the_streak():
    games = win(Sitting(WORDS, "daily-puzzle", today=DAYS[0] + timedelta(365))).games
    assert [days(win(sit("daily-puzzle", day, games))).streak for day in range(3)] == [1, 2, 3]


def test_a_look_at_another_list_costs_no_try():
    begin(sitting := sit("daily"))
    sitting.do(Next(bundled("en-animals")), Next(WORDS))
    assert (sitting.record.moves, sitting.state.helped, sitting.state.at_stake) == (1, False, True)


@pytest.mark.parametrize("moves", [[], [["q", "____"]]])
def test_a_game_of_format_2_is_finished_as_it_was_dealt_if_it_was_begun(moves):
    sitting, pool = sit("daily"), ["bold", "cold", "fold"]
    rules = {"word": "bold", "lives": 5, "opponent": "cheater", "pool": pool}
    old = {"rules": rules, "moves": moves, "date": "2026-03-02", "par": 2, "streak": 0, "first_try": None}
    record = replace(
        sitting.record, state=json.dumps(convert_state("hangman", "daily", old)[1]), moves=len(moves)
    )
    sitting.games.save(record, WORDS, instead_of=sitting.record)
    sitting = sit("daily", games=sitting.games)
    assert (list(sitting.board.possible.words) == pool, days(win(sitting)).streak) == (bool(moves), 1)
