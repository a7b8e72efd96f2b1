"""The search behind the solver: can the guesser finish this set of words within so many misses?"""

from collections.abc import Callable, Generator
from functools import reduce
from operator import or_
from weakref import WeakKeyDictionary

from hangman_gui.model.hangman.lexicon import Lexicon

Stop = Callable[[], bool]
Proof = Generator[tuple[int, int], bool, bool]
MEMO_BYTES = 128 << 20


class Search:
    """What is proven about the sets of one lexicon, and the means to prove more."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.places = lexicon.places
        self.holders = {c: reduce(or_, (rows for _, rows in at)) for c, at in lexicon.places.items()}
        self.room = MEMO_BYTES // (200 + len(lexicon.words) // 7)
        self.memo: dict[int, tuple[int, int, str]] = {}
        self.lines: dict[int, tuple[int, str]] = {}

    def known(self, members: int) -> tuple[int, int, str]:
        return self.memo.get(members) or (0, min(members.bit_count(), len(self.holders)) - 1, "")

    def hits(self, held: int, letter: str) -> list[int]:
        parts = [held]
        for _, rows in self.places[letter]:
            if held & rows:
                parts = [piece for part in parts for piece in (part & rows, part & ~rows) if piece]
        return sorted(parts, key=int.bit_count, reverse=True)

    def wins(self, members: int, spare: int, stop: Stop) -> bool | None:
        stack: list[tuple[int, int, Proof]] = []
        while True:
            low, high, _ = self.known(members)
            answer = None if low <= spare < high else spare >= high
            if answer is None:
                if stop():
                    return None
                stack.append((members, spare, self._prove(members, spare)))
            while stack:
                try:
                    members, spare = stack[-1][2].send(answer)  # type: ignore[arg-type]
                    break
                except StopIteration as end:
                    stack.pop()
                    answer = end.value
            else:
                return answer

    def _prove(self, members: int, spare: int) -> Proof:
        low, high, best = self.known(members)
        if len(self.memo) > self.room:
            self.memo.clear()
        letters = [(members & rows, c) for c, rows in self.holders.items() if members & rows]
        splits = False
        for held, letter in sorted(letters, key=lambda pair: -pair[0].bit_count()):
            hits = self.hits(held, letter)
            if hits == [members]:
                continue
            splits = True
            for family in hits:
                if not (yield family, spare):
                    break
            else:
                if held == members or (yield members ^ held, spare - 1):
                    self.memo[members] = low, spare, letter
                    return True
                continue
            break
        self.memo[members] = (spare + 1, high, best) if splits else (0, 0, "")
        return not splits


_searches = WeakKeyDictionary[Lexicon, Search]()


def search_of(lexicon: Lexicon) -> Search:
    if lexicon not in _searches:
        _searches[lexicon] = Search(lexicon)
    return _searches[lexicon]
