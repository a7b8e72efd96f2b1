"""The step that all formats share: from a table, through the roles of its columns, to words and clues."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from hangman_gui.model.words.entries import (
    GRID_ROWS,
    LONGEST,
    Choices,
    Entries,
    Reading,
    Role,
    Unreadable,
    can_be_word,
)
from hangman_gui.model.words.reading import names
from hangman_gui.model.words.reading.outline import take_outline
from hangman_gui.model.words.reading.table import (
    BREAK,
    ONE_A_LINE,
    PHRASE,
    Table,
    are_short,
    column_of,
    cut_at_bracket,
    filled,
    have_more_capitals,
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
from hangman_gui.translation import tr, trn

Roles = dict[int, Role]  # By column.

_WIDEST = 200  # The columns that are looked at.
_NUMBER = re.compile(r"[-+]?[\d.,]+[eE][-+]?\d+|[\d-]+T[\d:.+-]+Z?|[-–¨]+\w{0,3}")  # Or an ending: "-en".
# A level, an id, a link, a file, or what numbers an item.
_CODE = re.compile(
    r"[A-Ca-c][12]\+?|(?=.*\d)[\da-fA-F-]{6,}|https?://.*|.*\.(png|jpe?g|gif|svg|mp3|ogg)|\w\w?[.)]"
)
_TRIMMINGS = re.compile(r"(?<=\w\w) ?[•*†‡★☆✓✔]+$|:$")  # What marks a hard word, or leads to its clue.
_LEADING_ASIDE = re.compile(r"\(([^()]+)\) (\w.*)")  # "(to) take"
_SOURCE_CODE = re.compile(r"[{}<>\\\[\]@$]|://|\w\(\)|[;(]$|^/\*|\w=[\"']|\ufffd|Ã[\x80-\xbf]")
_OTHER_SCRIPT = r"[^\W\0-\u036f\u1e00-\u1eff]"
_TWO_THINGS = re.compile(rf"[\t|;,=/(*]| # |: | [-–—] |[a-z] +{_OTHER_SCRIPT}|{_OTHER_SCRIPT} +[A-Za-z]")


class Column(NamedTuple):
    """What a sample of a column shows."""

    number: int
    name: str
    cells: list[str]  # Those that are filled.

    @property
    def length(self) -> float:
        """The words in a cell, on average."""
        return mean_words(self.cells)

    @property
    def has_text(self) -> bool:
        return share(lambda cell: has_letter(cell) and not _NUMBER.fullmatch(cell), self.cells) >= 0.5

    @property
    def is_bookkeeping(self) -> bool:
        """Whether it holds ids, levels, ticks or links."""
        values = {cell.lower() for cell in self.cells}
        stems = {re.sub(r"\d+", "#", value) for value in values}
        is_counter = len(stems) == 1 and len(values) == len(self.cells) > 1  # "w001", "w002"
        is_code = values <= names.TICKS_AND_LEVELS or all(map(_CODE.fullmatch, self.cells))
        return self.name in names.BOOKKEEPING or is_code or is_counter

    def could_group(self, other: "Column") -> bool:
        """Whether it has so few distinct values that they may be the categories of the other's."""
        few, many = len(set(self.cells)), len(set(other.cells))
        if max(other.length, self.length) >= PHRASE:
            return few <= many / 3
        return few <= max(many / 2, min(0.7 * many, 10))

    def asks_for(self, other: "Column") -> bool:
        """Whether it holds questions or whole sentences, and the other their short answers."""
        asking = share(lambda cell: cell.endswith(("?", ".")) or "__" in cell or cell[LONGEST:], self.cells)
        return other.length < PHRASE <= self.length and asking > 0.5


def entries_of(table: Table, choices: Choices) -> Entries:
    """Take out the titles and the header, give each column its role, and collect the words."""
    chosen: Roles = {n: role for n, role in enumerate(choices.roles or ()) if role is not Role.OPEN}
    if chosen.keys() - {0} and chosen.get(1) is not Role.CATEGORY:
        table.all_words = False  # The user has seen columns.
    header = take_outline(table, choices.header) if table.hand_typed else None
    is_chosen = (chosen.get(0), chosen.get(1)) == (Role.CATEGORY, Role.WORD)
    if is_chosen or not (chosen or choices.separator):
        _split_runs(table, is_chosen)
    width = max([1, *(len(cells) for _, cells in table.rows)])
    if any(number >= width and role in (Role.WORD, Role.CLUE) for number, role in chosen.items()):
        raise Unreadable(
            trn(
                "The chosen column has no words: there is only {n} column.",
                "The chosen column has no words: there are only {n} columns.",
                width,
            )
        )
    headings = _headings_by_row(table)  # They count as one more column, after the last.
    found = _find_roles(table, width, chosen, bool(headings)) if table.rows and width > 1 else {0: Role.WORD}
    roles = [found.get(number, Role.LEFT_OUT) for number in range(width)]
    if headings:
        roles.append(chosen.get(width, Role.LEFT_OUT if Role.CATEGORY in roles else Role.CATEGORY))
    entries = _collect(table, roles, headings, choices)
    grid = [(n, [*cells, *[""] * (width - len(cells))]) for n, cells in table.rows[:GRID_ROWS]]
    for (_, cells), heading in zip(grid, headings, strict=False):
        cells.append(heading)
    if table.header:  # The first heading stands for a header that is no row.
        grid.insert(0, header or (0, [table.headings[min(table.headings)]]))
    top = table.column_name(roles.index(Role.WORD)) if Role.WORD in roles else ""
    language = names.LANGUAGES.get(names.name_in(top)) or None
    doubts = tuple(dict.fromkeys([*table.doubts, *_doubts_about(entries)]))
    reading = Reading(table.format, separator=table.separator, header=table.header, roles=tuple(roles))
    return entries._replace(reading=reading._replace(grid=grid, doubts=doubts, language=language))


def _split_runs(table: Table, is_chosen: bool) -> None:
    """Give a row to each word of "Animals: cat, dog, hen", unless these are a word and its synonyms."""
    pairs = [pair for _, cells in sample(table.rows) if len(pair := filled(cells)) == len(cells) == 2]
    is_sure = is_chosen or names.name_in(table.column_name(0)) in names.CATEGORIES
    if not pairs or len(pairs) < 0.8 * min(len(table.rows), 1000) or (any(table.names) and not is_sure):
        return
    leads = [lead for lead, _ in pairs]
    by_spaces = all(names.is_word_run(rest) and not BREAK.search(rest) for _, rest in pairs)
    by_spaces &= len(set(leads)) == len(leads)  # A category that repeats has a phrase a row.
    cut = str.split if by_spaces else BREAK.split
    items = [item for _, rest in pairs for item in filled(cut(rest))]
    if len(items) < 2 * len(pairs) or not are_short(items):
        return
    if not (is_sure or all(map(names.is_numbered, leads)) or names.is_series(leads)):
        table.doubt_split(": ".join(pairs[0]))
        enough = 3 if len(leads) < 20 and have_more_capitals(leads, items) else 5
        if not (names.are_plurals(leads, ()) or (not by_spaces and len(items) >= enough * len(leads))):
            return
    if len(table.rows) == 1:  # A single lead is only a title.
        table.skip(table.rows[0][0], leads[0], tr("a heading"))
    table.names = table.column_name(0) or "category", "word"
    table.rows = [
        (line, [cells[0] if len(table.rows) > 1 else "", word.removesuffix(".")])
        for line, cells in table.rows
        for word in filled(cut(",".join(cells[1:]))) or [""]
    ]


def _find_roles(table: Table, width: int, chosen: Roles, has_headings: bool) -> Roles:
    """The chosen roles, and among the other columns those roles that nobody chose."""
    tops = [names.name_in(table.column_name(number)) for number in range(min(width, _WIDEST))]
    rows = sample(table.rows)
    full = sample([row for row in table.rows if len(row[1]) > 1])  # The few rows with a clue may be missed.
    columns = [Column(n, top, column_of(rows, n) or column_of(full, n)) for n, top in enumerate(tops)]
    free = [column for column in columns if column.number not in chosen]
    texts = [column for column in free if column.has_text and not column.is_bookkeeping]
    word = next((number for number, role in chosen.items() if role is Role.WORD), None)
    if word is None:
        if not chosen and len(texts) > 1 and (grid := _word_grid(table, columns, texts)):
            return grid | dict.fromkeys(range(_WIDEST, width), Role.WORD)
        word = names.word_column(table.names)
        if word is None or word in chosen:
            word = _guess_word_column(table, texts or [column for column in free if column.has_text] or free)
    if word is None or word >= len(columns):
        return chosen
    words = columns[word]

    def distance(column: Column) -> tuple[int, ...]:
        """A language comes first, then right before left."""
        return column.name not in names.LANGUAGES, column.number < word, abs(column.number - word)

    beside = sorted((column for column in texts if column is not words), key=distance)
    categories = [column for column in free if column.name in names.CATEGORIES and column.cells]
    for column in beside:  # A column before the words may name each group once. After them, those are clues.
        repeats = column.number < word or (len(set(column.cells)) < len(column.cells) and not has_headings)
        is_remark = column.name in names.CLUES or names.is_notes_title(column.name)
        if repeats and column.could_group(words) and not is_remark:
            categories.append(column)
    clues = [column for column in free if column.name in names.CLUES and column is not words]
    clues += [column for column in beside if column not in categories]
    roles = {}
    for role, found in (Role.CATEGORY, categories), (Role.CLUE, clues):
        if found and role not in chosen.values():
            roles[found[0].number] = role
    roles[word] = Role.WORD
    if not chosen and words.name and tops.count(words.name) > 1:  # Side by side: "Word, Clue, Word, Clue".
        by_name = {tops[number]: role for number, role in roles.items() if tops[number]}
        roles |= {column.number: by_name[column.name] for column in columns if column.name in by_name}
    return roles | chosen


def _guess_word_column(table: Table, texts: Sequence[Column]) -> int | None:
    """The first column of text that holds neither categories nor questions."""
    rest = [column for column in texts if column.name not in names.CLUES | names.CATEGORIES] or list(texts)
    passed = []
    while len(rest) > 1 and (rest[0].could_group(rest[1]) or rest[0].asks_for(rest[1])):
        passed.append(rest.pop(0))
    if not (rest and rest[0].cells):
        return None
    word, *after = rest
    alike = [other for other in after if other.length < word.length + 0.5 and not other.could_group(word)]
    pairs = (pair for rival in alike + passed for pair in zip(word.cells, rival.cells, strict=False))
    if pair := next((pair for pair in pairs if pair[0] != pair[1]), None):
        mine, theirs = map(quoted, pair)
        table.doubts.append(tr("“{word}” is played, and not “{other}” beside it.", word=mine, other=theirs))
    return word.number


def _word_grid(table: Table, columns: list[Column], texts: list[Column]) -> Roles | None:
    """The roles, if every column of text holds words, as under "Week 1, Week 2". Otherwise None."""
    first, *others = texts
    roles = {column.number: Role.WORD for column in texts}
    lead = next(column for column in columns if column.cells)
    beside = [column for column in texts if column is not lead]
    rest = [cell for column in beside for cell in column.cells]
    is_once = (
        len(set(lead.cells)) == len(lead.cells)
        and names.word_column(table.names) in (None, 1)
        and all(c.name not in names.CLUES | names.LANGUAGES.keys() for c in beside)
    )
    is_group = lead.name in names.CATEGORIES or share(names.is_numbered, lead.cells) > 0.5
    if len(beside) > 1 and is_once and are_short(rest) and (is_group or have_more_capitals(lead.cells, rest)):
        roles[lead.number] = Role.CATEGORY  # Each row is a category and its words.
    elif series := names.series_in([column.name for column in texts]):
        for column in (column for place, column in enumerate(texts) if place not in series):
            if not (column.name in names.KNOWN or names.is_notes_title(column.name)):
                table.doubt_left_out(column.cells[0])
        return {texts[place].number: Role.WORD for place in series}
    elif names.word_column(table.names) is not None or any(column.name in names.KNOWN for column in texts):
        return None
    elif len(table.rows) == 1 and not table.names:  # A single row, unless it is a word and its clue.
        may_be_clue = others[0].length > first.length + 1 or not table.is_sheet
        return None if len(others) == 1 and may_be_clue else roles
    else:
        are_topics = all(column.name.endswith("s") for column in texts)
        are_topics |= "".join(table.names)[:1].isupper() and (len(texts) > 2 or len(rest) > len(first.cells))
        longest = PHRASE if are_topics else 2  # Phrases are clues, and repeats are categories.
        if any(c.length >= longest or len(set(c.cells)) < 0.8 * len(c.cells) for c in texts):
            return None
        if len(texts) < 4 and not are_topics:
            return None
    table.doubts.append(tr("Words were taken from every column, though some may hold clues."))
    return roles


def _headings_by_row(table: Table) -> list[str]:
    """The heading over each row. A single one is only a title: it is left out, as are those over nothing."""
    lines = sorted(table.headings)
    texts = ["", *(unmarked(table.headings[line]).strip("#=-*_[]:： \t") for line in lines)]
    texts = [text if can_be_word(text) else "" for text in texts]
    by_row = [texts[bisect_right(lines, line)] for line, _ in table.rows] if lines else []
    if len(used := set(by_row) - {""}) < 2:
        by_row, used = [], set()
    for line, text in zip(lines, texts[1:], strict=True):
        if text not in used:
            table.skip(line, table.headings[line], tr("a heading"))
        elif names.is_notes_title(text):
            table.doubts.append(tr("What stands under “{text}” is played too.", text=quoted(text)))
    return by_row


def _collect(table: Table, roles: Sequence[Role], headings: list[str], choices: Choices) -> Entries:
    """The entries of each word column in turn. A clue column goes with the word column before it."""
    columns = defaultdict[int, dict[int, str]](dict)  # Of each, the filled cells by their row's place.
    for place, (_, cells) in enumerate(reported(table.rows, 0.4, 0.6)):
        for number, cell in enumerate(cells):
            if text := cell.strip():
                columns[number][place] = text
    columns[len(roles) - 1].update(enumerate(headings))
    words = [number for number, role in enumerate(roles) if role is Role.WORD]
    owned = defaultdict[int, list[int]](list)
    for number in (number for number, role in enumerate(roles) if role is Role.CLUE and words):
        owned[words[max(bisect_right(words, number) - 1, 0)]].append(number)
    group = roles.index(Role.CATEGORY) if Role.CATEGORY in roles else -1
    groups = _categories(table, columns[group], group)
    texts, lines, clues, categories = list[str](), list[int](), list[str](), list[str]()
    for word in words:
        top = table.column_name(word) if len(words) > 1 else ""
        top = "" if names.name_in(top) in names.KNOWN else top
        for place, text in reported(list(columns.pop(word, {}).items()), 0.6, 0.8):
            line = table.rows[place][0]
            clue = "; ".join(filled([columns[n].pop(place, "") for n in owned[word]]))
            if not (text.isalpha() or choices.separator == ONE_A_LINE):
                text, clue = _trimmed(table, line, text, clue)
            if clue.lower() == text.lower():
                table.skip(line, clue, tr("a clue that is the word itself"))
                clue = ""
            texts.append(text)
            lines.append(line)
            clues.append(clue)
            categories.append(groups[place] or top)
    _leave_out(table, roles, columns, set(categories), bool(choices.roles))
    return Entries(texts, lines, clues * any(clues), categories * any(categories), table.skipped)


def _categories(table: Table, cells: dict[int, str], number: int) -> list[str]:
    """Each row's category. One that is written once, as in a merged cell, holds for the rows below it."""
    is_merged = table.hand_typed and len(set(cells.values())) == len(cells)
    by_row, text = [], ""
    for place in range(len(table.rows)):
        text = cells.get(place, text if is_merged else "")
        by_row.append(f"{table.column_name(number)} {text}" if text.isdigit() else text[:LONGEST])  # "Week 3"
    return by_row


def _trimmed(table: Table, line: int, text: str, clue: str) -> tuple[str, str]:
    """A word without its bullet, ending or aside, and its clue. The aside is the clue if it has no other."""
    if table.hand_typed:
        text = _TRIMMINGS.sub("", without_endings(unmarked(without_emphasis(text))))
    if len(parts := cut_at_bracket(text)) > 1:
        word, aside = parts
    elif found := _LEADING_ASIDE.fullmatch(text):
        aside, word = found.groups()
    else:
        return text, clue
    if not table.doubts:
        table.doubts.append(tr("“{text}” is played as “{word}”.", text=quoted(text), word=quoted(word)))
    if clue or text.startswith("("):
        table.skip(line, aside, tr("an aside to a word"))
        return word, clue
    return word, aside


def _leave_out(
    table: Table, roles: Sequence[Role], unused: dict[int, dict[int, str]], used: set[str], is_chosen: bool
) -> None:
    """Tell of the cells that became neither a word, a clue nor a category: a whole column in one entry."""
    for number, cells in unused.items():
        if cells and roles[number] is Role.LEFT_OUT:
            text = ", ".join(dict.fromkeys(cells.values()))
            table.skip(table.rows[min(cells)][0], text, tr("column {number}", number=number + 1))
            is_numbering = Role.WORD not in roles[:number] and not has_letter(text)
            is_known = table.column_name(number) or {*cells.values()} <= names.TICKS_AND_LEVELS
            if not (is_numbering or is_known or is_chosen or table.doubts):
                table.doubt_left_out(text)
            continue
        for place, text in cells.items():
            if roles[number] is Role.CLUE or not (text in used or text.isdigit()):
                table.skip(table.rows[place][0], text, tr("nothing in the word column"))


def _doubts_about(entries: Entries) -> Iterator[str]:
    """The signs in the finished entries that a file was misread, whatever its format."""
    some = [text[:200] for text in sample(entries.texts)]
    # Like "Read each word": three words or more, of which only the first has a capital.
    orders = [text if text.count(" ") > 1 and text == text.capitalize() else "" for text in some]
    signed = list(filter(_TWO_THINGS.search, some))
    hyphened = [text for text in some if text.strip("-").count("-") == 1]  # "perro-dog"
    runs = [text for text in some if names.is_word_run(text) and not text.istitle()]
    suspects = [(signed, 0.05), (hyphened, 0.5), (runs, 0.5)]  # Each with the share that is too much.
    if sentences := [*filter(is_sentence, some), *(one for one, two in pairwise(orders) if one and two)]:
        yield tr("Some entries look like sentences, such as “{text}”.", text=quoted(sentences[0]))
    elif code := next(filter(_SOURCE_CODE.search, some), None):
        yield tr("Some entries look like code, such as “{text}”.", text=quoted(code))
    elif unsplit := next((texts[0] for texts, most in suspects if len(texts) > most * len(some)), None):
        yield tr("“{text}” is played whole, but it may hold more than one thing.", text=quoted(unsplit))
    many_are_unusable = sum(not can_be_word(text) for text in some) > max(1, len(some) / 5)
    many_repeat = len(some) - len(set(some)) > max(2, len(some) / 2)
    if many_are_unusable or many_repeat or len(entries.skipped) > max(3, len(entries.texts)):
        yield tr("Much of the file was left out.")
