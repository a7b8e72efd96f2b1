"""The letter to guess next, against each opponent, and why."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from hangman_gui.model.errors import IllegalMove
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.hangman.search import search_of
from hangman_gui.model.hangman.solver import Stop, bounds, deadline, never, position_of
from hangman_gui.model.words.spelling import label

if TYPE_CHECKING:
    from hangman_gui.model.hangman.game import Hangman


@dataclass(frozen=True)
class Hint:
    letter: str
    reason: str


def best_guess(game: "Hangman", *, seconds: float | None = None) -> str:
    """The letter to guess against this game's opponent: the best one found within `seconds`."""
    position, stop = position_of(game), deadline(seconds)
    if game.status != "playing":
        raise IllegalMove("The game is over.")
    return advise(position, game.lives_left, game.rules.opponent, stop).letter


def advise(position: Family, lives_left: int, opponent: Opponent, stop: Stop = never) -> Hint:
    """A letter that some candidate holds and the mask does not show, and the reason for it."""
    if opponent is Opponent.CHEATER and (letter := _line(position, lives_left, stop, set())):
        return Hint(letter, f"{label(letter)} starts a line that beats Cheater.")
    if opponent is Opponent.PERFECT and bounds(position, stop, lives_left).high < lives_left:
        letter = search_of(position.lexicon).known(position.members)[2] or _by_odds(position)[0]
        return Hint(letter, f"{label(letter)} wins against any cheating.")
    letter = _by_odds(position)[0]
    return Hint(letter, f"{label(letter)} is the likeliest to hit.")


def best_letter(position: Family, stop: Stop = never) -> str | None:
    """A letter proven to concede the fewest misses to perfect cheating, unless stopped first."""
    if not bounds(position, stop).exact or not (letters := _by_odds(position)):
        return None
    return search_of(position.lexicon).known(position.members)[2] or letters[0]


def _by_odds(position: Family) -> list[str]:
    holders = search_of(position.lexicon).holders
    counts = {letter: (rows & position.members).bit_count() for letter, rows in holders.items()}
    return sorted((c for c in counts if counts[c] and c not in position.mask), key=lambda c: -counts[c])


def _line(position: Family, lives: int, stop: Stop, lost: set[tuple[int, int]]) -> str | None:
    if not lives or (position.members, lives) in lost or stop():
        return None
    for letter in _by_odds(position):
        kept = position.split(letter)[0]
        if not _by_odds(kept) or _line(kept, lives - (letter not in kept.mask), stop, lost):
            return letter
    lost.add((position.members, lives))
    return None
