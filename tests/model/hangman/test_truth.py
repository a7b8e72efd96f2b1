"""Verdict, hint, tightest lives and review, against each opponent, held to exhaustive search."""

import pickle
from random import Random

import pytest
from effort import examples
from hypothesis import given
from hypothesis import strategies as st

from hangman_gui.model import Hangman, WordList, best_guess, forced_misses
from hangman_gui.model.hangman.advice import advise, analyse, judge, lives_needed, tightest_lives
from hangman_gui.model.hangman.review import Mark, review
from hangman_gui.model.hangman.rules import MOST_LIVES, Opponent, Rules
from hangman_gui.model.hangman.search import Bounds
from hangman_gui.model.requests import after, never
from hangman_gui.text import solver as text

CHEATERS = [Opponent.CHEATER, Opponent.PERFECT]
TRAP = ["abbc", "abcb", "abcc", "dddd", "eeee"]
LETTERS = "abcdef"


def families(words, letter):
    """The words by the letter's places, in the classic rule's order."""
    parts = {}
    for word in words:
        parts.setdefault(tuple(char == letter for char in word), []).append(word)
    return sorted(parts.items(), key=lambda part: (-len(part[1]), sum(part[0]), part[0]))


def cost(words, letter, opponent):
    answers = families(words, letter)[: 1 if opponent is Opponent.CHEATER else None]
    return max(fewest(kept, opponent) + (not any(places)) for places, kept in answers)


def fewest(words, opponent):
    """The fewest misses, by trying everything."""
    useful = [letter for letter in LETTERS if len(families(words, letter)) > 1]
    return min((cost(words, letter, opponent) for letter in useful), default=0)


@st.composite
def games(draw, opponents=tuple(Opponent), finished=False):
    """A game after some random guesses."""
    rng = Random(draw(st.integers(0, 10**9)))
    length = rng.randint(2, 4)
    words = WordList("".join(rng.choices(LETTERS, k=length)) for _ in range(rng.randint(1, 14)))
    opponent = draw(st.sampled_from(opponents))
    game = Hangman(words, lives=rng.randint(1, 4), opponent=opponent, seed=rng.random())
    for letter in rng.sample(LETTERS + "z", 7 if finished else rng.randint(0, 2)):
        if game.status == "playing":
            game.guess(letter)
    if game.status != "playing" and not finished:
        game.undo()
    return game


def position(game):
    return game.possible, game.lives_left, game.rules.opponent


def reviewed(game):
    *_, last = review(game.start, game.turns, game.rules, never)
    return last


@examples(300)
@given(games(CHEATERS), st.booleans())
def test_verdict_and_hint_tell_the_truth_whichever_is_asked_first(game, hint_first):
    opponent, words = game.rules.opponent, game.candidates
    early = advise(*position(game)).verdict if hint_first else judge(*position(game))
    hint, late = advise(*position(game)), judge(*position(game))
    for verdict in early, hint.verdict, late:
        assert verdict.can_win is (fewest(words, opponent) < game.lives_left)
        assert not verdict.can_win or fewest(words, opponent) <= verdict.misses < game.lives_left
    assert not late.can_win or cost(words, hint.letter, opponent) <= hint.verdict.misses
    assert hint.holders == sum(hint.letter in word for word in words)
    assert text.verdict(late) in text.hint(hint)


@examples(200)
@given(games(CHEATERS), st.integers(0, 6))
def test_a_hurried_answer_claims_only_what_is_true(game, steps):
    truth = fewest(game.candidates, game.rules.opponent)
    for verdict in judge(*position(game), after(steps)), advise(*position(game), after(steps)).verdict:
        assert verdict.can_win in (None, truth < game.lives_left)
        assert ("not proven" in text.verdict(verdict)) == (verdict.can_win is None)
    found = tightest_lives(game.possible, game.rules.opponent, after(steps))
    assert found.misses.low <= truth < found.lives <= MOST_LIVES
    assert ("not proven" in text.tightest(found)) != found.misses.exact


@examples(150)
@given(games([Opponent.HONEST]))
def test_the_odds_against_honest_are_those_of_playing_every_word_by_the_hints(game):
    wins = 0
    for word in game.candidates:
        trial = Hangman.replay(game.words, Rules(word, game.rules.lives, Opponent.HONEST), game.moves)
        while trial.status == "playing":
            trial.guess(best_guess(trial))
        wins += trial.status == "won"
    verdict = judge(*position(game))
    assert (verdict.found, verdict.words) == (wins, len(game.candidates))
    assert ("sure to win" in text.verdict(verdict)) == (wins == len(game.candidates))


@examples(200)
@given(games())
def test_the_tightest_lives_are_the_fewest_that_are_sure_to_win(game):
    opponent = game.rules.opponent
    needed = fewest(game.candidates, opponent) + 1
    offer = lives_needed(*position(game))
    assert (offer and offer.lives) == (needed if needed > game.lives_left and opponent in CHEATERS else None)
    found = pickle.loads(pickle.dumps(tightest_lives(game.possible, opponent)))
    assert found.lives == needed and found.misses.exact


def before_each_guess(game):
    return [Hangman.replay(game.words, game.rules, game.moves[:n]) for n in range(len(game.turns))]


def lives_cost(then, letter):
    """What a guess costs against the best play, by trying everything."""
    words, opponent = then.candidates, then.rules.opponent
    return cost(words, letter, opponent) - fewest(words, opponent)


@examples(300)
@given(games(CHEATERS, finished=True))
def test_each_guess_is_graded_by_the_lives_that_it_cost_against_this_opponent(game):
    found, opponent, wins, costs = reviewed(game), game.rules.opponent, [], []
    for then, letter, grade in zip(before_each_guess(game), game.guessed, found.grades, strict=True):
        wins.append(fewest(then.candidates, opponent) < then.lives_left)
        costs.append(lives_cost(then, letter))
        assert (grade.cost, grade.hint.verdict.can_win) == (Bounds(costs[-1], costs[-1]), wins[-1])
        if costs[-1]:
            assert (grade.mark, lives_cost(then, grade.better)) == (Mark.COSTLY, 0)
            assert grade.better not in then.guessed
        else:
            assert (grade.mark, grade.better, grade.hint.letter) == (Mark.BEST, "", letter)
    assert found.best.low == found.best.high == fewest(game.start.words, opponent)
    if game.status == "lost" and wins[0]:
        assert found.mattered == found.mistake == wins.count(True) - 1
    else:
        assert (found.mistake, found.mattered) == (None, costs.index(max(costs)) if any(costs) else None)
    assert game.status == "lost" or game.misses == found.best.low + sum(costs)


@examples(300)
@given(games(CHEATERS, finished=True), st.integers(0, 12))
def test_grades_arrive_one_by_one_and_hurried_ones_claim_only_what_is_true(game, steps):
    *growing, found = review(game.start, game.turns, game.rules, after(steps))
    assert [so_far.grades.count(None) for so_far in growing] == list(reversed(range(len(game.turns))))
    assert found.best.low <= fewest(game.start.words, game.rules.opponent) <= found.best.high
    for then, letter, grade in zip(before_each_guess(game), game.guessed, found.grades, strict=True):
        truth = lives_cost(then, letter)
        assert grade.cost.low <= truth <= grade.cost.high
        assert grade.mark in (Mark.UNPROVEN, Mark.COSTLY if truth else Mark.BEST)
        assert not grade.better or lives_cost(then, grade.better) < truth


@examples(150)
@given(games([Opponent.HONEST], finished=True))
def test_against_honest_a_guess_is_graded_by_its_odds_and_only_a_miss_is_blamed(game):
    found, gaps = reviewed(game), []
    for then, turn, grade in zip(before_each_guess(game), game.turns, found.grades, strict=True):
        share = {c: sum(c in word for word in then.candidates) for c in then.keys if c not in then.guessed}
        gap = (max(share.values()) - share[turn.letter]) / len(then.candidates)
        gaps.append(0 if turn.hit else gap)
        assert (grade.mark, bool(grade.better)) == ((Mark.RISKY, True) if gap else (Mark.BEST, False))
        assert grade.hint.verdict == judge(*position(then))
    assert found.mistake == (gaps.index(max(gaps)) if game.status == "lost" and any(gaps) else None)
    by_odds = Hangman.replay(game.words, game.rules._replace(lives=MOST_LIVES))
    while by_odds.status == "playing":
        by_odds.guess(best_guess(by_odds))
    assert found.best == Bounds(by_odds.misses, by_odds.misses)


@pytest.mark.parametrize(("opponent", "mistake"), [("cheater", 3), ("perfect", 1)])
def test_the_same_guesses_lose_later_to_cheater_than_to_perfect(opponent, mistake):
    game = Hangman(WordList(TRAP), lives=4, opponent=opponent)
    for letter in "wxyz":
        game.guess(letter)
    assert reviewed(game).mistake == mistake


@pytest.mark.parametrize("opponent", list(Opponent))
def test_an_article_in_the_mask_is_no_hit(opponent):
    words = WordList(["die eee", "die ddd", "die iii"], language="de")
    game = Hangman(words, lives=3, opponent=opponent)
    assert game.mask == "die ___" and forced_misses(game).low == 2
    assert tightest_lives(game.start, opponent).lives == 3
    while game.status == "playing":
        game.guess(best_guess(game))
    assert game.status == "won"


@examples(100)
@given(games(), st.sampled_from(LETTERS), st.integers(0, 40))
def test_the_analysis_tells_only_true_bounds_and_in_the_end_the_values(game, letter, steps):
    truth = {family.mask: fewest(family.words, Opponent.PERFECT) for family in game.possible.split(letter)}
    told = {}
    for stop in after(steps), never:
        for news in analyse(*position(game), game.possible, letter, stop):
            told |= news.forced
            assert all(found.low <= truth[mask] <= found.high for mask, found in told.items())
    assert told == {mask: Bounds(value, value) for mask, value in truth.items()}
    assert news.verdict.settled and news.verdict.can_win == judge(*position(game)).can_win
