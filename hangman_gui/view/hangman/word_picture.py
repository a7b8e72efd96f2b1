"""The picture of the word: a clue, or part of its meaning once the game is over."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy

from hangman_gui.controller.qt_override import override
from hangman_gui.translation import tr
from hangman_gui.view.widgets.painting import painting
from hangman_gui.view.widgets.screen_reader import Painted


class Illustration(Painted):
    """A square SVG, as large as fits. It takes no room while there is none."""

    def __init__(self) -> None:
        super().__init__(tr("A picture of the word"))
        self.hide()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.svg = b""

    def show_svg(self, svg: bytes) -> None:
        self.svg = svg
        self.setVisible(bool(svg))
        self.update()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height())
        with painting(self) as painter:
            QSvgRenderer(self.svg).render(painter, QRectF((self.width() - side) / 2, 0, side, side))
