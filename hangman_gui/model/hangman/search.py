"""Can the guesser finish this set of words with so many misses to spare? docs/cheating.md tells how.

A set that can't be finished is lost, and a *core* is a subset that is enough to lose it. In a *clique*, such
as bat, cat and hat, a letter is either in one word only, or in the same places in all.

Each proof is a generator that yields its questions and is sent their answers: a core, or 0 for a win.
So a proof can be put aside and taken up again, and no alphabet is too large for Python's stack.
"""

import re
from bisect import bisect_left
from collections import OrderedDict
from collections.abc import Generator, Iterator
from functools import lru_cache
from heapq import nlargest
from itertools import count
from typing import NamedTuple
from weakref import WeakKeyDictionary

from hangman_gui.model.hangman.lexicon import Family, Lexicon
from hangman_gui.model.requests import Stop, after, never
from hangman_gui.model.words.spelling import Keying

MEMO_BYTES = 256 << 20

Key = tuple[int, int]  # Which numbering of words, and a set in it.
# At least so many misses and a subset that forces them; at most so many and the letter that ensures it.
Entry = tuple[int, int, int, str]
UNKNOWN: Entry = 0, 0, 1 << 29, ""
Letters = list[tuple[int, str]]  # The words that hold a letter, and the letter.
Question = tuple["Search", int, int, Letters, list[int], list[int]]  # The arguments of `_prove`.
Proof = Generator[Question | None, int, int]  # It yields None only to let the search stop.

MOST_CLIQUES, MOST_UNFINISHED, FEW_LETTERS = 300, 8, 20
PAUSE = 4000  # The words read between two polls of `stop`.
WIDE, NARROW = 1000, 4000  # A set moves out of a lexicon of over WIDE words, into one of at most NARROW.
_serials = count(1)
TURN = 200  # The steps that one question gets before the next has its turn.
_turns = count()


class Memo:
    """What the searches have proven so far, for all lexicons together, within one cap on memory.

    When it is full, the oldest entries go. That can cost time, but never a wrong answer.
    """

    def __init__(self) -> None:
        self.entries = OrderedDict[Key, Entry]()
        self.weight = 0

    def clear(self) -> None:
        self.entries.clear()
        self.weight = 0

    def learn(self, key: Key, low: int, core: int, high: int = UNKNOWN[2], letter: str = "") -> None:
        """Keep the better of each bound, the new or the old."""
        if old := self.entries.pop(key, None):
            low, core = old[:2] if old[0] >= low else (low, core)
            high, letter = old[2:] if old[2] <= high else (high, letter)
        else:
            self.weight += _weight(key)
            while self.weight > MEMO_BYTES and self.entries:
                self.weight -= _weight(self.entries.popitem(last=False)[0])
        self.entries[key] = low, core, high, letter


def _weight(key: Key) -> int:
    """The most bytes that an entry takes: two sets, and Python's wrapping."""
    return key[1].bit_length() * 2 // 7 + 400


memo = Memo()


class Search:
    """The search over the sets of one lexicon."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.serial, self.places, self.words = next(_serials), lexicon.places, lexicon.hidden_parts()
        self.letters = [(rows, letter) for letter, rows in lexicon.holders.items()]
        self._cliques: list[int] = []
        self._setup = self._find_cliques()
        self._unfinished: dict[tuple[int, int], list[Proof]] = {}

    def known(self, members: int) -> tuple[int, int, str]:
        """The bounds so far, and a letter that keeps to the upper. If that is "", any that is held does."""
        low, _, high, letter = memo.entries.get((self.serial, members), UNKNOWN)
        # Every miss rules out a word and a letter, and one of each is left at the end.
        plain = max(min(members.bit_count(), len(self.letters)) - 1, 0)
        return (low, high, letter) if high <= plain else (low, plain, "")

    def wins(self, members: int, spare: int, stop: Stop) -> bool | None:
        """Whether `spare` misses are enough. None if stopped; asked again, it goes on where it was."""
        low, high, _ = self.known(members)
        if not low <= spare < high:
            return spare >= high
        before = memo.entries.get((self.serial, members), UNKNOWN)
        stack = self._unfinished.pop((members, spare), None) or [self._begin(members, spare)]
        core = _run(stack, stop)
        memo.learn((self.serial, members), *before)  # A long search may have pushed it out.
        if core is not None:
            return not core
        self._unfinished[members, spare] = stack
        if len(self._unfinished) > MOST_UNFINISHED:
            del self._unfinished[next(iter(self._unfinished))]
        return None

    def _begin(self, members: int, spare: int) -> Proof:
        for _ in self._setup:
            yield None
        return (yield self, members, spare, self.letters, self._cliques, [])

    def _prove(
        self, members: int, spare: int, letters: Letters, cliques: list[int], cores: list[int]
    ) -> Proof:
        """Try each letter. The `cores` are subsets known to be lost with one miss fewer to spare."""
        letters = [pair for pair in letters if pair[0] & members]
        alive, fresh, too_small = [], not cores, max(spare // 2, 2)
        if len(letters) > max(2 * spare + 2, FEW_LETTERS):  # Only many letters leave room for strangers.
            cliques = [self._strangers(members, letters), *cliques]
        for clique in cliques:
            # A clique of m words forces m - 1 misses, since a guess tests only one of them.
            if (size := (core := clique & members).bit_count()) > too_small:
                if size > spare + 1:
                    for _ in range(size - spare - 2):
                        core &= core - 1  # The smaller a core, the more letters it refutes.
                    return self._lost(members, spare, core)
                if size > spare:
                    cores.insert(0, core)
                alive.append(clique)
        tries, proof = [], 0
        for pair in letters:
            for core in cores:
                if not pair[0] & core:  # A letter that a core lacks misses, and leaves that core whole.
                    proof |= core
                    break
            else:
                tries.append(pair)
        # The commonest letter first. One that all the words hold is free, so no other is tried after it.
        tries.sort(key=lambda pair: -(pair[0] & members).bit_count())
        while tries:
            holders, letter = tries[0]
            missed = members ^ (held := holders & members)
            if not missed and len(self.hits(held, letter)) == 1:
                letters.remove(tries.pop(0))  # It tells nothing, now or later.
                continue
            # The miss is likelier to fail. But a lost hit ends it all, so a fresh set tries those first.
            core = 0
            if missed and not fresh:
                core = yield self, missed, spare - 1, letters, alive, _handed_down(cores, held, spare)
            if not core and held.bit_count() > spare + 1:
                for family in self.hits(held, letter):
                    if core := (yield self, family, spare, letters, alive, []):
                        return self._lost(members, spare, core)  # A subset that is lost loses the set.
            if missed and fresh:
                core = yield self, missed, spare - 1, letters, alive, _handed_down(cores, held, spare)
            if not core:
                return self._won(members, spare, letter)
            tries = [pair for pair in tries if pair[0] & core]
            if tries[1:]:
                tries.sort(key=lambda pair: -(pair[0] & core).bit_count())  # Break up the last core.
            if fresh and tries and spare > 1 and (near := self._near(members)):
                # The search is about to branch, so it pays to go on in smaller integers.
                subset = sum(1 << bisect_left(near.words, word) for word in self._spellings(members))
                if (yield from near._begin(subset, spare)):
                    return self._lost(members, spare, members)
                return self._won(members, spare, near.known(subset)[2])
            cores.append(core)
            proof, fresh = proof | core, False
        # If there was no letter to refute, the words are all spelt alike.
        return self._lost(members, spare, proof) if proof else self._won(members, 0, "")

    def _won(self, members: int, spare: int, letter: str) -> int:
        memo.learn((self.serial, members), 0, 0, spare, letter)
        return 0

    def _lost(self, members: int, spare: int, core: int) -> int:
        memo.learn((self.serial, members), spare + 1, core)
        return core

    def hits(self, held: int, letter: str) -> list[int]:
        """The families of the words that hold a letter, largest first."""
        parts = [held]
        for _, holders in self.places[letter]:
            if (inside := held & holders) and (outside := held ^ inside):
                parts = [piece for part in parts for piece in (part & inside, part & outside) if piece]
        return sorted(parts, key=int.bit_count, reverse=True)

    def _strangers(self, members: int, letters: Letters) -> int:
        """A clique of words that share none of these letters, picked by their rarest."""
        holders = {letter: rows & members for rows, letter in letters}
        clique = 0
        for rows in sorted(holders.values(), key=int.bit_count):
            if row := (rows & members).bit_length():
                clique |= 1 << row - 1
                for letter in self.words[row - 1]:
                    members &= ~holders.get(letter, 0)
        return clique

    def _spellings(self, members: int) -> set[str]:
        return {self.words[one.start()] for one in re.finditer("1", f"{members:b}"[::-1])}

    def _near(self, members: int) -> "Search | None":
        """The search over just the words that have what these have in common, if they are far fewer."""
        if len(self.words) <= WIDE:
            return None
        alike = (1 << len(self.words)) - 1
        for letter in set(self.words[members.bit_length() - 1]):
            for _, holders in self.places.get(letter, ()):
                if holders & members == members:
                    alike &= holders
        if alike.bit_count() > min(len(self.words) // 4, NARROW):
            return None
        return _search_of_text("\n".join(sorted(self._spellings(alike))))

    def _find_cliques(self) -> Iterator[None]:
        """Find the largest cliques that differ in one position, with a pause every few thousand words."""
        rows = {word: row for row, word in enumerate(self.words)}  # côte and côté count once.
        found: list[list[int]] = []
        for at in range(len(self.words[0])):
            fillers: dict[str, str] = {}  # The letters that complete each word with this position cut out.
            for first in range(0, len(self.words), PAUSE):
                for word in self.words[first : first + PAUSE]:
                    rest = word[:at] + word[at + 1 :]
                    fillers[rest] = fillers.get(rest, "") + word[at]
                yield None
            for rest in [rest for rest, letters in fillers.items() if len(letters) > 2]:
                found.append([rows[rest[:at] + new + rest[at:]] for new in set(fillers[rest]) - set(rest)])
        self._cliques = [sum(1 << row for row in group) for group in nlargest(MOST_CLIQUES, found, key=len)]


def _handed_down(cores: list[int], held: int, spare: int) -> list[int]:
    """The cores after a miss. If a core's hits are too few to lose it, the words that remain must."""
    return [core ^ hit for core in cores if (hit := core & held).bit_count() <= spare]


def _run(stack: list[Proof], stop: Stop) -> int | None:
    """Answer the proofs' questions, the innermost first, until the outermost ends or `stop` comes."""
    answer: int | None = None
    while stack:
        if answer is None and stop():
            return None
        try:
            question = next(stack[-1]) if answer is None else stack[-1].send(answer)
        except StopIteration as end:
            stack.pop()
            answer = end.value
            continue
        answer = None
        if question:
            search, members, spare, letters, cliques, cores = question
            low, core, high, _ = memo.entries.get((search.serial, members), UNKNOWN)
            if spare < low:
                answer = core or members & -members  # With no life left, any one word is lost.
            elif spare >= high or spare >= members.bit_count() - 1:  # n words cost at most n - 1 misses.
                answer = 0
            else:
                stack.append(search._prove(members, spare, letters, cliques, cores))
    return answer


@lru_cache(maxsize=128)
def _search_of_text(text: str) -> Search:
    return Search(Lexicon(text, Keying(fold_accents=False)))


_searches = WeakKeyDictionary[Lexicon, Search]()


def search_of(lexicon: Lexicon) -> Search:
    """The one search of a lexicon, so that each move builds on what the last ones proved."""
    if lexicon not in _searches:
        _searches[lexicon] = Search(lexicon)
    return _searches[lexicon]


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
