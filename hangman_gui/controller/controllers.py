"""Builds a window's controllers and stores, passes on their warnings, and retries the writes that failed."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, Signal

from hangman_gui.controller.game import GameController
from hangman_gui.controller.lists import Lists
from hangman_gui.controller.players import Backups, PlayersController
from hangman_gui.controller.preferences import Preferences
from hangman_gui.controller.sounds import Sounds
from hangman_gui.controller.today import Today
from hangman_gui.controller.worker import Task, Worker
from hangman_gui.model.play.modes import MODES
from hangman_gui.model.storage.file_trouble import Unsaved
from hangman_gui.model.storage.games import Games
from hangman_gui.model.storage.lists import MyLists
from hangman_gui.model.words.catalogue import default_list

RETRY_MS = 3000


class Controllers(QObject):
    warned = Signal()
    unsaved_changed = Signal()

    def __init__(self, data: Path, config: Path, seed: int | None, locale: str = "en") -> None:
        super().__init__()
        self._warnings: list[str] = []
        self._taken = 0
        self.unsaved = Unsaved(self._follow_unsaved)
        self._retry = QTimer(self, interval=RETRY_MS)
        self._retry.timeout.connect(lambda: self.unsaved.retry())
        self.worker = Worker()
        self._settings = config / "settings.ini"
        self.preferences = Preferences(self._settings, self._warn, self.unsaved)
        self.records = Games(data / "games.sqlite", self._warn, self.unsaved, Task(self.worker).start)
        self.players = PlayersController(self.records.players, self.worker, self._warn)
        self.warned.connect(self.players.read_again, Qt.ConnectionType.QueuedConnection)
        self.lists = Lists(MyLists(data / "lists", self._warn, self.unsaved), self.worker)
        self.backups = Backups(data, self.records, self.lists, self.players)
        self.games = {
            name: GameController(name, self.lists, self.records, seed, default_list(locale, name))
            for name in MODES
        }
        self.today = Today(self.games)
        for changed in self.players.switched, self.backups.restored, self.lists.changed:
            changed.connect(self.today.refresh)
        self.sounds = Sounds(self.preferences)
        for game in self.games.values():
            game.cued.connect(self.sounds.play)
            game.changed.connect(self.players.replace_removed, Qt.ConnectionType.QueuedConnection)
            game.changed.connect(self.backups.follow, Qt.ConnectionType.QueuedConnection)
            self.players.switched.connect(game.change_player)
        for part in self.worker, self.sounds, self.players, self.backups, self.today, *self.games.values():
            part.setParent(self)  # Their timers and signals end with the window.
        Task(self.worker, urgent=False).start(self.records.check())

    def take_warnings(self) -> list[str]:
        untold, self._taken = self._warnings[self._taken :], len(self._warnings)
        return untold

    def has_unsaved_work(self) -> bool:
        """Whether games or lists can't be saved even now. Settings are not worth a question."""
        self.lists.cancel()  # A list that the worker was saving is written now.
        self.unsaved.retry()
        return any(path != self._settings for path in self.unsaved)

    def close(self) -> None:
        self.lists.cancel()
        for game in self.games.values():
            game.close()
        self.worker.close()
        self.unsaved.retry()
        for part in self.players, self.backups:
            QCoreApplication.removePostedEvents(part)  # They would open the database again.
        self.records.close()
        self._retry.stop()

    def _follow_unsaved(self) -> None:
        if self.unsaved:
            self._retry.start()
        else:
            self._retry.stop()
        self.unsaved_changed.emit()

    def _warn(self, trouble: str) -> None:
        """Each trouble with the stored files is told once."""
        if trouble not in self._warnings:
            self._warnings.append(trouble)
            self.warned.emit()
