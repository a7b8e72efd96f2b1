"""What the user opens or pastes: its lists and their language, and how each stands to My lists."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from hangman_gui.model.errors import WordListError
from hangman_gui.model.requests import Stop, Stopped, never
from hangman_gui.model.storage.lists import MyList, checksum, short_name
from hangman_gui.model.words.catalogue import catalogue
from hangman_gui.model.words.entries import Choices, Entries, Skipped, Unreadable
from hangman_gui.model.words.languages import ENGLISH
from hangman_gui.model.words.list_file import Source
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


class FileToRead(NamedTuple):
    path: Path
    choices: Choices = Choices()
    split: bool | None = None  # Whether to make a list of each category or sheet. None: only of sheets.

    @property
    def has_content(self) -> bool:
        with suppress(OSError):
            return self.path.is_file() and self.path.stat().st_size > 0
        return False

    @classmethod
    def of(cls, made: MyList, source: Source) -> "FileToRead":
        """The file that a list was made from, as it was read, but with the keys that the list has now."""
        return cls(source.file, source.choices(made.keying), source.category is not None)

    @classmethod
    def as_last_read(cls, path: Path, mine: Sequence[MyList]) -> "FileToRead":
        for each in sorted(mine, key=lambda each: each.changed, reverse=True):
            if each.source and each.source.file == path.absolute():
                return cls.of(each, each.source)
        return cls(path.absolute())


class Standing(Enum):
    """How a file's list stands to My lists."""

    NEW = auto()
    KEPT = auto()  # It is there already.
    CHANGED = auto()  # The file has changed since it gave a list, which may be updated.
    EDITED = auto()  # The list that it gave has been edited, so it must not be replaced.


class Found(NamedTuple):
    """One list that a file gives."""

    words: WordList
    source: Source
    standing: Standing = Standing.NEW
    earlier: MyList | None = None


class OpenedFile(NamedTuple):
    file: FileToRead
    whole: Found
    parts: list[Found]  # A list for each category or sheet, if there are several.
    language: str | None

    @property
    def has_sheets(self) -> bool:
        """Whether its parts are sheets, of which `whole` is only one."""
        sheets = set(map(one_line, self.whole.words.reading.sheets))
        return bool(self.parts) and all(part.source.category in sheets for part in self.parts)

    @property
    def is_split(self) -> bool:
        return bool(self.parts) and (self.has_sheets if self.file.split is None else self.file.split)

    @property
    def chosen(self) -> list[Found]:
        return self.parts if self.is_split else [self.whole]

    @property
    def doubts(self) -> list[str]:
        return list(dict.fromkeys(doubt for words in self._readings for doubt in words.doubts))

    @property
    def skipped(self) -> list[Skipped]:
        """All that the chosen lists leave out."""
        skipped = [entry for words in self._readings for entry in words.skipped]
        if self.is_split and self.has_sheets:
            used = {part.source.category for part in self.parts}
            unused = (sheet for sheet in self.whole.words.reading.sheets if one_line(sheet) not in used)
            skipped += [Skipped(0, sheet, tr("a sheet with no list")) for sheet in unused]
        return skipped

    @property
    def _readings(self) -> list[WordList]:
        """Each sheet is read by itself, but categories are read together."""
        return [found.words for found in (self.chosen if self.has_sheets else [self.whole])]

    @property
    def proposed_language(self) -> str | None:
        """The one that its words seem to be in, if neither the file nor the user has said."""
        return self.language if self.file.choices.language is None and not self.whole.words.language else None

    @property
    def seems_foreign(self) -> bool:
        """Whether it may need other keys than English has."""
        return self.proposed_language not in (None, ENGLISH)

    def earlier(self, standing: Standing) -> list[MyList]:
        """Those of My lists to which the chosen lists stand so."""
        return [found.earlier for found in self.chosen if found.earlier and found.standing is standing]

    @property
    def needs_a_look(self) -> bool:
        """Whether there is a doubt that the user has not yet seen, or a choice to make."""
        if all(found.standing is Standing.KEPT for found in self.chosen):
            return not self.is_split and (self.has_sheets or self.file.choices.sheet is not None)
        return bool(self.parts or self.whole.words.doubts or self.whole.earlier or self.seems_foreign)


def open_file(file: FileToRead, mine: Sequence[MyList], stop: Stop) -> OpenedFile:
    """Read a file, and compare its lists with the user's. Raises WordListError."""
    path, choices, _ = file
    whole, parts, language = read_list(path, choices, stop)

    def found(words: WordList, category: str | None, among: Sequence[MyList]) -> Found:
        sheet = words.reading.sheet if category is None else choices.sheet
        settings = choices.encoding, choices.separator, choices.sheet, choices.header, choices.roles
        source = Source(
            str(path), *settings, category, None if sheet is None else str(sheet), checksum(words.text)
        )
        return _compared(Found(words.prepare(), source), among)

    lists = [found(part, name, mine) for name, part in parts.items()]
    if any(each.standing is not Standing.KEPT for each in lists):  # Then it is no mere copy of another file.
        own = [each for each in mine if each.source and each.source.file == path]
        lists = [found(part, name, own) for name, part in parts.items()]
    return OpenedFile(file, found(whole, None, mine), lists, language)


def _compared(found: Found, mine: Sequence[MyList]) -> Found:
    """Only a list of the same file, sheet and category can be updated. A namesake counts if it is equal."""
    words, source = found.words, found.source
    group = "" if source.category is None else short_name(source.file.stem)
    own = [each for each in mine if each.source and _is_same_place(each.source, source)]
    namesakes = [
        each
        for each in mine
        if each.name.startswith(short_name(words.name))
        and each.group.startswith(group)
        and each.keying == words.keying
    ]
    if same := next((each for each in own + namesakes if each.holds(words.text)), None):
        kept_source = same.source if same.source and same not in own else source
        return Found(words, kept_source, Standing.KEPT, same)
    if not own:
        return found
    latest = max(own, key=lambda each: each.changed)
    return Found(words, source, Standing.CHANGED if latest.is_as_read() else Standing.EDITED, latest)


def _is_same_place(old: Source, new: Source) -> bool:
    is_same_sheet = old.sheet_read == new.sheet_read or old.checksum is None  # Format 2 has neither.
    return (old.path, old.category) == (new.path, new.category) and is_same_sheet
