"""Moved to hangman_gui.model.hangman.search."""

from hangman_gui.model.hangman.search import TURN, Bounds, bounds, perfect_answer

__all__ = ["TURN", "Bounds", "bounds", "perfect_answer"]
