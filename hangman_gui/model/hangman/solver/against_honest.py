"""Moved to hangman_gui.model.hangman.advice."""

from hangman_gui.model.hangman.advice import likeliest, words_found

__all__ = ["likeliest", "words_found"]
