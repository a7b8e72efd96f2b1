import json
from dataclasses import replace
from datetime import date
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sitting import Sitting, choose, listed, switch

from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.hangman.teams import BONUS, Hider, Teams
from hangman_gui.model.play.actions import Guess, Tick, Undo
from hangman_gui.model.play.dealer import Next, TakeUp
from hangman_gui.model.storage.statistics import add_up
from hangman_gui.model.words.catalogue import bundled

TWO = Teams(("Red", "Blue"), hider=Hider.COMPUTER)
TIMED = Teams(("Red", "Blue", "Green"), 10, hider=Hider.COMPUTER)


def standing(sitting):
    scores = sitting.board.scores
    return scores.names[scores.to_move], scores.points


def test_a_hit_scores_each_place_and_keeps_the_turn_and_a_miss_passes_it():
    sitting = Sitting("banana", "friend", teams=TWO)
    sitting.guess("a")
    assert standing(sitting) == ("Red", (3, 0))
    assert sitting.lines.message == "A is in the word. 3 points for Red. Guess again."
    sitting.guess("x")
    assert sitting.lines.message == "There is no X. Blue, guess a letter."
    sitting.guess("xnb")  # The repeated letter is refused, and passes nothing.
    assert standing(sitting) == ("Blue", (3, 3 + BONUS))
    assert sitting.lines.headline == "Blue found the word"


def test_points_go_on_to_the_next_game_which_the_next_team_opens():
    sitting = Sitting("banana", "friend", teams=TWO, lives=1)
    sitting.guess("ax")
    assert sitting.lines.headline == "Nobody found the word"
    sitting.do(Next(), Next())  # Nobody had played in the second.
    assert standing(sitting) == ("Blue", (3, 0))
    sitting.guess("n")
    sitting.do(choose(lives=4))
    assert standing(sitting) == ("Red", (3, 2))


def test_the_clock_passes_the_turn_at_no_cost_and_undo_gives_it_back():
    sitting = Sitting("banana", "friend", teams=TIMED)
    sitting.do(Tick(9), Guess("a"), Tick(9))
    assert standing(sitting) == ("Red", (3, 0, 0))
    sitting.do(Tick(1), Tick(10), Tick(4))
    assert (standing(sitting)[0], sitting.board.lives_left) == ("Green", 5)
    assert sitting.lines.message == "Time is up. Green, guess a letter."
    again = sitting.restarted()
    assert (standing(again), again.state.turn_seconds) == (standing(sitting), 4)
    sitting.do(Undo())
    assert (standing(sitting), sitting.state.turn_seconds) == (("Blue", (3, 0, 0)), 0)


@given(st.lists(st.sampled_from([*map(Guess, ascii_lowercase), *[Tick(10)] * 9]), max_size=20), st.data())
def test_undo_goes_back_through_the_same_turns_and_points(actions, data):
    opponent = data.draw(st.sampled_from(Opponent))
    sitting = Sitting(mode="friend", teams=TIMED, opponent=opponent, lives=9)
    seen = [standing(sitting)]
    for action in actions:
        was_over = sitting.state.result
        sitting.do(action)
        seen += [] if was_over or sitting.state.refusal else [standing(sitting)]
    mask = sitting.board.possible.mask
    assert sum(seen[-1][1]) == len(mask) - mask.count("_") + BONUS * sitting.board.won
    while sitting.state.can_undo:
        assert standing(sitting) == seen.pop()
        sitting.do(Undo())
    assert seen == [standing(sitting)] == [("Red", (0, 0, 0))]


def test_a_team_game_counts_as_played():
    sitting = Sitting(bundled("everyday"), "friend", teams=TWO, opponent=Opponent.HONEST, lives=1)
    sitting.guess(next(letter for letter in "qzxj" if letter not in sitting.board.rules.word))
    [tally] = add_up(sitting.games.history("hangman"), date.today()).tallies
    assert (sitting.record.result, tally.played, tally.percent_won) == ("played", 1, None)


def test_teams_keep_their_points_when_a_person_takes_over_the_hiding_and_while_others_play():
    sitting = Sitting("banana", "friend", teams=TWO)
    sitting.guess("abn")
    sitting.do(choose(teams=replace(sitting.state.choices.teams, hider=Hider.PERSON)), switch("free"))
    assert sitting.board.scores is None
    sitting.do(switch("friend"))
    assert (standing(sitting), sitting.board.wants_word) == (("Blue", (6 + BONUS, 0)), True)


@pytest.mark.parametrize("names", [("One",), tuple("abcde"), ("Red", "red")])
def test_there_are_two_to_four_teams_each_with_its_own_name(names):
    with pytest.raises(ValueError, match=r"2 to 4|taken"):
        Teams(names, hider=Hider.LIST)


@pytest.mark.parametrize(
    "damage",
    [{"names": []}, {"most_words": 0}, {"points": [1]}, {"first": 7}, {"turn_limit": -1}, {"turn_limit": 0}],
)
def test_damaged_teams_are_refused(damage):
    sitting = Sitting(mode="friend", teams=TWO)
    saved = json.loads(sitting.record.state)
    saved["teams"] |= damage
    sitting.do(TakeUp(replace(sitting.record, state=json.dumps(saved)), sitting.state.words))
    assert "damaged" in sitting.trouble


TEN = "\n".join(
    f"{word}\tclue {word[::-1]}"
    for word in ["ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen", "owl", "pig"]
)
MATCH = Teams(("Red", "Blue"), hider=Hider.LIST)


@pytest.mark.parametrize(("most", "count"), [(None, 10), (3, 3), (25, 10)])
def test_a_match_has_each_word_once_with_its_clue_and_ends_with_a_winner(most, count):
    sitting, seen = Sitting(TEN, "friend", teams=replace(MATCH, most_words=most)), []
    while not sitting.board.scores.is_final:
        sitting = sitting.restarted()
        sitting.do(choose(lives=7))
        seen.append(word := sitting.board.rules.word)
        assert sitting.lines.progress == f"Word {len(seen)} of {count}"
        assert sitting.board.clue == f"clue {word[::-1]}"
        sitting.guess(word if sitting.board.scores.to_move else "z" + word)
    assert len(seen) == len(set(seen)) == count
    assert (sitting.lines.headline, sitting.board.scores.points) == ("The winner is Blue", (0, 6 * count))
    sitting.do(Next())
    assert (sitting.lines.progress, standing(sitting)) == (f"Word 1 of {count}", ("Red", (0, 0)))


def test_a_match_whose_last_word_is_skipped_still_ends_and_a_tie_is_shared():
    sitting = Sitting("ant\nbee\ncat", "friend", teams=MATCH)
    for _ in range(2):
        sitting.guess(sitting.board.rules.word)
        sitting.do(Next())
    sitting.do(Next())
    assert (sitting.lines.headline, sitting.lines.onward) == ("Red and Blue share the win", "New match")


def test_a_match_goes_on_after_an_edit_of_its_list_but_not_on_another():
    sitting = Sitting(TEN, "friend", teams=MATCH)
    sitting.guess(sitting.board.rules.word)
    sitting.do(Next(listed(TEN + "\nyak")))
    assert (sitting.lines.progress, sitting.board.scores.points) == ("Word 2 of 11", (6, 0))
    sitting.do(Next(listed(TEN, "other")))
    assert (sitting.lines.progress, sitting.board.scores.points) == ("Word 1 of 10", (0, 0))
