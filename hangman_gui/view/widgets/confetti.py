"""The confetti that celebrates a win."""

from math import cos, pi, sin
from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from hangman_gui.controller.qt_override import override
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painting import Animation, painting

PIECES, MILLISECONDS = 70, 900


class Confetti(QWidget):
    """It flies over its parent, and takes no click and no key. With animations off it is never shown."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, visible=False)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._over = parent
        self._animation = Animation(self)
        self._animation.finished.connect(self.hide)

    def throw(self) -> None:
        if self._animation.enabled:
            self.setGeometry(self._over.rect())
            self.raise_()
            self.show()
            self._animation.play(MILLISECONDS)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        """The pieces burst from above the middle, slow down, fall and fade."""
        moment, colours, em = self._animation.share, theme.current().balloons, self.fontInfo().pixelSize()
        rng = Random(0)  # Each frame must draw the same pieces.
        with painting(self) as painter:
            painter.setOpacity(min(4 * (1 - moment), 1))
            for number in range(PIECES):
                angle, reach = rng.uniform(0, 2 * pi), rng.uniform(0.1, 0.5) * (1 - (1 - moment) ** 3)
                x, y = 0.5 + reach * cos(angle), 0.22 + 0.5 * reach * sin(angle) + 0.25 * moment**2
                painter.resetTransform()
                painter.translate(x * self.width(), y * self.height())
                painter.rotate(rng.uniform(-360, 360) * (1 + moment))
                piece = QRectF(0, 0, em * 0.75, em * 0.45 * cos(number + 9 * moment))
                painter.fillRect(piece, QColor(colours[number % len(colours)]))
