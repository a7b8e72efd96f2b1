"""The daily game's par and streak, and the lines that share it."""

from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.play.modes.daily import Daily
from hangman_gui.model.play.state import State
from hangman_gui.text import hangman
from hangman_gui.text.lines import Lines, paragraph
from hangman_gui.translation import tr, trn

HIT, MISS = "🟩", "⬛"
ROW = 10


def describe(state: State[HangmanBoard]) -> Lines:
    assert isinstance(state.mode, Daily)
    daily = _with_result(state)
    streak = daily.streak
    progress = paragraph(
        tr("Daily game of {date}.", date=daily.day),
        trn("Par, the best play found: {n} miss.", "Par, the best play found: {n} misses.", daily.par),
        trn("You have won {n} day in a row.", "You have won {n} days in a row.", streak) if streak else "",
        tr("Only your first try counts.") if state.mode.first_try else "",
    )
    onward = tr("Give up") if state.begun and not daily.first_try else tr("Try again")
    return hangman.describe(state)._replace(progress=progress, onward=onward)


def shared(state: State[HangmanBoard]) -> str:
    """The first try, with no letter or word of it. It is empty until that is over."""
    daily = _with_result(state)
    if not daily.first_try:
        return ""
    hits, won, helped = daily.first_try
    misses, squares = hits.count(False), "".join(HIT if hit else MISS for hit in hits)
    if not won:
        score = tr("Not solved. Par {par}.", par=daily.par)
    elif helped:
        score = trn(
            "Solved with help and {n} miss. Par {par}.",
            "Solved with help and {n} misses. Par {par}.",
            misses,
            par=daily.par,
        )
    else:
        score = trn(
            "Solved with {n} miss. Par {par}.", "Solved with {n} misses. Par {par}.", misses, par=daily.par
        )
    rows = [squares[start : start + ROW] for start in range(0, len(squares), ROW)]
    return "\n".join([f"Cheating Hangman {daily.day.isoformat()}, {state.words.name}", *rows, score])


def _with_result(state: State[HangmanBoard]) -> Daily:
    """The mode, with the try in sight counted if it is over."""
    assert isinstance(state.mode, Daily)
    return state.mode.after_try(state.board.turns, state.result, state.helped) if state.result else state.mode
