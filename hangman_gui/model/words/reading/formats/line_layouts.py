"""The ways in which the lines of a text hold words and clues, where no tab or bar parts them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from hangman_gui.model.words.reading.cells import (
    BRACKETED,
    COMMA,
    PHRASE,
    WORD_CLASS,
    are_clues_of,
    mean_words,
    unmarked,
)
from hangman_gui.model.words.reading.column_names import is_word_run
from hangman_gui.model.words.reading.formats import delimited
from hangman_gui.model.words.reading.table import sample
from hangman_gui.model.words.spelling import has_letter, is_letter

PAIR = re.compile(rf"[:：]|\s[-–=]\s|—| (?={WORD_CLASS} \w)")
_COUNT_LAST = re.compile(r"(?<=[^\s,;])[\s,;]+\(?\d[\d.,]{0,20}%?\)?$")
_CODE_FIRST = re.compile(r"^(\d[\d.,]*|[A-Za-z]{1,2}-?\d+)\s+")
_NEXT_NUMBER = re.compile(r"\s\d+[.)]\s*(?=\D)")
_QUOTED = re.compile(r'^"(.*)"$')
_GAP = re.compile(r" {2,}")
_SIGN = re.compile(r"\t| ?[-!#$%&*+,/:;<=>@\\^|~–—→⇒•§：；，]+ ?| ?(?:\.{3,}|…+) ?(?=\w)")
_IN_WORDS = {"-", "/", "&", "+", "!", "–", "#", "*", "@", "$", "%"}  # These part only a word and a phrase.


class Layout(NamedTuple):
    """How to cut a line into cells."""

    cut: Callable[[str], list[str]]
    separator: str | None = None
    all_words: bool = False  # Every cell is a word, after the heading that may lead the line.
    is_guess: bool = False


def _cut_at_commas(line: str) -> list[str]:
    cells = [unmarked(cell).strip().strip('"“”') for cell in COMMA.split(line)]
    return [cell[1:-1] if cell[:1] == "'" == cell[-1] and len(cell) > 3 else cell for cell in cells]


def _cut_at_count(line: str) -> list[str]:
    return [line[: count.start()], count[0]] if (count := _COUNT_LAST.search(line)) else [line]


_PAIRS = Layout(lambda line: [cell.strip() for cell in PAIR.split(line, 1)])
COUNTED = Layout(_cut_at_count)  # "cat 5120"
_COMMAS = Layout(_cut_at_commas, ",", all_words=True)
_SPACES = Layout(str.split, " ", all_words=True)
_RANKED = Layout(lambda line: _CODE_FIRST.split(line)[1:] or ["", line])  # "5120 cat"
_ALIGNED = Layout(_GAP.split)  # "cat     purrs"
_NUMBERED = Layout(_NEXT_NUMBER.split, all_words=True)  # "1. cat    4. pig"
_PLAIN = Layout(lambda line: [line if line.isalpha() else _QUOTED.sub(r"\1", line.partition(" # ")[0])])


def layout_of(lines: Sequence[str], marked: bool) -> Layout:
    """The layout that these lines share. `marked` says that they had bullets or numbers."""
    lines = [line[:5000] for line in sample(lines) if has_letter(line)]
    if len(lines) == 1:
        return _layout_of_one(lines[0], marked)

    def share(test: Callable[[str], object]) -> float:
        return sum(not line.isalpha() and bool(test(line)) for line in lines) / max(len(lines), 1)

    if share(BRACKETED.fullmatch) > 0.8:
        return _PLAIN
    if own := _custom_sign_layout(lines):
        return own
    explained = share(lambda line: "".join(_PAIRS.cut(line)[1:])[:1].islower())
    if share(PAIR.search) > 0.8 or (explained >= 0.5 and explained * len(lines) > 1):  # Some lack a clue.
        return _PAIRS
    if share(_COUNT_LAST.search) == 1 and not any(COMMA.search(_cut_at_count(line)[0]) for line in lines):
        return COUNTED
    if share(_CODE_FIRST.match) == 1:
        return _RANKED
    # The odd name has a comma of its own, and so may a hint in brackets.
    if lines and 2 * len(COMMA.findall(re.sub(r"\([^()]*\)", "", "".join(lines)))) >= len(lines):
        return _comma_layout(lines)
    if marked and share(_NEXT_NUMBER.search) > 0.5:
        return _NUMBERED
    return _ALIGNED if share(_GAP.search) > 0.8 else _PLAIN


def _layout_of_one(line: str, marked: bool) -> Layout:
    lead, *rest = _PAIRS.cut(line)
    if rest and not re.search(r"\d", lead) and not COMMA.search(lead) and _is_clue(lead, rest[0]):
        return Layout(_PAIRS.cut, is_guess=True)
    if BRACKETED.fullmatch(line):
        return _PLAIN
    if COMMA.search(line):
        return _COMMAS
    if marked:
        return _NUMBERED
    return _SPACES._replace(is_guess=1 < len(line.split()) < 5 or line.endswith("."))


def _is_clue(word: str, text: str) -> bool:
    """Whether a lone line, "word: text", is a word and its clue, and not a heading and its words."""
    may_be_words = COMMA.search(text) or is_word_run(text)
    return mean_words(COMMA.split(text)) > 1.5 and (word.islower() or not may_be_words)


def _custom_sign_layout(lines: Sequence[str]) -> Layout | None:
    """Pairs parted by a sign that the writer chose, as Quizlet allows: the first that most lines have."""
    found = [_SIGN.findall(line, 1) for line in lines]
    counts = Counter(sign for signs in found for sign in {sign.strip() for sign in signs})
    common = {sign for sign, count in counts.items() if count > 0.8 * len(lines)}
    for sign in dict.fromkeys(sign for signs in found for sign in signs if sign.strip() in common):
        bare = sign.strip()
        if bare in (":", "：") or PAIR.fullmatch(sign) or COMMA.fullmatch(bare):
            return None
        words, clues = zip(*(line.split(bare, 1) for line in lines if bare in line), strict=True)
        if not all(map(has_letter, clues)):
            continue
        if bare not in _IN_WORDS:
            return _pairs(bare, is_guess=False)
        if sign == " / " or are_clues_of(clues, words):
            return _pairs(sign, is_guess=True)
    return None


def _pairs(sign: str, is_guess: bool) -> Layout:
    def cut(line: str) -> list[str]:
        return [_QUOTED.sub(r"\1", cell.strip()) for cell in line.split(sign, 1)]

    return Layout(cut, sign, is_guess=is_guess)


def _comma_layout(lines: Sequence[str]) -> Layout:
    """Commas part words, unless the lines are pairs or the rows of a table."""
    sign = delimited.likeliest_separator(lines, ",;，；")
    rows = [cells for _, cells in delimited.rows(lines, sign)]
    parted = [cells for cells in rows if len(cells) > 1 and cells[1].strip()]
    if len(parted) < 0.6 * len(rows) or len(rows) < 2:
        return _COMMAS
    width = Counter(map(len, parted)).most_common(1)[0][0]
    columns = [[cells[n] for cells in parted if n < len(cells)] for n in range(min(width, 20))]
    is_even = all(len(cells) == width for cells in parted)
    tight = [len(re.findall(f"{sign}(?! )", line)) for line in lines]
    if is_even and width > 2 and any(mean_words(c) >= PHRASE or not any(map(has_letter, c)) for c in columns):
        return Layout(lambda line: delimited.rows([line], sign)[0][1], sign)
    explains = are_clues_of(columns[1], columns[0])
    if explains or (len(parted) > 2 and sum(count == 1 for count in tight) > 0.8 * len(rows)):
        return _pairs(sign, is_guess=not explains)
    may_be_columns = is_even and (width == 2 or (width < 5 and len(parted) > 2))
    return _COMMAS._replace(separator=sign, is_guess=may_be_columns)


def cards_in(line: str, separator: str | None) -> tuple[str, list[list[str]]] | None:
    """The separator and the cards of Quizlet's export on one line, such as "cat,purrs;dog,barks"."""
    has_dash = " - " in line  # Then a hyphen without spaces is part of a word.
    signs = [sign.strip(" ") for sign in _SIGN.findall(line, 1, 20_000) if sign != "-" or not has_dash]
    common = [sign for sign, count in Counter(signs).most_common(4)]
    for inner in [separator] if separator else [sign for sign in dict.fromkeys(signs) if sign in common]:
        inner = " - " if inner == "-" and has_dash else inner
        for outer in sorted((s for s in common if s not in {*_IN_WORDS, "\t"}), key=lambda sign: sign != ";"):
            pieces = [piece for piece in line.split(outer) if piece.strip()]
            if sum(inner in piece for piece in pieces) < max(2, 0.7 * len(pieces)) or inner not in pieces[0]:
                continue
            cards: list[list[str]] = []
            for piece in pieces:
                if inner in piece:
                    cards.append(piece.split(inner, 1))
                else:  # The sign was part of the clue.
                    cards[-1][1] += outer + piece
            is_weak = inner in _IN_WORDS or (COMMA.match(inner) and inner + " " in line)
            if not is_weak or mean_words([clue for _, clue in cards]) >= 2:
                return inner, cards
    return None


def has_only_words(text: str) -> bool:
    """One word a line and nothing else, as in a system dictionary: no line needs a look of its own."""
    signs = {char for char in set(text) if not is_letter(char)}
    return signs <= set("\r\n'’-.&") and not re.search("[\r\n]-", "\n" + text)
