"""Moved to hangman_gui.model.wordiff.game."""

from hangman_gui.model.wordiff.game import PLAYER, YOU, Match

__all__ = ["PLAYER", "YOU", "Match"]
