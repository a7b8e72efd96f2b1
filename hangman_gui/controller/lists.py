"""The lists on offer: the bundled ones and My lists."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from hangman_gui.controller.list_reader import OnFailed, OnLoaded, Reader
from hangman_gui.controller.worker import list_jobs
from hangman_gui.controller.worker.queue import Worker
from hangman_gui.model import WordList
from hangman_gui.model.storage.lists import MyLists, StoredList
from hangman_gui.model.words.catalogue import find_bundled
from hangman_gui.model.words.source_file import Source
from hangman_gui.model.words.spelling import one_line
from hangman_gui.translation import tr


class Opened(NamedTuple):
    """What a file gave, before it is kept."""

    words: WordList
    source: Source
    earlier: StoredList | None = None  # The list that the file became before.

    @property
    def is_changed(self) -> bool:
        return bool(self.earlier and self.earlier.text != self.words.text)

    @property
    def needs_a_look(self) -> bool:
        """Whether there is a doubt that the user has not yet seen, or a list to update."""
        return self.is_changed if self.earlier else bool(self.words.doubts)


class Lists(QObject):
    changed = Signal()
    saved = Signal(object)  # A list that has been typed or edited.
    exported = Signal(str)  # The news of it.
    opened_at_start = Signal(object)  # The Opened of the command line's FILE.
    refused_at_start = Signal(str, object)  # Why that file can't be used, and its Source.

    def __init__(self, library: MyLists, worker: Worker) -> None:
        super().__init__()
        self.library, self.worker = library, worker
        self.reader = Reader(worker)
        self.removed: list[tuple[StoredList, Source | None]] = []
        self._unkept: dict[str, StoredList] = {}  # A changed FILE stands in for its list until it is kept.

    def names(self) -> dict[str, str]:
        """The names of My lists, by id."""
        return self.library.names()

    def is_mine(self, list_id: str) -> bool:
        return list_id in self.library

    def stored(self, list_id: str) -> StoredList | None:
        return self._unkept.get(list_id) or self.library.get(list_id)

    def fetch(self, list_id: str, on_loaded: OnLoaded, purpose: str, in_hand: WordList | None = None) -> bool:
        """Pass the list to `on_loaded`, now or once it is read. Return False if it is there no more."""
        self.reader.drop(purpose)
        if entry := find_bundled(list_id):
            on_loaded(entry.load())
        elif not (stored := self.stored(list_id)):
            return False
        elif in_hand and StoredList.of(in_hand) == stored:
            on_loaded(in_hand)
        else:
            self.reader.read(stored, on_loaded, purpose=purpose)
        return True

    # Files

    def source_for(self, path: Path) -> Source:
        """How to read a file: as it was last read, with the keys that its list has now."""
        path = path.absolute()
        earlier = self.library.made_from(path)[-1:]
        if not (earlier and (stored := self.library.get(earlier[0]))):
            return Source(path)
        source = self.library.source_of(stored.list_id) or Source(path)
        return Source(path, source.choices._replace(keying=stored.keying), source.category)

    def read_file(
        self, source: Source, on_read: Callable[[Opened], None], on_failed: OnFailed, at_once: bool = False
    ) -> None:
        def done(words: WordList) -> None:
            earlier = [
                stored for key in self.library.made_from(source.path) if (stored := self.library.get(key))
            ]
            same = [stored for stored in earlier if stored.text == words.text]
            twin = same[-1] if same else self.library.twin_of(StoredList.of(words))
            on_read(Opened(words, source, twin or (earlier[-1] if earlier else None)))

        self.reader.read(source, done, on_failed, at_once, f"import {source.path}")

    def open_at_start(self, path: Path, language: str | None, on_loaded: OnLoaded) -> None:
        """Play the command line's FILE, whatever its doubts. A small one is read before the window shows."""
        from hangman_gui.model.words.reading.files import is_quick

        def begin(opened: Opened) -> None:
            words, earlier = opened.words, opened.earlier
            if source.category is not None:  # Its categories have their lists; the whole gets another.
                earlier = None if opened.is_changed else earlier
                opened = Opened(words, source._replace(category=None), earlier)
            if earlier and opened.is_changed:
                words.name, words.list_id = earlier.name, earlier.list_id
                self._unkept[earlier.list_id] = StoredList.of(words)
            else:
                opened = opened._replace(earlier=self.keep_file(opened, update=True))
            self.opened_at_start.emit(opened)
            on_loaded(words)

        source = self.source_for(path)
        source = source._replace(choices=source.choices._replace(language=language))
        self.read_file(source, begin, lambda cause: self.refused_at_start.emit(cause, source), is_quick(path))

    def keep_file(self, opened: Opened, update: bool) -> StoredList:
        """Store a file's words in place of its earlier list, or beside it. They get their name and id."""
        words, source, earlier = opened
        stored = StoredList.of(words)._replace(list_id="")
        if earlier:
            self._unkept.pop(earlier.list_id, None)
        if earlier and update:
            stored = stored._replace(name=earlier.name, list_id=earlier.list_id)
        old = self.library.source_of(stored.list_id)
        if stored != earlier or not old or old.encode() != source.encode():
            stored = self.library.put(stored, source)
        words.name, words.list_id = stored.name, stored.list_id
        self.changed.emit()
        return stored

    def keep_categories(
        self, source: Source, update: bool, done: Callable[[list[StoredList]], None], on_failed: OnFailed
    ) -> None:
        """Make a list of each category of a file, or update those that were made before."""

        def keep(lists: dict[str, StoredList]) -> None:
            made = [
                (key, self.library.source_of(key)) for key in self.library.made_from(source.path) if update
            ]
            earlier = {old.category: self.library.get(key) for key, old in made if old}
            for category, stored in lists.items():
                if old := earlier.get(category):
                    stored = stored._replace(name=old.name, list_id=old.list_id)
                lists[category] = self.library.put(stored, source._replace(category=category))
            self.changed.emit()
            done(list(lists.values()))

        self.reader.run("split", source.path.name, list_jobs.split, source, done=keep, on_failed=on_failed)

    def export(self, lists: Sequence[StoredList], path: Path) -> None:
        def done(path: Path) -> None:
            self.exported.emit(tr("Exported to {path}.", path=one_line(str(path))))

        self.reader.run(f"export {path}", path.name, list_jobs.export, lists, path, done=done)

    # Changes

    def rewrite(self, stored: StoredList, on_loaded: OnLoaded) -> None:
        """Save a list of the user's, new or with a new name, words or keys."""

        def done(words: WordList) -> None:
            if self.library.get(kept.list_id) == kept:  # It may have been removed or changed meanwhile.
                if words.text != kept.text:
                    self.library.put(StoredList.of(words))
                self.changed.emit()
                self.saved.emit(words)
                on_loaded(words)

        self._unkept.pop(stored.list_id, None)
        kept = self.library.put(stored)  # Saved before it is read, since a read can be cancelled.
        self.changed.emit()
        self.reader.read(kept, done, purpose=f"save {kept.list_id}")

    def add_word(self, words: WordList, word: str, on_loaded: OnLoaded) -> None:
        """Add a word to a list of the user's, or to a copy of any other, which then goes into My lists."""
        copy = StoredList.of(words)._replace(name=tr("{list} with my words", list=words.name), list_id="")
        stored = self.stored(words.list_id) or copy
        self.rewrite(stored._replace(text=f"{stored.text}\n{word}"), on_loaded)

    def duplicate(self, stored: StoredList) -> str:
        """Return the copy's id."""
        copy = self.library.put(stored._replace(list_id=""))
        self.changed.emit()
        return copy.list_id

    def remove(self, list_id: str) -> None:
        if stored := self.library.get(list_id):
            self.removed.append((stored, self.library.source_of(list_id)))
        self._unkept.pop(list_id, None)
        self.library.remove(list_id)
        self.changed.emit()

    def undo_removal(self) -> str:
        """Bring back the list that was removed last, and return its id."""
        restored = self.library.put_back(*self.removed.pop())
        self.changed.emit()
        return restored.list_id
