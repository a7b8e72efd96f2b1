"""Moved to hangman_gui.model.wordiff.matching."""

from hangman_gui.model.wordiff.game import winning_moves
from hangman_gui.model.wordiff.matching import winning

__all__ = ["winning", "winning_moves"]
