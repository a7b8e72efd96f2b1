"""Wordiff's side panel: the legal moves."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.legal_moves import LegalMoves
from hangman_gui.translation import tr, trn
from hangman_gui.view.widgets.factories import column, text
from hangman_gui.view.widgets.table import TableView


class MovesPanel(QWidget):
    chosen = Signal(str)

    def __init__(self, game: GameController) -> None:
        super().__init__()
        self._moves = LegalMoves(game)
        self._moves.setParent(self)
        self._caption = text(role="muted", wrap=True)
        self._table = TableView(tr("Legal moves"), self._moves).sortable(0)
        self._table.placeholder = tr("There is no legal move.")
        self.setLayout(column(self._caption, (self._table, 1), gap=6))
        self._moves.modelReset.connect(self._show_moves)
        self._table.doubleClicked.connect(lambda index: self.chosen.emit(self._moves.rows[index.row()].word))

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self._moves.watch(True)

    @override
    def hideEvent(self, event: QHideEvent) -> None:
        self._moves.watch(False)

    def _show_moves(self) -> None:
        if board := self._moves.board:
            word, count = board.words.shown(board.played[-1]), len(self._moves.rows)
            legal = trn("{n} legal move from “{word}”.", "{n} legal moves from “{word}”.", count, word=word)
            note = tr("Results assume perfect play.")
            self._caption.setText(f"{legal} {note}" if self._moves.has_results else legal)
            self._table.setColumnHidden(2, not self._moves.has_results)
