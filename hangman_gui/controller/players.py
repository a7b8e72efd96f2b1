"""Changing, adding and removing players; and the files that carry them and the lists: backups, homework."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from hangman_gui.controller.lists import Lists
from hangman_gui.controller.worker import Task, Worker
from hangman_gui.model.play.modes.practice import PracticeBoard
from hangman_gui.model.play.session import State
from hangman_gui.model.requests import Awaiting, Request, Stopped
from hangman_gui.model.storage import backup
from hangman_gui.model.storage.file_trouble import Warn
from hangman_gui.model.storage.games import Games
from hangman_gui.model.storage.lists import MyList, natural_order
from hangman_gui.model.storage.players import Player, Players
from hangman_gui.model.words.catalogue import find_bundled
from hangman_gui.model.words.spelling import one_line
from hangman_gui.translation import tr, trn

MOST_NAMED = 4


class PlayersController(QObject):
    changed = Signal(object)  # The player who was added or renamed, or else the one who is playing.
    switched = Signal()  # Someone else is playing now.

    def __init__(self, players: Players, worker: Worker, warn: Warn) -> None:
        super().__init__()
        self._players, self._worker, self._warn = players, worker, warn
        self.all, self.checked_name = players.all, players.checked_name

    @property
    def current(self) -> Player:
        return self._players.current

    def choose(self, player: Player) -> None:
        if player.id != (before := self.current).id:
            self._players.choose(player)
            self._tell_change(before)

    def save(self, name: str, player: Player | None) -> None:
        """Rename a player or, with None, add one."""
        self.changed.emit(self._players.rename(player, name) if player else self._players.add(name))

    def add_class(self, pasted: str) -> None:
        self._players.add_class(pasted)
        self.changed.emit(self.current)

    def remove(self, player: Player) -> None:
        async def remove() -> None:
            await self._players.remove(player)
            before = self.current
            self._players.replace_removed()
            self._tell_change(before)

        Task(self._worker).start(remove())

    def replace_removed(self) -> None:
        """If another window has removed the current player, go on with another."""
        before = self.current
        if self._players.replace_removed():
            self._warn(tr("{name} has been removed in another window.", name=before.name))
            self._tell_change(before)

    def read_again(self) -> None:
        """A damaged file may have been repaired."""
        before = self.current
        self._players.read_again()
        self._tell_change(before)

    def _tell_change(self, before: Player) -> None:
        if self.current.id != before.id:
            self.switched.emit()
        self.changed.emit(self.current)


class Backups(QObject):
    """Writing or opening a .hangman file is told of as it begins, and as it ends or fails."""

    told = Signal(str)
    failed = Signal(str)
    restored = Signal()
    homework_opened = Signal(list)  # The ids of its lists.
    homework_begun = Signal(object)  # The WordList to practise.
    hand_in_offered = Signal(str)  # With what to tell the pupil.
    handed_in = Signal(list)  # The ids of the lists on which pupils' practice has come.
    finished = Signal()  # Nothing is under way any more.

    def __init__(self, data: Path, records: Games, lists: Lists, players: PlayersController) -> None:
        super().__init__()
        self._data, self._records, self._lists, self._players = data, records, lists, players
        self.under_way = 0
        self._ended = 0  # The number of the last game that ended a round of practice.

    def write(
        self, path: Path, players: Collection[int], lists: Sequence[MyList], then: Callable[[], object]
    ) -> None:
        async def write() -> None:
            counts = await Request(backup.write, path, self._records.reader(), players, lists)
            self.told.emit(backup.written(path, counts))
            then()

        self._start(tr("Backing up…"), write())

    def write_homework(self, path: Path, list_ids: Sequence[str]) -> None:
        async def write() -> None:
            mine = [found for each in list_ids if (found := self._lists.library.get(each))]
            await Request(backup.write_homework, path, list_ids, mine)
            self.told.emit(tr("Saved as {file}. Send it to your pupils.", file=one_line(path.name)))

        self._start(tr("Saving {name}…", name=one_line(path.name)), write())

    def begin_homework(self, list_ids: Sequence[str], name: str) -> None:
        """Give the lists to the player of this name, who then practises the first."""

        async def begin() -> None:
            self.homework_begun.emit(await self._lists.current(list_ids[0]))
            self.hand_in_offered.emit(self._homework_is(list_ids))

        self._players.choose(self._records.players.called(name))
        self._records.homework.take(list_ids)
        self._lists.start(begin())

    def follow(self, state: State) -> None:
        """Offer to hand in at the end of a round of homework."""
        board = state.board
        if isinstance(board, PracticeBoard) and board.round_is_over and state.number != self._ended:
            self._ended = state.number
            list_ids = self._records.homework.lists(state.words.list_id)
            if state.words.list_id in list_ids:
                self.hand_in_offered.emit(self._homework_is(list_ids))

    def hand_in(self, in_play: str, ask_for_file: Callable[[str], Path | None]) -> None:
        """Save the player's practice on their homework. `ask_for_file` is given a name to propose."""

        async def write(path: Path) -> None:
            reader = self._records.reader()
            tries = (await Request(backup.hand_in, path, reader, player.id, list_ids)).games
            news = trn(
                "Saved {n} try as {file}. Send it to your teacher.",
                "Saved {n} tries as {file}. Send it to your teacher.",
                tries,
                file=one_line(path.name),
            )
            self.told.emit(news)

        player, list_ids = self._players.current, self._records.homework.lists(in_play)
        if not list_ids:
            self.failed.emit(tr("{name} has no homework. Open the teacher's file first.", name=player.name))
        elif path := ask_for_file(f"{player.name} - {self.names_of(list_ids)}"):
            self._start(tr("Saving {name}…", name=one_line(path.name)), write(path))

    def names_of(self, list_ids: Sequence[str]) -> str:
        lists = (self._lists.library.get(each) or find_bundled(each) for each in list_ids)
        return _some_of([each.name for each in lists if each])

    def _homework_is(self, list_ids: Sequence[str]) -> str:
        return tr("Your homework is {lists}.", lists=self.names_of(list_ids))

    def restore(self, paths: Sequence[Path]) -> None:
        """A file that is refused does not keep the others out."""

        async def restore() -> None:
            files, refusals, before = [], [], set(self._players.all())
            for path in paths:
                try:
                    files.append(await Request(backup.restore, path, self._data))
                except backup.BackupError as refusal:
                    refusals.append(str(refusal))
            self._lists.refresh()
            self.restored.emit()
            totals = map(sum, zip(*(file.added for file in files), strict=True))
            news = [backup.added(added := backup.Counts(*totals))] if files else []
            homework = [list_id for file in files for list_id in file.homework]
            if files and all(file.homework for file in files):
                news = [self._homework_is(homework)]
            if handed_in := [list_id for file in files for list_id in file.handed_in]:
                self.handed_in.emit(handed_in)
                if any(added) and all(file.handed_in or file.homework for file in files):
                    news = [trn("Added {n} try.", "Added {n} tries.", added.games)]
                if names := [player.name for player in self._players.all() if player not in before]:
                    news.append(tr("New in the class: {names}.", names=_some_of(names)))
            (self.failed if refusals else self.told).emit("\n".join(news + refusals))
            # A teacher may drop the homework itself among the files that were handed in.
            if homework and not handed_in:
                self.homework_opened.emit(homework)

        if paths:
            self._start(tr("Restoring…"), restore())

    def _start(self, doing: str, work: Awaiting[None]) -> None:
        async def run() -> None:
            self.under_way += 1
            try:
                await work
            except backup.BackupError as refusal:
                self.failed.emit(str(refusal))
            except Stopped:
                self.failed.emit(tr("That could not be finished. Please try again."))
            finally:
                self.under_way -= 1
            if not self.under_way:
                self.finished.emit()

        self.told.emit(doing)
        Task(self._lists.worker).start(run())


def _some_of(names: Sequence[str]) -> str:
    return ", ".join(sorted(names, key=natural_order)[:MOST_NAMED]) + "…" * (len(names) > MOST_NAMED)
