"""Moved to hangman_gui.controller.sounds."""

from hangman_gui.controller.sounds import LOAD_AFTER_MS, Sounds

__all__ = ["LOAD_AFTER_MS", "Sounds"]
