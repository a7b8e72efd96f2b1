"""The current player's statistics of one game, and their past games."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.controller.tables.statistics import Statistics
from hangman_gui.model.storage.games import Record
from hangman_gui.text.modes import game_name
from hangman_gui.translation import number, tr
from hangman_gui.view.dialogs.dialog import Dialog, Role, confirm
from hangman_gui.view.tables.table import FittedTable
from hangman_gui.view.widgets.chart import Bar, Chart
from hangman_gui.view.widgets.factories import column, row, text


class StatisticsDialog(Dialog):
    def __init__(self, parent: QWidget, game: GameController, opened: Callable[[Record], None]) -> None:
        player = game.records.players.current.given_name
        title = tr("{game} statistics", game=game_name(game.name))
        super().__init__(parent, f"{title} — {player}" if player else title)
        self._statistics, self._opened = Statistics(game), opened
        self._tallies = FittedTable(tr("Results"), self._statistics.tallies).sortable(4, descending=True)
        self._tallies.placeholder = tr("No game has been finished yet.")
        games = FittedTable(tr("Past games"), self._statistics.games).sortable(0, descending=True)
        games.on_choice(self._open)
        in_hangman = game.name == "hangman"
        measure = tr("Games by number of misses") if in_hangman else tr("Games by number of moves")
        self._chart, self._which = Chart(measure), text(role="small", wrap=True)
        chart = column(text(measure, "caption", wrap=True), self._which, (self._chart, 1), gap=2)
        past = column(text(tr("Past games: choose one to review or finish it"), "caption", wrap=True), games)
        self.fill(text(tr("Results"), "caption"), (self._tallies, 2), (row((past, 3), (chart, 1), gap=16), 3))
        self.add_button(tr("Clear…"), self._ask_to_clear, Role.ResetRole)
        self._tallies.selectionModel().selectionChanged.connect(self._show_chart)
        self._show_chart()

    def _show_chart(self) -> None:
        chosen = self._tallies.selectionModel().selectedRows()
        tally = self._statistics.tallies.rows[chosen[0].row()] if chosen else None
        histogram = self._statistics.histogram(tally)
        self._which.setText(tr("The chosen row") if chosen else tr("All games without help"))
        bars = [Bar(games, number(games), value, strong=games > 0) for value, games in histogram.items()]
        self._chart.show_bars(bars, ", ".join(f"{value}: {games}" for value, games in histogram.items()))

    def _open(self, record: Record) -> None:
        self.accept()
        self._opened(record)

    def _ask_to_clear(self) -> None:
        def clear() -> None:
            self._statistics.clear()
            self._show_chart()

        question = tr("Clear these statistics and all their past games? This can't be undone.")
        confirm(self, question, tr("Clear"), clear)
