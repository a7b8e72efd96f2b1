"""Hangman solved exactly: the misses that the best cheating forces on the best guessing."""

from itertools import count
from typing import NamedTuple

from hangman_gui.model.cancellation import Stop, after, never
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.solver.search import search_of

TURN = 200  # The steps that one question gets before the next has its turn.
_turns = count()


class Bounds(NamedTuple):
    """The forced misses are proven to be from `low` to `high`."""

    low: int
    high: int

    @property
    def exact(self) -> bool:
        return self.low == self.high


def bounds(position: Family, stop: Stop = never, limit: int | None = None) -> Bounds:
    """What can be proven before `stop`. With a limit, it is enough that low >= limit or high < limit."""
    search, members = search_of(position.lexicon), position.members
    if limit is not None:
        search.wins(members, limit - 1, stop)
    while True:
        low, high, _ = search.known(members)
        if low == high or limit is not None or stop():
            return Bounds(low, high)
        # Raising the lower bound is the quickest way to the value, but an early stop needs both bounds.
        spare = (low, (low + high - 1) // 2, low, high - 1)[next(_turns) % 4]
        search.wins(members, spare, after(TURN, stop))


def perfect_answer(
    families: tuple[Family, ...], letter: str, lives_left: int, stop: Stop = never
) -> tuple[Family, bool]:
    """The first family to force the most misses, up to the lives left, and whether that is proven."""
    search = search_of(families[0].lexicon)
    best, forced = families[0], 0
    for family in families:
        missed = not family.reveals(letter)
        # A later family takes over only by forcing more, which leaves ties to the classic order.
        while forced < lives_left and best is not families[-1]:
            wins = search.wins(family.members, forced - missed, stop)
            if wins is None:
                return best, False
            if wins:
                break
            best, forced = family, forced + 1
    return best, True
