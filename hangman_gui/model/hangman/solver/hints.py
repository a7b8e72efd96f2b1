"""The letter to guess next, against each opponent, and the facts that speak for it."""

from typing import NamedTuple

from hangman_gui.model.cancellation import Stop, after, never
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.hangman.solver import against_cheater
from hangman_gui.model.hangman.solver.against_honest import likeliest
from hangman_gui.model.hangman.solver.bounds import bounds
from hangman_gui.model.hangman.solver.search import search_of
from hangman_gui.model.hangman.solver.verdict import Verdict, judge

# Once the verdict is in, the steps spent on a better letter: the exact value may be out of reach.
POLISH_WON, POLISH_LOST = 2_000, 50_000


class Hint(NamedTuple):
    """If the verdict is a win, the letter keeps it, within the verdict's misses."""

    letter: str
    holders: int  # How many of the candidates hold the letter.
    verdict: Verdict
    language: str | None  # The list's, which decides the letter's capital.


def advise(position: Family, lives_left: int, opponent: Opponent, stop: Stop = never) -> Hint:
    """A letter that some candidate holds and the mask does not show."""
    letter, verdict = "", Verdict(opponent, position.size)
    if opponent is Opponent.CHEATER:
        verdict = judge(position, lives_left, opponent, stop)
        letter = against_cheater.known(position)[2] if verdict.can_win else ""
    elif opponent is Opponent.PERFECT:
        won = judge(position, lives_left, opponent, stop).can_win
        bounds(position, after(POLISH_WON if won else POLISH_LOST, stop))
        verdict = judge(position, lives_left, opponent, after(0))
        letter = "" if verdict.can_win is None else search_of(position.lexicon).known(position.members)[2]
    letter = letter or likeliest(position)
    return Hint(letter, position.holding(letter), verdict, position.lexicon.keying.language)
