from collections import defaultdict
from functools import cache
from random import Random

import pytest
from sitting import Sitting, switch

from hangman_gui.model import Hangman, WordList, puzzle
from hangman_gui.model.hangman.puzzles import LEVELS, find_puzzle
from hangman_gui.model.play.actions import Hint, Undo
from hangman_gui.model.play.dealer import Next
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


def solve(sitting):
    while not sitting.state.result:
        game = sitting.round.game
        sitting.guess(max(winners(game), key=game.possible.holding))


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


def test_a_wrong_letter_is_refuted_and_the_moves_that_were_dealt_stay():
    sitting = Sitting(bundled("everyday"), "puzzle")
    game, dealt = sitting.round.game, sitting.board.turns
    assert not sitting.state.can_undo
    wrong = max(
        (key for key in game.keys if key not in (*game.guessed, *winners(game))), key=game.possible.holding
    )
    sitting.guess(wrong)
    assert f"{wrong.upper()} loses: Perfect keeps {', '.join(game.candidates)}" in sitting.lines.message
    assert not can_win(game.candidates, game.lives_left)
    sitting.do(Hint())
    assert sitting.lines.message == "No letter wins from here. Undo to go back, and try another."
    sitting.do(Undo(), Undo())
    assert sitting.restarted().board.turns == dealt


def test_puzzles_grow_harder_as_they_are_solved_unaided():
    sitting, sizes = Sitting(bundled("everyday"), "puzzle"), []
    sitting.do(Hint())
    for _ in range(6):
        sizes.append(sitting.board.possible.size)
        solve(sitting)
        assert sitting.state.result == "won"
        sitting.do(Next())
    assert [size in LEVELS[level].sizes for size, level in zip(sizes, [0, 0, 0, 1, 1, 2], strict=True)] == [
        True
    ] * 6
    assert "Level 3 of 5. Solved: 5." in sitting.restarted().lines.progress


def test_on_a_list_with_no_puzzle_the_game_before_goes_on():
    sitting = Sitting("cat\ndog")
    sitting.do(switch("puzzle"))
    assert ("too few words" in sitting.trouble, sitting.state.chosen.id) == (True, "free")
