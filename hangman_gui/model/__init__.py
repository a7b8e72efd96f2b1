"""The games as plain Python. The names here are the public interface: see docs/python.md."""

from hangman_gui.model.errors import IllegalMove, WordListError
from hangman_gui.model.hangman.game import Hangman
from hangman_gui.model.words.wordlist import WordList

__all__ = ["Hangman", "IllegalMove", "WordList", "WordListError"]
