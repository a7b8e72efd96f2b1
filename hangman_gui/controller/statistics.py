"""The tables of the Statistics page: the player's games and the class's results. The worker fills them."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QDate, QLocale, QObject, Signal

from hangman_gui.controller.controllers import Controllers
from hangman_gui.controller.tables.table import Column, Row, Table
from hangman_gui.controller.worker import Task
from hangman_gui.model.requests import Request, Stopped
from hangman_gui.model.storage.games import Record
from hangman_gui.model.storage.results import ListIds, Progress, Results, Standing, read_results
from hangman_gui.model.storage.statistics import Statistics, Way, read_statistics
from hangman_gui.model.words.spelling import one_line
from hangman_gui.text import statistics
from hangman_gui.translation import number, tr, trc

T = TypeVar("T")


class Report(QObject):
    """What is read from the saved games, without holding the window."""

    changed = Signal()

    def __init__(self, controllers: Controllers, parent: QObject) -> None:
        super().__init__(parent)
        self._controllers, self._records = controllers, controllers.records
        self._task = Task(controllers.worker)
        self.stop = self._task.cancel

    def load(self) -> None:
        raise NotImplementedError

    def _read(self, request: Request[T], take: Callable[[T], None]) -> None:
        async def read() -> None:
            try:
                take(await request)
                self.changed.emit()
            except Stopped:
                self._controllers.lists.warned.emit(tr("The games could not be read. Please try again."))

        self._task.start(read())


class StatisticsReport(Report):
    def __init__(self, controllers: Controllers, parent: QObject) -> None:
        super().__init__(controllers, parent)
        self.found = Statistics([], [])
        self.games: Table[Record] = Table(
            Column(
                tr("When"), lambda game: _cell(date.fromtimestamp(game.saved)), lambda game: game.revision
            ),
            Column(tr("Word"), statistics.word),
            Column(tr("Result"), statistics.result),
            Column(tr("Way to play"), lambda game: statistics.way_name(Way(game.game, game.mode))),
            Column(tr("Opponent"), statistics.opponents),
            Column(tr("Word list"), statistics.list_name),
        )

    def load(self) -> None:
        player = self._records.players.current.id
        self._read(Request(read_statistics, self._records.reader(), player, date.today()), self._take)

    def clear(self) -> None:
        """Start the player's figures afresh, with only the games in progress."""

        async def clear() -> None:
            for name, game in self._controllers.games.items():
                last = game.session.record if game.started else self._records.latest(name)
                await self._records.start_afresh(name, but=None if last and last.result else last)
                if game.started and last and last.result and game.state.result:
                    game.switch(game.state.chosen)  # The ending of a cleared game makes way.

        self._controllers.lists.start(clear(), lambda _: self.load(), self)

    def _take(self, found: Statistics) -> None:
        self.found = found
        self.games.show_rows(found.recent)


class ResultsReport(Report):
    """`pupils` and `hardest` sum up. `words` is for the details of a pupil, and `who` for those of a word."""

    def __init__(self, controllers: Controllers, parent: QObject) -> None:
        super().__init__(controllers, parent)
        self.found, self.wanted = Results({}, (), 0, [], [], []), ListIds()
        self.pupils = Table(*_columns(statistics.pupil_columns()))
        self.hardest = Table(*_columns(statistics.hardest_columns()))
        pupil, word, *rest = _columns(statistics.progress_columns())
        self.words, self.who = (Table(first, *rest, mark=_to_work_on) for first in (word, pupil))

    def choose(self, wanted: ListIds) -> None:
        self.wanted = wanted
        self.load()

    def load(self) -> None:
        mine, players = self._controllers.lists.library.all(), self._records.players.all()
        self._read(Request(read_results, self._records.reader(), self.wanted, mine, players), self._take)

    def save(self, path: Path) -> None:
        """Write the workbook, which goes on if the page is left."""
        lists, name = self._controllers.lists, one_line(path.name)
        facts = self._records.reader(), self.found.chosen, lists.library.all(), self._records.players.all()
        work = lists.wait_for(Request(statistics.save_workbook, path, *facts), name, saving=True)
        lists.start(work, lambda _: lists.told.emit(tr("Saved as {file}.", file=name)))

    def _take(self, found: Results) -> None:
        self.found = found
        self.pupils.show_rows(found.pupils)
        self.hardest.show_rows(found.hardest)


def _to_work_on(progress: Progress) -> str:
    return tr("Still to work on") if progress.standing is Standing.TO_WORK_ON else ""


def _columns(columns: statistics.Columns[Row]) -> list[Column[Row]]:
    def column(title: str, value: Callable[[Row], statistics.Value]) -> Column[Row]:
        return Column(title, lambda row: _cell(value(row)), lambda row: _sort_key(value(row)))

    return [column(*each) for each in columns]


def _sort_key(value: statistics.Value) -> statistics.Value:
    return value.casefold() if isinstance(value, str) else date.min if value is None else value


def _cell(value: statistics.Value) -> str:
    """As the locale writes it. This year's dates go without the year."""
    if isinstance(value, date):
        short, long = trc("date format", "d MMM"), trc("date format", "d MMM yyyy")
        form = short if value.year == date.today().year else long
        return QLocale().toString(QDate(value.year, value.month, value.day), form)
    return "–" if value is None else number(value) if isinstance(value, int) else value
