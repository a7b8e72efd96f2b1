"""Plain text and Markdown, in the many ways that people type a list."""

import re
from itertools import islice, pairwise

from hangman_gui.model.words.entries import Choices, Row
from hangman_gui.model.words.read_progress import Pass, tracked
from hangman_gui.model.words.reading.cells import COMMA, ENDINGS, MARKER, unmarked, without_endings
from hangman_gui.model.words.reading.column_names import is_full_header, is_series, word_column
from hangman_gui.model.words.reading.doubts import split_doubt
from hangman_gui.model.words.reading.formats import delimited, outline
from hangman_gui.model.words.reading.formats.line_layouts import COUNTED, cards_in, layout_of
from hangman_gui.model.words.reading.formats.outline import Lines
from hangman_gui.model.words.reading.header import take_title
from hangman_gui.model.words.reading.table import Table
from hangman_gui.translation import tr

ONE_A_LINE = "\n"  # The separator that parts nothing.
# A marker only if every line has one: not "E. coli".
_TIGHT_MARKER = re.compile(r"[-*+](?=\w)|(?:[a-zA-Z]|[ivx]+)\.\s+")
_FENCE = re.compile(r"(?<![^\r\n]) *(?:```|~~~) ?[\w-]* *(?![^\r\n])")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*[\r\n]+\w+:.*?[\r\n]---", re.DOTALL)
_LONGEST_NOTES = 5000  # A text of more lines is no page of notes.


def without_fences(text: str) -> str:
    """A list copied from a chat or a web page comes in a code fence."""
    return _FENCE.sub("", text) if "```" in text or "~~~" in text else text


def read(text: str, choices: Choices, is_document: bool = False) -> Table:
    """A document, in Markdown or from Word, is expected to have prose around its list."""
    if is_document and (matter := _FRONT_MATTER.match(text, 0, 5000)):
        text = re.sub(r"[^\r\n]", "", matter[0]) + text[matter.end() :]
    lines = {number: line for number, line in enumerate(text.splitlines(), 1) if line.strip()}
    table = Table([], tr("text"), choices.separator)
    outline.take_markup(lines, table)
    if choices.separator == ONE_A_LINE or not lines:
        table.rows = [(number, [line]) for number, line in lines.items()]
        return table
    if len(lines) == 1 and (cards := cards_in(lines[min(lines)].strip(), choices.separator)):
        table.separator, table.rows = cards[0], [(min(lines), card) for card in cards[1]]
        return table
    if not choices.separator:
        if 1 < len(lines) <= _LONGEST_NOTES and '\t"' not in text:  # A quoted cell can hold anything.
            outline.take_prose_and_headings(lines, table, is_document, choices.header)
        texts = list(lines.values())
        table.separator = outline.column_separator(texts) or _header_separator(texts[:4])
    if table.separator:
        every_line = [lines.get(number, "") for number in range(1, max(lines) + 1)]
        table.rows = _split_columns(every_line, table.separator, choices)
        table.tabular, table.header_is_usual = True, is_document
    else:
        _read_lines({number: line.strip() for number, line in lines.items()}, table, choices)
    return table


def _header_separator(top: list[str]) -> str | None:
    """Commas part entries, unless a header over rows as wide shows that this is a CSV under another name."""
    for mark in ",;":
        rows = [cells for _, cells in delimited.rows(top, mark)]
        for header, below in pairwise(rows):
            is_header = is_full_header(header) or (is_series(header) and not is_series(below))
            if is_header and (len(below) == len(header) or len(header) <= 3):
                return mark
    return None


def _split_columns(lines: list[str], separator: str, choices: Choices) -> list[Row]:
    if separator == "|":  # Markdown's outer bars are optional, and one with a backslash is text.
        lines = [line.strip().replace("\\|", "\0").removeprefix("|").removesuffix("|") for line in lines]
        return [(n, [cell.replace("\0", "|") for cell in cells]) for n, cells in delimited.rows(lines, "|")]
    rows = delimited.rows(lines, separator)
    if separator == " " and sum(bool(cells) for _, cells in rows) > 1:
        last = (choices.column or 0) + 1  # What follows the word is one clue, not a column for each word.
        rows = [(line, [*cells[:last], " ".join(cells[last:])]) for line, cells in rows]
    return rows


def _read_lines(lines: Lines, table: Table, choices: Choices) -> None:
    """Fill the table from a text without columns, by the layout that its lines share."""
    if any(map(ENDINGS.search, islice(lines.values(), 1000))):
        lines = {number: without_endings(line) for number, line in lines.items()}
    if choices.header is None and len(lines) > 1 and _take_title(lines, table):
        del lines[min(lines)]
    items = dict(zip(lines, _without_markers(list(lines.values())), strict=True))
    layout = layout_of(list(items.values()), marked=items != lines)
    table.separator = layout.separator
    if layout.is_guess:
        table.doubts.append(split_doubt(next(iter(items.values()))))
    if layout.all_words:
        _take_inline_headings(items, table)
    table.rows = [(n, layout.cut(line)) for n, line in tracked(items.items(), len(items), Pass.ROWS)]
    if layout.all_words and choices.column is None and choices.clue_column is None:
        table.rows = [(number, [cell]) for number, cells in table.rows for cell in cells if cell]
        table.names = ["word"] if choices.header is None else []


def _without_markers(lines: list[str]) -> list[str]:
    """The lines without their bullets and numbers."""
    are_marked = (_TIGHT_MARKER.match(line) or MARKER.match(line) for line in lines)
    if len(lines) > 1 and lines[0][0] in "-*+aAiI" and all(are_marked):
        lines = [line[tight.end() :] if (tight := _TIGHT_MARKER.match(line)) else line for line in lines]
    return [line if line.isalpha() else unmarked(line) for line in lines]


def _take_title(lines: Lines, table: Table) -> bool:
    """Skip the first line if it is a title by the layout of the others, and say whether it was."""
    first, *rest = islice(lines.values(), 1000)
    layout = layout_of(_without_markers(rest), marked=False)
    title, second = layout.cut(first), layout.cut(rest[0])
    heads_counts = layout is COUNTED and len(title) == 1 and word_column(first.split()[:1]) == 0
    if " " in first and (heads_counts or (is_full_header(second) and not layout.all_words)):
        table.skip(min(lines), first, tr("a title"))
        return True
    # If the first line has parts as the others have, a title shows by its phrase or its number.
    has_phrase = not layout.all_words and " " in title[0].strip()
    has_number = layout is not COUNTED and re.search(r" \d+$", title[-1])
    if len(title) > 1 and not (has_phrase or has_number or layout.separator == " "):
        return False
    usual = max(len(title), 3) if layout.separator == " " else len(title)
    is_unlike = len(second) > usual or bool(MARKER.match(rest[0]))
    return take_title(table, list(lines), [first, *rest], is_unlike)


def _take_inline_headings(items: Lines, table: Table) -> None:
    """Take "Week 4:" off the front of a run of words, and the full stop off its end."""
    for number, line in items.items():
        lead, colon, rest = line.partition(":")
        if colon and (len(items) == 1 or not COMMA.search(lead)):
            table.add_heading(number, lead + colon)
            line = rest
        items[number] = line.removesuffix(".").removesuffix("。")
