"""Playing the odds against Honest, whose word is any of the candidates with equal chance."""

from hangman_gui.model.cancellation import Stop
from hangman_gui.model.hangman.lexicon import Family


def likeliest(position: Family) -> str:
    """The hidden letter that most candidates hold, or "" if none is. A tie goes to the earlier letter."""
    holders = position.hidden_letters()
    return max(sorted(holders), key=holders.__getitem__, default="")


def words_found(position: Family, lives_left: int, stop: Stop) -> int | None:
    """How many candidates are found by always guessing the likeliest letter. None if stopped."""
    found, unplayed = 0, [(position, lives_left)]
    while unplayed:
        position, lives = unplayed.pop()
        if not lives:
            continue
        if position.size <= lives or not (letter := likeliest(position)):  # A miss rules out a word.
            found += position.size
        elif stop():
            return None
        else:
            unplayed += [(family, lives - (not family.reveals(letter))) for family in position.split(letter)]
    return found
