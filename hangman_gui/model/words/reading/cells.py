"""What the text of a cell can look like."""

import re
from collections.abc import Sequence

_BULLET = r"[-*+–—>]\s+(?:\[[ xX]\]\s+)?|[•◦▪‣·・●○■□☐✓➢\uf0b7]\s*|[o§]\t"
_NUMBERING = r"\(?\d+[.)．、）]+(?![.)\d])\s*|\(?(?:[a-zA-Z]|[ivx]+)(?:\)\s+|\.\t)"
# What begins an item of a list: up to three bullets or numbers.
MARKER = re.compile(rf"\s*+(?:(?:{_BULLET}|{_NUMBERING})(?=\S)){{1,3}}")
# How a dictionary gives a plural or a feminine: "die Katze, -n", "das Haus, ¨-er", "bueno (-a)".
_ENDING = r"(?:[¨\"]?[-–~⸚][¨\"]?|¨)(?:\([^\W\d]{1,2}\))?[^\W\d]{0,6}"
WORD_CLASS = r"\((?:[nvmf]|adj|adv|prep|noun|verb|adjective|adverb)\.?\)"
ENDINGS = re.compile(
    rf"(?<=\w)(?:, ?{_ENDING}| \({_ENDING}\)| {WORD_CLASS}){{1,4}}(?=\s*(?:$|[,;\t|:=(])| [-–—] )"
    r"|(?<=^d(?:er|ie|as) (\w))(\w+), \1\w+"  # "der Baum, Bäume"
)
# "ladder (has rungs)" or "[ladder] (tools)", but not "friend(s)".
BRACKETED = re.compile(r"([^(\[:,;]++|\[[^\]]+\] ?)(?:(?<=[\s\]])|(?=.{6}))[(\[](.+)[)\]]\.?")
COMMA = re.compile("[,;，；、،؛]")
PHRASE = 2.5  # Cells with this many words, on average, are phrases: likelier clues than words.


def unmarked(cell: str) -> str:
    """Without its bullets or numbers."""
    return cell[marker.end() :] if (marker := MARKER.match(cell)) else cell


def without_endings(text: str) -> str:
    return text if text.startswith("-") else ENDINGS.sub(r"\2", text)  # "-ing, -ed" is a list of endings.


def mean_words(cells: Sequence[str]) -> float:
    return sum(len(cell.split()) for cell in cells) / max(len(cells), 1)


def is_sentence(text: str) -> bool:
    """Whether this reads as prose. A title, whose words have capitals, does not."""
    words = text.split()
    if len(words) < 3 or sum(word[0].isupper() for word in words) * 2 > len(words):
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
    plainer = sum(text[:1].islower() or (are_upper and not text.isupper()) for text in others)
    return all(top[:1].isupper() for top in tops) and plainer >= 0.8 * len(others) > 0
