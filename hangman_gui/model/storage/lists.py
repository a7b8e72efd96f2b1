"""My lists: the user's word lists, each a file in the data folder. docs/formats.md has the format."""

import os
import re
import time
from collections.abc import Container, Iterable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import mkstemp
from typing import NamedTuple
from zlib import crc32

from hangman_gui.model.errors import WordListError
from hangman_gui.model.part_files import make_private_folder, remove_abandoned_parts
from hangman_gui.model.requests import Stop, never, report
from hangman_gui.model.storage.file_trouble import Unsaved, Warn, from_newer_release, set_aside
from hangman_gui.model.storage.list_snapshots import Snapshot
from hangman_gui.model.words.catalogue import catalogue, find_bundled
from hangman_gui.model.words.export import unused_path, write_list
from hangman_gui.model.words.list_file import (
    LONGEST_HEADER,
    NewerFormat,
    Source,
    format_list,
    parse_list,
    parse_origin,
)
from hangman_gui.model.words.spelling import USUAL_KEYING, Keying, has_letter, one_line
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr

LONGEST_NAME = 60
DAYS_KEPT = 30  # For so long, a list that was removed or replaced can be brought back.
_FORMER = re.compile(r"(.+)\.(\d{1,20})\.txt")  # A list's id, and the Unix time in ns at which it went.


class DamagedList(WordListError):
    """The file of one of My lists holds no list."""


class MyList(NamedTuple):
    """One version of one of My lists. It is small while its words are on disk, for any process to read."""

    name: str = ""
    keying: Keying = USUAL_KEYING
    body: str | Path = ""  # Its `WordList.text`, or the file that holds it.
    id: str = ""
    group: str = ""  # The name under which the lists of one file stay together.
    source: Source | None = None
    size: int = 0  # About how many characters it has.
    changed: int = 0  # The Unix time of this version, in ns.

    @property
    def full_name(self) -> str:
        return f"{self.name} · {self.group}" if self.group else self.name

    def text(self) -> str:
        """Its `WordList.text`. Raises WordListError."""
        if isinstance(self.body, str):
            return self.body
        with suppress(UnicodeError, NewerFormat):
            try:
                parts = parse_list(self.body.read_text("utf-8-sig"))
            except OSError as error:
                message = tr("“{name}” can't be read: {cause}.", name=self.name, cause=error.strerror)
                raise WordListError(message) from None
            if parts and has_letter(parts[0]):
                return parts[0]
        raise DamagedList(tr("{file} is damaged, and can't be used.", file=self.name))

    def holds(self, text: str) -> bool:
        with suppress(WordListError):
            return self.text() == text
        return False

    def is_as_read(self) -> bool:
        """Whether it is known to have just the words that its source gave."""
        with suppress(WordListError):
            return self.source is not None and self.source.checksum == checksum(self.text())
        return False

    def for_backup(self) -> str:
        """Its file, without the path of its source. Raises WordListError."""
        return format_list(self.text(), self.name, self.keying, self.group)


class FormerList(NamedTuple):
    """A list that was removed, or a version that was replaced."""

    was: MyList
    when: int  # The Unix time in ns.
    is_replaced: bool  # Whether another version has its id now.


class Draft(NamedTuple):
    """A list's next file, written whole under another name."""

    path: Path
    has_other_words: bool  # Than the file that it is to replace.


class MyLists:
    """Only headers are held. A list that can't be written stays in memory, and `unsaved` tries again."""

    def __init__(self, folder: Path, warn: Warn, unsaved: Unsaved | None = None) -> None:
        self.folder, self._removed, self._warn = folder, folder / "removed", warn
        self._unsaved = Unsaved() if unsaved is None else unsaved
        self._lists: dict[str, MyList] = {}
        self._stamps: dict[str, object] = {}  # Of each file, as it was last read or written here.
        self.refresh()
        remove_abandoned_parts(folder)
        for when, _, path in self._former_files():
            if time.time() - when / 1e9 > DAYS_KEPT * 24 * 3600:
                with suppress(OSError):
                    path.unlink()

    def all(self) -> list[MyList]:
        """In order of name, with the lists of a group together."""
        return sorted(
            self._lists.values(),
            key=lambda each: (natural_order(each.group or each.name), each.group, natural_order(each.name)),
        )

    def get(self, list_id: str) -> MyList | None:
        return self._lists.get(list_id)

    def is_saved(self, list_id: str) -> bool:
        return self._path(list_id) not in self._unsaved

    def refresh(self, *list_ids: str) -> None:
        """Take in what other processes have done to these lists, or to all."""
        for list_id in list_ids or {*self._lists, *(path.stem for path in _files(self.folder))}:
            path = self._path(list_id)
            if not self._is_in_memory(list_id) and (stamp := _stamp(path)) != self._stamps.get(list_id):
                self._lists.pop(list_id, None)
                self._stamps.pop(list_id, None)
                if found := self._read_header(path, list_id):
                    self._lists[list_id], self._stamps[list_id] = found, stamp

    def unused_group(self, name: str) -> str:
        return _unused(name, {each.group for each in self._lists.values()})

    def hold(self, new: MyList) -> MyList:
        """Take in a list whose body is its text, to `write` next. It gets an id and a name if need be."""
        old = self._lists.get(new.id)
        if not new.id or (old and self._is_changed_elsewhere(new.id)):
            new = new._replace(id=os.urandom(6).hex())
            self.refresh()
        elif old and isinstance(old.body, str) and old.body != new.body:
            self._retire_unwritten(old, time.time_ns())
        new = self._named(new)._replace(size=len(new.text()), changed=time.time_ns())
        self._lists[new.id] = new
        return new

    def write(self, held: MyList, draft: Draft | None = None) -> None:
        """Put a held list on disk, unless it has been replaced or removed since. A draft makes it quick."""
        drafts = [draft] if draft else []  # A second try needs a new one.
        if self._lists.get(held.id) is held:
            self._unsaved.write(
                self._path(held.id),
                lambda: self._commit(held, drafts.pop() if drafts else write_draft(self.folder, held)),
            )
        elif draft:
            with suppress(OSError):
                draft.path.unlink()

    def remove(self, list_ids: Iterable[str]) -> None:
        now = time.time_ns()
        for list_id in list_ids:
            if old := self._lists.pop(list_id, None):
                self._remove(old, now)

    def former(self) -> list[FormerList]:
        """What can be brought back, the latest first."""
        return [
            FormerList(was, when, list_id in self._lists)
            for when, list_id, path in sorted(self._former_files(), reverse=True)
            if (was := self._read_header(path, list_id))
        ]

    def last_removed(self) -> list[FormerList]:
        """The lists that went in the latest removal."""
        gone = [each for each in self._former_files() if each[1] not in self._lists]
        latest = max((when for when, _, _ in gone), default=None)
        return [each for each in self.former() if each.when == latest]

    def forget(self, former: FormerList) -> None:
        """Delete a former list, once it has been brought back."""
        with suppress(OSError):
            self._former_path(former.was.id, former.when).unlink()

    def restore(self, brought: MyList) -> str:
        """Add a list from a backup, unless it is here already, and return its id here. Raises OSError.

        The list keeps its id. If another version has that id, this one gets an id that begins with it.
        """
        list_id, text = brought.id, brought.text()
        if find_bundled(list_id) or not re.fullmatch(r"[0-9a-z-]{1,100}", list_id):
            list_id = f"{checksum(ascii(list_id)):08x}"
        self.refresh()
        for each in self._lists.values():
            if first_id(each.id) == first_id(list_id) and each.keying == brought.keying and each.holds(text):
                return each.id
        if self._path(list_id).exists() or list_id in self._lists:
            list_id = f"{first_id(list_id)}-{os.urandom(3).hex()}"
        group = one_line(brought.group)[:LONGEST_NAME]
        new = self._named(brought._replace(id=list_id, group=group, size=len(text), changed=time.time_ns()))
        self._commit(new, write_draft(self.folder, new))
        return list_id

    def set_aside(self, damaged: MyList) -> str:
        """Rename the file of a list that raised `DamagedList`, and say so."""
        self._lists.pop(damaged.id, None)
        return set_aside(self._path(damaged.id))

    def _path(self, list_id: str) -> Path:
        return self.folder / f"{list_id}.txt"

    def _former_path(self, list_id: str, when: int) -> Path:
        return self._removed / f"{list_id}.{when}.txt"

    def _former_files(self) -> list[tuple[int, str, Path]]:
        matches = ((_FORMER.fullmatch(path.name), path) for path in _files(self._removed))
        return [(int(match[2]), match[1], path) for match, path in matches if match]

    def _is_in_memory(self, list_id: str) -> bool:
        """Whether the disk has yet to follow what was done to a list here."""
        held = self._lists.get(list_id)
        return not self.is_saved(list_id) or bool(held and isinstance(held.body, str))

    def _is_changed_elsewhere(self, list_id: str) -> bool:
        return _stamp(self._path(list_id)) not in (None, self._stamps.get(list_id))

    def _named(self, new: MyList) -> MyList:
        taken = {each.name for each in self._lists.values() if each.id != new.id and each.group == new.group}
        if not new.group:
            taken.update(entry.name for entry in catalogue() if not entry.topic)
        return new._replace(name=_unused(new.name, taken))

    def _read_header(self, path: Path, list_id: str) -> MyList | None:
        try:
            status = path.stat()
            with path.open(encoding="utf-8-sig", errors="replace") as file:
                start = file.read(LONGEST_HEADER)
            parts = parse_list(start)
        except OSError:
            return None
        except NewerFormat:
            self._warn(from_newer_release(path))
            return None
        if not (parts and has_letter(parts[0])):
            self._warn(set_aside(path))
            return None
        if status.st_mode & 0o077:  # Earlier releases let every account read it.
            with suppress(OSError):
                path.chmod(0o600)
        return MyList(*parts[1:], path, list_id, *parse_origin(start), status.st_size, status.st_mtime_ns)

    def _commit(self, new: MyList, draft: Draft) -> None:
        path = self._path(new.id)
        try:
            if draft.has_other_words:
                self._retire(new.id, new.changed)
            draft.path.replace(path)
        finally:
            draft.path.unlink(missing_ok=True)
        self._lists[new.id], self._stamps[new.id] = new._replace(body=path), _stamp(path)

    def _remove(self, old: MyList, when: int) -> None:
        def move() -> None:
            self._retire(old.id, when - isinstance(old.body, str))  # An unwritten version is the later.
            self._path(old.id).unlink(missing_ok=True)
            self._stamps.pop(old.id, None)

        if isinstance(old.body, str):
            self._retire_unwritten(old, when)
        self._unsaved.write(self._path(old.id), move)

    def _retire(self, list_id: str, when: int) -> None:
        """Put a list's file among the former ones. It stays in place too, if the file system has links."""
        path, former = self._path(list_id), self._former_path(list_id, when)
        if path.exists():
            make_private_folder(self._removed)
            try:
                former.hardlink_to(path)
            except OSError:
                path.replace(former)

    def _retire_unwritten(self, old: MyList, when: int) -> None:
        former = self._former_path(old.id, when)
        self._unsaved.write(former, lambda: write_draft(self._removed, old).path.replace(former))


def write_draft(folder: Path, new: MyList, stop: Stop = never) -> Draft:
    """The slow part of saving a list, which any process can do. Raises OSError."""
    make_private_folder(folder.parent)
    make_private_folder(folder)
    text, old = new.text(), new._replace(body=folder / f"{new.id}.txt")
    descriptor, name = mkstemp(".part", dir=folder)  # Only its owner can read it.
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(format_list(text, new.name, new.keying, new.group, new.source).encode())
            file.flush()
            os.fsync(descriptor)
    except OSError:
        Path(name).unlink()
        raise
    return Draft(Path(name), not old.holds(text))


def first_id(list_id: str) -> str:
    """The id that all the versions of a list began with."""
    return re.sub(r"-[0-9a-f]{6}$", "", list_id)


def checksum(text: str) -> int:
    return crc32(text.encode())


def short_name(name: str) -> str:
    return one_line(name)[:LONGEST_NAME].strip() or tr("My list")


def natural_order(name: str) -> list[str | int]:
    """Sorts "Week 2" before "Week 10"."""
    return [int(part) if n % 2 else part for n, part in enumerate(re.split(r"(\d{1,30})", name.casefold()))]


def _unused(name: str, taken: Container[str]) -> str:
    """The name, with a number after it if it is taken."""
    numbered = (short_name(name) + (f" ({number})" if number > 1 else "") for number in count(1))
    return next(each for each in numbered if each not in taken)


def _files(folder: Path) -> list[Path]:
    with suppress(OSError):
        return list(folder.glob("*.txt"))
    return []


def _stamp(path: Path) -> tuple[int, int, int] | None:
    """What tells one version of a file from another without reading it."""
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_size
    return None


# Slow work, for a Request


def text_of(my_list: MyList, stop: Stop) -> str:
    return my_list.text()


def load(my_list: MyList, stop: Stop) -> WordList:
    if words := WordList.from_text(my_list.text(), my_list.name, my_list.keying, my_list.id):
        return words.prepare()
    raise WordListError(tr("There are no words."))


def unpack(snapshot: Snapshot, name: str, list_id: str, stop: Stop) -> WordList:
    return load(MyList(name, snapshot.keying, snapshot.text(), list_id), stop)


def count_words(lists: Sequence[MyList], stop: Stop) -> dict[str, int]:
    """By id. A list that can't be read has no count."""
    counts = {}
    for each in lists:
        with suppress(WordListError):
            counts[each.id] = each.text().count("\n") + 1
    return counts


def export(lists: Sequence[MyList], path: Path, stop: Stop) -> None:
    """Write one list to a file, or each of many to a new text file in a folder."""
    for done, each in enumerate(lists):
        report(done / len(lists))
        file = unused_path(path, each.full_name, ".txt") if path.is_dir() else path
        write_list(file, each.text(), each.name, each.keying)
