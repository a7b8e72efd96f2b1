"""My lists: the user's word lists, each a file in the data folder. docs/formats.md has the format."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from hangman_gui.model.part_files import remove_abandoned_parts, write_whole
from hangman_gui.model.storage.damaged_files import Warn, from_newer_release, set_aside
from hangman_gui.model.storage.unsaved import Unsaved
from hangman_gui.model.words.catalogue import catalogue
from hangman_gui.model.words.list_file import NewerFormat, format_list, parse_list, source_in
from hangman_gui.model.words.source_file import Source
from hangman_gui.model.words.spelling import Keying, has_letter, one_line
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr

LONGEST_NAME = 60
HEAD = 8192  # The characters that are read of each list at the start. Its header must fit in half.


class StoredList(NamedTuple):
    """A list as it is kept: the arguments of `WordList.from_text`."""

    text: str
    name: str
    keying: Keying
    list_id: str

    @classmethod
    def of(cls, words: WordList) -> "StoredList":
        return cls(words.text, words.name, words.keying, words.list_id)

    def has_words_of(self, other: "StoredList") -> bool:
        return (self.text, self.keying) == (other.text, other.keying)


class MyLists:
    """A list that can't be written is kept in memory, and `unsaved` tries again."""

    def __init__(self, folder: Path, warn: Warn, unsaved: Unsaved | None = None) -> None:
        self._folder, self._warn = folder, warn
        self._unsaved = Unsaved() if unsaved is None else unsaved
        self._names: dict[str, str] = {}
        self._sources: dict[str, str] = {}  # Encoded.
        self._unwritten: dict[str, StoredList] = {}
        self._as_read: dict[str, int] = {}  # A hash of each list as it was last read or written here.
        self._scan()
        remove_abandoned_parts(folder)

    def names(self) -> dict[str, str]:
        return dict(sorted(self._names.items(), key=lambda item: natural_order(item[1])))

    def __contains__(self, list_id: str) -> bool:
        return list_id in self._names

    def get(self, list_id: str) -> StoredList | None:
        if list_id not in self._names:
            return None
        if stored := self._unwritten.get(list_id) or self._read(self._path(list_id)):
            self._as_read[list_id] = hash(stored)
        return stored

    def is_saved(self, list_id: str) -> bool:
        return self._path(list_id) not in self._unsaved

    def source_of(self, list_id: str) -> Source | None:
        return Source.decode(self._sources.get(list_id, ""))

    def made_from(self, path: Path) -> list[str]:
        """The ids of the lists that a file became; or else of its namesake, if that has no other file."""
        self._scan()  # Another copy of the program may have opened it.
        sources = {list_id: self.source_of(list_id) for list_id in self.names()}
        return [list_id for list_id, source in sources.items() if source and source.path == path] or [
            list_id
            for list_id, source in sources.items()
            if self._names[list_id] == _short_name(path.stem) and not (source and source.has_content)
        ]

    def twin_of(self, stored: StoredList) -> StoredList | None:
        """A list with the same words and keys, and the same name but for a number after it."""
        wanted = _short_name(stored.name)
        namesakes = (self.get(list_id) for list_id, name in self.names().items() if name.startswith(wanted))
        return next((twin for twin in namesakes if twin and twin.has_words_of(stored)), None)

    def put(self, stored: StoredList, source: Source | None = None) -> StoredList:
        """Store a list whole. It comes back with an id and a name of its own, if it needed them."""
        list_id, expected = stored.list_id, self._as_read.get(stored.list_id)
        if not (before := self.get(list_id)) or hash(before) != expected:
            list_id = os.urandom(6).hex()  # It is new, or another copy of the program has changed it.
        return self.put_back(stored._replace(list_id=list_id), source)

    def put_back(self, stored: StoredList, source: Source | None) -> StoredList:
        """Store a list under the id that it has, by which its games and results know it."""
        list_id = stored.list_id
        taken = {name for other, name in self._names.items() if other != list_id}
        taken.update(entry.name for entry in catalogue() if not entry.topic)
        wanted = _short_name(stored.name)
        numbered = (f"{wanted} {number}" if number > 1 else wanted for number in count(1))
        stored = stored._replace(name=next(name for name in numbered if name not in taken))
        self._names[list_id], self._as_read[list_id] = stored.name, hash(stored)
        if source and len(encoded := source.encode()) < HEAD // 2:
            self._sources[list_id] = encoded
        self._unwritten[list_id] = stored
        self._unsaved.write(self._path(list_id), lambda: self._write(stored))
        return stored

    def remove(self, list_id: str) -> None:
        self._names.pop(list_id, None)
        self._unwritten.pop(list_id, None)
        path = self._path(list_id)
        self._unsaved.write(path, lambda: path.unlink(missing_ok=True))

    def _scan(self) -> None:
        with suppress(OSError):
            for path in self._folder.glob("*.txt"):
                if path.stem not in self._names and path not in self._unsaved:
                    self._read(path, most=HEAD)

    def _path(self, list_id: str) -> Path:
        return self._folder / f"{list_id}.txt"

    def _read(self, path: Path, most: int = -1) -> StoredList | None:
        self._names.pop(path.stem, None)
        try:
            with path.open(encoding="utf-8-sig", errors="strict" if most < 0 else "replace") as file:
                content = file.read(most)
        except UnicodeError:
            content = ""
        except OSError:
            return None
        try:
            parts = parse_list(content)
        except NewerFormat:
            self._warn(from_newer_release(path))
            return None
        if not (parts and has_letter(parts[0])):
            self._warn(set_aside(path))
            return None
        stored = StoredList(*parts, path.stem)
        self._names[path.stem], self._sources[path.stem] = stored.name, source_in(content)
        return stored

    def _write(self, stored: StoredList) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        content = format_list(*stored[:3], self._sources.get(stored.list_id, ""))
        write_whole(self._path(stored.list_id), content.encode())
        del self._unwritten[stored.list_id]


def natural_order(name: str) -> list[str | int]:
    """Sorts "Week 2" before "Week 10"."""
    return [int(part) if n % 2 else part for n, part in enumerate(re.split(r"(\d{1,30})", name.casefold()))]


def _short_name(name: str) -> str:
    return one_line(name)[:LONGEST_NAME].strip() or tr("My list")
