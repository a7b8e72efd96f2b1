"""What stands above and between the rows of a table: titles, headings and the header."""

from collections.abc import Sequence
from itertools import pairwise

from hangman_gui.model.words.entries import Row
from hangman_gui.model.words.reading import column_names
from hangman_gui.model.words.reading.cells import MARKER, are_clues_of, have_more_capitals, is_sentence
from hangman_gui.model.words.reading.column_names import (
    is_full_header,
    is_series,
    name_in,
    series_in,
    word_column,
)
from hangman_gui.model.words.reading.doubts import header_doubt, heading_doubt, quoted
from hangman_gui.model.words.reading.table import Table, column_of, filled
from hangman_gui.model.words.spelling import has_letter
from hangman_gui.translation import tr

_WIDEST = 50  # The columns of a first row that are looked at.
_HEADER_STARTS = column_names.KNOWN_NAMES | {"what", "thing", "example", "note", "notes", "column"}


def take_titles_and_headings(table: Table) -> None:
    """Take the blank rows, comments, headings and titles out of the rows."""
    body: list[Row] = []
    for row in table.rows:
        line, cells = row
        if cells and cells[0].isalpha():
            body.append(row)
        elif texts := filled(cells):
            # A column of numbers is often headed "#", or holds "#1".
            if texts[0].startswith("#") and (len(texts) == 1 or has_letter(texts[0])):
                table.add_heading(line, " ".join(texts), tr("a comment or heading"))
            elif len(texts) == 1 and texts[0].endswith(":") and (body or word_column(cells) is None):
                table.add_heading(line, texts[0])
            else:
                body.append(row)
    top, lines = [filled(cells)[:_WIDEST] for _, cells in body[:13]], [line for line, _ in body[:200]]
    if titles := _rows_above_header(top, lines):
        for line, cells in zip(lines, top[:titles], strict=False):
            table.skip(line, " ".join(cells), tr("a title"))
    elif len(top) > 1 and len(top[0]) == 1:
        titles = take_title(table, lines, [cells[0] for cells in top], is_unlike=len(top[1]) > 1)
    table.rows = body[titles:]


def take_title(table: Table, lines: Sequence[int], texts: Sequence[str], is_unlike: bool) -> bool:
    """Skip a first line of several words that is set off from the others, and say whether there was one.

    `is_unlike` says that the next line has more cells than the first, or a bullet.
    """
    if " " not in texts[0] or MARKER.match(texts[0]):
        return False
    gaps = [later - earlier > 1 for earlier, later in pairwise(lines)]
    is_set_off = gaps[0] and all(entry.line > lines[0] + 1 for entry in table.skipped)
    is_title = (is_set_off or is_sentence(texts[0])) if is_unlike else (is_set_off and not all(gaps))
    if not is_title:
        return False
    if not (is_unlike or any(map(str.isdigit, texts[0])) or have_more_capitals(texts[:1], texts[1:])):
        table.doubts.append(heading_doubt(texts[0]))  # "New York" over "Paris" may be an entry.
    table.skip(lines[0], texts[0], tr("a title"))
    return True


def take_header(table: Table, chosen: bool | None) -> Row | None:
    """Take the header out of the rows, if there is one, with its repeats. Its cells name the columns."""
    table.header = bool(table.rows) and (_has_header(table) if chosen is None else chosen)
    if not table.header:
        return None
    header = table.rows[0]
    table.names = header[1]
    may_be_a_word = len(table.names) == 1 and not table.headings
    table.rows = [row for row in table.rows[1:] if may_be_a_word or row[1] != table.names]
    return header


def take_section_rows(table: Table) -> None:
    """Take out lone cells that head groups of full rows, as "Animals" over "cat, purrs"."""
    if len(rows := table.rows) < 4 or len(filled(rows[0][1])) > 1 or len(filled(rows[1][1])) < 2:
        return
    lone = {line: texts[0] for line, cells in rows if len(texts := filled(cells)) == 1}
    body = [row for row in rows if row[0] not in lone]
    others = [filled(cells)[0] for _, cells in body[:100]]
    if 1 < len(lone) <= len(body) / 2 and have_more_capitals(list(lone.values()), others):
        for line, text in lone.items():
            table.add_heading(line, text)
        table.rows = body
        table.doubts.append(heading_doubt(lone[rows[0][0]]))


def _has_header(table: Table) -> bool:
    """Whether the first row is a header. Where that is a guess, the table gets a doubt."""
    cells, below = table.rows[0][1][:_WIDEST], table.rows[1:200]
    texts = filled(cells)
    known = [name_in(text) in column_names.KNOWN_NAMES for text in texts]
    names_words = table.tabular and word_column(cells) is not None
    if not (texts and below):
        return names_words and all(known) and len(texts) <= 3
    if {name_in(text) for text in (*texts, *filled(below[0][1][:1]))} <= column_names.LANGUAGE_NAMES:
        return False  # A list of languages.
    if is_full_header(cells) or (series_in(cells) and not series_in(below[0][1][:_WIDEST])):
        return True
    has_clue = any(text.startswith(("a ", "an ", "the ", "to ")) for text in texts)  # "term, a span of time"
    if names_words and not has_clue:
        return True
    columns = [(cell.strip(), filled(column_of(below, n))) for n, cell in enumerate(cells) if cell.strip()]
    if any(top in rest or (rest and is_series([top, *rest[:20]])) for top, rest in columns):
        return False
    shown, capitals = ", ".join(texts), [have_more_capitals([top], rest) for top, rest in columns]
    if len(texts) == 1:
        may_be_one = _has_two_line_title(table.rows[:200]) or (
            (table.header_is_usual and (capitals[0] or known[0]))
            or (capitals[0] and (" " in shown or name_in(shown) in column_names.WORD_NAMES))
            or (shown[0].isupper() and 2 * sum(len(filled(cells)) > 1 for _, cells in below) > len(below))
        )
    else:
        are_names = all(len(text.split()) <= 3 for text in texts) and not has_clue
        are_names &= table.header_is_usual or not shown.islower()
        plurals = sum(are_names and column_names.are_plurals([top], rest) for top, rest in columns)
        numeric = any(has_letter(top) and rest and not has_letter("".join(rest)) for top, rest in columns)
        differs = len(below) > 1 and (numeric or all(capitals) or 2 * plurals > len(texts))
        if differs or (are_names and any(known[1:])):
            table.doubts.append(tr("“{text}” was taken for a header, and is not played.", text=quoted(shown)))
            return True
        may_be_one = (
            (table.header_is_usual and sum(map(has_letter, texts)) > 1)
            or (any(capitals) and not any(map(str.islower, texts)))
            or any(name_in(text).partition(" ")[0] in _HEADER_STARTS for text in texts)
            or any(" " not in top and are_clues_of(rest, [top]) for top, rest in columns)
        )
    if may_be_one:
        table.doubts.append(header_doubt(shown))
    return False


def _has_two_line_title(rows: Sequence[Row]) -> bool:
    """Whether two lines such as "Spellings" and "Week 4" stand over a blank line and plainer entries."""
    texts = column_of(rows, 0)
    is_set_off = len(rows) > 2 and rows[0][0] + 1 == rows[1][0] < rows[2][0] - 1
    return is_set_off and " " in texts[0] + texts[1] and have_more_capitals(texts[:2], texts[2:])


def _rows_above_header(top: Sequence[list[str]], lines: Sequence[int]) -> int:
    """How many of these first rows are titles over a header: 0 if no header stands among them."""
    for number, (cells, below) in enumerate(pairwise(top)):
        is_sure, word = is_full_header(cells) or bool(series_in(cells)), word_column(cells)
        if (word is None and not is_sure) or (len(cells) == 1 and is_full_header(below)):
            continue
        # "word" might be an entry under other entries, so something must show that those above are none.
        above, after_blank = top[:number], lines[number] > lines[number - 1] + 1
        is_clear = is_sure or (len(cells) > 1 and (after_blank or cells[word or 0][0].isupper()))
        under_phrases = all(" " in row[0] for row in above) and (number < 2 or len(cells) > 1)
        if all(len(row) == 1 for row in above) and (is_clear or under_phrases):
            return number
        if after_blank and is_sure and number < 6:
            return number
    return 0
