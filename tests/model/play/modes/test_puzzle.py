import json
from collections import defaultdict
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from sitting import Sitting, choose, switch

from hangman_gui.model import Hangman, WordList, puzzle
from hangman_gui.model.hangman.puzzles import LEVELS, find_puzzle
from hangman_gui.model.play.actions import GiveUp, Guess, Hint, Undo
from hangman_gui.model.play.dealer import Next, TakeUp
from hangman_gui.model.storage.schema import convert_state
from hangman_gui.model.words.catalogue import bundled


@cache
def letter_wins(words, letter, lives):
    """Plain minimax."""
    families = defaultdict(list)
    for word in words:
        families[tuple(char == letter for char in word)].append(word)
    return all(can_win(tuple(family), lives - (not any(places))) for places, family in families.items())


@cache
def can_win(words, lives):
    telling = [
        key for key in set("".join(words)) if len({tuple(c == key for c in word) for word in words}) > 1
    ]
    return lives > 0 and (not telling or any(letter_wins(words, letter, lives) for letter in telling))


def winners(game):
    words = tuple(map(game.words.in_keys, game.candidates))
    return [key for key in game.keys if key not in game.guessed and letter_wins(words, key, game.lives_left)]


def key(sitting):
    [winner] = winners(sitting.round.game)
    return winner


def wrong_letters(sitting):
    game = sitting.round.game
    return [letter for letter in game.keys if letter not in (*game.guessed, key(sitting))]


@pytest.mark.parametrize("list_id", ["everyday", "classroom", "fr-everyday"])
@pytest.mark.parametrize("seed", range(6))
def test_exactly_one_letter_wins(list_id, seed):
    game = puzzle(bundled(list_id), seed=seed)
    assert (game.status, game.rules.opponent) == ("playing", "perfect")
    assert 5 <= len(game.candidates) <= 15
    assert len(winners(game)) == 1


def test_a_seed_repeats_a_puzzle_and_others_differ():
    found = [puzzle(bundled("everyday"), seed=seed).candidates for seed in (0, 1, 2, 3, 0)]
    assert (len(set(found)), found[0]) == (4, found[-1])


@pytest.mark.parametrize("words", [[], ["cat", "dog"], ["bat", "cat", "fat", "hat", "mat", "rat"]])
def test_a_list_with_no_puzzle_says_so(words):
    with pytest.raises(ValueError, match="puzzle"):
        puzzle(WordList(words))


@pytest.mark.parametrize("seed", range(3))
def test_in_a_hard_puzzle_the_commonest_letter_loses(seed):
    words = bundled("everyday")
    game = Hangman.replay(words, *find_puzzle(words, Random(seed), LEVELS[3]._replace(tricky=1)))
    [winner] = winners(game)
    open_keys = [key for key in game.keys if key not in game.guessed]
    assert game.possible.holding(winner) < max(map(game.possible.holding, open_keys))


@pytest.mark.parametrize("level", [1, 3, 5])
def test_every_letter_but_the_key_is_refuted_and_the_key_is_the_win(level):
    sitting = Sitting(bundled("everyday"), "puzzle", puzzle_level=level)
    game, winner, wrong = sitting.round.game, key(sitting), wrong_letters(sitting)
    for letter in wrong:
        sitting.guess(letter)
        assert (sitting.state.result, sitting.board.answer, sitting.board.key) == ("", "", "")
        assert sitting.lines.speech.text.startswith(f"“{letter.upper()}” loses.")
        assert not can_win(game.candidates, game.lives_left)
    sitting.guess(winner)
    assert (sitting.state.result, sitting.state.helped, sitting.record.misses) == ("won", True, len(wrong))


@pytest.mark.parametrize("seed", range(4))
def test_the_solution_gives_each_family_a_letter_that_wins(seed):
    sitting = Sitting(bundled("everyday"), "puzzle", seed=seed, puzzle_level=4)
    words, lives, winner = sitting.board.possible.words, sitting.board.lives_left, key(sitting)
    sitting.do(GiveUp())
    assert (sitting.state.result, sitting.lines.message) == ("lost", f"The key was {winner.upper()}.")
    assert sorted(word for family, _ in sitting.board.solution for word in family.words) == sorted(words)
    for family, then in sitting.board.solution:
        assert family.size == 1 or letter_wins(family.words, then, lives - (winner not in family.mask))


def test_a_hint_names_three_letters_and_in_a_lost_position_offers_to_go_back():
    sitting = Sitting(bundled("everyday"), "puzzle")
    dealt, winner = sitting.board.turns, key(sitting)
    sitting.do(Guess(wrong_letters(sitting)[0]), Hint())
    assert sitting.lines.message == "No letter wins from here. Go back, and try another letter."
    sitting.do(Undo(), Undo(), Hint())
    assert (len(sitting.board.shortlist), winner in sitting.board.shortlist) == (3, True)
    assert sitting.restarted().board.turns == dealt


def test_puzzles_grow_harder_as_they_are_solved_unaided():
    sitting = Sitting(bundled("everyday"), "puzzle")
    sitting.do(Hint())
    for level in 0, 0, 0, 1, 1, 2:
        assert sitting.board.possible.size in LEVELS[level].sizes
        sitting.do(Guess(key(sitting)), Next())
    assert sitting.restarted().lines.progress == "Level 3. Solved at the first try: 5."


def test_a_chosen_level_stays_until_another_is_chosen():
    sitting = Sitting(bundled("everyday"), "puzzle")
    sitting.do(choose(puzzle_level=4))
    sitting = sitting.restarted()
    sitting.do(Guess(key(sitting)), Next())
    assert (sitting.board.level, sitting.state.choices.puzzle_level) == (4, 4)
    sitting.do(choose(puzzle_level=None))
    assert sitting.board.level == 1


@pytest.mark.parametrize("failing", [GiveUp(), Guess("q")])
def test_a_failed_puzzle_comes_back_after_three_others_until_it_is_solved(failing):
    sitting, met = Sitting(bundled("everyday"), "puzzle"), []
    failed = sitting.board.posed.words
    for number in range(13):
        met += [number] * (sitting.board.posed.words == failed and sitting.board.is_back)
        sitting.do(failing if number in (0, 4) else Guess(key(sitting)), Next())
        sitting = sitting.restarted()
    assert met == [4, 8]


def test_one_that_format_2_left_begun_is_played_to_the_end_of_its_word():
    sitting = Sitting(bundled("everyday"), "puzzle")
    sitting.guess(key(sitting))
    _, state = convert_state("hangman", "puzzle", json.loads(sitting.record.state))
    sitting.do(TakeUp(replace(sitting.record, state=json.dumps(state), result=""), sitting.state.words))
    assert not sitting.state.result
    while not sitting.state.result:
        sitting.guess(max(winners(game := sitting.round.game), key=game.possible.holding))
    assert (sitting.state.result, "_" in sitting.board.possible.mask) == ("won", False)


def test_on_a_list_with_no_puzzle_the_game_before_goes_on():
    sitting = Sitting("cat\ndog")
    sitting.do(switch("puzzle"))
    assert ("too few words" in sitting.trouble, sitting.state.chosen.id) == (True, "free")
