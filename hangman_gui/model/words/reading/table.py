"""The rows that every format yields, and what the text of their cells can look like."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from hangman_gui.model.requests import report
from hangman_gui.model.words.entries import Row, Skipped
from hangman_gui.model.words.spelling import has_letter, one_line
from hangman_gui.translation import tr

T = TypeVar("T")
ONE_A_LINE = "\n"  # The separator that parts nothing.
PHRASE = 2.5  # Cells with this many words, on average, are phrases: likelier clues than words.
COMMA = re.compile("[,;，；、،؛]")
BREAK = re.compile(rf"{COMMA.pattern}|\n")
_BULLET = r"[-*+–—>]\s+(?:\[[ xX]\]\s+)?|[•◦▪‣·・●○■□☐✓➢\uf0b7]\s*|[o§]\t"
_NUMBERING = r"\(?\d+[.)．、）]+(?![.)\d])\s*|\(?(?:[a-zA-Z]|[ivx]+)(?:\)\s+|\.\t)"
# What begins an item of a list: up to three bullets or numbers.
MARKER = re.compile(rf"\s*+(?:(?:{_BULLET}|{_NUMBERING})(?=\S)){{1,3}}")
# How a dictionary gives a plural, a feminine or a word's class: "das Haus, ¨-er", "bueno (-a)", "cat (n.)".
_ENDING = r"(?:[¨\"]?[-–~⸚][¨\"]?|¨)(?:\([^\W\d]{1,2}\))?[^\W\d]{0,6}"
WORD_CLASS = r"\((?:[nvmf]|adj|adv|prep|noun|verb|adjective|adverb)\.?\)"
_ENDINGS = re.compile(
    rf"(?<=\w)(?:, ?{_ENDING}| \({_ENDING}\)| {WORD_CLASS}){{1,4}}(?=\s*(?:$|[,;\t|:=(])| [-–—] )"
    r"|(?<=^d(?:er|ie|as) (\w))(\w+), \1\w+"  # "der Baum, Bäume"
)
_EMPHASIS = re.compile(r"(?<![\w*`])(\*{1,3}|`|__)(?=[^\s_])([^*`]{1,200}?)(?<=\S)\1(?![\w*`])")
# "ladder (has rungs)" or "[ladder] (tools)", but not "friend(s)".
BRACKETED = re.compile(r"([^(\[:,;]++|\[[^\]]+\] ?)(?:(?<=[\s\]])|(?=.{6}))[(\[](.+)[)\]]\.?")


@dataclass
class Table:
    """A file as rows of cells, before its columns have roles."""

    format: str
    rows: list[Row] = field(default_factory=list)
    separator: str | None = None
    names: Sequence[str] = ()  # Of the columns, from the format or from a header.
    hand_typed: bool = True  # It may have titles, headings and a header, and bullets in its cells.
    is_sheet: bool = False  # It is a spreadsheet or a CSV, where a header is usual.
    is_document: bool = False  # Prose is expected around its list.
    all_words: bool = False  # Its lines are runs of words, and have no columns.
    header: bool | None = None  # Whether there is one, once that is settled.
    header_lines: set[int] = field(default_factory=set)  # The rows that a document marks as headers.
    bold: set[int] = field(default_factory=set)  # The lines that a document has wholly in bold.
    items: set[int] = field(default_factory=set)  # The lines that have a bullet or a number.
    depths: dict[int, int] = field(default_factory=dict)  # Of the indented lines. An item is one deeper.
    headings: dict[int, str] = field(default_factory=dict)  # By line. Each names the rows below it.
    skipped: list[Skipped] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)

    def skip(self, line: int, text: str, reason: str) -> None:
        self.skipped.append(Skipped(line, text, reason))

    def drop(self, lines: set[int], reason: str) -> None:
        """Leave out the rows on these lines."""
        for line, cells in self.rows:
            if line in lines:
                self.skip(line, " ".join(filled(cells)), reason)
        self.rows = [row for row in self.rows if row[0] not in lines]

    def column_name(self, number: int) -> str:
        return self.names[number].strip() if 0 <= number < len(self.names) else ""

    def make_headings(self, headings: dict[int, str]) -> None:
        """Turn the rows on these lines into headings."""
        self.headings |= headings
        self.rows = [row for row in self.rows if row[0] not in headings]

    def doubt_header(self, text: str) -> None:
        self.doubts.append(tr("“{text}” was taken for a header, and is not played.", text=quoted(text)))

    def doubt_split(self, text: str) -> None:
        self.doubts.append(tr("It is not certain where to split “{text}”.", text=quoted(text)))

    def doubt_played(self, text: str) -> None:
        self.doubts.append(tr("“{text}” is played, but it may be a header.", text=quoted(text)))

    def doubt_left_out(self, text: str) -> None:
        self.doubts.append(tr("“{text}” was not taken for a word, and is not played.", text=quoted(text)))


def reported(items: Sequence[T], start: float, end: float) -> Iterator[T]:
    """The same items. As many are taken, the reading's progress goes from `start` to `end`."""
    batch = 20_000
    for done in range(0, len(items), batch):
        if done:
            report(start + (end - start) * done / len(items))
        yield from items[done : done + batch]


def sample(items: Sequence[T]) -> list[T]:
    """Enough to judge by: the first items, the last, and some from all the way between."""
    if len(items) <= 1000:
        return list(items)
    return [*items[:500], *items[500 : -100 : len(items) // 400], *items[-100:]]


def share(test: Callable[[T], object], items: Sequence[T]) -> float:
    """What part of the items pass a test."""
    return sum(bool(test(item)) for item in items) / max(len(items), 1)


def filled(cells: Sequence[str]) -> list[str]:
    """The cells that are not blank, stripped."""
    return [text for cell in cells if (text := cell.strip())]


def column_of(rows: Sequence[Row], number: int) -> list[str]:
    """The cells of a column that are not blank."""
    return filled([cells[number] for _, cells in rows if number < len(cells)])


def quoted(text: str) -> str:
    """Enough of a text to know it by in a sentence."""
    return one_line(text[:60]) + "…" * (len(text) > 60)


def unmarked(cell: str) -> str:
    """Without its bullets or numbers."""
    return cell[marker.end() :] if (marker := MARKER.match(cell)) else cell


def without_emphasis(text: str) -> str:
    """Without the signs of Markdown, which a text copied from a chat has."""
    return _EMPHASIS.sub(r"\2", text) if "*" in text or "`" in text or "__" in text else text


def without_endings(text: str) -> str:
    return text if text.startswith("-") else _ENDINGS.sub(r"\2", text)  # "-ing, -ed" is a list of endings.


def cut_at_bracket(text: str) -> list[str]:
    """A word and what follows it in brackets; or the text whole."""
    found = BRACKETED.fullmatch(text)
    return [found[1].strip("[] "), found[2]] if found and has_letter(found[1]) else [text]


def mean_words(cells: Sequence[str]) -> float:
    return sum(len(cell.split()) for cell in cells) / max(len(cells), 1)


def is_sentence(text: str) -> bool:
    """Whether this reads as prose. A title, whose words have capitals, does not."""
    words = text.split()
    if len(words) < 3 or share(lambda word: word[0].isupper(), words) > 0.5:
        return text.endswith(("。", "？", "！"))
    return len(words) >= 7 or text.endswith((".", "!", "?", "…")) or (len(words) >= 5 and text[0].isupper())


def are_clues_of(texts: Sequence[str], words: Sequence[str]) -> bool:
    """Whether these texts are long enough to be the clues of the words."""
    return mean_words(texts) >= max(PHRASE, mean_words(words) + 1)


def are_short(texts: Sequence[str]) -> bool:
    """Whether these texts are short enough to be words to play, and not the parts of a clue."""
    return mean_words(texts) < 1.7


def have_more_capitals(tops: Sequence[str], others: Sequence[str]) -> bool:
    """Whether each top has a capital where the others have none, or is all capitals where they are not."""
    are_upper = all(map(str.isupper, tops))
    plainer = share(lambda text: text[:1].islower() or (are_upper and not text.isupper()), others)
    return all(top[:1].isupper() for top in tops) and plainer >= 0.8
