"""Cheating Hangman: a hangman whose opponent never picks a word, and Wordiff."""

__version__ = "3.0.0"
