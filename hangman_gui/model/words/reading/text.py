"""CSV, and plain text in the many ways that people type a list."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from hangman_gui.model.words.entries import Choices, Role, Row
from hangman_gui.model.words.reading import names
from hangman_gui.model.words.reading.outline import take_marked, take_weeks
from hangman_gui.model.words.reading.table import (
    BRACKETED,
    COMMA,
    MARKER,
    ONE_A_LINE,
    PHRASE,
    WORD_CLASS,
    Table,
    are_clues_of,
    are_short,
    column_of,
    cut_at_bracket,
    filled,
    is_sentence,
    mean_words,
    quoted,
    reported,
    sample,
    share,
    unmarked,
    without_emphasis,
    without_endings,
)
from hangman_gui.model.words.spelling import has_letter
from hangman_gui.translation import tr

Lines = dict[int, str]  # By number. Those that are blank, or have been taken out, are missing.

SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_RULE = re.compile(r"[-=_*|:+\s]{3,}|\s*(?:```|~~~) ?[\w-]*\s*")  # Or the fence of a list copied from a chat.
_ENCLOSED = re.compile(r"\[[^][]+\]|\*\*[^*]+\*\*")  # "[Pets]", "**Pets**"
# A marker only if every line has one: not "E. coli".
_TIGHT_MARKER = re.compile(r"[-*+](?=\w)|(?:[a-zA-Z]|[ivx]+)\.\s+")
# What no word holds, and so parts it from its clue.
_SIGN = re.compile(
    r"(?<=.)(?:[-=]+>|[:：=~→⇒—§\\]++|\.{3,}+|…++|#{2,}+| [-–/#*>•@]++ | [-–](?=\w)|(?<=\w)[-–] "
    rf"| (?={WORD_CLASS} \w))(?=.)"
)
_COUNT = re.compile(r"(?<=[^\s,;])[\s,;]++(?=\(?\d[\d.,]{0,20}%?\)?$)|(?<=^[Ww]ord) (?=count|freq)")
_RANK = re.compile(r"^(\d[\d.,]*|[A-Za-z]{1,2}-?\d+)\s+")
_NEXT_NUMBER = re.compile(r"\s\d+[.)]\s*(?=\D)")


class Layout(NamedTuple):
    """How the lines of a text without columns are cut into cells."""

    separator: str
    cut: Callable[[str], list[str]]
    is_sure: bool  # The lines can be read in no other way.
    all_words: bool = False


def read_csv(text: str, choices: Choices) -> Table:
    lines, separator = text.split("\n"), choices.separator
    if declared := SEP_LINE.match(text):
        lines[0], separator = "", separator or declared[1]
    lines = ["" if line.startswith("```") else line for line in lines]
    separator = separator or likeliest_separator(lines, "\t;,|")
    return Table("CSV", list(rows_of(lines, separator)), separator, is_sheet=True)


def likeliest_separator(lines: Sequence[str], candidates: str) -> str:
    """A separator parts many rows and, unlike a comma in a clue, has no space after it."""

    def merit(separator: str) -> tuple[int, int, int]:
        parted = [line for line, cells in rows_of(lines[:200], separator) if filled(cells[1:])]
        tight = re.compile(re.escape(separator) + ("" if separator == "\t" else "(?! )"))
        present = sum(separator in line for line in lines[:200])  # If all the second cells are empty.
        return sum(bool(tight.search(lines[line - 1])) for line in parted), len(parted), present

    return max(candidates, key=merit)


def rows_of(lines: Sequence[str], separator: str) -> Iterator[Row]:
    """The rows of these lines. A quoted cell may run over several, but a stray quote swallows none."""
    done = 0
    for start, line in enumerate(reported(lines, 0, 0.4)):
        if start < done:
            continue
        cells = line.split(separator)
        if '"' in line and len(separator) == 1 and separator not in '\r\n"':
            rest = (lines[n].rstrip(" ") + "\n" for n in range(start, min(start + 100, len(lines))))
            reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
            try:
                cells, done = next(reader), start + reader.line_num
            except csv.Error:
                cells = list(map(_unquoted, cells))
        yield start + 1, cells


def read_lines(raw: Sequence[str], table: Table, choices: Choices) -> Table:
    """Fill a table from the lines of a text or a document."""
    lines = _without_markup(raw, table)
    if not choices.separator and len(lines) == 1 and _take_cards(*next(iter(lines.items())), table):
        return table
    table.separator = separator = choices.separator or _column_separator(list(lines.values()))
    if separator == " ":  # What follows the word is one clue, not a column for each word.
        roles = choices.roles or ()
        most = -1 if len(lines) == 1 else roles.index(Role.WORD) + 1 if Role.WORD in roles else 1
        table.rows = [(number, line.split(None, most)) for number, line in lines.items()]
    elif separator == "|":  # Markdown's outer bars are optional.
        bare = (line.strip().removeprefix("|").removesuffix("|") for line in lines.values())
        table.rows = [(number, line.split("|")) for number, line in zip(lines, bare, strict=True)]
    elif separator:
        table.rows = list(rows_of([lines.get(n + 1, "") for n in range(len(raw))], separator))
    elif lines:
        _cut_lines(lines, table, choices)
    return table


def _without_markup(raw: Sequence[str], table: Table) -> Lines:
    """The lines but for comments, rules and marked headings. The table learns how deep each stands."""
    lines: Lines = {}
    few_enclosed = share(lambda line: line.endswith(("]", "**")), filled(sample(raw))) < 0.5
    for number, line in enumerate(raw, 1):
        text, above = line.strip(), lines.get(number - 1, "")
        line = without_emphasis(line).replace("\xa0", " ").replace("\u202f", " ")
        if _RULE.fullmatch(line):
            if "|" in line:
                table.header_lines.add(number - 1)
            elif text[:3] in ("===", "---") and above and number - 2 not in lines and "\t" not in above:
                table.headings[number - 1] = lines.pop(number - 1).strip()
        elif few_enclosed and _ENCLOSED.fullmatch(text):
            table.headings[number] = text
        elif text and ("\t" in text or "|" in text or not take_marked(number, line.strip(), table)):
            lines[number] = line
            if MARKER.match(line):
                table.items.add(number)
            indent = len(line[: -len(line.lstrip())].expandtabs(4)) // 2
            if depth := 2 * indent + (number in table.items):
                table.depths[number] = depth
    return lines


def _column_separator(lines: Sequence[str]) -> str | None:
    """A tab or a bar between two cells of any line; or the commas of a header, in a CSV by another name."""
    for separator in "\t|":
        if any(separator in unmarked(line).strip() for line in lines if separator in line):
            return separator
    for separator in ",;":
        for (_, header), (_, below) in pairwise(rows_of(lines[:4], separator)):
            if names.is_header(header, below) and (len(below) == len(header) or len(header) <= 3):
                return separator
    return None


def _cut_lines(lines: Lines, table: Table, choices: Choices) -> None:
    """Fill the table from a text without columns, by the layout that its lines share."""
    texts = [line.strip() for line in lines.values()]
    if len(texts) > 1 and all(map(_TIGHT_MARKER.match, texts)) and texts[0][0] in "-*+aAiI":
        texts = [_TIGHT_MARKER.sub("", text, 1) for text in texts]
    texts = [text if text.isalpha() else without_endings(unmarked(text)) for text in texts]
    table.rows = [(number, [text]) for number, text in zip(lines, texts, strict=True) if text]
    take_weeks(table)
    numbers, texts = [number for number, _ in table.rows], [cells[0] for _, cells in table.rows]
    for start in range(2 if len(texts) > 6 or table.depths else 1):  # There may be a title.
        if _has_clues_below(texts[start:]):
            pairs = [(numbers[place], texts[place : place + 2]) for place in range(start, len(texts), 2)]
            table.rows[start:], table.separator = pairs, ONE_A_LINE
            table.items, table.depths = set(), {}
            message = tr("The line under “{text}” was taken for its clue.", text=quoted(texts[start]))
            table.doubts.append(message)
            return
    # The layout is judged without what may be titles and prose.
    has_title = len(texts) > 2 and numbers[1] > numbers[0] + 1 and " " in texts[0] and texts[0][0].isupper()
    items = [text for number, text in zip(numbers, texts, strict=True) if number in table.items]
    body = items if 3 * len(items) > len(texts) else texts[has_title:]
    body = [text[:5000] for text in sample(body) if has_letter(text)] or [""]
    layout = (
        _sign_layout(body)
        or _number_layout(body)
        or _comma_layout(body, table.is_document)
        or _space_layout(body, bool(items), bool(table.headings))
        or _weak_sign_layout(body)
    )
    table.separator, table.all_words = layout.separator, layout.all_words
    table.rows = list(zip(numbers, map(layout.cut, reported(texts, 0, 0.4)), strict=True))
    if not (layout.is_sure or choices.roles):
        table.doubt_split(body[0])


def _has_own_clue(line: str) -> bool:
    return bool(_SIGN.search(line) or BRACKETED.fullmatch(line) or re.search(r"[,;]\w", line))


def _has_clues_below(lines: list[str]) -> bool:
    """Whether words and phrases alternate, and neither are entries with a sign or commas of their own."""
    tops, unders = sample(lines[:-1:2]), sample(lines[1::2])
    if len(unders) < 2 or share(_has_own_clue, tops) > 0.5 or share(_has_own_clue, unders) > 0.5:
        return False
    are_phrases = share(lambda text: " " in text, unders) >= 0.9 and are_clues_of(unders, tops)
    return are_phrases and not are_short(",".join(unders).split(","))


def _sign_layout(lines: list[str]) -> Layout | None:
    """A clue in brackets, or after a sign such as ":" or " - "."""
    if share(BRACKETED.fullmatch, lines) > 0.6:
        return Layout("(", cut_at_bracket, is_sure=True)
    pairs = [pair for line in lines if len(pair := _SIGN.split(line, 1)) > 1 and not COMMA.search(pair[0])]
    leads, rests = [lead.strip() for lead, _ in pairs], [rest.strip() for _, rest in pairs]
    is_usual = len(pairs) > 0.8 * len(lines) or 2 * sum(rest[:1].islower() for rest in rests) >= len(lines)
    if not (is_usual and (sign := _SIGN.search("\n".join(lines)))):
        return None
    is_plain = are_clues_of(rests, leads) and (len(pairs) > 1 or bool(COMMA.search(rests[0])))
    return Layout(
        sign[0].strip() or " ", lambda line: _SIGN.split(line, 1), is_plain or names.is_series(leads)
    )


def _number_layout(lines: list[str]) -> Layout | None:
    """A count after each word, or a rank or an id before it."""
    counted = [_COUNT.split(line, 1) for line in lines]
    if len(lines) > 1 and all(len(pair) > 1 and not COMMA.search(pair[0]) for pair in counted):
        stems = {stem for stem, _ in counted}
        are_names = len(stems) < 0.9 * len(lines) or all(map(str.istitle, stems))  # "Apollo 11"
        if are_names and " " in lines[-1]:
            return Layout(ONE_A_LINE, lambda line: [line], is_sure=False)
        return Layout(" ", lambda line: _COUNT.split(line, 1), is_sure=False)
    if len(lines) > 1 and all(map(_RANK.match, lines)):
        return Layout(" ", lambda line: _RANK.split(line, 1)[1:] or ["", line], is_sure=False)
    return None


def _comma_layout(lines: list[str], is_document: bool) -> Layout | None:
    """Commas part words, unless the lines are pairs or the rows of a table."""
    # The odd name has a comma of its own, and so may prose and a hint in brackets.
    listed = [line for line in lines if not (is_document and is_sentence(line))] or lines
    if 2 * len(COMMA.findall(re.sub(r"\([^()]*\)", "", "".join(listed)))) < len(listed):
        return None
    sign = likeliest_separator(lines, ",;，；")
    parted = [row for row in rows_of(lines, sign) if filled(row[1][1:])]
    widths = {len(cells) for _, cells in parted}
    if is_grid := len(parted) >= max(2, 0.6 * len(lines)):
        columns = [column_of(parted, number) for number in range(min(*widths, 20))]
        has_fields = any(mean_words(cells) >= PHRASE or not has_letter("".join(cells)) for cells in columns)
        if len(widths) == 1 and len(columns) > 2 and has_fields:
            return Layout(sign, lambda line: next(rows_of([line], sign))[1], is_sure=True)
        explains = are_clues_of(columns[1], columns[0])
        has_one = share(lambda line: len(re.findall(f"{sign}(?! )", line)) == 1, lines) > 0.8
        if explains or (len(parted) > 2 and has_one):
            return Layout(sign, partial(_cut_once, sign), is_sure=explains)
    may_be_columns = is_grid and len(widths) == 1 and max(widths) < (5 if len(parted) > 2 else 3)
    may_be_pair = len(lines) == 1 and widths == {2}
    return Layout(sign, _cut_at_commas, is_sure=not (may_be_columns or may_be_pair), all_words=True)


def _space_layout(lines: list[str], has_items: bool, has_headings: bool) -> Layout | None:
    """Several entries a line, or columns that are padded with spaces."""
    if has_items and share(_NEXT_NUMBER.search, lines) > 0.5:  # "1. cat    4. pig"
        return Layout(" ", _NEXT_NUMBER.split, is_sure=True, all_words=True)
    are_runs = all(line.islower() and names.is_word_run(line) for line in lines)
    if not has_items and (are_runs or (len(lines) == 1 and not has_headings)):
        return Layout(" ", str.split, is_sure=" " not in lines[0], all_words=True)
    if share(lambda line: "  " in line, lines) > 0.6:
        return Layout(" ", re.compile(" {2,}").split, is_sure=True)
    return None


def _weak_sign_layout(lines: list[str]) -> Layout:
    """A sign that words can hold parts them only from a phrase, or from a capital as in "chair-Stuhl"."""
    for sign in "-/–*+&@#!$%":
        pairs = [line.split(sign, 1) for line in lines if sign in line]
        words, clues = [word for word, _ in pairs], [clue for _, clue in pairs]
        are_clues = are_clues_of(clues, words) or (len(pairs) > 3 and all(map(str.istitle, clues)))
        if are_clues and len(pairs) > 0.6 * len(lines):
            return Layout(sign, partial(_cut_once, sign), is_sure=False)
    return Layout(ONE_A_LINE, partial(_cut_once, ONE_A_LINE), is_sure=True)


def _cut_once(sign: str, line: str) -> list[str]:
    return [_unquoted(cell) for cell in line.split(sign, 1)]


def _cut_at_commas(line: str) -> list[str]:
    return [_unquoted(unmarked(cell)) for cell in COMMA.split(line.rstrip(".。"))]


def _unquoted(cell: str) -> str:
    cell = cell.strip()
    inner = cell[1:-1] if cell[:1] == "'" == cell[-1:] and len(cell) > 3 else cell.strip('"“”')
    return cell if re.search('["“”]', inner) else inner


def _take_cards(number: int, line: str, table: Table) -> bool:
    """Make rows of Quizlet's export on one line, such as "cat,purrs;dog,barks", if this is one."""
    signs = re.findall(r"\t| - |[-!#$%&*+,/:;<=>@\\^|~–—→⇒•§：；，]+", line[1:20_000])
    common = [sign for sign, _ in Counter(signs).most_common(4) if sign != "-" or " - " not in line]
    between = sorted(set(common) - set("-/&+!–#*@$%\t"), key=lambda sign: (sign != ";", sign))
    for inner in (sign for sign in dict.fromkeys(signs) if sign in common):
        for outer in between:
            pieces = filled(line.split(outer))
            if sum(inner in piece for piece in pieces) < max(2, 0.7 * len(pieces)) or inner not in pieces[0]:
                continue
            # A piece without the inner sign is the rest of a clue.
            starts = [place for place, piece in enumerate(pieces) if inner in piece]
            cards = [
                f"{outer} ".join(pieces[a:b]).split(inner, 1) for a, b in pairwise([*starts, len(pieces)])
            ]
            is_weak = inner in "-/&+!–#*@$%" or (COMMA.match(inner) and inner + " " in line)
            if not is_weak or mean_words([clue for _, clue in cards]) >= 2:
                table.separator, table.rows = inner, [(number, card) for card in cards]
                return True
    return False
