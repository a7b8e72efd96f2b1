"""Moved to hangman_gui.model.hangman.advice."""

from hangman_gui.model.hangman.advice import (
    OFFER_STEPS,
    UNWINNABLE_STEPS,
    Tightest,
    Verdict,
    judge,
    lives_needed,
    tightest_lives,
)

__all__ = [
    "OFFER_STEPS",
    "UNWINNABLE_STEPS",
    "Tightest",
    "Verdict",
    "judge",
    "lives_needed",
    "tightest_lives",
]
