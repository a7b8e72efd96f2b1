"""How much of the list is known, and at the end of a round the words to work on."""

from operator import itemgetter

from PySide6.QtWidgets import QProgressBar

from hangman_gui.controller.game import GameController
from hangman_gui.controller.tables.table import Column, Table
from hangman_gui.model.play.modes.practice import PracticeBoard
from hangman_gui.model.storage.saved_games import Stage
from hangman_gui.text.practice import words_to_work_on
from hangman_gui.translation import tr
from hangman_gui.view.dialogs.dialog import Dialog
from hangman_gui.view.page import ModeWidget
from hangman_gui.view.widgets.factories import button, column, named, row, text
from hangman_gui.view.widgets.table import TableView


class PracticeWidget(ModeWidget):
    def __init__(self, game: GameController) -> None:
        super().__init__(game)
        self._progress = text(role="strong", wrap=True)
        self._bar = named(QProgressBar(textVisible=False), tr("Words known"))
        self._missed: list[tuple[str, str]] = []
        self._reopen = button(tr("Words to work on"), self._show_missed, "quiet")
        self.setLayout(row((column(self._progress, self._bar, gap=2), 1), self._reopen))

    def show_board(self, board: PracticeBoard) -> None:
        self._progress.setText(self.game.lines.progress)
        self._bar.setMaximum(len(board.stages))
        self._bar.setValue(board.stages.count(Stage.WRITTEN))
        before, self._missed = self._missed, words_to_work_on(board)
        self._reopen.setVisible(bool(self._missed))
        if self._missed and not before:
            self._show_missed()

    def _show_missed(self) -> None:
        """Open a dialog of the missed words. It covers the page, so it repeats the last message."""
        title, lines = tr("Words to work on"), self.game.lines
        table = Table[tuple[str, str]](Column(title, itemgetter(0)), Column(tr("Clue"), itemgetter(1)))
        table.show_rows(self._missed)
        dialog = Dialog(self.window(), title)
        news = text(lines.message, wrap=True), text(lines.progress, "strong", wrap=True)
        dialog.fill(*news, (TableView(title, table), 1))
        dialog.cancel.setDefault(True)
        dialog.show()
