"""The step that all formats share: from a table, through the roles of its columns, to words and clues."""

import re
from bisect import bisect_right
from collections.abc import Sequence

from hangman_gui.model.words.entries import Choices, Entries, Role, Row, can_be_word
from hangman_gui.model.words.read_progress import Pass, tracked
from hangman_gui.model.words.reading import column_names
from hangman_gui.model.words.reading.cells import (
    BRACKETED,
    COMMA,
    are_short,
    have_more_capitals,
    unmarked,
    without_endings,
)
from hangman_gui.model.words.reading.doubts import doubts_about, quoted, split_doubt
from hangman_gui.model.words.reading.header import take_header, take_section_rows, take_titles_and_headings
from hangman_gui.model.words.reading.roles import choose_roles
from hangman_gui.model.words.reading.table import Table, column_of, filled, sample
from hangman_gui.translation import tr

GRID_ROWS, GRID_COLUMNS = 200, 40  # How much of a file the import dialog shows.
_BREAK = re.compile(rf"{COMMA.pattern}|\n")


def entries_of(table: Table, choices: Choices) -> Entries:
    """Take out the titles and the header, give each column its role, and collect the words."""
    if table.tabular:
        take_titles_and_headings(table)
    chosen = table.header if choices.header is None else choices.header
    header = None if table.names or table.header else take_header(table, chosen)
    if table.tabular:
        take_section_rows(table)
    width = max([1, *(len(cells) for _, cells in table.rows)])
    if width == 1 and table.hand_typed and choices.separator != "\n":
        width = _split_brackets(table)
    is_chosen = (choices.roles or ())[:2] == (Role.CATEGORY, Role.WORD)
    if width == 2 and (is_chosen or not (choices.roles or choices.separator or choices.column is not None)):
        _split_category_rows(table, is_chosen)
    headings = _headings_by_row(table)  # They count as one more column, after the last.
    if choices.roles:
        roles = [*choices.roles, *[Role.LEFT_OUT] * (width + 1)][: width + bool(headings)]
    elif table.rows:
        roles = choose_roles(table, width, choices) + [Role.CATEGORY] * bool(headings)
    else:
        roles = [Role.WORD]
    entries = _collect_words(table, roles, width, headings)
    grid = [
        (line, [*cells, *[""] * (width - len(cells)), *headings[n : n + 1]][:GRID_COLUMNS])
        for n, (line, cells) in enumerate(table.rows[:GRID_ROWS])
    ]
    if table.header:  # The first heading stands for a header that is no row.
        line, cells = header or (0, [(headings or [*table.headings.values()])[0]])
        grid.insert(0, (line, cells[:GRID_COLUMNS]))
    return entries.with_reading(
        format=table.format,
        separator=table.separator,
        header=table.header,
        roles=tuple(roles),
        grid=grid,
        categories=len(set(entries.categories) - {""}),
        doubts=(*table.doubts, *doubts_about(entries.texts, table.skipped)),
    )


def _collect_words(table: Table, roles: Sequence[Role], width: int, headings: list[str]) -> Entries:
    """The entries of each word column in turn. A clue column goes with the word column before it."""
    used = [number for number, role in enumerate(roles) if role is not Role.LEFT_OUT]
    columns = {number: headings if number == width else column_of(table.rows, number) for number in used}
    word_columns = [number for number in columns if roles[number] is Role.WORD]
    clue_columns = [number for number in columns if roles[number] is Role.CLUE]
    category = next(
        (
            (_filled_down(columns[n]) if table.hand_typed else columns[n])
            for n in columns
            if roles[n] is Role.CATEGORY
        ),
        [],
    )
    texts, clues, categories = list[str](), list[str](), list[str]()
    size = len(table.rows)
    for word, following in zip(word_columns, [*word_columns[1:], len(roles)], strict=False):
        texts += columns[word]
        name = table.names[word].strip() if len(word_columns) > 1 and word < len(table.names) else ""
        categories += (
            category
            or ["" if name and column_names.name_in(name) in column_names.KNOWN_NAMES else name] * size
        )
        own = [columns[number] for number in clue_columns if word < number < following]
        own = own or [columns[number] for number in clue_columns if number < word_columns[0]]
        clues += own[0] if len(own) == 1 else ["; ".join(filled([c[n] for c in own])) for n in range(size)]
    if not any(categories):
        categories = []
    if len(word_columns) == 1:
        for (line, cells), text in zip(table.rows, texts, strict=True):
            if not text and (others := filled(cells)):
                table.skip(line, " ".join(others), tr("nothing in the word column"))
    if table.hand_typed:
        colon = ":" * bool(clue_columns)
        texts = [
            text if text.isalpha() else without_endings(unmarked(text)).removesuffix(colon)
            for text in tracked(texts, len(texts), Pass.COLUMNS)
        ]
    lines = [line for line, _ in table.rows] * len(word_columns)
    return Entries(texts, lines, clues if any(clues) else [], categories, table.skipped)


def _filled_down(cells: list[str]) -> list[str]:
    """A category that is written once, as in a merged cell, holds for the rows below it."""
    if len(set(texts := filled(cells))) < len(texts):
        return cells
    above = ""
    return [above := cell or above for cell in cells]


def _headings_by_row(table: Table) -> list[str]:
    """The heading over each row. A single one is only a title, and gives no categories."""
    if len(lines := sorted(table.headings)) < 2:
        return []
    texts = ["", *(table.headings[line] for line in lines)]
    texts = [text if can_be_word(text) else "" for text in texts]
    by_row = [texts[bisect_right(lines, line)] for line, _ in table.rows]
    if len(used := set(by_row) - {""}) < 2:
        return []
    for name in sorted(filter(column_names.is_notes_title, used))[:1]:
        table.doubts.append(tr("What stands under “{text}” is played too.", text=quoted(name)))
    return by_row


def _split_category_rows(table: Table, is_chosen: bool) -> None:
    """Give a row to each word of "Animals: cat, dog, hen", unless these are a word and its synonyms."""
    pairs = [pair for _, cells in sample(table.rows) if len(pair := filled(cells)) == 2]
    is_sure = is_chosen or column_names.name_in("".join(table.names[:1])) in column_names.CATEGORY_NAMES
    if len(pairs) < 0.8 * min(len(table.rows), 1000) or (table.names and not is_sure):
        return
    by_spaces = all(column_names.is_word_run(rest) and not _BREAK.search(rest) for _, rest in pairs)
    by_spaces &= len({lead for lead, _ in pairs}) == len(pairs)  # A category that repeats has a phrase a row.
    cut = str.split if by_spaces else _BREAK.split
    leads, items = [lead for lead, _ in pairs], [item for _, rest in pairs for item in filled(cut(rest))]
    if len(items) < 2 * len(pairs) or not are_short(items):
        return
    if not (is_sure or column_names.is_series(leads)):
        table.doubts.append(split_doubt(": ".join(pairs[0])))
        enough = 3 if len(leads) < 20 and have_more_capitals(leads, items) else 5
        if not (column_names.are_plurals(leads, ()) or (not by_spaces and len(items) >= enough * len(leads))):
            return
    table.names = "category", "word"
    table.rows = [
        (line, [cells[0] * (len(table.rows) > 1), word.removesuffix(".")])  # A single lead is only a title.
        for line, cells in table.rows
        for word in filled(cut("".join(cells[1:]))) or [""]
    ]


def _split_brackets(table: Table) -> int:
    """Make two columns of one whose cells read "word (hint)", and return the width."""

    def split(row: Row) -> Row:
        text = without_endings(unmarked("".join(row[1]).strip()))
        found = BRACKETED.fullmatch(text)
        return row[0], [found[1].strip("[] "), found[2]] if found else [text]

    some = [cells for _, cells in map(split, sample(table.rows)) if cells[0]]
    if 4 * sum(len(cells) > 1 for cells in some) < max(len(some), 1):
        return 1  # The odd name has brackets of its own.
    table.rows = list(map(split, table.rows))
    return max(len(cells) for _, cells in table.rows)
