"""The review on the board: a table of the guesses in the keyboard's place, and buttons to step through it."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QPushButton

from hangman_gui.controller.game import GameController
from hangman_gui.controller.tables.hangman_review import Guesses
from hangman_gui.model.play.dealer import TakeUp
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.play.modes import Board
from hangman_gui.model.play.round import Round
from hangman_gui.model.play.worked_examples import Example, example_board
from hangman_gui.model.storage.games import Record
from hangman_gui.text import review
from hangman_gui.text.worked_examples import lesson
from hangman_gui.translation import tr
from hangman_gui.view.widgets.factories import STRETCH, button, column, named, row
from hangman_gui.view.widgets.painting import Card
from hangman_gui.view.widgets.table import TableView


class ReviewTray(QFrame):
    """A past game, which `play_on` takes up after so many guesses; or a worked example."""

    stepped = Signal()
    finished = Signal()

    def __init__(
        self, guesses: Guesses, play_on: Callable[[int], None] | None = None, example: Example | None = None
    ) -> None:
        super().__init__()
        self.guesses, self._play_on, self._example = guesses, play_on, example
        guesses.setParent(self)
        self.row, self._has_stepped = 0, False
        self._table = TableView(tr("Moves"), guesses)
        self._table.marks_are_good = False
        self._back = self._step_button("←", tr("Previous guess"), "Left", -1)
        self._forward = self._step_button("→", tr("Next guess"), "Right", 1)
        self._play = button(tr("Play on from here"), self.play_on)
        copy, close = button(tr("Copy"), self._table.copy, "quiet"), button(tr("Close"), self.finished.emit)
        buttons = row(self._back, self._forward, self._play, STRETCH, copy, close, gap=4)
        self.setLayout(column((Card(column(self._table, margin=5)), 1), buttons, gap=6))
        self._play.setVisible(bool(play_on))
        self.setFocusProxy(self._table)
        self._table.selectRow(0)
        self._table.selectionModel().currentRowChanged.connect(lambda index: self._show_row(index.row()))
        guesses.learnt.connect(self._go_to_mistake)
        self._show_row(0)

    @property
    def board(self) -> HangmanBoard:
        return self.guesses.boards[self.row]

    def paragraphs(self) -> tuple[str, ...]:
        """What is said of the position on the board."""
        if self._example:
            return review.step(self.board), lesson(self._example, self.row)
        return review.step(self.board), review.summary(self.guesses.boards[-1], self.guesses.review)

    def play_on(self) -> None:
        if self._play_on and not self.board.answer:
            self._play_on(self.row)

    def dispose(self) -> None:
        self.guesses.close()
        for action in self.actions():
            action.setEnabled(False)
        self.hide()
        self.deleteLater()

    def _step_button(self, arrow: str, name: str, key: str, step: int) -> QPushButton:
        action = QAction(name, self)
        action.setShortcut(key)
        action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        action.triggered.connect(lambda: self._table.selectRow(self.row + step))
        self.addAction(action)
        made = named(button(arrow, action.trigger), name)
        made.setToolTip(name)
        return made

    def _show_row(self, row: int) -> None:
        self._has_stepped |= row != self.row
        self.row = row
        self._back.setEnabled(row > 0)
        for part in self._forward, self._play:
            part.setEnabled(not self.board.answer)
        self.stepped.emit()

    def _go_to_mistake(self) -> None:
        """Go to just before the mistake, unless the player has begun to look around."""
        mistake = self.guesses.review.mistake
        if mistake is not None and not (self._has_stepped or self._example):
            self._table.selectRow(mistake + 1)  # This scrolls the mistake itself into view.
            self._table.selectRow(mistake)
        self.stepped.emit()


def of_record(game: GameController, record: Record, played: Round[Board]) -> ReviewTray | None:
    """The review of a finished game, if its mode has one."""
    if not (played.has_review and isinstance(board := played.board(), HangmanBoard)):
        game.refused.emit(tr("This game has no review."))
        return None
    guesses = Guesses(game.lists.worker, board)
    return ReviewTray(guesses, lambda moves: game.act(TakeUp(record, played.words, moves)))


def of_example(game: GameController, name: str) -> ReviewTray:
    return ReviewTray(Guesses(game.lists.worker, example_board(Example(name))), example=Example(name))
