"""Moved to hangman_gui.model.hangman.advice."""

from hangman_gui.model.hangman.advice import POLISH_LOST, POLISH_WON, Hint, advise

__all__ = ["POLISH_LOST", "POLISH_WON", "Hint", "advise"]
