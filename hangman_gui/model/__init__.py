"""The games as plain Python. The names here are the public interface: see docs/python.md."""

from hangman_gui.model.errors import IllegalMove, WordListError
from hangman_gui.model.hangman.advice import best_guess, forced_misses
from hangman_gui.model.hangman.game import Hangman
from hangman_gui.model.hangman.puzzles import puzzle
from hangman_gui.model.wordiff.game import Wordiff, winning_moves
from hangman_gui.model.wordiff.ladders import ladder
from hangman_gui.model.words.catalogue import catalogue
from hangman_gui.model.words.wordlist import WordList

__all__ = [
    "Hangman",
    "IllegalMove",
    "WordList",
    "WordListError",
    "Wordiff",
    "best_guess",
    "catalogue",
    "forced_misses",
    "ladder",
    "puzzle",
    "winning_moves",
]
