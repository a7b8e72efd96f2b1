"""Which column holds the words, which the clues and which the categories."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hangman_gui.model.words.entries import LONGEST, Choices, Role, Unreadable
from hangman_gui.model.words.reading import names
from hangman_gui.model.words.reading.cells import PHRASE, mean_words, stand_out
from hangman_gui.model.words.reading.doubts import quoted
from hangman_gui.model.words.reading.names import CATEGORY_NAMES, CLUE_NAMES, KNOWN_NAMES
from hangman_gui.model.words.reading.table import Table, column_of, filled, sample
from hangman_gui.model.words.spelling import has_letter
from hangman_gui.translation import tr, trn

_WIDEST = 200  # The columns that are looked at.
_NUMBER = re.compile(r"[-+]?[\d.,]+[eE][-+]?\d+|[\d-]+T[\d:.+-]+Z?|[-–¨]+\w{0,3}")  # Or an ending: "-en".
_CODE = re.compile(r"[A-Ca-c][12]\+?|(?=.*\d)[\da-fA-F-]{6,}|https?://.*|.*\.(?:png|jpe?g|gif|svg|mp3|ogg)")
_TICKS = {"true", "false", "yes", "no", "y", "n", "x", "ja", "nein", "oui", "non", "wahr", "falsch"}
_LEVELS = {"easy", "medium", "normal", "hard", "expert", "beginner", "intermediate", "advanced"}


class Column(NamedTuple):
    """What a sample of a column shows."""

    number: int
    name: str
    cells: list[str]  # Those that are filled.

    @property
    def has_text(self) -> bool:
        texts = sum(has_letter(cell) and not _NUMBER.fullmatch(cell) for cell in self.cells)
        return 2 * texts >= len(self.cells) > 0

    @property
    def is_bookkeeping(self) -> bool:
        """Whether it holds ids, levels, ticks or links."""
        values = {cell.lower() for cell in self.cells}
        stems = {re.sub(r"\d+", "#", value) for value in values}
        return (
            self.name in names.OTHER_NAMES
            or values <= _TICKS
            or values <= _LEVELS
            or all(map(_CODE.fullmatch, self.cells))
            or (len(self.cells) > 1 and len(stems) == 1 and len(values) == len(self.cells))
        )

    @property
    def length(self) -> float:
        return mean_words(self.cells)

    def groups(self, other: "Column") -> bool:
        """Whether it has so few values that each must stand for a group of the other's."""
        few, many = len(set(self.cells)), len(set(other.cells))
        if other.length >= PHRASE or self.length >= PHRASE:
            return few <= many / 3
        return few <= max(many / 2, min(0.7 * many, 10))


def choose_roles(table: Table, width: int, choices: Choices) -> list[Role]:
    """A role for each column. Where the words' column is a guess, the table gets a doubt."""
    if max(choices.column or 0, choices.clue_column or 0) >= width:
        raise Unreadable(
            trn(
                "The chosen column has no words: there is only {n} column.",
                "The chosen column has no words: there are only {n} columns.",
                width,
            )
        )
    if width == 1:
        return [Role.WORD]
    columns = _columns(table, min(width, _WIDEST))
    texts = [column for column in columns if column.has_text and column.number != choices.clue_column]
    texts = [column for column in texts if not column.is_bookkeeping] or texts
    word = names.word_column(table.names) if choices.column is None else choices.column
    if choices.column is None and choices.clue_column is None:
        if grid := _grid(table, columns, texts, width, is_named=word is not None):
            return grid
    elif choices.column is None and word == choices.clue_column:
        word = None
    if word is None:
        word = _guess_word_column(table, columns, texts)
    if word >= width:  # The header names a column that no row reaches.
        raise Unreadable(tr("This file has no words."))
    roles = [Role.LEFT_OUT] * width
    words = columns[min(word, len(columns) - 1)]
    beside = sorted(texts, key=lambda column: (column.number < word, abs(column.number - word)))
    beside = [column for column in beside if column.number != word]
    categories = [column for column in columns if column.name in CATEGORY_NAMES and column.has_text]
    categories += [c for c in beside if c.name not in CLUE_NAMES and _is_category(c, words)]
    clues = [column for column in columns if column.name in CLUE_NAMES and column.number != word]
    clues += [column for column in beside if column not in categories]
    if categories:
        roles[categories[0].number] = Role.CATEGORY
    if choices.clue_column is not None or clues:
        roles[clues[0].number if choices.clue_column is None else choices.clue_column] = Role.CLUE
    roles[word] = Role.WORD
    if choices.column is None and words.name and sum(column.name == words.name for column in columns) > 1:
        first = {column.name: roles[column.number] for column in reversed(columns) if column.name}
        for column in columns:  # Tables side by side: "Word, Clue, Word, Clue".
            roles[column.number] = first.get(column.name, roles[column.number])
    return roles


def _columns(table: Table, width: int) -> list[Column]:
    rows, tops = sample(table.rows), [*map(names.name_in, table.names[:width]), *[""] * width]
    rare = [row for row in table.rows if len(row[1]) > 1]  # The sample may miss the few rows with a clue.
    return [
        Column(n, tops[n], filled(column_of(rows, n)) or filled(column_of(rare, n))) for n in range(width)
    ]


def _is_category(column: Column, words: Column) -> bool:
    """A column before the words may name each group once. After them, a few cells are a few clues."""
    repeats = len(set(column.cells)) < len(column.cells)
    return column.groups(words) and (repeats or column.number < words.number)


def _guess_word_column(table: Table, columns: Sequence[Column], texts: Sequence[Column]) -> int:
    """The first column of text that holds neither categories nor questions."""
    unnamed = [column for column in texts if column.name not in CLUE_NAMES | CATEGORY_NAMES]
    if not (rest := unnamed or list(texts)):
        return max(columns, key=lambda column: sum(map(has_letter, column.cells))).number
    while len(rest) > 1 and (rest[0].groups(rest[1]) or _asks_for(rest[0], rest[1])):
        del rest[0]
    word, *after = rest
    passed = (c.has_text and c.name not in KNOWN_NAMES for c in columns[: word.number])
    if any(passed) or any(c.length < word.length + 0.5 and not _is_category(c, word) for c in after):
        number, text = word.number + 1, quoted(word.cells[0])
        table.doubts.append(
            tr("The words were taken from column {number}, which begins “{text}”.", number=number, text=text)
        )
    return word.number


def _asks_for(column: Column, other: Column) -> bool:
    """Whether a column holds questions or whole sentences, and the other their short answers."""
    asking = sum(cell.endswith(("?", ".")) or "__" in cell or len(cell) > LONGEST for cell in column.cells)
    return other.length < PHRASE <= column.length and asking * 2 > len(column.cells)


def _grid(
    table: Table, columns: Sequence[Column], texts: Sequence[Column], width: int, is_named: bool
) -> list[Role] | None:
    """The roles, if every column of text holds words."""
    if len(texts) < 2:
        return None
    first, *others = texts
    doubt = tr("Words were taken from every column, though some may hold clues.")
    roles = [Role.WORD if n >= _WIDEST else Role.LEFT_OUT for n in range(width)]
    for column in texts:
        roles[column.number] = Role.WORD
    if series := names.series_in([column.name for column in texts]):
        for column in (column for place, column in enumerate(texts) if place not in series):
            if column.name in KNOWN_NAMES or names.names_notes(column.name) or column.length >= PHRASE:
                roles[column.number] = Role.LEFT_OUT
        if roles.count(Role.WORD) > len(series):
            table.doubts.append(doubt)
        return roles
    if is_named or any(column.name in KNOWN_NAMES for column in texts):
        return None
    if len(table.rows) == 1 and not table.names:  # A single row, unless it is a word and its clue.
        explains = len(others) == 1 and (others[0].length > first.length + 1 or table.separator == "|")
        return None if explains or not table.framed else roles
    longest = PHRASE if len(others) > 1 and table.names else 2
    if any(column.length >= longest or len(set(column.cells)) < 0.8 * len(column.cells) for column in texts):
        return None
    lead = next(column for column in columns if column.cells)
    rest = [cell for column in others for cell in column.cells]
    if len(others) > 1 and (names.is_series(lead.cells) or stand_out(lead.cells, rest)):
        roles[lead.number] = Role.CATEGORY  # Each row is a category and its words.
    elif table.names:
        plurals = all(column.name.endswith("s") for column in texts)
        if len(texts) == 2 and not plurals and len(others[0].cells) <= len(first.cells):
            return None
    elif len(texts) < 4:
        return None
    table.doubts.append(doubt)
    return roles
