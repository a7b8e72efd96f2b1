import json
from collections import Counter
from dataclasses import replace
from datetime import date

from hypothesis import given
from hypothesis import strategies as st
from sitting import Sitting, finish, listed

from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.play.actions import Hint
from hangman_gui.model.play.dealer import Next
from hangman_gui.model.requests import never
from hangman_gui.model.storage.games import Games, Record
from hangman_gui.model.storage.statistics import RECENT, add_up, read_statistics
from hangman_gui.model.words.catalogue import bundled

GAME = Record("hangman", "pets", "Pets", "digest", "cheater", "won", False, 1, 0, "cat", "{}")
TODAY = date(2026, 3, 10)


def daily(days_ago, result="won", helped=False, retry=False):
    day, state = TODAY.toordinal() - days_ago, json.dumps({"retry": retry})
    return replace(GAME, mode="daily", result=result, helped=helped or retry, day=day, state=state)


def tallies(games, today=TODAY):
    return read_statistics(games.reader(), games.players.current.id, today, never).tallies


def figures(tally):
    return tally.played, tally.won, tally.percent_won, tally.streak, tally.best_streak


def win(sitting):
    """Follow the hints of another player at the same game, so that this one has no help."""
    while not sitting.state.result:
        sitting.guess(finish(sitting.round.find_hint()).letter)
    assert (sitting.record.result, sitting.record.helped) == ("won", False)


def test_a_loss_after_a_hint_is_a_loss():
    sitting = Sitting("cat", opponent=Opponent.HONEST, lives=1)
    sitting.guess("cat")
    sitting.do(Next(), Hint())
    sitting.guess("z")
    sitting.do(Next())
    sitting.guess("cat")
    assert list(map(figures, tallies(sitting.games))) == [(3, 2, 67, 1, 1)]


def test_six_puzzles_won_of_six_are_a_streak_of_six_though_another_was_put_aside():
    sitting = Sitting(bundled("everyday"), "puzzle")
    for number in range(7):
        if number == 1:
            sitting.guess("q")
            assert not sitting.state.result
        else:
            win(sitting)
        sitting.do(Next())
    assert list(map(figures, tallies(sitting.games))) == [(6, 6, 100, 6, 6)]


def test_the_share_won_is_of_the_games_played():
    games = [replace(GAME, mode="reverse", result=result) for result in ("played", "won")]
    assert list(map(figures, add_up(games, TODAY).tallies)) == [(2, 1, 50, 1, 1)]


def test_a_long_history_is_all_counted_and_one_loss_is_not_rounded_away():
    [tally], recent = add_up([replace(GAME, result="lost"), *[GAME] * RECENT], TODAY)
    assert (tally.played, tally.percent_won, recent) == (RECENT + 1, 99, [GAME] * RECENT)


def test_a_game_played_with_the_clock_a_year_ahead_does_not_pin_the_daily_streak():
    games = Games(None, print)
    for day in date(2027, 3, 9), date(2026, 3, 8), date(2026, 3, 9), TODAY:
        win(Sitting(bundled("everyday"), "daily", games=games, today=day))
    assert list(map(figures, tallies(games))) == [(4, 4, 100, 3, 3)]


def test_the_three_daily_games_have_one_streak():
    ladder = replace(daily(1), game="wordiff", mode="daily-ladder")
    found = add_up([daily(2), ladder, daily(0, "lost")], TODAY).tallies
    assert list(map(figures, found)) == [(2, 1, 50, 2, 2), (1, 1, 100, 2, 2)]


RESULTS = st.sampled_from(["won", "won", "won", "lost", "left", ""])


def longest(marks):
    return max(map(len, marks.split("-")))


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["free", "reverse"]),
            RESULTS | st.just("played"),
            st.booleans(),
            st.integers(0, 3),
        ),
        max_size=30,
    )
)
def test_every_figure_is_that_of_a_plain_recount(history):
    games, ways = Games(None, print), {}
    for mode, result, helped, misses in history:
        game = replace(GAME, mode=mode, result=result, helped=helped, misses=misses)
        games.save(game, listed("cat"))
        if result not in ("", "left"):
            ways.setdefault("together" if (mode, result) == ("free", "played") else mode, []).append(game)
    found = {"together" if tally.way.is_shared else tally.way.mode: tally for tally in tallies(games)}
    assert found.keys() == ways.keys()
    for way, own in ways.items():
        marks = "".join("w" if game.result == "won" else "-" for game in own)
        share = None if way == "together" else round(100 * marks.count("w") / len(marks))
        streak = len(marks) - len(marks.rstrip("w"))
        assert figures(found[way]) == (len(marks), marks.count("w"), share, streak, longest(marks))
        assert found[way].won_with_help == sum(game.result == "won" and game.helped for game in own)
        assert found[way].by_length == Counter(game.misses for game in own)


@given(st.lists(st.tuples(st.integers(-2, 6), RESULTS, st.sampled_from([False, False, True])), max_size=15))
def test_the_daily_figures_are_those_of_a_plain_recount_of_first_tries(tries):
    history, first = [], {}
    for revision, (days_ago, result, helped) in enumerate(tries):
        history.append(replace(daily(days_ago, result, helped, days_ago in first), revision=revision))
        first.setdefault(days_ago, history[-1])
    won = {days_ago for days_ago, game in first.items() if game.result == "won" and not game.helped}
    days = [6, 5, 4, 3, 2, 1, *([0] if 0 in won else [])]
    marks = "".join("w" if days_ago in won else "-" for days_ago in days)
    streak, results = len(marks) - len(marks.rstrip("w")), Counter(game.result for game in first.values())
    played = results["won"] + results["lost"]
    assert [(t.played, t.won, t.streak, t.best_streak) for t in add_up(history, TODAY).tallies] == (
        [(played, results["won"], streak, longest(marks))] if played else []
    )


def test_a_misspelt_word_is_a_loss_but_no_game_without_a_miss():
    [tally] = add_up([replace(GAME, mode="practice", opponent="typed", result="lost")], TODAY).tallies
    assert (tally.played, tally.won, sum(tally.histogram().values())) == (1, 0, 0)
