"""What the side panel shows of a position: the verdict, and the misses that each family forces."""

from collections.abc import Iterator
from typing import NamedTuple

from hangman_gui.model.cancellation import Stop, deadline
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.hangman.solver.bounds import Bounds, bounds
from hangman_gui.model.hangman.solver.verdict import Verdict, judge

SECONDS = 15  # How long one position is worked on.
SLICE = 0.2  # The seconds between one result and the next.


class Analysis(NamedTuple):
    verdict: Verdict
    forced: dict[str, Bounds]  # By the family's mask.


def analyse(
    position: Family, lives_left: int, opponent: Opponent, parted: Family, letter: str, stop: Stop
) -> Iterator[Analysis]:
    """Ever tighter bounds for the families into which `letter`, if any, splits `parted`.

    The verdict comes first, unless it is slow: then the families have a turn before it is taken up again.
    """
    stop = deadline(SECONDS, stop)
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
