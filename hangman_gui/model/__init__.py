"""The games as plain Python. The names here are the public interface: see docs/python.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from hangman_gui.model.errors import IllegalMove, WordListError
from hangman_gui.model.hangman.game import Hangman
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

# Any import from the model runs this file, so what a first game does not need is imported when it is named.
if TYPE_CHECKING:
    from hangman_gui.model.hangman.puzzles import puzzle
    from hangman_gui.model.hangman.solver.python_interface import best_guess, forced_misses
    from hangman_gui.model.wordiff.game import Wordiff
    from hangman_gui.model.wordiff.ladders import ladder
    from hangman_gui.model.wordiff.solver.winning import winning_moves
else:
    _MODULES = {
        "puzzle": "hangman.puzzles",
        "best_guess": "hangman.solver.python_interface",
        "forced_misses": "hangman.solver.python_interface",
        "Wordiff": "wordiff.game",
        "ladder": "wordiff.ladders",
        "winning_moves": "wordiff.solver.winning",
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return [*globals(), *_MODULES]
