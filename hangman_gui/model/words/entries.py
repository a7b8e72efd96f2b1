"""What a reader finds in a file, before it is tidied into a list, and what a user can choose about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from hangman_gui.model.words.spelling import USUAL_KEYING, Keying, has_letter

LONGEST = 60  # The characters that a word may have.
MOST_BYTES = 128 * 2**20  # Of a file, and of a workbook once unzipped.
GRID_ROWS, GRID_COLUMNS = 9, 40  # How much of a file labels the preview's columns.

Row = tuple[int, list[str]]  # A line's number and its cells. A gap in the numbers is a blank line.


def can_be_word(text: str) -> bool:
    return len(text) <= LONGEST and has_letter(text)


class Role(Enum):
    """What a column holds."""

    WORD = "word"
    CLUE = "clue"
    CATEGORY = "category"
    LEFT_OUT = "left out"
    OPEN = "open"  # Only among the choices: the reader is to find this column's role.


class Choices(NamedTuple):
    """How to read a file, as `WordList.load` is told. What is None is found from the file."""

    encoding: str | None = None
    separator: str | None = None
    sheet: str | int | None = None
    header: bool | None = None
    roles: tuple[Role, ...] | None = None  # Of the columns, from the first.
    language: str | None = None  # "" is no language, even if the file names one.
    fold_accents: bool | None = None


@dataclass(frozen=True, order=True)
class Skipped:
    """Something in a file that was not taken as a word."""

    line: int
    text: str
    reason: str
    beside: str = ""  # The clue and the category that went with it.

    @property
    def whole(self) -> str:
        return f"{self.text} ({self.beside})" if self.beside else self.text


class Reading(NamedTuple):
    """How a file was read. What its format has no use for is None or empty."""

    format: str = ""
    encoding: str | None = None
    separator: str | None = None
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    header: bool | None = None
    roles: tuple[Role, ...] = ()
    grid: Sequence[Row] = ()  # The first rows, with the header if there is one.
    sample: bytes = b""  # A few words whose letters depend on the encoding.
    language: str | None = None  # The one that the header gives to the words.
    doubts: tuple[str, ...] = ()


class Entries(NamedTuple):
    """The words as written, and beside them their lines and, if there are any, their clues and categories."""

    texts: Sequence[str]
    lines: Sequence[int]
    clues: Sequence[str] = ()
    categories: Sequence[str] = ()
    skipped: Sequence[Skipped] = ()
    reading: Reading = Reading()
    name: str = ""  # Only the program's own files give a name and keys.
    keying: Keying = USUAL_KEYING
    sheets: Mapping[str, "Entries"] = {}  # Of a workbook, every sheet that holds words.

    @classmethod
    def of_text(cls, text: str, first_line: int = 1) -> "Entries":
        """The entries of a `WordList.text`: a line is a word and, after tabs, its clue and its category."""
        lines = text.split("\n")
        numbers = range(first_line, first_line + len(lines))
        if "\t" not in text:
            return cls(lines, numbers)
        rests = [line.partition("\t")[2] for line in lines]
        clues, categories = ([rest.partition("\t")[part] for rest in rests] for part in (0, 2))
        return cls([line.partition("\t")[0] for line in lines], numbers, clues, categories)

    def with_doubt(self, doubt: str) -> "Entries":
        """The same, with this as the first doubt."""
        return self._replace(reading=self.reading._replace(doubts=(doubt, *self.reading.doubts)))

    def by_category(self) -> dict[str, "Entries"]:
        places: dict[str, list[int]] = {}
        for place, category in enumerate(self.categories):
            places.setdefault(category, []).append(place)
        return {
            category: Entries(
                [self.texts[n] for n in own],
                [self.lines[n] for n in own],
                [self.clues[n] for n in own if self.clues],
            )
            for category, own in places.items()
        }


class Unreadable(Exception):
    """Why a file can't be used: a sentence, which is shown after the file's name."""
