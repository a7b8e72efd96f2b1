"""What a text has besides its entries: comments, headings, prose, and Markdown's signs."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

from hangman_gui.model.words.reading.cells import (
    MARKER,
    are_clues_of,
    are_short,
    have_more_capitals,
    is_sentence,
    unmarked,
)
from hangman_gui.model.words.reading.column_names import are_plurals, is_series
from hangman_gui.model.words.reading.doubts import header_doubt, heading_doubt
from hangman_gui.model.words.reading.formats.line_layouts import PAIR
from hangman_gui.model.words.reading.table import Table
from hangman_gui.translation import tr

Lines = dict[int, str]  # By number. Those that are blank, or have been taken out, are missing.

_RULE = re.compile(r"[-=_*|:+\s]{3,}")
_EMPHASIS = re.compile(r"(?<![\w*`])(\*{1,3}|`|__)(?=[^\s_])([^*`]{1,200}?)(?<=\S)\1(?![\w*`])")
_LINK = re.compile(r"\[([^][]+)\]\([^()./#]*[./#][^()]*\)")
_NOTE = re.compile(r"<!--|!\[|personal_ws-\d")  # A comment, a picture, or the first line of Aspell's list.
_COMMENT = re.compile(r"#(?!\d* *[\t|])|// ")  # "#" may also head a column of numbers.
_HEADING = re.compile(r"[^\t|]*[:：]|([=~*-])\1++ ?[^\W_][^\t|]{0,200}?\1{2,}")  # "Pets:", "== Pets =="
_ENCLOSED = re.compile(r"\[[^][]+\]|\*\*[^*]+\*\*")  # A heading, if the entries are not so too.


def column_separator(lines: Sequence[str]) -> str | None:
    """A tab or a bar, if any line has one between two cells; a tab after a bullet parts nothing."""
    for separator in "\t|":
        if any(separator in unmarked(line).strip() for line in lines if separator in line):
            return separator
    return None


def take_markup(lines: Lines, table: Table) -> None:
    """Take out comments, rules and headings that have a sign, and Markdown's emphasis off the rest."""
    few_enclosed = 2 * sum(line.endswith(("]", "**")) for line in lines.values()) < len(lines)
    for number, raw in list(lines.items()):
        if raw.isalpha() or (raw[0].isalnum() and raw[-1].isalnum() and not re.search(r"[*`\]_]", raw)):
            continue
        lines[number] = _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", raw))
        line, above = lines[number].strip(), lines.get(number - 1, "")
        if _RULE.fullmatch(raw) and "|" in raw:
            lines[number] = "|"  # An empty row, which still shows that this is a table.
            continue
        if _RULE.fullmatch(raw):
            is_underline = line[:3] in ("===", "---") and above and number - 2 not in lines
            if is_underline and not column_separator([above]):
                table.add_heading(number - 1, lines.pop(number - 1).strip())
        elif _NOTE.match(line) or (above and re.match("#[a-z]", line)):  # "#cat" is crossed out.
            table.skip(number, line, tr("a comment or heading"))
        elif _COMMENT.match(line):
            table.add_heading(number, line.removeprefix("//"), tr("a comment or heading"))
        elif _HEADING.fullmatch(unmarked(line)) or (few_enclosed and _ENCLOSED.fullmatch(raw.strip())):
            table.add_heading(number, line)
        else:
            continue
        del lines[number]


def take_prose_and_headings(lines: Lines, table: Table, is_document: bool, header: bool | None) -> None:
    """Take out the prose around a list, and the headings that only their place shows to be such."""
    listed = _plain_entries(lines)
    lists_sentences = 2 * sum(is_sentence(_first_cell(lines[number])) for number in listed) > len(listed)
    has_list = len(listed) > 1
    if is_document:
        has_list = bool(listed) or 2 * sum(map(is_sentence, lines.values())) < len(lines)
    if has_list and not lists_sentences:
        for number in list(_prose(lines, listed, is_document)):
            table.skip(number, lines.pop(number).strip(), tr("a sentence"))
    _take_group_headings(lines, table, header)
    marked = sum(bool(MARKER.match(line)) or line[0] == "|" for line in lines.values())
    if 2 * marked > len(lines) and not lists_sentences:
        for number in [number for number in lines if number not in listed][:2]:
            text = lines[number].strip()
            if number != min(lines) or " " not in text or not text[0].isupper():
                table.doubts.append(header_doubt(text))
                break
            table.skip(number, lines.pop(number).strip(), tr("a title"))


def _plain_entries(lines: Lines) -> set[int]:
    """The lines that are plainly entries: items, rows, runs of words, or pairs if most are such."""
    listed = {
        number
        for number, line in lines.items()
        if (MARKER.match(line) and not (line[0] == ">" and is_sentence(line)))
        or re.search(r"[\t|]", line.strip())
        or (line.count(",") > 1 and are_short(line.split(",")))
    }
    pairs = {number for number, line in lines.items() if PAIR.search(line)}
    return listed | pairs if 2 * len(pairs - listed) >= len(lines) else listed


def _first_cell(text: str) -> str:
    return PAIR.split(re.split(r"[\t|(,]", unmarked(text).strip("| \t"))[0])[0]


def _prose(lines: Lines, listed: set[int], is_document: bool) -> Iterator[int]:
    """The numbers of the lines that are sentences, or the parts of one."""
    last = 0  # A wrapped sentence may end on a short line.
    for number, line in lines.items():
        text = line.strip()
        may_end_one = " " in text or number - 1 == last or number - 1 not in lines
        ends = may_end_one and text.endswith((".", "!", "?"))
        is_long = is_document and listed and text.count(" ") >= 3
        if number not in listed and (is_sentence(text) or ends or is_long or "___" in text):
            yield (last := number)


def _take_group_headings(lines: Lines, table: Table, header: bool | None) -> None:
    """Where lines stand over others, make them headings; or, over an explanation, join the two as a pair."""
    texts = {number: unmarked(line).strip() for number, line in lines.items()}
    for is_nested, groups in _groupings(lines):
        tops, unders = [texts[top] for top in groups], [texts[n] for under in groups.values() for n in under]
        if not (groups and all(groups.values())) or column_separator(tops):
            continue
        have_clues = bool(column_separator(unders)) or any(map(PAIR.search, unders))
        are_entries = have_clues or are_short(",".join(unders).split(","))
        if 1 < len(tops) > len(unders) / 2 and are_clues_of(unders, tops) and not are_entries:
            for top, under in groups.items():
                lines[top] = texts[top] + "\t" + "; ".join(unmarked(lines.pop(n)).strip() for n in under)
            return
        if not all(len(under) > 1 or "," in texts[under[0]] for under in groups.values()):
            continue
        are_numbered, have_capitals = is_series(tops), have_more_capitals(tops, unders)
        each_is_plural = all(top[:1].isupper() and are_plurals([top], ()) for top in tops)
        are_plural = are_plurals(tops, unders) and (have_capitals or each_is_plural)
        are_marked = are_numbered or are_plural or have_capitals
        if is_nested + are_marked + (len(groups) > 1) < 2:  # It takes two of these three signs.
            continue
        are_taken = is_nested or are_numbered or are_plural or have_clues or "," in unders[0]
        if not (are_numbered or (is_nested and are_marked)):  # "London" over "bus" may well be a word.
            are_taken = are_taken if header is None else header
            if header is None:
                table.doubts.append(heading_doubt(tops[0]) if are_taken else header_doubt(tops[0]))
            table.header = None if have_clues else are_taken
        for top in groups if are_taken else ():
            del lines[top]
            table.add_heading(top, texts[top], tr("a heading") if len(groups) > 1 else tr("a title"))
        return


def _groupings(lines: Lines) -> Iterator[tuple[bool, dict[int, list[int]]]]:
    """Each way to part the lines into tops and those under them, and whether indents or bullets show it."""
    depths = [
        (line.startswith(("  ", "\t", " \t")), bool(MARKER.match(line)) or line[0] == "|")
        for line in lines.values()
    ]
    stems = [re.findall(r"^([^\W\d]+) \d", line) for line in lines.values()]
    ways = [
        [depth == least for depth, least in zip(depths, accumulate(depths, min), strict=True)],
        [number - 1 not in lines for number in lines],  # After a blank line.
        [bool(stem) and stem == stems[0] for stem in stems],  # "Week 1", "Week 2"
        [line.isupper() and len(line) > 4 for line in lines.values()],  # Shorter ones are like "NASA".
        [number - 1 not in lines and number + 1 not in lines for number in lines],  # Between two.
    ]
    for are_tops in ways:
        if are_tops and are_tops[0]:
            groups: dict[int, list[int]] = {}
            for number, is_top in zip(lines, are_tops, strict=True):
                if is_top:
                    under = groups[number] = []
                else:
                    under.append(number)
            if len(groups) > 2 and not groups[min(groups)]:  # The first line may be a title.
                del groups[min(groups)]
            yield are_tops is ways[0], groups
