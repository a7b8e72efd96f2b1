"""The solver's public functions. They take a whole game, where the rest of the solver takes a position."""

from hangman_gui.model.cancellation import deadline
from hangman_gui.model.errors import check_whole
from hangman_gui.model.hangman.game import Hangman
from hangman_gui.model.hangman.solver.bounds import Bounds, bounds
from hangman_gui.model.hangman.solver.hints import advise


def forced_misses(game: Hangman, *, limit: int | None = None, seconds: float | None = None) -> Bounds:
    """The misses that the best cheating forces from here, whatever the game's opponent and lives.

    The search ends after `seconds`, or once low >= limit or high < limit.
    """
    _check_hangman(game)
    if limit is not None:
        check_whole("limit", limit, 0)
    return bounds(game.possible, deadline(seconds), limit)


def best_guess(game: Hangman, *, seconds: float | None = None) -> str:
    """The letter to guess against this game's opponent: the best one found within `seconds`."""
    _check_hangman(game)
    stop = deadline(seconds)
    game.check_playing()
    return advise(game.possible, game.lives_left, game.rules.opponent, stop).letter


def _check_hangman(game: object) -> None:
    if not isinstance(game, Hangman):
        raise ValueError(f"game must be a Hangman, not a {type(game).__name__}.")
