"""The words of one shape, indexed so that a set of them is an integer: bit i stands for word i."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, reduce
from itertools import compress
from operator import or_

from hangman_gui.model.requests import Stop
from hangman_gui.model.words.spelling import BLANK, Keying, in_keys, shape

_DIGIT_OF_BIT = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]
_FLAG_OF_DIGIT = bytes.maketrans(b"01", b"\0\1")
_FIRST_ROWS = (1 << 4096) - 1


class Lexicon:
    """The sorted words of a text, a line each. Making one is cheap: they are indexed when first needed."""

    def __init__(self, text: str, keying: Keying) -> None:
        self.text, self.keying = text, keying
        self.size = text.count("\n") + 1
        self._step = text.find("\n") + 1 or len(text) + 1  # From the start of the first line to the next.
        self._is_even = text[self._step - 1 :: self._step] == "\n" * (self.size - 1)
        self._is_even &= len(text) + 1 == self.size * self._step
        self.shape = shape(self.word(0), keying)
        self.everything = (1 << self.size) - 1

    def __reduce__(self) -> tuple[object, ...]:
        # Each process finds its own lexicon again. The planes go along, so that only one has to read them.
        return lexicon_of, (self.text, self.keying), {"planes": self.planes} if self.is_indexed else None

    @property
    def is_indexed(self) -> bool:
        return "planes" in vars(self)

    @cached_property
    def _words(self) -> list[str]:
        return self.text.split("\n")

    def word(self, row: int) -> str:
        """One word, which is cut straight from the text if all its lines are equally long."""
        return self.text[row * self._step : (row + 1) * self._step - 1] if self._is_even else self._words[row]

    @cached_property
    def planes(self) -> dict[int, list[int]]:
        """For each blank, and each bit of a code point, the words whose letter there has that bit."""
        spelt, step = in_keys(self.text, self.keying), len(self.shape) + 1
        return {at: _planes(spelt[at::step]) for at, char in enumerate(self.shape) if char == BLANK}

    @cached_property
    def places(self) -> dict[str, list[tuple[int, int]]]:
        """For each letter, each position where it can stand, with the words that have it there."""
        places: dict[str, list[tuple[int, int]]] = {}
        for position, planes in self.planes.items():
            for code_point, members in _by_code_point(planes, self.everything):
                places.setdefault(chr(code_point), []).append((position, members))
        return places

    @cached_property
    def holders(self) -> dict[str, int]:
        """For each letter, the words that have it in any blank."""
        return {letter: reduce(or_, dict(places).values()) for letter, places in self.places.items()}

    @property
    def whole(self) -> "Family":
        """All the words, with no letter shown."""
        return Family(self.shape, self.everything, self)

    def hidden_parts(self) -> list[str]:
        """Each word in keys, without what its first mask shows."""
        spellings = in_keys(self.text, self.keying).split("\n")
        hidden = [char == BLANK for char in self.shape]
        return spellings if all(hidden) else ["".join(compress(word, hidden)) for word in spellings]

    def members(self, words: Iterable[str]) -> int:
        """The set of these words. ValueError if one is not here."""
        members = 0
        for word in words:
            row = bisect_left(range(self.size), word, key=self.word)
            if row == self.size or self.word(row) != word:
                raise ValueError(f"{word!r} is not among the list's words of the shape {self.shape}.")
            members |= 1 << row
        return members

    def listed(self, members: int) -> tuple[str, ...]:
        """The words of a set."""
        digits = f"{members:b}".encode()[::-1]
        if members.bit_count() * 10 < self.size:  # A few are not worth splitting the whole text for.
            return tuple(self.word(one.start()) for one in re.finditer(b"1", digits))
        return tuple(compress(self._words, digits.translate(_FLAG_OF_DIGIT)))


@lru_cache(maxsize=12)
def lexicon_of(text: str, keying: Keying) -> Lexicon:
    """The lexicon of these words. Indexing costs ten guesses, so the last few are kept."""
    return Lexicon(text, keying)


def indexed(lexicon: Lexicon, stop: Stop) -> Lexicon:
    """Do the slow part of indexing. Once the answer is back from the worker, `lexicon_of` finds it done."""
    _ = lexicon.planes
    return lexicon


def _planes(column: str) -> list[int]:
    """For each bit of a code point, the rows that have it. Each is read off the whole column at once."""
    width, bits, encoding = (1, 7, "ascii") if column.isascii() else (4, 21, "utf-32-le")
    code_points = column.encode(encoding)
    planes = []
    for bit in range(bits):
        if bit % 8 == 0:
            octets = code_points[bit // 8 :: width][::-1]
        digits = octets.translate(_DIGIT_OF_BIT[bit % 8])
        planes.append(0 if b"1" not in digits else int(digits, 2) if b"0" in digits else -1)
    return planes


def _by_code_point(planes: list[int], rows: int) -> list[tuple[int, int]]:
    """Each code point of a column, lowest first, with its rows: those that agree with it in every bit."""
    parts = [(0, rows)]
    for bit, plane in reversed(list(enumerate(planes))):
        finer = []
        for code_point, members in parts:
            held = members & plane
            if held != members:
                finer.append((code_point, members ^ held))
            if held:
                finer.append((code_point | 1 << bit, held))
        parts = finer
    return parts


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

    def apart(self) -> "Family":
        """The same words in a lexicon of their own, since small integers are quicker to search."""
        lexicon = Lexicon("\n".join(self.words), self.lexicon.keying)
        return Family(self.mask, lexicon.everything, lexicon)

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
        return [self.lexicon.word(row) for row in sorted(found)]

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
