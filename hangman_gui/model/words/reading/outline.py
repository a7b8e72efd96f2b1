"""What a typed list has besides its entries: comments, titles, prose, headings and a header."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from hangman_gui.model.words.entries import Row
from hangman_gui.model.words.reading import names
from hangman_gui.model.words.reading.table import (
    MARKER,
    Table,
    column_of,
    filled,
    have_more_capitals,
    is_sentence,
    quoted,
    share,
    unmarked,
)
from hangman_gui.model.words.spelling import has_letter
from hangman_gui.translation import tr

_LONGEST_NOTES = 5000  # A table of more rows is no page of notes.
_COMMENT = re.compile(r"#[^#\s]|// |<!--|personal_ws-\d")  # The last begins Aspell's list.
_HEADING = re.compile(r"#+ .*|.*[:：]|([=~*-])\1++ ?[^\W_].{0,200}?\1{2,}")  # "# Pets", "Pets:", "== Pets =="


def take_marked(line: int, text: str, table: Table) -> bool:
    """Take a line that has the sign of a comment or a heading, and say whether this one has."""
    if _COMMENT.match(text):
        table.skip(line, text, tr("a comment or heading"))
        if text[1:].isalpha():  # "#winning" may be an entry.
            table.doubt_left_out(text)
    elif _HEADING.fullmatch(text):
        table.headings[line] = text
    else:
        return False
    return True


def take_outline(table: Table, header: bool | None) -> Row | None:
    """Leave only entries in the rows, and return the header's row. `header` is what the user chose."""
    table.rows = [row for row in table.rows if _is_entry(row, table)]
    if share(lambda row: len(filled(row[1])) > 1, table.rows[:200]) > 0.5:  # A lone sign only parts groups.
        table.drop(
            [n for n, text in _lone_cells(table.rows).items() if not has_letter(text)], tr("no letters")
        )
    if share(lambda row: len(filled(row[1])) > 1, table.rows[:200]) > 0.5:  # A lone sign only parts groups.
        table.drop(
            [n for n, text in _lone_cells(table.rows).items() if not has_letter(text)], tr("no letters")
        )
    if not table.all_words:
        _take_rows_above_header(table)
    if 1 < len(table.rows) <= _LONGEST_NOTES:
        _take_prose(table)
    if header is None:
        _take_title(table)
    if len(table.rows) <= _LONGEST_NOTES:
        _take_headings(table, header)
    items = [table.depths.get(line, (0, False))[1] for line, _ in table.rows]
    if len(items) / 2 < sum(items) < len(items) and header is None:
        table.doubt_played(filled(table.rows[items.index(False)][1])[0])
    if table.all_words:
        table.rows = [(line, [cell]) for line, cells in table.rows for cell in filled(cells)]
    if table.header is not None or not table.rows:  # The user's choice was about the headings.
        return None
    table.header = not table.all_words and _has_header(table) if header is None else header
    if not table.header:
        return None
    top, *table.rows = table.rows
    table.names = top[1]
    _take_later_headers(table, top)
    return top


def _is_entry(row: Row, table: Table) -> bool:
    """Whether a row is neither blank nor, in a sheet, a comment or a marked heading."""
    line, cells = row
    if cells and cells[0].isalpha():
        return True
    texts = filled(cells)
    # "#" may head a column of numbers, and "#1" or "#tag" begin a row.
    may_be_marked = len(texts) == 1 or (texts and texts[0].startswith("# "))
    is_marked = table.is_sheet and may_be_marked and take_marked(line, " ".join(texts), table)
    return bool(texts) and not is_marked


def _lone_cells(rows: Sequence[Row]) -> dict[int, str]:
    """By line, the text of each row that has only one."""
    return {line: texts[0] for line, cells in rows if len(texts := filled(cells)) == 1}


def _take_rows_above_header(table: Table) -> None:
    """What stands over a known header is a title, or the first of several headings."""
    for place, ((line, cells), (_, below)) in enumerate(pairwise(table.rows[:13])):
        above = table.rows[:place]
        lone = _lone_cells(above)
        if names.is_header(cells) and not names.is_series(below):
            is_set_off = bool(above) and place < 6 and line > above[-1][0] + 1
            are_titles = len(lone) == place or is_set_off
        elif names.word_column(cells) is not None and not names.is_header(below):
            are_titles = table.is_sheet and len(lone) == place == 1 and " " in lone[above[0][0]]
            are_titles &= filled(cells)[0][0].isupper()
        else:
            continue
        if are_titles:
            table.headings |= lone
            table.rows = [row for row in table.rows if row[0] not in lone]
            table.drop([line for line, _ in above], tr("a title"))
        return


def _take_prose(table: Table) -> None:
    """Leave out the sentences around a list. An item, or a row of several cells, is never prose."""
    lone = _lone_cells(table.rows)
    loose = {line: text for line, text in lone.items() if not table.depths.get(line, (0, False))[1]}
    has_list = len(table.rows) - len(loose) > 1
    if not (has_list or (table.is_document and share(is_sentence, list(loose.values())) < 0.5)):
        return
    prose = {
        line: text
        for line, text in loose.items()
        if is_sentence(text)
        or "___" in text
        or (text.endswith((".", "!", "?")) and " " in text and text[0].isupper() and not text.istitle())
        or (table.is_document and has_list and text.count(" ") >= 3)
    }
    if prose:
        table.drop(list(prose), tr("a sentence"))
        table.doubt_left_out(prose[min(prose)])


def _take_title(table: Table) -> None:
    """Leave out a first line of several words that is set off from the others, and is no item."""
    rows = table.rows[:200]
    if len(rows) < 2 or rows[0][0] in table.header_lines or table.depths.get(rows[0][0], (0, False))[1]:
        return
    (line, cells), (next_line, below) = rows[:2]
    top, *more = filled(cells)
    gaps = [later - earlier > 1 for (earlier, _), (later, _) in pairwise(rows)]
    is_set_off = gaps[0] and not any(line < heading < next_line for heading in table.headings)
    is_unlike = not more and (len(filled(below)) > 1 or next_line in table.depths)
    if (
        " " not in top
        or top[0].islower()
        or MARKER.match(top)
        or MARKER.match(top)
        or (more and names.is_header(cells))
    ):
        return
    if (
        (is_set_off or (is_unlike and table.all_words))
        and (is_unlike or not all(gaps))
        and not (names.is_numbered(top) and any(map(names.is_numbered, column_of(rows[1:], 0))))
    ):
        table.drop([line], tr("a title"))
        table.doubt_left_out(top)


def _take_headings(table: Table, header: bool | None) -> None:
    """Take the headings that only their place or their look shows to be such."""
    lone = {n: text for n, text in _lone_cells(table.rows).items() if n not in table.header_lines}
    following = {line: later for (line, _), (later, _) in pairwise(table.rows)}
    for lines, is_likely in _possible_headings(table, lone, following):
        # A heading stands over an entry. Of several in a row, the others are titles, or weeks left empty.
        tops = [lone[line] for line in sorted(lines) if following.get(line, line) not in lines]
        if not tops or 2 * len(tops) < len(lines):
            continue
        if not (names.is_series(tops) and len(tops) == len(lines)):
            if header is None and is_likely:
                table.doubt_heading(lone[min(lines)])
            elif header is None:
                table.doubt_played(tops[0])
            if len(lone) == len(table.rows):  # With no columns to head, the user's choice is about these.
                is_likely = table.header = is_likely if header is None else header
        if is_likely:
            table.headings |= {line: lone[line] for line in lines}
            table.rows = [row for row in table.rows if row[0] not in lines]
        return


def _possible_headings(
    table: Table, lone: dict[int, str], following: dict[int, int]
) -> Iterator[tuple[set[int], bool]]:
    """Each set of lines that may be headings, and whether they are likelier that than words."""

    def others(lines: set[int]) -> list[str]:
        return [unmarked(filled(cells)[0]) for line, cells in table.rows if line not in lines]

    def stand_out(lines: set[int]) -> bool:
        return have_more_capitals([lone[line] for line in lines], others(lines))

    def depth(line: int) -> tuple[int, bool]:
        return table.depths.get(line, (0, False))

    over_deeper = {line for line in lone if depth(following.get(line, line)) > depth(line)}
    if 2 * len(table.depths) >= len(table.rows) and (len(over_deeper) > 1 or stand_out(over_deeper)):
        yield over_deeper, True
    if numbered := {line for line, text in lone.items() if names.is_numbered(text)}:
        above = {line for line, _ in table.rows[:3] if line < min(numbered)}  # Over "Week 1" stands a title.
        is_titled = len(numbered) > 1 and len(above) < 3 and above <= lone.keys()
        yield (
            numbered | (above if is_titled and all(lone[line][0].isupper() for line in above) else set()),
            True,
        )
    leads = {line for line, _ in table.rows[:1]} | {b for a, b in following.items() if b > a + 1}
    if 2 * len(lone) <= len(table.rows):  # Lone cells among full rows.
        is_clear = len(lone) > 1 and min(lone) == table.rows[0][0] and lone.keys() <= leads
        if is_clear or stand_out(set(lone)):
            yield set(lone), True
    apart = {line for line in leads if following.get(line) in leads}
    capitals = {line for line, text in lone.items() if text.isupper() and len(text) > 4}  # Not "NASA".
    for lines in leads - {b for a, b in following.items() if a in apart}, capitals:
        if 1 < len(lines) <= len(table.rows) / 3 and lines <= lone.keys() and table.rows[0][0] in lines:
            are_plurals = names.are_plurals([lone[line] for line in lines], others(lines))
            if stand_out(lines) or (
                are_plurals and all(re.fullmatch(r"[A-Z].*s", lone[line]) for line in lines)
            ):
                yield lines, are_plurals or lines <= capitals  # "London" over "bus" may well be a word.


def _has_header(table: Table) -> bool:
    """Whether the first row is a header. Unless it has several known names, that is a guess, and a doubt."""
    (line, cells), below = table.rows[0], table.rows[1:200]
    texts = filled(cells[:50])
    known = [names.name_in(text) in names.KNOWN for text in texts]
    if not (below and texts):
        return (len(texts) in (2, 3) and all(known)) or names.is_series(texts)
    if {names.name_in(text) for text in (*texts, *below[0][1][:1])} <= names.LANGUAGES.keys():
        return False  # A list of languages.
    if names.is_header(cells) and not names.is_series(below[0][1]):
        return True
    columns = [(cell.strip(), column_of(below, n)) for n, cell in enumerate(cells[:50]) if cell.strip()]
    capitals = [have_more_capitals([top], rest) for top, rest in columns]
    names_words = names.word_column(cells) is not None
    if not names_words and any(top in rest or names.is_series([top, *rest[:20]]) for top, rest in columns):
        is_header = may_be_one = False
    elif len(texts) == 1:  # Written as the entries are, "term" is likelier one of them, and "word" is not.
        is_header = table.is_sheet and names_words and (capitals[0] or texts[0].lower() not in names.TERMS)
        is_unlike = table.is_sheet or " " in texts[0] + below[0][1][0] or len(below[-1][1]) > 1
        may_be_one = names_words or (is_unlike and have_more_capitals(texts, columns[0][1][1:]))
    else:
        are_names = not any(t.count(" ") > 1 or t.startswith(("a ", "an ", "the ", "to ")) for t in texts)
        plurals = share(lambda column: names.are_plurals(column[:1], column[1]), columns)
        counts = any(has_letter(top) and rest and not has_letter("".join(rest)) for top, rest in columns)
        differs = counts or all(capitals) or (are_names and plurals > 0.5) or max(map(len, texts)) == 1
        differs &= len(below) > 1 and (table.is_sheet or table.separator in ("\t", "|", ",", ";"))
        # "year" beside "el año" is a clue, unless capitals set the row off.
        names_clues = any(names.name_in(text) in names.CLUES for text in texts[1:])
        is_header = differs or (are_names and (names_words or names_clues or (any(known) and capitals[0])))
        may_be_one = known[0] or (any(capitals) and not any(map(str.islower, texts)))
        may_be_one |= are_names and table.is_sheet and sum(map(has_letter, texts)) > 1
    shown = ", ".join(texts)
    if is_header := is_header or line in table.header_lines:
        table.doubts.append(tr("“{text}” was taken for a header, and is not played.", text=quoted(shown)))
    elif may_be_one:
        table.doubt_played(shown)
    return is_header


def _take_later_headers(table: Table, header: Row) -> None:
    """Leave out the header's repeats, and the headers of further tables."""
    tops, later = [names.name_in(cell) for cell in header[1][:50]], []
    for (before, _), (line, cells) in pairwise([header, *table.rows]):
        if line in table.header_lines or (cells == header[1] and (len(cells) > 1 or line > before + 1)):
            later.append((line, cells))
        elif line > before + 1 and len(filled(cells)) > 1:
            has_a_name = any(
                top and top == names.name_in(cell) for top, cell in zip(tops[1:], cells[1:], strict=False)
            )
            if has_a_name or names.is_header(cells):
                later.append((line, cells))
    table.drop([line for line, _ in later], tr("a header"))
    if other := next((cells for _, cells in later if cells != header[1]), None):
        message = tr(
            "The table under “{text}” was read by the first one's header.", text=quoted(", ".join(other))
        )
        table.doubts.append(message)
