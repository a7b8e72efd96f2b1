"""Writing a word whole: what is asked for, whether it was spelt right, and where it went wrong."""

import re
from difflib import SequenceMatcher
from itertools import zip_longest

from hangman_gui import translation
from hangman_gui.model.words import meanings
from hangman_gui.model.words.entries import can_be_word
from hangman_gui.model.words.languages import LANGUAGES, base_code, language_of
from hangman_gui.model.words.spelling import Keying, in_keys, listed, without_article, without_marks
from hangman_gui.model.words.wordlist import WordList

LONGEST_TRANSLATION = 3  # In words. A longer clue is a definition.
SAMPLE = 10  # The words that tell whether a list has translations.


def as_written(text: str, language: str | None) -> str:
    """The form that is compared. Accents and apostrophes count; capitals and a sentence's stops do not."""
    text = without_marks(listed(re.sub("[.,!?¿¡…]", "", text), language))
    # The on-screen keys write Hangul by its letters.
    return in_keys(text, Keying(language=language)) if language_of(language).syllables else text


def bare(text: str, language: str | None) -> str:
    """`as_written`, without an article or the "to" of an English verb."""
    return without_article(as_written(text, language), language).removeprefix("to ")


def translations(words: WordList, word: str) -> tuple[str, ...]:
    """The translations that a word's meaning lists, as in "big, large (of things)". A definition has none."""
    if not words.own_clue(word) and base_code(words.dictionary) == translation.current():
        return ()
    meaning = re.sub(r"\(.*?\)", "", meanings.meaning(words, word) or "")
    found = [part.split() for part in re.split("[,;/]", meaning) if part.strip()]
    if re.search("[_:]", meaning) or any(len(part) > LONGEST_TRANSLATION for part in found):
        return ()
    return tuple(filter(can_be_word, map(" ".join, found)))


def has_translations(words: WordList) -> bool:
    """Whether most of its first words have one."""
    lines = words.text[:5000].split("\n")[:SAMPLE]
    firsts = [words.listed(line.partition("\t")[0]) for line in lines]
    return 2 * sum(bool(translations(words, word)) for word in firsts) > len(firsts)


def list_of_one(text: str) -> WordList:
    """A translation as a list to play on, with the keys of the interface's language or another that fits."""
    for language in translation.current(), "en", *LANGUAGES:
        if (alone := WordList([text], language=language)).keys == WordList([], language=language).keys:
            return alone
    return WordList([text])


def aligned(typed: str, right: str) -> list[tuple[str, str]]:
    """The two spellings letter against letter, with the fewest differences. A gap is an empty string."""
    in_place, shifted = list(zip_longest(typed, right, fillvalue="")), list[tuple[str, str]]()
    for _, start, end, right_start, right_end in SequenceMatcher(None, typed, right).get_opcodes():
        shifted += zip_longest(typed[start:end], right[right_start:right_end], fillvalue="")
    return min(in_place, shifted, key=lambda pairs: sum(one != other for one, other in pairs))
