"""Practice: each word of a list once, in random order."""

from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Self

from hangman_gui.model.words.wordlist import WordList


@dataclass(frozen=True)
class Practice:
    """The order comes from `seed`, so that saving a place in a long list takes a few numbers."""

    seed: int
    total: int
    only: tuple[str, ...] = ()  # The words to go through, if not the whole list.
    done: int = 0  # How many came before the word in play.
    missed: tuple[str, ...] = ()

    def word(self, words: WordList) -> str:
        return (self.only or tuple(words))[_order(self.seed, self.total)[self.done]]

    @property
    def is_last(self) -> bool:
        return self.done + 1 == self.total

    def missed_after(self, word: str, won: bool) -> tuple[str, ...]:
        return self.missed if won else (*self.missed, word)

    def next(self, word: str, won: bool) -> Self | None:
        """What follows this word: the next, then another round of those missed, then nothing."""
        missed = self.missed_after(word, won)
        if not self.is_last:
            return replace(self, done=self.done + 1, missed=missed)
        return type(self)(self.seed + 1, len(missed), missed) if missed else None


@lru_cache(maxsize=1)
def _order(seed: int, total: int) -> list[int]:
    return Random(seed).sample(range(total), total)
