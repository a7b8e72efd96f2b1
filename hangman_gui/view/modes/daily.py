"""The daily game's date, par and streak, and the button that copies its result."""

from PySide6.QtWidgets import QApplication

from hangman_gui.controller.game import GameController
from hangman_gui.model.play.modes.daily import DailyBoard
from hangman_gui.text.daily import shared
from hangman_gui.translation import tr
from hangman_gui.view.page import ModeWidget
from hangman_gui.view.widgets.factories import button, row, text
from hangman_gui.view.widgets.screen_reader import announce


class DailyWidget(ModeWidget):
    def __init__(self, game: GameController) -> None:
        super().__init__(game)
        self._progress = text(role="muted", wrap=True)
        self._shared = ""
        self._share = button(tr("Share"), self._copy)
        self._share.setObjectName("share")
        self._share.setToolTip(tr("Copy your result, with no letter or word of the game"))
        self.setLayout(row((self._progress, 1), self._share))

    def show_board(self, board: DailyBoard) -> None:
        self._progress.setText(self.game.lines.progress)
        self._share.setText(tr("Share"))
        self._shared = shared(board)
        self._share.setVisible(bool(self._shared))

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._shared)
        self._share.setText(tr("Copied"))
        announce(self, tr("Copied"))
