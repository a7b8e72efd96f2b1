"""The worked examples of cheating: finished games, to be stepped through on the board."""

from enum import StrEnum, auto

from hangman_gui.model.hangman.game import Hangman
from hangman_gui.model.hangman.rules import Opponent, Rules
from hangman_gui.model.play.hangman_round import HangmanBoard, saved_rules
from hangman_gui.model.play.modes.free import Free
from hangman_gui.model.storage.saved_games import SavedFree, SavedSetup
from hangman_gui.model.words.catalogue import bundled
from hangman_gui.model.words.wordlist import WordList


class Example(StrEnum):
    CLASSIC = auto()  # The classic rule, on the Classroom list.
    TRAP = auto()  # The largest family, six anagrams, is told apart for nothing. Five rhymes are not.


def example_board(example: Example) -> HangmanBoard:
    if example is Example.CLASSIC:
        words, rules, guesses = bundled("classroom"), Rules("knows"), "aeioknlws"
    else:
        words = WordList(
            ["opts", "post", "pots", "spot", "stop", "tops", "best", "nest", "rest", "vest", "west"]
        )
        rules, guesses = Rules("west", 4, Opponent.PERFECT), "estbnrv"
    game = Hangman.replay(words, rules)
    for letter in guesses:
        game.guess(letter)
    saved = SavedFree(rules=saved_rules(rules), moves=list(game.moves), setup=SavedSetup(None))
    return Free(saved, words).board()
