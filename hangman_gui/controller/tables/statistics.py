"""The tables of a player's statistics and of everyone's results. The worker adds both up."""

from collections import Counter
from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtCore import QDate, QLocale, QObject, Signal

from hangman_gui.controller.game import GameController
from hangman_gui.controller.tables.table import Column, Table
from hangman_gui.controller.worker.tasks import Task
from hangman_gui.model.cancellation import Stopped
from hangman_gui.model.errors import WordListError
from hangman_gui.model.requests import Awaiting, Request
from hangman_gui.model.storage.games import Record
from hangman_gui.model.storage.players import Player
from hangman_gui.model.storage.results import WordResult, read_results, save_workbook
from hangman_gui.model.storage.statistics import Tally, read_statistics
from hangman_gui.text import statistics as shown
from hangman_gui.text.modes import mode_name
from hangman_gui.translation import number, tr, trc

MOST_BARS = 13


class Report(QObject):
    """What is read from the saved games, without holding the window. Work goes on if its dialog is closed."""

    busy = Signal(bool)
    failed = Signal(str)

    def __init__(self, game: GameController) -> None:
        super().__init__()
        self.game, self._task = game, Task(game.lists.worker)

    def _start(self, work: Callable[[], Awaiting[None]]) -> None:
        async def watched() -> None:
            self.busy.emit(True)
            try:
                await work()
            except WordListError as trouble:
                self.failed.emit(str(trouble))
            except Stopped:
                self.failed.emit(tr("The games could not be read. Please try again."))
            self.busy.emit(False)

        self._task.start(watched())


class StatisticsReport(Report):
    """Two tables: `tallies` has a row for each way to play, and `games` one for each recent game."""

    def __init__(self, game: GameController) -> None:
        super().__init__(game)
        self.tallies: Table[Tally] = Table(
            Column(tr("Way to play"), shown.way),
            _figure(trc("games", "Played"), lambda tally: tally.played),
            Column(trc("games", "Won"), shown.won, lambda tally: tally.percent_won or 0),
            _figure(tr("Won with help"), lambda tally: tally.won_with_help),
            _figure(tr("Streak"), lambda tally: tally.streak),
            _figure(trc("streak", "Best"), lambda tally: tally.best_streak),
        )
        self.games: Table[Record] = Table(
            Column(
                tr("When"), lambda game: _short(date.fromtimestamp(game.saved)), lambda game: game.revision
            ),
            Column(tr("Word"), shown.word),
            Column(tr("Result"), shown.result),
            Column(tr("Way to play"), lambda game: mode_name(game.mode)),
            Column(tr("Word list"), shown.list_name),
            Column(tr("Opponent"), shown.opponents),
        )

    def load(self) -> None:
        self._start(self._load)

    def histogram(self, tally: Tally | None) -> dict[str, int]:
        """How many of the games had each number of misses or moves. No tally means all of them."""
        lengths = sum((each.by_length for each in ([tally] if tally else self.tallies.rows)), Counter[int]())
        step, counts = max(lengths, default=0) // MOST_BARS + 1, Counter[int]()
        for length, games in lengths.items():
            counts[length // step] += games
        return {f"{n * step}{'+' * (step > 1)}": counts[n] for n in range(max(counts, default=-1) + 1)}

    def clear(self) -> None:
        """Start the player's figures afresh, with only the game in progress."""
        self._start(self._clear)

    async def _clear(self) -> None:
        game, is_over = self.game, self.game.state.result
        await game.records.start_afresh(game.name, None if is_over else game.session.record)
        if is_over and game.state.result:
            game.new_game()
        await self._load()

    async def _load(self) -> None:
        records, name = self.game.records, self.game.name
        found = await Request(
            read_statistics, records.reader(), records.players.current.id, name, date.today()
        )
        playing = (record := self.game.session.record) and not record.result and record.id
        self.games.show_rows([game for game in found.recent if game.id != playing])
        self.tallies.show_rows(found.tallies)


class ResultsReport(Report):
    """Every player's results on the list in play. `words` has the hardest of the `count` that were played."""

    saved = Signal(str)  # A sentence that says so.

    def __init__(self, game: GameController) -> None:
        super().__init__(game)
        self._list, self.count = game.words, 0
        won = Column[WordResult](tr("Won without help"), lambda row: f"{row.total.won} / {row.total.tries}")
        self.words = Table(won, heading=Column(tr("Word"), lambda row: row.word))

    def load(self) -> None:
        self._start(self._load)

    def save(self, path: Path) -> None:
        """Write all the words as a workbook."""

        async def write() -> None:
            await Request(save_workbook, path, records.reader(), self._list, records.players.all())
            self.saved.emit(tr("Saved as {file}.", file=path.name))

        records = self.game.records
        self._start(write)

    async def _load(self) -> None:
        records = self.game.records
        found = await Request(read_results, records.reader(), self._list, records.players.all())
        self.count = found.count_of_words
        self.words.columns = self.words.columns[0], *map(_column_of, found.players)
        self.words.show_rows(found.rows)


def _figure(title: str, value: Callable[[Tally], int]) -> Column[Tally]:
    return Column(title, lambda tally: number(value(tally)), value)


def _column_of(player: Player) -> Column[WordResult]:
    def cell(row: WordResult) -> str:
        score = row.scores.get(player.id)
        return shown.score(score, _short(score.last)) if score else ""

    return Column(player.name, cell)


def _short(day: date) -> str:
    """As the locale writes it. This year's dates go without the year."""
    form = "d MMM" if day.year == date.today().year else "d MMM yyyy"
    return QLocale().toString(QDate(day.year, day.month, day.day), form)
