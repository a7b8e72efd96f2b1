"""Which column holds the words, which the clues and which the categories."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hangman_gui.model.words.entries import LONGEST, Choices, Role, Unreadable
from hangman_gui.model.words.reading import column_names
from hangman_gui.model.words.reading.cells import PHRASE, have_more_capitals, mean_words
from hangman_gui.model.words.reading.column_names import CATEGORY_NAMES, CLUE_NAMES, KNOWN_NAMES
from hangman_gui.model.words.reading.doubts import quoted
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
            self.name in column_names.OTHER_NAMES
            or values <= _TICKS
            or values <= _LEVELS
            or all(map(_CODE.fullmatch, self.cells))
            or (len(self.cells) > 1 and len(stems) == 1 and len(values) == len(self.cells))
        )

    @property
    def mean_words(self) -> float:
        return mean_words(self.cells)

    def could_group(self, other: "Column") -> bool:
        """Whether it has so few distinct values that they may be the categories of the other's."""
        few, many = len(set(self.cells)), len(set(other.cells))
        if other.mean_words >= PHRASE or self.mean_words >= PHRASE:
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
    columns = _sample_columns(table, min(width, _WIDEST))
    texts = [column for column in columns if column.has_text and column.number != choices.clue_column]
    texts = [column for column in texts if not column.is_bookkeeping] or texts
    word = choices.column
    if word is None:
        word = column_names.word_column(table.names)
        if choices.clue_column is None and (grid := _word_grid(table, columns, texts, width)):
            return grid
        if word is None or word == choices.clue_column:
            word = _guess_word_column(table, columns, texts)
    if word >= width:  # The header names a column that no row reaches.
        raise Unreadable(tr("This file has no words."))
    words = columns[min(word, len(columns) - 1)]
    beside = [column for column in texts if column.number != word]
    beside.sort(key=lambda column: (column.number < word, abs(column.number - word)))  # Right, then left.
    categories = [column for column in columns if column.name in CATEGORY_NAMES and column.has_text]
    categories += [c for c in beside if c.name not in CLUE_NAMES and _is_category(c, words)]
    clues = [] if choices.clue_column is None else [choices.clue_column]
    clues += [column.number for column in columns if column.name in CLUE_NAMES and column.number != word]
    clues += [column.number for column in beside if column not in categories]
    roles = [Role.LEFT_OUT] * width
    if categories:
        roles[categories[0].number] = Role.CATEGORY
    if clues:
        roles[clues[0]] = Role.CLUE
    roles[word] = Role.WORD
    if choices.column is None and words.name and sum(column.name == words.name for column in columns) > 1:
        first = {column.name: roles[column.number] for column in reversed(columns) if column.name}
        for column in columns:  # Tables side by side: "Word, Clue, Word, Clue".
            roles[column.number] = first.get(column.name, roles[column.number])
    return roles


def _sample_columns(table: Table, width: int) -> list[Column]:
    rows, tops = sample(table.rows), [*map(column_names.name_in, table.names[:width]), *[""] * width]
    rare = [row for row in table.rows if len(row[1]) > 1]  # The sample may miss the few rows with a clue.
    return [
        Column(n, tops[n], filled(column_of(rows, n)) or filled(column_of(rare, n))) for n in range(width)
    ]


def _is_category(column: Column, words: Column) -> bool:
    """A column before the words may name each group once. After them, a few cells are a few clues."""
    repeats = len(set(column.cells)) < len(column.cells)
    return column.could_group(words) and (repeats or column.number < words.number)


def _guess_word_column(table: Table, columns: Sequence[Column], texts: Sequence[Column]) -> int:
    """The first column of text that holds neither categories nor questions."""
    unnamed = [column for column in texts if column.name not in CLUE_NAMES | CATEGORY_NAMES]
    if not (rest := unnamed or list(texts)):
        return max(columns, key=lambda column: sum(map(has_letter, column.cells))).number
    while len(rest) > 1 and (rest[0].could_group(rest[1]) or _holds_questions(rest[0], rest[1])):
        del rest[0]
    word, *after = rest
    rivals = [c for c in columns[: word.number] if c.has_text and c.name not in KNOWN_NAMES]
    rivals += [c for c in after if c.mean_words < word.mean_words + 0.5 and not _is_category(c, word)]
    if rivals:
        number, text = word.number + 1, quoted(word.cells[0])
        table.doubts.append(
            tr("The words were taken from column {number}, which begins “{text}”.", number=number, text=text)
        )
    return word.number


def _holds_questions(column: Column, other: Column) -> bool:
    """Whether a column holds questions or whole sentences, and the other their short answers."""
    asking = sum(cell.endswith(("?", ".")) or "__" in cell or len(cell) > LONGEST for cell in column.cells)
    return other.mean_words < PHRASE <= column.mean_words and asking * 2 > len(column.cells)


def _word_grid(table: Table, columns: list[Column], texts: list[Column], width: int) -> list[Role] | None:
    """The roles, if every column of text holds words, as under "Week 1, Week 2". Otherwise None."""
    if len(texts) < 2:
        return None
    first, *others = texts
    doubt = tr("Words were taken from every column, though some may hold clues.")
    roles = [Role.WORD if n >= _WIDEST else Role.LEFT_OUT for n in range(width)]
    for column in texts:
        roles[column.number] = Role.WORD
    if series := column_names.series_in([column.name for column in texts]):
        for place, column in enumerate(texts):
            is_notes = column_names.is_notes_title(column.name) or column.mean_words >= PHRASE
            if place not in series and (column.name in KNOWN_NAMES or is_notes):
                roles[column.number] = Role.LEFT_OUT
        if roles.count(Role.WORD) > len(series):
            table.doubts.append(doubt)
        return roles
    if column_names.word_column(table.names) is not None or any(
        column.name in KNOWN_NAMES for column in texts
    ):
        return None
    if len(table.rows) == 1 and not table.names:  # A single row, unless it is a word and its clue.
        may_be_clue = others[0].mean_words > first.mean_words + 1 or table.separator == "|"
        return None if (len(others) == 1 and may_be_clue) or not table.tabular else roles
    longest = PHRASE if len(others) > 1 and table.names else 2
    if any(c.mean_words >= longest or len(set(c.cells)) < 0.8 * len(c.cells) for c in texts):
        return None  # Phrases are clues, and repeats are categories.
    lead = next(column for column in columns if column.cells)
    rest = [cell for column in others for cell in column.cells]
    if len(others) > 1 and (column_names.is_series(lead.cells) or have_more_capitals(lead.cells, rest)):
        roles[lead.number] = Role.CATEGORY  # Each row is a category and its words.
    elif table.names:
        plurals = all(column.name.endswith("s") for column in texts)
        if len(texts) == 2 and not plurals and len(others[0].cells) <= len(first.cells):
            return None
    elif len(texts) < 4:
        return None
    table.doubts.append(doubt)
    return roles
