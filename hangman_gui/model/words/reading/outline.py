"""What a typed list has besides its entries: comments, titles, prose, headings and a header."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from hangman_gui.model.words.entries import Row
from hangman_gui.model.words.reading import names
from hangman_gui.model.words.reading.table import (
    COMMA,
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
_ASIDE = re.compile(r"___|^[A-Z]\S* [a-z].*[.!?]$")  # "Name: ____", "Good luck!"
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


def take_weeks(table: Table) -> None:
    """Take a series such as "Week 1", "Week 2" for headings, and leave out the title above it."""
    if len(table.rows) > _LONGEST_NOTES:
        return
    numbered = [(line, text) for line, cells in table.rows if names.is_numbered(text := filled(cells)[0])]
    weeks = dict(numbered[place] for place in names.series_in([text for _, text in numbered]))
    if not weeks:
        return
    lone = _lone_cells(table.rows)
    above = {line for line, _ in table.rows if line < min(weeks)}
    if 0 < len(above) < 4 and all(lone.get(line, "")[:1].isupper() for line in above):
        table.drop(above, tr("a title"))
        table.doubt_left_out(lone[min(above)])
    # "Week 1: cat, dog" holds its words itself.
    tops = {line: text for line, text in weeks.items() if line in lone and not COMMA.search(text)}
    if _stand_over_entries(tops, table):
        table.make_headings(tops)


def take_outline(table: Table, header: bool | None) -> Row | None:
    """Leave only entries in the rows, and return the header's row. `header` is what the user chose."""
    table.rows = [row for row in table.rows if _is_entry(row, table)]
    if not table.all_words:
        _take_rows_above_header(table)
    take_weeks(table)
    if 1 < len(table.rows) <= _LONGEST_NOTES:
        _take_prose(table)
    if header is None:
        _take_title(table)
    if 1 < len(table.rows) <= _LONGEST_NOTES:
        _take_headings(table, header)
    loose = [cells for line, cells in table.rows if line not in table.items]
    if 0 < len(loose) < len(table.rows) / 2 and header is None:
        table.doubt_played(filled(loose[0])[0])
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
    if not (texts := filled(cells)):
        return False
    # "#" may head a column of numbers, and "#1" or "#tag" begin a row.
    may_be_marked = table.is_sheet and (len(texts) == 1 or texts[0].startswith("# "))
    return not (may_be_marked and take_marked(line, " ".join(texts), table))


def _lone_cells(rows: Sequence[Row]) -> dict[int, str]:
    """By line, the text of each row that has only one."""
    return {line: texts[0] for line, cells in rows if len(texts := filled(cells)) == 1}


def _stand_over_entries(lines: Collection[int], table: Table) -> bool:
    """Whether most of these lines have an entry below them. The others are titles, or weeks left empty."""
    over = sum(line in lines and below not in lines for (line, _), (below, _) in pairwise(table.rows))
    return 2 * over >= len(lines) > 0


def _take_rows_above_header(table: Table) -> None:
    """What stands over a known header is a title, or the first of several headings."""
    for place, ((line, cells), (_, below)) in enumerate(pairwise(table.rows[:13])):
        if names.is_header(cells, below):
            above = table.rows[:place]
            if len(lone := _lone_cells(above)) == place or (place < 6 and line > above[-1][0] + 1):
                table.make_headings(lone)
                table.drop({line for line, _ in above}, tr("a title"))
            return


def _take_prose(table: Table) -> None:
    """Leave out the sentences around a list. An item, or a row of several cells, is never prose."""
    loose = {line: text for line, text in _lone_cells(table.rows).items() if line not in table.items}
    has_list = len(table.rows) - len(loose) > 1
    if not (has_list or (table.is_document and share(is_sentence, list(loose.values())) < 0.5)):
        return
    if prose := {line for line, text in loose.items() if is_sentence(text) or _ASIDE.search(text)}:
        table.drop(prose, tr("a sentence"))
        table.doubt_left_out(loose[min(prose)])


def _take_title(table: Table) -> None:
    """Leave out a first line of several words that is set off from the others, and is no item."""
    if len(rows := table.rows[:200]) < 2:
        return
    (line, cells), (next_line, below) = rows[:2]
    top, *more = filled(cells)
    is_entry = " " not in top or top[0].islower() or line in table.items or top != unmarked(top)
    if is_entry or line in table.header_lines or (more and names.is_header(cells)):
        return
    gaps = [later - earlier > 1 for (earlier, _), (later, _) in pairwise(rows)]
    is_set_off = gaps[0] and not any(line < heading < next_line for heading in table.headings)
    is_unlike = not more and (len(filled(below)) > 1 or next_line in table.depths)
    is_over_header = table.is_sheet and not more and names.word_column(below) is not None
    if (is_set_off and (is_unlike or not all(gaps))) or (is_unlike and table.all_words) or is_over_header:
        table.drop({line}, tr("a title"))
        table.doubt_left_out(top)


def _take_headings(table: Table, header: bool | None) -> None:
    """Take the headings that only their place or their look shows to be such."""
    lone = {n: text for n, text in _lone_cells(table.rows).items() if n not in table.header_lines}
    for lines, is_likely in _possible_headings(table, lone):
        if not _stand_over_entries(lines, table):
            continue
        if header is None and is_likely:
            shown = quoted(lone[min(lines)])
            table.doubts.append(tr("“{text}” was taken for a heading, and is not played.", text=shown))
        elif header is None:
            table.doubt_played(lone[min(lines)])
        if len(lone) == len(table.rows):  # With no columns to head, the user's choice is about these.
            is_likely = table.header = is_likely if header is None else header
        if is_likely:
            table.make_headings({line: lone[line] for line in lines})
        return


def _possible_headings(table: Table, lone: dict[int, str]) -> Iterator[tuple[set[int], bool]]:
    """Each set of lines that may be headings, and whether they are likelier that than words."""

    def others(lines: set[int]) -> list[str]:
        return [unmarked(filled(cells)[0]) for line, cells in table.rows if line not in lines]

    def stand_out(lines: set[int]) -> bool:
        return have_more_capitals([lone[line] for line in lines], others(lines))

    first, following = table.rows[0][0], {line: later for (line, _), (later, _) in pairwise(table.rows)}
    depth = table.depths.get
    over_deeper = {line for line in lone if depth(following.get(line, line), 0) > depth(line, 0)}
    if 2 * len(table.depths) >= len(table.rows) and (len(over_deeper) > 1 or stand_out(over_deeper)):
        yield over_deeper, True
    yield {line for line, text in lone.items() if names.is_numbered(text)}, True
    leads = {first} | {later for line, later in following.items() if later > line + 1}
    if 2 * len(lone) <= len(table.rows):  # Lone cells among full rows.
        named = {line for line, text in lone.items() if has_letter(text)}
        lead_groups = len(lone) > 1 and first in lone and all(n in leads or n - 1 in lone for n in lone)
        if lead_groups or stand_out(named):
            yield set(lone), True
        headers = {line for line, cells in table.rows if line - 1 in lone and names.is_header(cells)}
        yield {line for line in leads if line + 1 in headers}, True
    apart = {line for line in leads if following.get(line) in leads}
    capitals = {line for line, text in lone.items() if text.isupper() and len(text) > 4}  # Not "NASA".
    # Failing those, "PETS" too, if it stands beside a longer one.
    with_short = capitals and {line for line, text in lone.items() if text.isupper() and len(text) > 3}
    for lines in leads - {following[line] for line in apart}, capitals, with_short:
        if 1 < len(lines) <= len(table.rows) / 3 and lines <= lone.keys() and first in lines:
            tops = [lone[line] for line in lines]
            are_plurals = names.are_plurals(tops, others(lines))
            if stand_out(lines) or (are_plurals and all(top.istitle() and top[-1] == "s" for top in tops)):
                yield lines, are_plurals or lines <= with_short  # "London" over "bus" may well be a word.
    bold = table.bold & lone.keys()
    if 1 < len(bold) <= len(table.rows) / 3 and first in bold:
        yield bold, not any(lone[line].islower() for line in bold)  # A hard word may be bold too.


def _has_header(table: Table) -> bool:
    """Whether the first row is a header. Unless it has several known names, that is a guess, and a doubt."""
    (line, cells), below = table.rows[0], table.rows[1:200]
    texts = filled(cells[:50])
    known = [names.name_in(text) in names.KNOWN for text in texts]
    if not (below and texts):
        return (len(texts) in (2, 3) and all(known)) or names.is_series(texts)
    if {names.name_in(text) for text in (*texts, *below[0][1][:1])} <= names.LANGUAGES.keys():
        return False  # A list of languages.
    if names.is_header(cells, below[0][1]):
        return True
    columns = [(cell.strip(), column_of(below, n)) for n, cell in enumerate(cells[:50]) if cell.strip()]
    capitals = [have_more_capitals([top], rest) for top, rest in columns]
    names_words = names.word_column(cells) is not None
    if not names_words and any(top in rest for top, rest in columns):
        is_header = may_be_one = False
    elif len(texts) == 1:  # Written as the entries are, "term" is likelier one of them, and "word" is not.
        is_header = table.is_sheet and names_words and (capitals[0] or texts[0].lower() not in names.TERMS)
        is_unlike = table.is_sheet or " " in texts[0] + below[0][1][0] or len(below[-1][1]) > 1
        may_be_one = names_words or (is_unlike and have_more_capitals(texts, columns[0][1][1:]))
    else:
        are_names = all(map(names.may_be_name, texts))
        has_columns = len(below) > 1 and (table.is_sheet or table.separator in ("\t", "|", ",", ";"))
        differs = has_columns and _tops_differ(columns)
        # "year" beside "el año" is a clue, unless capitals set the row off.
        names_clues = any(names.name_in(text) in names.CLUES for text in texts[1:])
        is_header = differs or (are_names and (names_words or names_clues or (any(known) and capitals[0])))
        may_be_one = known[0] or (any(capitals) and not any(map(str.islower, texts)))
        may_be_one |= are_names and table.is_sheet and sum(map(has_letter, texts)) > 1
    if is_header := is_header or line in table.header_lines:
        table.doubt_header(", ".join(texts))
    elif may_be_one:
        table.doubt_played(", ".join(texts))
    return is_header


def _tops_differ(columns: list[tuple[str, list[str]]]) -> bool:
    """Whether the top cells are unlike the rest: text over numbers, capitals, plurals, or single letters."""
    plurals = sum(names.are_plurals([top], rest) for top, rest in columns)
    return (
        any(has_letter(top) and rest and not has_letter("".join(rest)) for top, rest in columns)
        or all(have_more_capitals([top], rest) for top, rest in columns)
        or (2 * plurals > len(columns) and all(names.may_be_name(top) for top, _ in columns))
        or all(len(top) == 1 for top, _ in columns)
    )


def _take_later_headers(table: Table, header: Row) -> None:
    """Leave out the header's repeats, and the headers of further tables."""
    later = {}
    for (before, _), (line, cells) in pairwise([header, *table.rows]):
        may_begin_table = line > before + 1 or before == header[0]
        is_repeat = cells == header[1] and (len(cells) > 1 or may_begin_table)  # A lone "word" may be one.
        if is_repeat or line in table.header_lines or (may_begin_table and names.is_header(cells)):
            later[line] = cells
    table.drop(set(later), tr("a header"))
    if other := next((quoted(", ".join(cells)) for cells in later.values() if cells != header[1]), None):
        table.doubts.append(tr("The table under “{text}” was read by the first one's header.", text=other))
