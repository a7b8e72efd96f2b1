"""Moved to hangman_gui.model.hangman.advice."""

from hangman_gui.model.hangman.advice import best_guess, forced_misses

__all__ = ["best_guess", "forced_misses"]
