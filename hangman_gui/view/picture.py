"""The picture of how near the player is to losing."""

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from hangman_gui.controller.states import HangmanState
from hangman_gui.view import theme
from hangman_gui.view.gallows import paint_gallows
from hangman_gui.view.painting import painting


class Picture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("gallows")
        self.setAccessibleName("Gallows")
        self.setMinimumSize(90, 90)
        self._scene = 1, 0, False

    def show_state(self, state: HangmanState) -> None:
        lives, misses = state.rules.lives, state.rules.lives - state.lives_left
        self._scene = lives, misses, state.won
        self.setAccessibleDescription(
            "The figure is free" if state.won else f"{misses} of {lives} parts drawn"
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height())
        with painting(self) as painter:
            painter.translate((self.width() - side) / 2, (self.height() - side) / 2)
            painter.scale(side / 100, side / 100)
            paint_gallows(painter, theme.current(), *self._scene)
