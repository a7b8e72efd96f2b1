"""The lives, as a row of hearts."""

from math import ceil

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QColor, QPainterPath, QPaintEvent

from hangman_gui.controller.qt_override import override
from hangman_gui.translation import tr
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painting import painting, pen
from hangman_gui.view.widgets.screen_reader import Painted

_HEART = QPainterPath(QPointF(0.5, 0.86))
_HEART.cubicTo(-0.24, 0.42, 0.19, -0.09, 0.5, 0.28)
_HEART.cubicTo(0.81, -0.09, 1.24, 0.42, 0.5, 0.86)


class Lives(Painted):
    """A red heart for each life left, and a faded one for each one lost, centred in one row or two."""

    def __init__(self) -> None:
        super().__init__(tr("Lives"))
        self._left = self._lives = 0

    def show_lives(self, left: int, lives: int) -> None:
        if (left, lives) == (self._left, self._lives):
            return
        self._left, self._lives = left, lives
        self.setAccessibleDescription(tr("{left} of {lives} left", left=left, lives=lives))
        self.update()

    @override
    def minimumSizeHint(self) -> QSize:
        return QSize(80, round(1.4 * self.fontInfo().pixelSize()))

    @override
    def sizeHint(self) -> QSize:
        return QSize(11, 2) * round(1.1 * self.fontInfo().pixelSize())

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        if not self._lives:
            return
        size, across = max(
            (min(self.height() / rows, self.width() / ceil(self._lives / rows)), ceil(self._lives / rows))
            for rows in (1, 2)
        )
        size = min(size, self.sizeHint().height())
        with painting(self) as painter:
            painter.translate(
                (self.width() - size * across) / 2, (self.height() - size * ceil(self._lives / across)) / 2
            )
            painter.scale(size, size)
            for number in range(self._lives):
                place = QPointF(number % across, number // across)
                if number < self._left:
                    painter.fillPath(_HEART.translated(place), QColor(colours.miss))
                elif colours.outlined:
                    painter.strokePath(_HEART.translated(place), pen(colours.line, 0.05))
                else:
                    painter.fillPath(_HEART.translated(place), QColor(colours.line))
