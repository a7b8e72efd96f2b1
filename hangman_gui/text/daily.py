"""The daily game's par and streak, and the lines that share it."""

from hangman_gui.model.play.modes.daily import DailyBoard
from hangman_gui.model.play.session import State
from hangman_gui.text import hangman
from hangman_gui.text.lines import Lines, paragraph
from hangman_gui.translation import tr, trn

HIT, MISS = "🟩", "⬛"
ROW = 10


def describe(state: State, daily: DailyBoard) -> Lines:
    streak = daily.streak
    progress = paragraph(
        tr("Daily game of {date}.", date=daily.day),
        trn("Par, the best play found: {n} miss.", "Par, the best play found: {n} misses.", daily.par),
        trn("You have won {n} day in a row.", "You have won {n} days in a row.", streak) if streak else "",
        tr("Only your first try counts.") if not daily.is_first_try else "",
    )
    onward = tr("Give up") if state.begun and state.at_stake else tr("Try again")
    return hangman.against_rival(state, daily)._replace(progress=progress, onward=onward)


def shared(daily: DailyBoard) -> str:
    """The first try, with no letter or word of it. It is empty until that is over."""
    if not daily.first_try:
        return ""
    hits, won, helped = daily.first_try.hits, daily.first_try.won, daily.first_try.helped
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
    return "\n".join([f"Cheating Hangman {daily.day.isoformat()}, {daily.words.name}", *rows, score])
