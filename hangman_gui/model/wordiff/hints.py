"""Moved to hangman_gui.model.wordiff.computers."""

from hangman_gui.model.wordiff.computers import Advice, Outlook, advise

__all__ = ["Advice", "Outlook", "advise"]
