"""Moved to hangman_gui.model.wordiff.rules."""

from hangman_gui.model.wordiff.rules import ENOUGH_MOVES, ENOUGH_WORDS, draw_start, own_start, start_quality

__all__ = ["ENOUGH_MOVES", "ENOUGH_WORDS", "draw_start", "own_start", "start_quality"]
