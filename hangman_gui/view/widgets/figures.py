"""Numbers on show: large figures, a bar chart, a scoreboard and a clock."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from hangman_gui.controller.qt_override import override
from hangman_gui.translation import number, tr, trn
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.factories import STRETCH, column, named, row, set_text, text
from hangman_gui.view.widgets.painting import painting, pen, sized, slab, write
from hangman_gui.view.widgets.screen_reader import Painted

HURRY = 5  # The last seconds on a clock are shown in the colour of a miss.


class Figures(QWidget):
    """Large numbers side by side, each above its caption."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self._labels = [(text(role="figure"), text(role="muted", wrap=True)) for _ in range(count)]
        self.setLayout(row(*((column(*labels, STRETCH, gap=0), 1) for labels in self._labels), gap=20))

    def show_figures(self, figures: Sequence[tuple[str, str]]) -> None:
        for (figure, caption), (value, words) in zip(self._labels, figures, strict=True):
            figure.setText(value)
            caption.setText(words)


class Chart(Painted):
    """A small bar chart, with each count above its bar and its label below."""

    def __init__(self) -> None:
        super().__init__("")
        self.setMinimumHeight(20)
        self._counts: dict[str, int] = {}

    def show_counts(self, counts: dict[str, int]) -> None:
        self._counts = counts
        self.repaint_as(", ".join(f"{label}: {count}" for label, count in counts.items()))

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        colours, em, most = theme.current(), self.fontMetrics().height(), max([1, *self._counts.values()])
        step, floor = min(self.width() / max(len(self._counts), 1), em * 3.5), self.height() - em
        with painting(self) as painter:
            painter.setFont(sized(self.font(), min(em * 0.72, step * 1.4 / max(3, len(number(most))))))
            for place, (label, count) in enumerate(self._counts.items()):
                height, x = 2 + (floor - em - 2) * count / most, place * step
                box = QRectF(x + step * 0.12, floor - height, step * 0.76, height)
                slab(painter, box, min(3, height / 2), colours.accent if count else colours.bar)
                write(
                    painter,
                    QRectF(x, box.top() - em, step, em),
                    number(count) if count else "",
                    colours.muted,
                )
                write(painter, QRectF(x, floor, step, em), label, colours.ink)


class Seat(NamedTuple):
    name: str
    score: str
    to_move: bool


class Scoreboard(Painted):
    """The players or teams side by side: their scores, and whose turn it is.

    `sizes` are those of a name and of the score under it, as multiples of the font's.
    """

    def __init__(self) -> None:
        super().__init__(tr("Players and score"))
        self.sizes = 1.0, 0.86
        self.seats: Sequence[Seat] = ()

    def show_seats(self, seats: Sequence[Seat]) -> None:
        self.seats = seats
        self.updateGeometry()
        self.repaint_as("; ".join(f"{seat.name}, {seat.score}" for seat in seats))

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


def turn_limits() -> dict[int | None, str]:
    """The choices of a Picker for `Round.turn_limit`."""
    limits = {n: trn("{n} second a turn", "{n} seconds a turn", n) for n in (10, 15, 20, 30, 60)}
    return {None: tr("No clock")} | limits


class Clock(QWidget):
    """The time left, as a figure and a bar. It is hidden while there is no limit."""

    def __init__(self) -> None:
        super().__init__()
        self._left = text(role="strong")
        self._bar = named(QProgressBar(textVisible=False, maximum=1000), tr("Time left"))
        self._bar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._bar.setMinimumWidth(20)
        self.setLayout(row(self._left, (self._bar, 1)))

    def show_time(self, used: float, limit: float | None) -> None:
        self.setVisible(bool(limit))
        if limit:
            left = max(limit - used, 0)
            minutes, seconds = divmod(ceil(left), 60)
            figure = tr("{time} left", time=f"{minutes}:{seconds:02}")
            set_text(self._left, figure, "loss" if left <= HURRY else "strong")
            self._bar.setValue(round(self._bar.maximum() * left / limit))
