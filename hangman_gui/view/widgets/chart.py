"""A small bar chart."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent

from hangman_gui.controller.qt_override import override
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painted_widget import Painted
from hangman_gui.view.widgets.painting import painting, sized, slab, write


class Bar(NamedTuple):
    height: float
    above: str = ""
    below: str = ""
    strong: bool = False


class Chart(Painted):
    def __init__(self, name: str, least_top: float = 1) -> None:
        super().__init__(name)
        self._least_top = least_top
        self.setMinimumHeight(20)
        self._bars: Sequence[Bar] = ()

    def show_bars(self, bars: Sequence[Bar], description: str) -> None:
        self._bars = bars
        self.setAccessibleDescription(description)
        self.update()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._bars:
            return
        colours, em = theme.current(), self.fontMetrics().height()
        edge = em if any(bar.below for bar in self._bars) else 2  # Room for the labels.
        step = min(self.width() / len(self._bars), em * (3.5 if edge == em else 1.3))
        scale = (self.height() - 2 * edge - 2) / max(self._least_top, *(bar.height for bar in self._bars))
        with painting(self) as painter:
            painter.setFont(sized(self.font(), min(em * 0.72, step * 0.45)))
            for number, bar in enumerate(self._bars):
                height, x, floor = 2 + bar.height * scale, number * step, self.height() - edge
                box = QRectF(x + step * 0.12, floor - height, step * 0.76, height)
                slab(painter, box, min(3, height / 2), colours.accent if bar.strong else colours.bar)
                write(painter, QRectF(x, box.top() - em, step, em), bar.above, colours.muted)
                write(painter, QRectF(x, floor, step, em), bar.below, colours.ink)
