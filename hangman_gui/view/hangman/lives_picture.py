"""The picture of how near the player is to losing."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainterPath, QPaintEvent

from hangman_gui.controller.qt_override import override
from hangman_gui.model.hangman.game import misses_in
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.translation import tr
from hangman_gui.view.hangman.balloons import paint_balloons
from hangman_gui.view.hangman.gallows import paint_gallows
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painting import Animation, painting
from hangman_gui.view.widgets.screen_reader import Painted

PAINTERS = {"gallows": paint_gallows, "balloons": paint_balloons}

_SKY = QPainterPath()
_SKY.addEllipse(QPointF(51, 52), 46, 46)
_HILL = QPainterPath(QPointF(2, 99))
_HILL.cubicTo(20, 86, 40, 90, 58, 93)
_HILL.cubicTo(74, 95, 84, 91, 98, 99)


class Picture(Painted):
    def __init__(self) -> None:
        super().__init__(tr("Gallows"))
        self.setObjectName("gallows")
        self.setMinimumSize(80, 50)
        self._kind = "gallows"
        self._board: HangmanBoard | None = None
        self._scene = 1, 0, False
        self._animation = Animation(self)

    def set_kind(self, kind: str) -> None:
        self._kind = kind
        self._describe()

    def show_board(self, board: HangmanBoard) -> None:
        before, self._board = self._board, board
        scene = board.rules.lives, misses_in(board.turns), board.won
        if scene == self._scene:
            return
        self._scene = scene
        if board.follows(before):
            self._animation.play(700 if board.won else 450)
        self._describe()

    def _describe(self) -> None:
        lives, misses, won = self._scene
        if self._kind == "gallows":
            name, winning = tr("Gallows"), tr("The figure walks free")
            playing = tr("{misses} of {lives} parts of the figure drawn", misses=misses, lives=lives)
        else:
            name, winning = tr("Balloons"), tr("The balloons fly on")
            playing = tr("{misses} of {lives} balloons popped", misses=misses, lives=lives)
        self.setAccessibleName(name)
        self.setAccessibleDescription(winning if won else playing)
        self.update()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        colours, side = theme.current(), min(self.width(), self.height())
        with painting(self) as painter:
            painter.translate((self.width() - side) / 2, (self.height() - side) / 2)
            painter.scale(side / 100, side / 100)
            painter.fillPath(_SKY, QColor(colours.tint))
            painter.fillPath(_HILL, QColor(colours.bar))
            PAINTERS[self._kind](painter, colours, *self._scene, self._animation.share)
