"""What a file or a paste holds: its words, a list for each category or sheet, and their likely language."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hangman_gui.model.cancellation import Stop, never
from hangman_gui.model.errors import WordListError
from hangman_gui.model.words.entries import Choices, Unreadable
from hangman_gui.model.words.reading.files import name_of, read_file, read_pasted, read_words
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr


class Contents(NamedTuple):
    """What a file holds."""

    words: WordList
    parts: dict[str, WordList]
    language: str | None


def read_list(path: Path, choices: Choices, stop: Stop = never) -> Contents:
    entries = read_words(path, choices)
    if entries.name == name_of(path):
        entries = entries._replace(name=path.stem)
    parts = entries.by_category()
    if len(entries.reading.sheets) > 1 and choices.sheet is None:
        parts = {name: read_file(path, choices._replace(sheet=name)) for name in entries.reading.sheets}
    lists = {
        name or path.stem: words
        for name, part in parts.items()
        if (words := WordList(part._replace(name=name or path.stem, keying=entries.keying)))
    }
    return Contents(WordList(entries).prepare(), lists if 1 < len(lists) <= 100 else {}, None)


def pasted_list(text: str, stop: Stop = never) -> WordList:
    with suppress(Unreadable):
        if words := WordList(read_pasted(text)):
            return words.prepare()
    raise WordListError(tr("There are no words."))
