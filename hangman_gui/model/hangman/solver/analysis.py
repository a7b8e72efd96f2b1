"""Moved to hangman_gui.model.hangman.advice."""

from hangman_gui.model.hangman.advice import Analysis, analyse

__all__ = ["Analysis", "analyse"]
