"""A puzzle's level, and the words that it is about."""

from hangman_gui.controller.game import GameController
from hangman_gui.model.play.modes.puzzle import PuzzleBoard
from hangman_gui.text.puzzle import listed
from hangman_gui.view.page import ModeWidget
from hangman_gui.view.widgets.factories import column, text


class PuzzleWidget(ModeWidget):
    def __init__(self, game: GameController) -> None:
        super().__init__(game)
        self._progress, self._words = text(role="caption"), text(role="strong", wrap=True)
        self.setLayout(column(self._progress, self._words, gap=2))

    def show_board(self, board: PuzzleBoard) -> None:
        self._progress.setText(self.game.lines.progress)
        self._words.setText(listed(board, board.possible))
        self._words.setVisible(not board.answer)
