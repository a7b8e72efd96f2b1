"""The current player's statistics of one game, and every player's results on a list."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.controller.tables.statistics import Report, ResultsReport, StatisticsReport
from hangman_gui.model.storage.games import Record
from hangman_gui.text.modes import game_name
from hangman_gui.translation import number, tr
from hangman_gui.view.dialogs.dialog import Dialog, Role, confirm
from hangman_gui.view.dialogs.files import file_to_export
from hangman_gui.view.widgets.factories import column, row, text
from hangman_gui.view.widgets.figures import Bar, Chart
from hangman_gui.view.widgets.messages import Notice
from hangman_gui.view.widgets.table import Grid, Resize, TableView

PLAYER_EMS = 19  # The width of a player's column of results.


class _ReportDialog(Dialog):
    """It opens at once, and its `table` is filled when the report has been read."""

    def __init__(self, parent: QWidget, title: str, report: Report, table: Grid) -> None:
        super().__init__(parent, title)
        self._table, self._notice = table, Notice()
        report.busy.connect(self._show_busy)
        report.failed.connect(self._notice.warn)
        self.finished.connect(lambda: report.failed.connect(report.game.refused))  # The window tells it then.

    def _show_busy(self, busy: bool) -> None:
        self.setCursor(Qt.CursorShape.BusyCursor if busy else Qt.CursorShape.ArrowCursor)
        self._table.placeholder = "" if busy or self._notice.lines() else tr("No game has been finished yet.")
        self._table.viewport().update()


class StatisticsDialog(_ReportDialog):
    def __init__(self, parent: QWidget, game: GameController, opened: Callable[[Record], None]) -> None:
        player = game.records.players.current.given_name
        title = tr("{game} statistics", game=game_name(game.name))
        report = StatisticsReport(game)
        tallies = TableView(tr("Results"), report.tallies).sortable(1, descending=True)
        super().__init__(parent, f"{title} — {player}" if player else title, report, tallies)
        self._report, self._opened = report, opened
        games = TableView(tr("Past games"), report.games).sortable(0, descending=True)
        games.on_choice(self._open)
        in_hangman = game.name == "hangman"
        measure = tr("Games by number of misses") if in_hangman else tr("Games by number of moves")
        self._chart, self._which = Chart(measure), text(role="small", wrap=True)
        chart = column(text(measure, "caption", wrap=True), self._which, (self._chart, 1), gap=2)
        past = column(
            text(tr("Recent games: choose one to review or finish it"), "caption", wrap=True), games
        )
        below = row((past, 3), (chart, 1), gap=16)
        self.fill(text(tr("Results"), "caption"), (tallies, 2), (below, 3), self._notice)
        self.add_button(tr("Clear…"), self._ask_to_clear, Role.ResetRole)
        tallies.selectionModel().selectionChanged.connect(self._show_chart)
        report.tallies.modelReset.connect(self._show_chart)
        report.load()

    def _show_chart(self) -> None:
        chosen = self._table.selectionModel().selectedRows()
        histogram = self._report.histogram(self._report.tallies.rows[chosen[0].row()] if chosen else None)
        self._which.setText(tr("The chosen row") if chosen else tr("All games"))
        bars = [Bar(games, number(games), value, strong=games > 0) for value, games in histogram.items()]
        self._chart.show_bars(bars, ", ".join(f"{value}: {games}" for value, games in histogram.items()))

    def _open(self, record: Record) -> None:
        self.accept()
        self._opened(record)

    def _ask_to_clear(self) -> None:
        question = tr(
            "Start your statistics and past games afresh? This can't be undone. "
            "Your practice and the results on each list stay as they are."
        )
        confirm(self, question, tr("Clear"), self._report.clear)


class ResultsDialog(_ReportDialog):
    def __init__(self, parent: QWidget, game: GameController) -> None:
        report = ResultsReport(game)
        table = TableView(tr("Results"), report.words)
        super().__init__(parent, tr("Results on {list}", list=game.words.name), report, table)
        self._report, self._caption = report, text(tr("The hardest words come first."), "caption", wrap=True)
        header = table.horizontalHeader()  # A class has too many columns to measure each one's cells.
        header.setSectionResizeMode(Resize.Interactive)
        header.setDefaultSectionSize(PLAYER_EMS * parent.fontInfo().pixelSize())
        self.fill(self._caption, (table, 1), self._notice)
        self._save = self.add_button(tr("Save as a workbook…"), self._ask_to_save)
        report.saved.connect(self._notice.tell)
        report.load()

    def _show_busy(self, busy: bool) -> None:
        super()._show_busy(busy)
        shown, count = len(self._report.words.rows), self._report.count
        self._table.resizeColumnToContents(0)
        self._save.setEnabled(bool(count) and not busy)
        if shown < count:
            self._caption.setText(
                tr(
                    "The hardest words come first: {shown} of {count}. The workbook has them all.",
                    shown=shown,
                    count=count,
                )
            )

    def _ask_to_save(self) -> None:
        if path := file_to_export(self, self.windowTitle(), (".xlsx",)):
            self._report.save(path)
