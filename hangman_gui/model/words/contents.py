"""What a file or a paste holds: its words, a list for each category or sheet, and their likely language."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from hangman_gui.model.errors import WordListError
from hangman_gui.model.requests import Stop, Stopped, never
from hangman_gui.model.words.catalogue import catalogue
from hangman_gui.model.words.entries import Choices, Entries, Unreadable
from hangman_gui.model.words.spelling import listed, one_line, without_article
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr

MOST_PARTS = 100  # A file with more categories or sheets is not offered a list for each.


class Contents(NamedTuple):
    words: WordList  # The whole file; of a workbook, one sheet.
    parts: dict[str, WordList]  # A list for each sheet of words, or else for each category; or none.
    language: str | None  # The one that the words seem to be in. It is only proposed.


def read_list(path: Path, choices: Choices, stop: Stop = never) -> Contents:
    """Read a file, ready to be played. Raises WordListError."""
    words, entries = WordList.read(path, choices)
    words.name = entries.name or one_line(path.stem)
    parts: Mapping[str, Entries] = entries.sheets
    if len(parts) < 2:
        parts = entries.by_category() if len(set(entries.categories)) <= MOST_PARTS else {}
    lists = {}
    for name, part in parts.items() if 1 < len(parts) <= MOST_PARTS else ():
        if stop():
            raise Stopped
        if own := WordList(part._replace(name=one_line(name) or words.name, keying=words.keying)):
            lists[own.name] = own
    language = words.language or entries.reading.language or likely_language(entries)
    return Contents(words.prepare(), lists if len(lists) > 1 else {}, language)


def pasted_list(text: str, stop: Stop = never) -> WordList:
    """The list in a pasted text. Raises WordListError."""
    from hangman_gui.model.words.reading.files import read_pasted

    try:
        words = WordList(read_pasted(text))
    except Unreadable as error:
        raise WordListError(str(error)) from None
    if not words:
        raise WordListError(tr("There are no words."))
    return words.prepare()


def likely_language(entries: Entries) -> str | None:
    """The language whose bundled list knows clearly the most of some entries."""
    some = [listed(text).removeprefix("to ") for text in entries.texts[:100] if text]
    if not re.search("[a-zа-я]", "".join(some)):  # The bundled lists have no other script, so none is loaded.
        return None
    lists = {entry.language: entry for entry in reversed(catalogue()) if not entry.topic}
    known = {}
    for language, entry in reversed(lists.items()):
        bare = [without_article(text, language) for text in some]
        known[language] = sum(map(entry.familiar_words().__contains__, bare)) / max(len(bare), 1)
        if known[language] > 0.8 and len(some) > 5:  # No other could clearly know more.
            return language
    best, second = sorted(known, key=known.__getitem__, reverse=True)[:2]
    return best if known[best] >= max(0.25, 1.5 * known[second]) else None
