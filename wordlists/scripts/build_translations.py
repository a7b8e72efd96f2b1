"""Translate the rest of each Everyday list into the languages with which it shares a dictionary.

The first words have their own translations, and English is in definitions.zip.
"""

import re
from functools import cache

from build_languages import LANGUAGES, translations
from files import read_definitions, read_list, write_dictionary
from first_words import table

CODES = {"en": "eng"} | {language: code for language, (code, _) in LANGUAGES.items()}
SAME_SENSE = 3  # How much more a translation weighs if it has the same English meaning as the word.


@cache
def fit_words(language: str) -> set[str]:
    """The words that the program may offer."""
    return {word.lower() for word in read_list(language, "large")} - set(read_list(language, "unfit"))


@cache
def english_meanings(language: str) -> dict[str, set[str]]:
    """The English words for each word of the language's dictionary, by the word in lower case."""
    found = {}
    for word, entry in read_definitions(language).items():
        english = table()[int(entry[1:])].names["en"].word if entry.startswith("#") else entry.split("\t")[0]
        found[word] = (
            {word} if language == "en" else {text.removeprefix("to ") for text in english.split(", ")}
        )
    return found


def translation(word: str, source: str, target: str) -> str:
    """The dictionaries' best translation, or nothing if that is rare or unfit."""
    sense = english_meanings(source).get(word.lower(), set())
    weights = {
        text: weight * (SAME_SENSE if sense & english_meanings(target).get(text.lower(), set()) else 1)
        for text, weight in translations(CODES[source], CODES[target]).get(word, {}).items()
    }
    best = min(weights, key=lambda text: (-weights[text], text), default="")
    return best if fit_words(target).issuperset(re.split("[ -]", best.lower())) else ""


def build(source: str) -> None:
    definitions = read_definitions(source)
    words = [word for word in read_list(source, "everyday") if definitions.get(word.lower(), "#")[0] != "#"]
    entries = {
        f"{word.lower()} {target}": text
        for target in LANGUAGES
        for word in words
        if (text := translation(word, source, target))
    }
    write_dictionary(source, "translations", entries)


if __name__ == "__main__":
    for language in CODES:
        build(language)
