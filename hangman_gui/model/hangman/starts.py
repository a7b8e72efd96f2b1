"""The word length that fits a player: shorter words are harder, so it falls after a win."""

from typing import NamedTuple

from hangman_gui.model.cancellation import Stop, after
from hangman_gui.model.hangman.advice import judge
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.words.catalogue import find_bundled
from hangman_gui.model.words.wordlist import WordList

FITTED = 0  # As a chosen length: fit it to the player.
FEWEST_WORDS, FEWEST_LENGTHS = 30, 4  # A list with less has too little to choose from.
FIRST_SHARE = 0.85  # Without a figure in the catalogue, so many words are no longer than the first game's.


class Fit(NamedTuple):
    length: int
    wanted: int  # It is less than `length` if no shorter game was proven winnable.
    last: int  # The length of the game before.


def fitting_lengths(words: WordList) -> list[int]:
    """The lengths that a fitted game may have, shortest first. A small list has none."""
    lengths = [length for length, size in words.lengths.items() if size >= FEWEST_WORDS]
    return lengths if len(lengths) >= FEWEST_LENGTHS else []


def first_length(words: WordList) -> int:
    """The length for a player of whom nothing is known."""
    if (entry := find_bundled(words.list_id)) and entry.fair_lengths:
        return entry.fair_lengths[len(entry.fair_lengths) // 2]
    remaining = len(words) * FIRST_SHARE
    return next(length for length, size in words.lengths.items() if (remaining := remaining - size) <= 0)


def next_length(length: int, won: bool, helped: bool) -> int:
    """A letter more after a loss, and a letter fewer after a win without help."""
    return length + 1 if not won else length if helped else length - 1


def lengths_to_try(words: WordList, wanted: int) -> list[int]:
    """The wanted length, or the nearest that fits, and then the longer ones."""
    lengths = fitting_lengths(words)
    return [length for length in lengths if length >= wanted] or lengths[-1:]


def is_winnable(start: Family, lives: int, opponent: Opponent, steps: int, stop: Stop) -> bool:
    """Whether a sure win is proven within so many steps of search."""
    return bool(judge(start, lives, opponent, after(steps, stop)).can_win)
