"""The table of families: a pattern, a count with its bar, and examples."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent

from hangman_gui.controller.partitions import Partitions
from hangman_gui.controller.states import HangmanState
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.words.spelling import BLANK, label, reads_from_right
from hangman_gui.view import theme
from hangman_gui.view.mask import reading_order
from hangman_gui.view.painting import RIGHT, sized, slab, write
from hangman_gui.view.table import PADDING, TableView


class PartitionsView(TableView):
    def __init__(self) -> None:
        self.families = Partitions()
        self._places, self._letter = [0], ""
        self._step = self._digits = 0.0
        super().__init__("Families of words", self.families, {0: self._paint_pattern, 1: self._paint_count})
        self.setObjectName("partitions")
        self.placeholder = "Guess a letter to see how it splits the words."
        self.setSortingEnabled(True)
        self.sortByColumn(1, Qt.SortOrder.DescendingOrder)

    def show_state(self, state: HangmanState) -> None:
        self._places = reading_order(state.possible.mask, reads_from_right(state.rules.word))
        self._letter = state.turn.letter if state.turn else ""
        self.families.show_state(state)
        self.fit_columns()
        if state.turn:
            self.scrollToTop()
            self.scrollTo(self.families.index(self.families.rows.index(state.turn.kept), 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit_columns()

    def fit_columns(self) -> None:
        em, width = self.fontMetrics().height(), self.width()
        self._step = min(em * 0.85, max(em * 0.5, width * 0.3 / len(self._places)))
        self._digits = self.fontMetrics().horizontalAdvance(f"{self.families.largest:,}")
        self.setColumnWidth(
            0, round(max(self._step * len(self._places) + em * 0.8 + PADDING * 1.5, em * 4.6))
        )
        self.setColumnWidth(1, round(max(self._digits + width * 0.1 + PADDING * 2, em * 4.6)))

    def _paint_pattern(self, painter: QPainter, box: QRectF, family: Family) -> None:
        colours, step = theme.current(), self._step
        painter.setFont(sized(self.font(), min(self.font().pixelSize(), step * 1.15), bold=True))
        left, top, height = box.left(), box.top(), box.height()
        for x, place in enumerate(self._places):
            if (char := family.mask[place]) == BLANK:
                painter.fillRect(
                    QRectF(left + (x + 0.14) * step, top + height // 1.5, step * 0.72, 1), colours.muted
                )
            else:
                colour = colours.accent if char == self._letter else colours.ink
                write(painter, QRectF(left + x * step, top, step, height), label(char), colour)

    def _paint_count(self, painter: QPainter, box: QRectF, family: Family) -> None:
        colours, thick = theme.current(), box.height() * 0.32
        write(
            painter,
            QRectF(box.left(), box.top(), self._digits, box.height()),
            f"{family.size:,}",
            colours.ink,
            RIGHT,
        )
        left = box.left() + self._digits + 6
        length = max(2, (box.right() - left) * family.size / self.families.largest)
        fill = colours.accent if self.families.mark(family) else colours.bar
        slab(painter, QRectF(left, box.center().y() - thick / 2, length, thick), min(3, length / 2), fill)
