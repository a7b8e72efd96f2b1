"""Beating the classic rule. Its answers are fixed, so this is a search for one player."""

from heapq import heappop, heappush
from weakref import WeakKeyDictionary

from hangman_gui.model.hangman.lexicon import Family, Lexicon
from hangman_gui.model.hangman.search import UNKNOWN, Bounds, Key, memo, search_of
from hangman_gui.model.requests import Stop

BEAM, BRANCHES = 150, 10  # The beam search follows so many sets for each miss, and letters from each set.
MOST_PLANNED = 500

Line = tuple[tuple[int, str, bool], ...]  # Each guess: the set before it, the letter, and whether it misses.
# The lines found stay out of the memo, so that a hint's promise holds however full that gets.
_plans = WeakKeyDictionary[Lexicon, dict[int, tuple[int, str]]]()


def known(position: Family) -> tuple[int, int, str]:
    """The bounds so far, and a letter that keeps to the upper. If that is "", any that is held does."""
    low = memo.entries.get(_key(position.lexicon, position.members), UNKNOWN)[0]
    _, high, letter = search_of(position.lexicon).known(position.members)  # It beats any cheating.
    planned = _plans.get(position.lexicon, {}).get(position.members)
    return (low, *planned) if planned and planned[0] <= high else (low, high, letter)


def bounds(position: Family, stop: Stop, limit: int | None = None) -> Bounds:
    """The misses of the best line, as far as they are proven before `stop`.

    With a limit, it is enough that low >= limit or high < limit.
    """
    if limit is not None:
        _find_line(position, limit - 1, stop)
    else:
        while _find_line(position, known(position)[1] - 1, stop):  # Each line beats the one before.
            pass
    return Bounds(*known(position)[:2])


def _find_line(position: Family, spare: int, stop: Stop) -> bool:
    """Look for a line that wins with at most `spare` misses. `known` then tells what was learnt."""
    lexicon, start = position.lexicon, position.members
    plan = _plans.setdefault(lexicon, {})
    if start in plan and plan[start][0] <= spare:
        return True
    if spare < known(position)[0]:
        return False
    line = beam_line(lexicon, start, spare, stop)
    if line is None and (line := _any_line(lexicon, start, spare, stop)) is None:
        return False
    if len(plan) > MOST_PLANNED:
        plan.clear()
    misses = 0
    for members, letter, missed in reversed(line or ((start, "", False),)):  # Kept for each set along it.
        misses += missed
        plan[members] = min(plan.get(members, (misses, letter)), (misses, letter))
    return True


def _key(lexicon: Lexicon, members: int) -> Key:
    """A set's place in the memo, apart from what is proven against perfect cheating."""
    return -search_of(lexicon).serial, members


def _replies(lexicon: Lexicon, members: int) -> list[tuple[int, int, str, bool]]:
    """For each letter that tells something: the size kept, the set kept, the letter, whether it missed."""
    search, size, replies = search_of(lexicon), members.bit_count(), []
    for holders, letter in search.letters:
        if held := holders & members:
            missing = size - held.bit_count()
            # The miss wins a tie, so only a letter that over half the words hold can hit.
            if 2 * missing >= size or missing >= (hits := search.hits(held, letter))[0].bit_count():
                replies.append((missing, members ^ held, letter, True))
            elif (kept := hits[0]) != members:
                if hits[1:] and hits[1].bit_count() == kept.bit_count():
                    kept = Family(lexicon.shape, held, lexicon).split(letter)[0].members
                replies.append((kept.bit_count(), kept, letter, False))
    return sorted(replies)


def beam_line(lexicon: Lexicon, start: int, spare: int, stop: Stop) -> Line | None:
    """A good line, found by following only the smallest sets, a miss at a time. No memo changes it."""
    level: list[tuple[int, int, Line]] = [(0, start, ())]
    for _ in range(spare + 1):
        later: list[tuple[int, int, Line]] = []
        seen = set[int]()
        while level and len(seen) < BEAM and not stop():
            _, members, line = heappop(level)
            if members not in seen:
                seen.add(members)
                if not (replies := _replies(lexicon, members)):
                    return line
                for size, kept, letter, missed in replies[:BRANCHES]:
                    heappush(later if missed else level, (size, kept, (*line, (members, letter, missed))))
        level = later
    return None


def _any_line(lexicon: Lexicon, members: int, spare: int, stop: Stop) -> Line | None:
    """The first line that wins, of all there are. It recurses no deeper than the lives plus the length."""
    key = _key(lexicon, members)
    if spare < memo.entries.get(key, UNKNOWN)[0] or stop():
        return None
    if not (replies := _replies(lexicon, members)):
        return ()
    for _, kept, letter, missed in replies:
        if missed <= spare and (line := _any_line(lexicon, kept, spare - missed, stop)) is not None:
            return ((members, letter, missed), *line)
    if not stop():
        memo.learn(key, spare + 1, 0)
    return None
