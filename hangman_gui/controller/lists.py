"""The lists on offer: the bundled ones and My lists. The coroutines raise WordListError."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from hangman_gui.controller.worker import Task, Worker
from hangman_gui.model import WordList, WordListError
from hangman_gui.model.requests import Awaiting, Request, Stop, Stopped, is_small
from hangman_gui.model.storage import lists as my_lists
from hangman_gui.model.storage.games import Games, Record
from hangman_gui.model.storage.lists import DamagedList, Draft, FormerList, MyList, MyLists
from hangman_gui.model.storage.opened_file import FileToRead, Found, OpenedFile, Standing, open_file
from hangman_gui.model.words.catalogue import bundled, find_bundled
from hangman_gui.model.words.reading.paths import is_quick, name_of
from hangman_gui.model.words.spelling import one_line
from hangman_gui.translation import tr

T = TypeVar("T")
COMPRESSION = 3  # About how many characters a byte of a saved game's list holds.


class ListGone(WordListError):
    """No list has that id."""


class Lists(QObject):
    changed = Signal()
    saved = Signal(object)  # A WordList that has been typed or edited, and is on disk.
    stored = Signal(object)  # The MyLists that have been copied or brought back.
    removed = Signal()
    told = Signal(str)
    warned = Signal(str)
    progressed = Signal(str, float)  # What is being done, and the share that is done.
    finished = Signal()  # Nothing more is being done.
    cancelled = Signal()  # Whoever awaits a list should give up.
    argument_opened = Signal(object)  # The OpenedFile of the command line's FILE.
    argument_refused = Signal(str, object)  # Why it can't be used, and its FileToRead.

    def __init__(self, library: MyLists, worker: Worker) -> None:
        super().__init__()
        self.library, self.worker = library, worker
        self._tasks: set[Task] = set()
        self._awaited = 0
        self._versions = WeakKeyDictionary[WordList, int]()  # The `MyList.changed` that each stands for.

    @property
    def busy(self) -> bool:
        return self._awaited > 0

    def start(
        self, work: Awaiting[T], then: Callable[[T], object] | None = None, asker: QObject | None = None
    ) -> None:
        """Run one of the coroutines beside any others, and warn of what it raises.

        `then` gets its result, unless the `asker` has been deleted meanwhile.
        """

        async def run() -> None:
            try:
                result = await work
                if then and isValid(asker):
                    then(result)
            except WordListError as error:
                self.warned.emit(str(error))
            finally:
                self._tasks.discard(task)

        self._tasks.add(task := Task(self.worker))
        task.start(run())

    def cancel(self) -> None:
        """Stop reading and exporting. A list that was being saved is written on the spot."""
        for task in list(self._tasks):
            task.cancel()
        self.cancelled.emit()

    def refresh(self) -> None:
        """Take in the lists that another process has added."""
        self.library.refresh()
        self.changed.emit()

    # The list for a game

    async def current(self, list_id: str, in_hand: WordList | None = None) -> WordList:
        """A list as it is now. That is `in_hand` itself, unless it has been changed."""
        if entry := find_bundled(list_id):
            return entry.load()
        self.library.refresh(list_id)
        if not (mine := self.library.get(list_id)):
            raise ListGone(tr("That list is not in My lists any more."))
        if in_hand and in_hand.list_id == list_id and self._versions.get(in_hand) == mine.changed:
            return in_hand
        words = await self._read(my_lists.load, mine)
        if in_hand and (in_hand.list_id, in_hand.name, in_hand.digest) == (list_id, words.name, words.digest):
            words = in_hand  # It has its indexes already.
        self._versions[words] = mine.changed
        return words

    async def for_next_game(self, in_play: WordList, default_list: str) -> WordList:
        """The list in play as it is now. The default list takes the place of one that is gone."""
        try:
            return await self.current(in_play.list_id, in_play)
        except ListGone:
            news = tr(
                "“{gone}” is not in My lists any more, so this game is on “{list}”.",
                gone=in_play.name,
                list=bundled(default_list).name,
            )
        except WordListError as error:
            news = str(error)
        self.warned.emit(news)
        return bundled(default_list)

    async def of_saved_game(
        self, record: Record, records: Games, in_hand: WordList | None = None
    ) -> WordList:
        """The list as it was when a game began."""
        entry = find_bundled(record.list_id)
        likely = in_hand if in_hand and in_hand.list_id == record.list_id else entry and entry.load()
        if likely and likely.digest == record.digest:
            return likely
        snapshot = records.list_of(record)
        quick = is_small(COMPRESSION * sum(len(chunk or b"") for chunk in snapshot.chunks))
        request = Request(my_lists.unpack, snapshot, record.list_name, record.list_id, quick=quick)
        return await self.wait_for(request, record.list_name)

    # Files

    async def open_argument(self, path: Path, language: str | None) -> WordList | None:
        """The command line's FILE, whatever its doubts, or None once the user has been told why not.

        A file that differs from its list stands in for that list in play, and is stored only on request.
        """
        file = FileToRead.as_last_read(path, self.library.all())._replace(split=False)
        if language:
            file = file._replace(choices=file.choices._replace(language=language))
        try:
            opened = await self.read_file(file)
            if (earlier := opened.whole.earlier) and opened.whole.standing is not Standing.KEPT:
                self._stand_for(opened.whole.words, earlier)
            else:
                opened = await self.keep_file(opened, update=False)
        except WordListError as error:
            self.argument_refused.emit(str(error), file)
            return None
        self.argument_opened.emit(opened)
        return opened.whole.words

    async def read_file(self, file: FileToRead) -> OpenedFile:
        mine = self.library.all()
        compared = sum(each.size for each in mine if each.source and each.source.file == file.path)
        request = Request(open_file, file, mine, quick=is_quick(file.path) and is_small(compared))
        return await self.wait_for(request, name_of(file.path))

    async def keep_file(self, opened: OpenedFile, update: bool) -> OpenedFile:
        """Store the chosen lists. With `update` they replace those that stand as CHANGED, and no others."""
        group = ""
        if opened.is_split:
            groups = [found.earlier.group for found in opened.parts if found.earlier and found.earlier.group]
            if update and groups:
                group = groups[0]
            else:
                group = self.library.unused_group(opened.file.path.stem)
                opened = opened._replace(parts=[Found(part.words, part.source) for part in opened.parts])
        held = [self._hold_found(found, group, update) for found in opened.chosen]
        kept = [
            Found(found.words, found.source, Standing.KEPT, mine)
            for found, mine in zip(opened.chosen, held, strict=True)
        ]
        await self._write([mine for mine in held if isinstance(mine.body, str)])
        return opened._replace(parts=kept) if opened.is_split else opened._replace(whole=kept[0])

    def _hold_found(self, found: Found, group: str, update: bool) -> MyList:
        words, source, standing, earlier = found
        mine = MyList(words.name, words.keying, words.text, group=group, source=source)
        now = self.library.get(earlier.id) if earlier else None
        if earlier and now and now.changed == earlier.changed:  # It may have been edited since the reading.
            if standing is Standing.KEPT and (now.keying, now.source) == (words.keying, source):
                return self._stand_for(words, now)
            if standing is Standing.KEPT or (standing is Standing.CHANGED and update):
                mine = now._replace(keying=words.keying, body=words.text, source=source)
        return self._stand_for(words, self.library.hold(mine))

    def export(self, lists: Sequence[MyList], path: Path) -> None:
        work = self.wait_for(Request(my_lists.export, lists, path), name_of(path), saving=True)
        self.start(work, lambda _: self.told.emit(tr("Exported to {path}.", path=one_line(str(path)))))

    def mine_or_copy(self, words: WordList) -> MyList:
        """The one of My lists that has this list's id, or else a copy that is not among them."""
        return self.library.get(words.list_id) or MyList(words.name, words.keying, words.text)

    # Changes

    def fetch_text(self, mine: MyList, then: Callable[[MyList], object], asker: QObject) -> None:
        self.start(self._with_text(mine), then, asker)

    async def _with_text(self, mine: MyList) -> MyList:
        """The same list, with its text for its body."""
        if isinstance(mine.body, str):
            return mine
        return mine._replace(body=await self._read(my_lists.text_of, mine))

    async def save(self, edited: MyList) -> WordList:
        """Store a list that is new, or has another name, words or keys."""
        held = self.library.hold(await self._with_text(edited))  # First, since reading can be cancelled.
        self.changed.emit()
        try:
            words = await self._read(my_lists.load, held)
            with suppress(OSError):
                self.library.write(held, await self._draft(held._replace(body=words.text)))
        finally:
            self.library.write(held)
        self._stand_for(words, held)
        self.changed.emit()
        if self.library.get(held.id) and self.library.is_saved(held.id):  # If not, a warning says so.
            self.saved.emit(words)
        return words

    async def add_word(self, words: WordList, word: str) -> WordList:
        """Add a word to a list of the user's, or to a copy of any other, which then goes into My lists."""
        mine = await self._with_text(self.mine_or_copy(words))
        name = mine.name if mine.id else tr("{list} with my words", list=words.name)
        return await self.save(mine._replace(name=name, body=f"{mine.body}\n{word}"))

    def duplicate(self, mine: MyList) -> None:
        self.start(self._put([mine._replace(id="")]), self.stored.emit)

    def rename_group(self, old: str, new: str) -> None:
        name = old if new == old else self.library.unused_group(new)
        self.start(self._put([each._replace(group=name) for each in self.library.all() if each.group == old]))

    def bring_back(self, former: Sequence[FormerList]) -> None:
        """Each takes its old id, by which games and results know it. A list that has it now makes way."""

        def forget(back: list[MyList]) -> None:
            for each, mine in zip(former, back, strict=True):
                if self.library.is_saved(mine.id):
                    self.library.forget(each)
            self.changed.emit()
            self.stored.emit(back)

        self.start(self._put([each.was for each in former]), forget)

    async def _put(self, lists: Sequence[MyList]) -> list[MyList]:
        """Store lists whose words are as they were."""
        whole = [await self._with_text(each) for each in lists]
        held = [self.library.hold(each) for each in whole]
        await self._write(held)
        return held

    def remove(self, list_ids: Sequence[str]) -> None:
        self.library.remove(list_ids)
        self.removed.emit()
        self.changed.emit()

    # Slow work

    async def wait_for(self, request: Request[T], name: str, saving: bool = False) -> T:
        """Await a request on the list or file of this name, and tell its progress."""
        if request.quick:
            return await request
        doing = tr("Saving {name}…", name=name) if saving else tr("Reading {name}…", name=name)
        request.on_news = lambda share: self.progressed.emit(doing, share)
        self._awaited += 1
        self.progressed.emit(doing, 0)
        try:
            return await request
        except (Stopped, MemoryError):
            died = tr("{name} is damaged, or too large for this computer's memory.", name=name)
            raise WordListError(died) from None
        finally:
            self._awaited -= 1
            if not self.busy:
                self.finished.emit()

    async def _read(self, work: Callable[[MyList, Stop], T], mine: MyList) -> T:
        try:
            return await self.wait_for(Request(work, mine, quick=is_small(mine.size)), mine.name)
        except DamagedList:
            news = self.library.set_aside(mine)
            self.changed.emit()
            raise WordListError(news) from None

    async def _draft(self, held: MyList, alone: bool = True) -> Draft:
        """Even small lists go to the worker if there are several, since each waits for the disk."""
        request = Request(
            my_lists.write_draft, self.library.folder, held, quick=alone and is_small(held.size)
        )
        return await self.wait_for(request, held.name, saving=True)

    async def _write(self, held: Sequence[MyList]) -> None:
        """The worker writes the lists. If it fails or is cancelled, the rest are written on the spot."""
        try:
            with suppress(OSError, WordListError):
                for each in held:
                    self.library.write(each, await self._draft(each, alone=len(held) == 1))
        finally:
            for each in held:
                self.library.write(each)
            self.changed.emit()

    def _stand_for(self, words: WordList, mine: MyList) -> MyList:
        words.name, words.list_id, self._versions[words] = mine.name, mine.id, mine.changed
        return mine
