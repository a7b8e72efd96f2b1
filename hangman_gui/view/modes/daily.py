"""The daily game's date, par and streak, and the button that copies its result."""

from PySide6.QtWidgets import QApplication, QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.play.state import State
from hangman_gui.text.modes.daily import shared
from hangman_gui.translation import tr
from hangman_gui.view.widgets.factories import button, row, text
from hangman_gui.view.widgets.screen_reader import announce


class Widget(QWidget):
    def __init__(self, game: GameController) -> None:
        super().__init__()
        self._game, self._progress = game, text(role="muted", wrap=True)
        self._share = button(tr("Share"), self._copy)
        self._share.setObjectName("share")
        self._share.setToolTip(tr("Copy your result, with no letter or word of the game"))
        self.setLayout(row((self._progress, 1), self._share))

    def show_state(self, state: State[HangmanBoard]) -> None:
        self._progress.setText(self._game.lines.progress)
        self._share.setText(tr("Share"))
        self._share.setVisible(bool(shared(state)))

    def _copy(self) -> None:
        QApplication.clipboard().setText(shared(self._game.state))
        self._share.setText(tr("Copied"))
        announce(self, tr("Copied"))
