"""The rows that every format yields."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from hangman_gui.model.words.entries import Row, Skipped
from hangman_gui.model.words.reading.cells import unmarked
from hangman_gui.translation import tr

T = TypeVar("T")


@dataclass
class Table:
    """A file as rows of cells, before its columns have roles."""

    rows: list[Row]
    format: str
    separator: str | None = None
    names: Sequence[str] = ()  # Of the columns. If the format gives none, a header is looked for.
    hand_typed: bool = True  # The cells may have bullets, dictionary endings or hints in brackets.
    tabular: bool = False  # It is a sheet, a CSV or a text in columns, so titles may stand among its rows.
    header_is_usual: bool = False  # In this format, which makes an unknown first row more suspect.
    header: bool | None = None  # Whether there is one, once that is settled.
    headings: dict[int, str] = field(default_factory=dict)  # By line. Each names the rows below it.
    skipped: list[Skipped] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)

    def skip(self, line: int, text: str, reason: str) -> None:
        self.skipped.append(Skipped(line, text, reason))

    def add_heading(self, line: int, text: str, reason: str = "") -> None:
        """Skip a line, and keep its bare text as the category of the rows below it."""
        self.skip(line, text, reason or tr("a heading"))
        self.headings[line] = unmarked(text).strip("#=-*_[]:： \t")


def sample(items: Sequence[T]) -> list[T]:
    """Enough to judge by: the first items, the last, and some from all the way between."""
    if len(items) <= 1000:
        return list(items)
    return [*items[:500], *items[500 : -100 : len(items) // 400], *items[-100:]]


def filled(cells: Sequence[str]) -> list[str]:
    """The cells that are not blank, stripped."""
    return [text for cell in cells if (text := cell.strip())]


def column_of(rows: Sequence[Row], number: int) -> list[str]:
    return [cells[number].strip() if number < len(cells) else "" for _, cells in rows]
