"""A ladder's goal, and at the end a best ladder."""

from PySide6.QtCore import Qt

from hangman_gui.controller.game import GameController
from hangman_gui.model.play.actions import AskDistance
from hangman_gui.model.play.modes.ladder import LadderBoard
from hangman_gui.text.wordiff import ladder_goal
from hangman_gui.translation import tr
from hangman_gui.view.page import ModeWidget
from hangman_gui.view.widgets.factories import STRETCH, button, column, frame, row, text
from hangman_gui.view.wordiff.ladder import Ladder
from hangman_gui.view.wordiff.tiles import BigWord


class LadderWidget(ModeWidget):
    def __init__(self, game: GameController) -> None:
        super().__init__(game)
        self._task, self._goal = text(role="muted", wrap=True), BigWord(tr("Goal"))
        self._ask = button(tr("How far?"), lambda: game.act(AskDistance()), "quiet")
        self._task.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        label = text(tr("Goal"), "strong")
        label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        aim = row((label, 1), (self._goal, 2), (row(self._ask, STRETCH), 1))
        self._playing = frame("", column(self._task, (aim, 1), gap=2))
        self._best = Ladder(tr("A best ladder"))
        self.setLayout(column(self._playing, self._best))

    def show_board(self, board: LadderBoard) -> None:
        state = self.game.state
        self._task.setText(ladder_goal(board))
        self._goal.show_word(board.words, board.goal)
        self._playing.setVisible(not state.result)
        self._best.setVisible(bool(state.result))
        self._best.show_words(board.words, board.best if state.result else ())
