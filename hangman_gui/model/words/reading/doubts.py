"""The sentences that name a guess, and the signs in a file's words that it was misread."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from hangman_gui.model.words.entries import Skipped, can_be_word
from hangman_gui.model.words.reading.cells import is_sentence
from hangman_gui.model.words.reading.column_names import SMALL_WORDS
from hangman_gui.model.words.reading.table import sample
from hangman_gui.model.words.spelling import one_line
from hangman_gui.translation import tr

_CODE = re.compile(r"[{}<>\\\[\]@$]|://|\w\(\)|[;(]$|^//|^/\*|\w=[\"']| = |\ufffd|Ã[\x80-\xbf]")
_SEPARATOR = re.compile(r"[\t|;,=/(*]|: | [-–—] ")
_OTHER_SCRIPT = r"[^\W\0-\u036f\u1e00-\u1eff]"
_TWO_SCRIPTS = re.compile(rf"[a-z] +{_OTHER_SCRIPT}|{_OTHER_SCRIPT} +[A-Za-z]")  # "cat кошка"


def doubts_about(texts: Sequence[str], skipped: Sequence[Skipped]) -> Iterator[str]:
    """The doubts that the finished entries raise, whatever their format."""
    some = [text[:200] for text in sample(texts) if text]
    instructions = (one for one, two in pairwise(some) if _is_instruction(one) and _is_instruction(two))
    if sentence := next(filter(is_sentence, some), None) or next(instructions, None):
        yield tr("Some entries look like sentences, such as “{text}”.", text=quoted(sentence))
    elif code := next(filter(_CODE.search, some), None):
        yield tr("Some entries look like code, such as “{text}”.", text=quoted(code))
    elif unsplit := _unsplit_entries(some):
        yield tr("“{text}” is played whole, but it may hold more than one thing.", text=quoted(unsplit[0]))
    many_are_unusable = sum(not can_be_word(text) for text in some) > max(1, len(some) / 5)
    many_repeat = len(some) - len(set(some)) > max(2, len(some) / 2)
    if many_are_unusable or many_repeat or len(skipped) > max(3, len(texts)):
        yield tr("Much of the file was left out.")


def quoted(text: str) -> str:
    return one_line(text[:60])


def split_doubt(text: str) -> str:
    return tr("It is not certain where to split “{text}”.", text=quoted(text))


def heading_doubt(text: str) -> str:
    return tr("“{text}” was taken for a heading, and is not played.", text=quoted(text))


def header_doubt(text: str) -> str:
    return tr("“{text}” is played, but it may be a header.", text=quoted(text))


def _is_instruction(text: str) -> bool:
    """Like "Read each word": three words or more, of which only the first has a capital."""
    return text.count(" ") > 1 and text[0].isupper() and text[1:].islower()


def _unsplit_entries(texts: Sequence[str]) -> list[str]:
    """The entries with a separator, a hyphen, many words or two scripts, if they are too many for chance."""
    signed = list(filter(_SEPARATOR.search, texts))
    hyphened = [text for text in texts if text.strip("-").count("-") == 1]  # "perro-dog"
    runs = [text for text in texts if text.count(" ") > 1 and not text.istitle()]
    if 5 * sum(text.partition(" ")[0].lower() in SMALL_WORDS for text in runs) >= len(runs):
        runs = []  # They are sayings, like "a piece of cake".
    mixed = list(filter(_TWO_SCRIPTS.search, texts))
    shares = (signed, 0.05), (hyphened, 0.85), (runs, 0.5), (mixed, 0.5)
    return next((found for found, share in shares if len(found) >= share * len(texts)), [])
