"""The day and the list that the Today screen is about, their three games, and the streak."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date

from PySide6.QtCore import QObject, QTimer, Signal

from hangman_gui.controller.game import SLOW_TICK_MS, GameController
from hangman_gui.controller.worker import Task
from hangman_gui.model import WordList, WordListError
from hangman_gui.model.play.dealer import to_record
from hangman_gui.model.play.modes import Mode
from hangman_gui.model.play.modes.daily import DAILY, DailyMode, Try, first_tries, list_for
from hangman_gui.model.play.session import State
from hangman_gui.model.requests import Request, Stop, Stopped
from hangman_gui.model.storage.statistics import Days, read_days
from hangman_gui.model.words.catalogue import bundled, find_bundled
from hangman_gui.text import daily
from hangman_gui.translation import tr


class Today(QObject):
    """Its list follows hangman's, until another is chosen. It asks the worker only for what is in sight."""

    changed = Signal()
    opened = Signal(str)  # A daily game is in play, in the game of this name.
    returned = Signal()  # The player has come back from one.

    def __init__(self, games: Mapping[str, GameController]) -> None:
        super().__init__()
        self._games, self._hangman = games, games["hangman"]
        self._lists, self._records = self._hangman.lists, self._hangman.records
        self.day = self.today = self._hangman.today()
        self.days, self.trouble = Days(), ""
        self.words: WordList | None = None  # The list, once it has been read.
        self._chosen = self._followed = ""  # The ids of the list that was chosen here, and of hangman's.
        self._fresh: dict[tuple[str, str, date], dict[DailyMode, Try]] = {}  # By list, digest and day.
        self._watched = False
        self._opening: GameController | None = None
        self._dealing, self._counting = Task(self._lists.worker), Task(self._lists.worker)
        midnight = QTimer(self, interval=SLOW_TICK_MS)
        midnight.timeout.connect(self._check_date)
        midnight.start()
        for game in games.values():
            game.dealt.connect(lambda game=game: self._follow(game))
            game.changed.connect(self._check_result)
            game.day_left.connect(self._return)

    @property
    def list_id(self) -> str:
        if list_id := self._chosen or self._followed:
            return list_id
        last = self._records.latest("hangman")
        return last.list_id if last else self._hangman.default_list

    def tries(self, day: date) -> dict[DailyMode, Try | None]:
        """The first try of each game that the list has, begun or not. It is None while it is being dealt."""
        fresh = self._fresh.get((self.list_id, self.words.digest, day)) if self.words else None
        offered: dict[DailyMode, Try | None] = dict.fromkeys(DAILY) if fresh is None else dict(fresh)
        return offered | first_tries(self._records, self.list_id, day)

    def has_unplayed(self) -> bool:
        return not all(each and each.record.finished for each in self.tries(self.today).values())

    def shared(self, day: date) -> str:
        name = self.words.name if self.words else ""
        return daily.shared(name, first_tries(self._records, self.list_id, day).values())

    def watch(self, watched: bool) -> None:
        self._watched = watched
        if watched:
            self.refresh()
        else:
            self.day = self.today

    def choose_day(self, day: date) -> None:
        self.day = day
        self.refresh()

    def choose_list(self, list_id: str) -> None:
        self._chosen, self.words = list_id, None
        self.refresh()

    def play(self, tried: Try) -> None:
        """A game that was opened before, and left untouched, is not saved a second time."""
        record = tried.record
        if record.id is None:
            saved = tried.mode.tries(self._records, record.list_id, tried.saved.date)
            record = next(
                (each for each in saved if each.digest == record.digest and not each.helped), record
            )
        self._opening = self._games[record.game]
        self._opening.take_up(record, self.words)

    def refresh(self) -> None:
        before, self.today, self.trouble = self.today, self._hangman.today(), ""
        self.day = self.today if self.day == before else min(self.day, self.today)
        # Until a game is finished the rail's dot is there, whichever games the list has.
        played = first_tries(self._records, self.list_id, self.day).values()
        if self._watched or any(each.record.finished for each in played):
            self._dealing.start(self._deal())
        if self._watched:
            self._counting.start(self._count())
        self.changed.emit()

    def _check_date(self) -> None:
        if self.today != self._hangman.today():
            self.refresh()

    def _check_result(self, state: State) -> None:
        if state.daily and state.result:
            self.refresh()

    def _follow(self, game: GameController) -> None:
        list_id = game.words.list_id
        if list_id != self._followed and (game is self._hangman or not find_bundled(list_id)):
            self._chosen, self._followed, self.words = "", list_id, game.words
        if game is self._opening and game.state.daily:
            self._opening = None
            self.opened.emit(game.name)
        self.refresh()

    def _return(self, day: date) -> None:
        self.day = day
        self.returned.emit()

    async def _deal(self) -> None:
        try:
            self.words = words = await self._lists.current(self.list_id, self.words)
        except WordListError:  # It has been removed, or is damaged.
            self.words = words = bundled(self._hangman.default_list)
            self._chosen = words.list_id
        try:
            for day in self.day, self.today:
                if (key := (words.list_id, words.digest, day)) not in self._fresh:
                    self._fresh[key] = await Request(_fresh_games, words, day)
                    self.changed.emit()
        except Stopped:
            self.trouble = tr("No game could be dealt. Please try again.")
        self.changed.emit()

    async def _count(self) -> None:
        with suppress(Stopped, OSError):
            player = self._records.players.current.id
            self.days = await Request(read_days, self._records.reader(), player, self.today)
            self.changed.emit()


def _fresh_games(words: WordList, day: date, stop: Stop) -> dict[DailyMode, Try]:
    """Those of a day's games that a list has, as records that are not saved yet."""
    fresh: dict[DailyMode, Try] = {}
    for mode in DAILY:
        list_id = list_for(mode, words.list_id)
        played_on = words if list_id == words.list_id else bundled(list_id)
        if saved := mode.of_day(played_on, day, stop):
            played: Mode = mode
            fresh[mode] = Try(to_record(played(saved, played_on)), saved)
    return fresh
