"""The players or teams side by side: their scores, and whose turn it is."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent

from hangman_gui.controller.qt_override import override
from hangman_gui.translation import tr
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painted_widget import Painted
from hangman_gui.view.widgets.painting import painting, pen, sized, slab, write


class Seat(NamedTuple):
    name: str
    score: str
    to_move: bool


class Scoreboard(Painted):
    """`sizes` are those of a name and of the score under it, as multiples of the font's."""

    def __init__(self) -> None:
        super().__init__(tr("Players and score"))
        self.sizes = 1.0, 0.86
        self.seats: Sequence[Seat] = ()

    def show_seats(self, seats: Sequence[Seat]) -> None:
        self.seats = seats
        self.setAccessibleDescription("; ".join(f"{seat.name}, {seat.score}" for seat in seats))
        self.updateGeometry()
        self.update()

    @override
    def minimumSizeHint(self) -> QSize:
        return QSize(0, round(self.fontInfo().pixelSize() * theme.LINE * (sum(self.sizes) + 0.44)))

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        colours, pixels = theme.current(), self.fontInfo().pixelSize()
        em, width = pixels * theme.LINE, self.width() / max(len(self.seats), 1)
        with painting(self) as painter:
            for place, seat in enumerate(self.seats):
                box = QRectF(place * width, 0, width, self.height()).adjusted(2, 1, -2, -1)
                fill = colours.accent if seat.to_move else colours.card
                ink = colours.on_accent if seat.to_move else colours.ink
                slab(painter, box, 9, fill, pen(fill if seat.to_move else colours.line, 1))
                top = (self.height() - em * sum(self.sizes)) / 2
                for line, size in zip((seat.name, seat.score), self.sizes, strict=True):
                    painter.setFont(font := sized(self.font(), pixels * size, bold=size >= 1))
                    if (fits := (width - 20) / max(painter.fontMetrics().horizontalAdvance(line), 1)) < 1:
                        painter.setFont(sized(font, pixels * max(size * fits, min(size, 1)), font.bold()))
                    metrics = painter.fontMetrics()
                    line = metrics.elidedText(line, Qt.TextElideMode.ElideMiddle, int(width - 8))
                    write(painter, QRectF(box.left(), top, box.width(), em * size), line, ink)
                    top += em * size
