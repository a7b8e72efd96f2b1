"""Every player's results on the list in play, word by word, to read or to save as a workbook."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.statistics import short_date
from hangman_gui.controller.tables.table import DISPLAY, Column, Table
from hangman_gui.model import WordList, WordListError
from hangman_gui.model.storage.games import Games
from hangman_gui.model.storage.players import Player
from hangman_gui.model.storage.results import WordResult, results_workbook, word_results
from hangman_gui.model.words.export import write_file
from hangman_gui.text import statistics
from hangman_gui.translation import tr
from hangman_gui.view.dialogs.dialog import Dialog
from hangman_gui.view.dialogs.files import file_to_export
from hangman_gui.view.tables.table import FittedTable
from hangman_gui.view.widgets.factories import text
from hangman_gui.view.widgets.notice import Notice


class _ResultsTable(Table[WordResult]):
    """The words head the rows, so that they stay in sight while the players scroll past."""

    @override
    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> str | None:
        if orientation == Qt.Orientation.Vertical and role == DISPLAY:
            return self.rows[section].word
        return super().headerData(section, orientation, role)


class ResultsDialog(Dialog):
    def __init__(self, parent: QWidget, games: Games, words: WordList) -> None:
        super().__init__(parent, tr("Results on {list}", list=words.name))
        self._rows = word_results(games.of_everyone("hangman", words.list_id), words)
        scorers = {player_id for row in self._rows for player_id in row.scores}
        self._players = [player for player in games.players.all() if player.id in scorers]
        table = _ResultsTable(
            Column(tr("Won without help"), lambda row: f"{row.total.won} / {row.total.tries}"),
            *map(_column_of, self._players),
        )
        table.show_rows(self._rows)
        view = FittedTable(tr("Results"), table, scrolls=True)
        view.verticalHeader().show()
        view.placeholder = tr("No game has been finished yet.")
        self._notice = Notice()
        self.fill(text(tr("The hardest words come first."), "caption"), (view, 1), self._notice)
        self.add_button(tr("Save as a workbook…"), self._save).setEnabled(bool(self._rows))

    def _save(self) -> None:
        if not (path := file_to_export(self, self.windowTitle(), (".xlsx",))):
            return
        try:
            write_file(path, results_workbook(self._rows, self._players))
        except WordListError as error:
            self._notice.warn(str(error))
        else:
            self._notice.tell(tr("Saved as {file}.", file=path.name))


def _column_of(player: Player) -> Column[WordResult]:
    def cell(row: WordResult) -> str:
        score = row.scores.get(player.id)
        return statistics.score(score, short_date(score.last)) if score else ""

    return Column(player.name, cell)
