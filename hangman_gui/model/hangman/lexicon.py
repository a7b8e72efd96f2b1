"""The words of one shape, indexed so that a set of them is an integer: bit i stands for word i."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, reduce
from itertools import compress
from operator import or_
from typing import Any

from hangman_gui.model.words.spelling import BLANK, Keying, in_keys, shape

_DIGIT_OF_BIT = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]
_FLAG_OF_DIGIT = bytes.maketrans(b"01", b"\0\1")
_FIRST_ROWS = (1 << 4096) - 1


class Lexicon:
    """`places[letter]` pairs each position where the letter can stand with the words that have it there."""

    def __init__(self, text: str, keying: Keying) -> None:
        self._text, self.keying = text, keying
        self.words = text.split("\n")
        self.spelt = in_keys(text, keying)
        self.shape = shape(text.partition("\n")[0], keying)
        self.everything = (1 << len(self.words)) - 1
        self.places: dict[str, list[tuple[int, int]]] = {}
        for position, char in enumerate(self.shape):
            if char == BLANK:
                for letter, members in _holders(self.spelt[position :: len(self.shape) + 1]).items():
                    self.places.setdefault(letter, []).append((position, members))

    def __reduce__(self) -> tuple[Any, ...]:
        # Only the text crosses to the worker, which finds the same lexicon again from move to move.
        return lexicon_of, (self._text, self.keying)

    @cached_property
    def holders(self) -> dict[str, int]:
        """For each letter, the words that have it in any blank."""
        return {letter: reduce(or_, dict(places).values()) for letter, places in self.places.items()}

    def hidden_parts(self) -> list[str]:
        """Each word in keys, without what its first mask shows."""
        spellings, hidden = self.spelt.split("\n"), [char == BLANK for char in self.shape]
        return spellings if all(hidden) else ["".join(compress(word, hidden)) for word in spellings]

    def members(self, words: Iterable[str]) -> int:
        """The set of these words. ValueError if one is not here."""
        members = 0
        for word in words:
            row = bisect_left(self.words, word)
            if self.words[row : row + 1] != [word]:
                raise ValueError(f"{word!r} is not among the list's words of the shape {self.shape}.")
            members |= 1 << row
        return members

    def listed(self, members: int) -> tuple[str, ...]:
        """The words of a set."""
        return tuple(compress(self.words, f"{members:b}".encode()[::-1].translate(_FLAG_OF_DIGIT)))


@lru_cache(maxsize=4)
def lexicon_of(text: str, keying: Keying) -> Lexicon:
    """The lexicon of these words, a line each. Indexing costs a hundred guesses, so the last few are kept."""
    return Lexicon(text, keying)


def _holders(column: str) -> dict[str, int]:
    """For each letter of a column, the rows that hold it.

    Each bit of the code points is read off the whole column at once, and a letter's rows are those that
    agree with it in every bit: five passes do for a to z, and any script works.
    """
    code_points = column[::-1].encode("utf-32-le")
    holders = dict.fromkeys(sorted(set(column)), (1 << len(column)) - 1)
    differing = reduce(or_, (ord(letter) ^ ord(column[0]) for letter in holders))
    for bit in range(differing.bit_length()):
        if differing >> bit & 1:
            rows = int(code_points[bit // 8 :: 4].translate(_DIGIT_OF_BIT[bit % 8]), 2)
            for letter in holders:
                holders[letter] &= rows if ord(letter) >> bit & 1 else ~rows
    return holders


@dataclass(frozen=True, slots=True)
class Family:
    """The words that would all show the same mask."""

    mask: str
    members: int = field(repr=False)
    lexicon: Lexicon = field(repr=False, compare=False)
    size: int = field(init=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "size", self.members.bit_count())

    @property
    def words(self) -> tuple[str, ...]:
        return self.lexicon.listed(self.members)

    def reveals(self, letter: str) -> bool:
        """Whether a blank has become this letter. An article shown from the start does not count."""
        return self.mask.count(letter) > self.lexicon.shape.count(letter)

    def examples(self, most: int) -> list[str]:
        """A few words, spread over the alphabet, without listing them all."""
        found, start = list[int](), 0
        for number in range(min(most, self.size)):
            start = max(start, self.members.bit_length() * number // most)
            if later := self.members >> start:
                start += _lowest_bit(later) + 1
                found.append(start - 1)
            else:
                found.append(_lowest_bit(self.members - sum(1 << row for row in found)))
        return [self.lexicon.words[row] for row in sorted(found)]

    def holding(self, letter: str) -> int:
        """How many of the words hold a letter."""
        return (self.lexicon.holders.get(letter, 0) & self.members).bit_count()

    def hidden_letters(self) -> dict[str, int]:
        """For each letter that the mask does not show, how many of the words hold it, if any do."""
        return {
            letter: held
            for letter, rows in self.lexicon.holders.items()
            if (held := (rows & self.members).bit_count()) and not self.reveals(letter)
        }

    def split(self, letter: str) -> tuple["Family", ...]:
        """The families that a guess parts this one into, in the classic rule's order."""
        parts = [(self.mask, self.members)]
        for position, holders in self.lexicon.places.get(letter, ()):
            finer = []
            for mask, members in parts:
                if held := members & holders:
                    finer.append((mask[:position] + letter + mask[position + 1 :], held))
                    members ^= held
                if members:
                    finer.append((mask, members))
            parts = finer
        families = [Family(mask, members, self.lexicon) for mask, members in parts]
        return tuple(sorted(families, key=classic_order))


def _lowest_bit(members: int) -> int:
    near = members & _FIRST_ROWS or members  # A short integer is far quicker to work on.
    return (near & -near).bit_length() - 1


def classic_order(family: Family) -> tuple[int, int, str]:
    """Most words first, then the least revealed, then the later positions: a blank sorts before a letter."""
    return -family.size, -family.mask.count(BLANK), family.mask.replace(BLANK, "\0")
