"""What the searches tell a player of a position: the verdict, the hint, and the side panel's analysis."""

from collections.abc import Iterator
from typing import NamedTuple

from hangman_gui.model.errors import check_whole
from hangman_gui.model.hangman import against_cheater
from hangman_gui.model.hangman.game import Hangman
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.rules import MOST_LIVES, Opponent
from hangman_gui.model.hangman.search import Bounds, bounds, search_of
from hangman_gui.model.requests import Stop, after, deadline, never

# An offer of lives must come soon: the steps to prove that it is needed, and then that it is the least.
UNWINNABLE_STEPS, OFFER_STEPS = 400_000, 5_000
# Once the verdict is in, the steps spent on a better letter: the exact value may be out of reach.
POLISH_WON, POLISH_LOST = 2_000, 50_000
ANALYSIS_SECONDS = 15  # How long one position is worked on.
SLICE = 0.2  # The seconds between one result and the next.


class Verdict(NamedTuple):
    """What is proven about a position. Against Honest luck counts, so there are only the odds."""

    opponent: Opponent
    words: int  # How many candidates there are.
    can_win: bool | None = None  # Whether the right guesses are sure to win. None if that is not proven.
    misses: int = 0  # If they are, against a cheater: the most that they miss.
    found: int | None = None  # Against Honest: how many of the candidates the hints would find in time.

    @property
    def settled(self) -> bool:
        return self.can_win is not None or self.found is not None

    @property
    def strength(self) -> tuple[bool, int]:
        """Of two verdicts on one position, the stronger says more."""
        return self.settled, -self.misses


class Tightest(NamedTuple):
    """The fewest lives with which the right guesses are sure to win."""

    opponent: Opponent
    misses: Bounds

    @property
    def lives(self) -> int:
        return min(self.misses.high + 1, MOST_LIVES)

    @property
    def enough(self) -> bool:
        """Whether `lives` is proven to be enough. If `misses` is exact too, fewer are proven not to be."""
        return self.lives > self.misses.high


def judge(position: Family, lives_left: int, opponent: Opponent, stop: Stop = never) -> Verdict:
    """The verdict on a position: as much as is proven when `stop` comes."""
    if opponent is Opponent.HONEST:
        found = words_found(position, lives_left, stop)
        return Verdict(opponent, position.size, found == position.size or None, found=found)
    misses = fewest_misses(position, opponent, stop, lives_left)
    can_win = True if misses.high < lives_left else False if misses.low >= lives_left else None
    return Verdict(opponent, position.size, can_win, misses.high)


def tightest_lives(position: Family, opponent: Opponent, stop: Stop = never) -> Tightest:
    return Tightest(opponent, fewest_misses(position, opponent, stop))


def lives_needed(position: Family, lives: int, opponent: Opponent, stop: Stop = never) -> Tightest | None:
    """The lives that would do, if these are proven to be too few to win at all."""
    if judge(position, lives, opponent, after(UNWINNABLE_STEPS, stop)).can_win is not False:
        return None
    return tightest_lives(position, opponent, after(OFFER_STEPS, stop))


def fewest_misses(position: Family, opponent: Opponent, stop: Stop, limit: int | None = None) -> Bounds:
    """The misses that the best guessing can't be sure to avoid. `limit` is as in `bounds`.

    To be sure of whichever word Honest picked is to beat perfect cheating.
    """
    return (against_cheater.bounds if opponent is Opponent.CHEATER else bounds)(position, stop, limit)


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


class Hint(NamedTuple):
    """If the verdict is a win, the letter keeps it, within the verdict's misses."""

    letter: str
    holders: int  # How many of the candidates hold the letter.
    verdict: Verdict
    language: str | None  # The list's, which decides the letter's capital.

    @classmethod
    def of(cls, position: Family, letter: str, verdict: Verdict) -> "Hint":
        return cls(letter, position.holding(letter), verdict, position.lexicon.keying.language)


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
    return Hint.of(position, letter or likeliest(position), verdict)


class Analysis(NamedTuple):
    verdict: Verdict
    forced: dict[str, Bounds]  # By the family's mask.


def analyse(
    position: Family, lives_left: int, opponent: Opponent, parted: Family, letter: str, stop: Stop
) -> Iterator[Analysis]:
    """Ever tighter bounds for the families into which `letter`, if any, splits `parted`.

    The verdict comes first, unless it is slow: then the families have a turn before it is taken up again.
    """
    stop = deadline(ANALYSIS_SECONDS, stop)
    unsolved = {family.mask: family for family in (parted.split(letter) if letter else ())}
    verdict, seconds = Verdict(opponent, position.size), SLICE
    while (unsolved or not verdict.settled) and not stop():
        if not verdict.settled:
            # Not every search can go on where it stopped, so each turn is longer than the last.
            seconds *= 2
            verdict = judge(position, lives_left, opponent, deadline(seconds, stop))
            yield Analysis(verdict, {})
        share = SLICE / min(len(unsolved) or 1, 10)
        forced = {
            mask: bounds(family, deadline(share, stop)) for mask, family in unsolved.items() if not stop()
        }
        yield Analysis(verdict, forced)
        unsolved = {mask: unsolved[mask] for mask in forced if not forced[mask].exact}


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
