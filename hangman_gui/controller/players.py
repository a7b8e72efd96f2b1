"""Changing, adding and removing players, and backing them up and restoring them with the lists."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from hangman_gui.controller.lists import Lists
from hangman_gui.controller.worker.tasks import Task, Worker
from hangman_gui.model.cancellation import Stopped
from hangman_gui.model.requests import Awaiting, Request
from hangman_gui.model.storage import backup
from hangman_gui.model.storage.file_trouble import Warn
from hangman_gui.model.storage.games import Games
from hangman_gui.model.storage.lists import MyList
from hangman_gui.model.storage.players import Player, Players
from hangman_gui.translation import tr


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
    """Each backup or restoring is told of as it begins, and as it ends or fails."""

    told = Signal(str)
    failed = Signal(str)
    restored = Signal()
    finished = Signal()  # Nothing is under way any more.

    def __init__(self, data: Path, records: Games, lists: Lists, worker: Worker) -> None:
        super().__init__()
        self._data, self._records, self._lists, self._worker = data, records, lists, worker
        self.under_way = 0

    def write(
        self, path: Path, players: Collection[int], lists: Sequence[MyList], then: Callable[[], object]
    ) -> None:
        async def write() -> None:
            counts = await Request(backup.write, path, self._records.reader(), players, lists)
            self.told.emit(backup.written(path, counts))
            then()

        self._start(tr("Backing up…"), write())

    def restore(self, paths: Sequence[Path]) -> None:
        """A file that is refused does not keep the others out."""

        async def restore() -> None:
            added, refusals = [], []
            for path in paths:
                try:
                    added.append(await Request(backup.restore, path, self._data))
                except backup.BackupError as refusal:
                    refusals.append(str(refusal))
            self._lists.refresh()
            self.restored.emit()
            news = [backup.added(backup.Counts(*map(sum, zip(*added, strict=True))))] if added else []
            (self.failed if refusals else self.told).emit("\n".join(news + refusals))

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
        Task(self._worker).start(run())
