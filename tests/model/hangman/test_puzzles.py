from random import Random

import pytest

from hangman_gui.model import Hangman
from hangman_gui.model.hangman.puzzles import LEVELS, find_puzzle, is_lost
from hangman_gui.model.words.catalogue import bundled


def commonest_letter_loses(game):
    letters = game.possible.hidden_letters()
    game.guess(max(letters, key=letters.get))
    return is_lost(game.possible, game.lives_left)


@pytest.mark.parametrize("level", LEVELS[1:])
def test_from_the_second_level_the_commonest_letter_often_loses(level):
    words = bundled("everyday")
    games = [Hangman.replay(words, *find_puzzle(words, Random(seed), level)) for seed in range(8)]
    assert sum(map(commonest_letter_loses, games)) >= 4
