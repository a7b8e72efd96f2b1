"""What a reader finds in a file, before it is tidied into a list."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from hangman_gui.model.words.spelling import has_letter

MOST_BYTES = 128 * 2**20  # Of a file, and of a workbook once unzipped.


@dataclass(frozen=True, order=True)
class Skipped:
    """Something in a file that was not taken as a word."""

    line: int
    text: str
    reason: str


@dataclass(frozen=True)
class Reading:
    """How a file was read."""

    format: str = "text"
    encoding: str | None = None
    separator: str | None = None
    column: int = 0  # Counted from 0, as in `WordList.load`.
    columns: int = 1


@dataclass(frozen=True)
class Entries:
    """The words as written, and beside them their lines and, if there are any, their clues."""

    texts: Sequence[str]
    lines: Sequence[int]
    clues: Sequence[str] = ()
    skipped: Sequence[Skipped] = ()
    reading: Reading = field(default_factory=Reading)


class Unreadable(Exception):
    """Why a file can't be used, worded to follow its name."""


def check_has_letters(text: str) -> None:
    """Refuse a text without words at once, however large it is."""
    if not (has_letter(text[:1000]) or has_letter("".join(set(text)))):
        raise Unreadable("has no words")
