"""Brings a game of format 1 or 2 to the mode and the state that format 3 gives it."""

from hangman_gui.model.storage.codec import Saved


def convert(game: str, mode: str, state: Saved) -> tuple[str, Saved]:
    """`state` is in the shape of format 2.

    If this raises ValueError, LookupError, TypeError or AttributeError, the game is kept as it was.
    """
    return mode, state
