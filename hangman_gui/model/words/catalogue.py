"""The lists that ship with the program: the rows of wordlists/catalogue.tsv, and the topics."""

import re
from dataclasses import dataclass, replace
from functools import cache

from hangman_gui.model.assets import asset
from hangman_gui.model.words.definitions import TABLE_FILE, TABLE_LANGUAGES, row_numbers, rows
from hangman_gui.model.words.languages import ENGLISH, base_code, language_name
from hangman_gui.model.words.spelling import Keying
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import current, tr, trc

_COMMON_SHARE = 0.4  # Of a list in order of frequency, the part that counts as common.


@dataclass(frozen=True)
class BundledList:
    """A list that ships with the program, unread, and what the rules need to know of it."""

    id: str
    language: str
    topic: str | None  # None for a general list. A topic is small: deal it the lengths that hold most words.
    file: str
    fair_lengths: range | None  # Shorter words can hardly be won with five lives, and longer hardly lost.
    common_id: str | None  # None if the familiar list is in order of frequency.
    familiar_id: str
    wordiff_id: str  # The list of this language that is best for Wordiff.
    locales: tuple[str, ...]  # Where it is the first list.

    @property
    def title(self) -> str:
        """Its name among the lists of its language."""
        if self.topic:
            return topic_names()[self.topic]
        return {
            "everyday.txt": trc("word list", "Everyday"),
            "everyday-gb.txt": trc("word list", "British Everyday"),
            TABLE_FILE: trc("word list", "First words"),
            "common.txt": trc("word list", "Common"),
            "large.txt": trc("word list", "Large"),
            "classroom.txt": trc("word list", "Classroom example"),
        }[self.file]

    @property
    def name(self) -> str:
        """Its name among all lists, which says its language unless that is the interface's."""
        if self.language == current():
            return self.title
        return tr("{list} ({language})", list=self.title, language=language_name(self.language))

    def load(self) -> WordList:
        words = _read(self)
        words.name = self.name  # The interface's language may have changed since it was read.
        return words

    def familiar_words(self) -> WordList:
        """The words of its language that most people know."""
        return bundled(self.familiar_id)

    def common_words(self) -> WordList:
        """The words of its language that everyone knows."""
        return bundled(self.common_id) if self.common_id else _most_frequent(self.familiar_id)


def topic_names() -> dict[str, str]:
    return {
        "animals": tr("Animals"),
        "body": tr("The body"),
        "clothes": tr("Clothes"),
        "countries": tr("Countries"),
        "food": tr("Food"),
        "home": tr("Home"),
        "jobs": tr("Jobs"),
        "sports": tr("Sports"),
        "transport": tr("Transport"),
    }


def catalogue() -> tuple[BundledList, ...]:
    """The bundled lists, unread: the general ones, and then the topics."""
    return (*_general_lists().values(), *_topic_lists().values())


def find_bundled(list_id: str) -> BundledList | None:
    """The catalogue's entry for an id, or None if it is that of a user's list."""
    return _general_lists().get(list_id) or _topic_lists().get(list_id)


def bundled(list_id: str) -> WordList:
    if entry := find_bundled(list_id):
        return entry.load()
    raise KeyError(list_id)


def default_list(locale_name: str = ENGLISH, game: str = "hangman") -> str:
    """The id of the list on which "hangman" or "wordiff" first starts, for a locale such as "pt_BR"."""
    by_locale = {locale: entry for entry in _general_lists().values() for locale in entry.locales}
    exact = re.split("[.@]", locale_name)[0].replace("-", "_")
    entry = by_locale.get(exact) or by_locale.get(base_code(locale_name)) or by_locale[ENGLISH]
    return entry.wordiff_id if game == "wordiff" else entry.id


@cache
def _general_lists() -> dict[str, BundledList]:
    entries = {}
    for line in asset("wordlists/catalogue.tsv").read_text("utf-8").splitlines()[1:]:
        cells = ("" if cell == "-" else cell for cell in line.split("\t"))
        list_id, language, file, lengths, common, familiar, wordiff, locales = cells
        shortest, _, longest = lengths.partition("-")
        fair = range(int(shortest), int(longest) + 1) if lengths else None
        entries[list_id] = BundledList(
            list_id, language, None, file, fair, common or None, familiar, wordiff, tuple(locales.split())
        )
    return entries


@cache
def _topic_lists() -> dict[str, BundledList]:
    """A topic shares the vocabularies of its language's Everyday list."""
    usual = {entry.language: entry for entry in _general_lists().values() if entry.language in entry.locales}
    entries = (
        replace(
            usual[code], id=f"{code}-{topic}", topic=topic, file=TABLE_FILE, fair_lengths=None, locales=()
        )
        for code in TABLE_LANGUAGES
        for topic in topic_names()
    )
    return {entry.id: entry for entry in entries}


@cache
def _read(entry: BundledList) -> WordList:
    if entry.file == TABLE_FILE:
        text = "\n".join(sorted(rows(entry.language)[n].spelling for n in row_numbers(entry.id).values()))
    else:
        text = asset(f"wordlists/{entry.language}/{entry.file}").read_text("utf-8")
    return WordList.from_text(text, entry.name, Keying(language=entry.language), entry.id)


@cache
def _most_frequent(list_id: str) -> WordList:
    words = bundled(list_id)
    first = words.text.split("\n")[: round(len(words) * _COMMON_SHARE)]
    return WordList(first, language=words.language)
