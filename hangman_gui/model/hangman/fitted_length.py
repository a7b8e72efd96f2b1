"""Moved to hangman_gui.model.hangman.starts."""

from hangman_gui.model.hangman.starts import (
    FEWEST_LENGTHS,
    FEWEST_WORDS,
    FIRST_SHARE,
    FITTED,
    Fit,
    first_length,
    fitting_lengths,
    is_winnable,
    lengths_to_try,
    next_length,
)

__all__ = [
    "FEWEST_LENGTHS",
    "FEWEST_WORDS",
    "FIRST_SHARE",
    "FITTED",
    "Fit",
    "first_length",
    "fitting_lengths",
    "is_winnable",
    "lengths_to_try",
    "next_length",
]
