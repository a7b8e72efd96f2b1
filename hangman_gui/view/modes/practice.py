"""How much of the list is known, and at the end of a round the words to work on."""

from operator import itemgetter

from PySide6.QtWidgets import QProgressBar, QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.controller.tables.table import Column, Table
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.play.modes.practice import Practice
from hangman_gui.model.play.state import State
from hangman_gui.text.modes.practice import words_to_work_on
from hangman_gui.translation import tr
from hangman_gui.view.dialogs.dialog import Dialog
from hangman_gui.view.widgets.factories import button, column, named, row, text
from hangman_gui.view.widgets.table import TableView


class Widget(QWidget):
    def __init__(self, game: GameController) -> None:
        super().__init__()
        self._game, self._progress = game, text(role="strong", wrap=True)
        self._bar = named(QProgressBar(textVisible=False), tr("Words known"))
        self._missed: list[tuple[str, str]] = []
        self._reopen = button(tr("Words to work on"), self._show_missed, "quiet")
        self.setLayout(row((column(self._progress, self._bar, gap=2), 1), self._reopen))

    def show_state(self, state: State[HangmanBoard]) -> None:
        assert isinstance(state.mode, Practice)
        self._progress.setText(self._game.lines.progress)
        self._bar.setMaximum(len(state.words))
        self._bar.setValue(state.mode.known)
        before, self._missed = self._missed, words_to_work_on(state)
        self._reopen.setVisible(bool(self._missed))
        if self._missed and not before:
            self._show_missed()

    def _show_missed(self) -> None:
        """Open a dialog of the missed words. It covers the page, so it repeats the last message."""
        title, lines = tr("Words to work on"), self._game.lines
        table = Table[tuple[str, str]](Column(title, itemgetter(0)), Column(tr("Clue"), itemgetter(1)))
        table.show_rows(self._missed)
        dialog = Dialog(self.window(), title)
        news = text(lines.message, wrap=True), text(lines.progress, "strong", wrap=True)
        dialog.fill(*news, (TableView(title, table), 1))
        dialog.cancel.setDefault(True)
        dialog.show()
