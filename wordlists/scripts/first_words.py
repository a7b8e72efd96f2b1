"""Read the table of first words: the files in rules/first-words/, and the countries of Unicode CLDR.

wordlists/README.md gives the files' format.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from files import WORDLISTS, rule_lines

from hangman_gui.model.words.spelling import tidy

LANGUAGES = ("en", "es", "fr", "de", "it", "pt", "nl", "pl", "ru")
CLDR = Path("/usr/share/unicode/cldr/common")
COUNTRIES = "countries"


@dataclass(frozen=True)
class Name:
    """What one language calls a thing, and how it defines it."""

    article: str
    word: str  # Empty if the language has no word of its own for it.
    definition: str
    is_usual: bool  # Whether this is what the word most often means.


@dataclass(frozen=True)
class Row:
    """One thing, in one sense."""

    group: str  # The name of its file, which may be that of a topic.
    picture: str
    names: dict[str, Name]


@cache
def table() -> list[Row]:
    groups = sorted(path.stem for path in (WORDLISTS / "rules/first-words").glob("*.txt"))
    return [*(row for group in groups for row in _written_rows(group)), *_countries()]


def first_words(language: str) -> list[str]:
    """The language's first words that are single words, which its Everyday list holds too."""
    words = (row.names[language].word for row in table() if row.group != COUNTRIES)
    return [word for word in dict.fromkeys(words) if word.isalpha()]


def usual_rows(language: str) -> dict[str, int]:
    """The number of the row that has a word's usual sense, by the word in lower case."""
    found: dict[str, int] = {}
    for number, row in enumerate(table()):
        name = row.names[language]
        if name.word and name.is_usual and found.setdefault(name.word.lower(), number) != number:
            raise ValueError(f"The {language} word {name.word!r} has two rows. Mark all but one with *.")
    return found


def with_rows(language: str, definitions: dict[str, str]) -> dict[str, str]:
    """A dictionary in which a word points to its row, unless it has a more usual sense of its own."""
    countries = {
        row.names[language].word.lower(): n for n, row in enumerate(table()) if row.group == COUNTRIES
    }
    rarer = {row.names[language].word.lower(): n for n, row in enumerate(table()) if row.group != COUNTRIES}
    fallbacks = {word: f"#{number}" for word, number in (countries | rarer).items() if word}
    return fallbacks | definitions | {word: f"#{number}" for word, number in usual_rows(language).items()}


def _written_rows(group: str) -> Iterator[Row]:
    lines = rule_lines("first-words", group)
    for start in range(0, len(lines), len(LANGUAGES) + 1):
        picture, *cells = lines[start : start + len(LANGUAGES) + 1]
        names = {
            language: Name(article, word.strip("*-"), definition, not word.endswith("*"))
            for language, article, word, definition in (cell.split("|") for cell in cells)
        }
        if tuple(names) != LANGUAGES:
            raise ValueError(f"In {group}, the row of {cells[0]} does not have each language in order.")
        yield Row(group, picture.strip("[]"), names)


def _countries() -> Iterator[Row]:
    """The members of the United Nations, each defined by its part of the world."""
    groups = ElementTree.parse(CLDR / "supplemental/supplementalData.xml").findall("territoryContainment/*")
    [members] = (group.attrib["contains"].split() for group in groups if group.attrib["type"] == "UN")
    regions = {
        code: group.attrib["type"]
        for group in groups
        if group.attrib.keys() == {"type", "contains"}
        for code in group.attrib["contains"].split()
    }
    definitions = _by_code("regions")
    for code in members:
        texts = definitions[regions[code]]
        names = {key: Name("", _place_names(key)[code], text, False) for key, text in texts.items()}
        yield Row(COUNTRIES, "", names)


@cache
def _place_names(language: str) -> dict[str, str]:
    """CLDR's names of countries by their codes, but for those that our rules replace."""
    places = ElementTree.parse(CLDR / f"main/{language}.xml").iterfind("localeDisplayNames/territories/*")
    names = {place.attrib["type"]: place.text or "" for place in places if "alt" not in place.attrib}
    names |= {code: ours[language] for code, ours in _by_code("names").items() if ours[language] != "-"}
    return {code: tidy(re.sub(r" \(.*\)", "", name)) for code, name in names.items()}


def _by_code(name: str) -> dict[str, dict[str, str]]:
    """The cells of rules/countries/NAME.txt, by CLDR's code and by language."""
    lines = (line.split("|") for line in rule_lines(COUNTRIES, name))
    return {
        code: dict(zip(LANGUAGES, cells, strict=True)) for codes, *cells in lines for code in codes.split()
    }
