"""The table of families: a pattern, a count with its bar, the misses forced, and examples."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from hangman_gui.controller.partitions import Partitions
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.words.spelling import BLANK, label, reads_from_right
from hangman_gui.view import theme
from hangman_gui.view.mask import reading_order
from hangman_gui.view.painting import RIGHT, sized, slab, write
from hangman_gui.view.table import PADDING, TableView


class PartitionsView(TableView):
    def __init__(self, families: Partitions) -> None:
        self.families = families
        self._places = [0]
        self._step = self._digits = 0.0
        super().__init__(
            "Families of words", families, painters={0: self._paint_pattern, 1: self._paint_count}
        )
        self.setObjectName("partitions")
        self.placeholder = "Guess a letter to see how it splits the words."
        self.sortable(1, descending=True)
        families.modelReset.connect(self._show_families)

    def _show_families(self) -> None:
        if state := self.families.state:
            self._places = reading_order(state.possible.mask, reads_from_right(state.rules.word))
            self.fit_columns()
            kept = next((row for row, family in enumerate(self.families.rows) if family is state.possible), 0)
            self.scrollToTop()
            self.scrollTo(self.families.index(kept, 0))

    def fit_columns(self) -> None:
        em, width = self.font().pixelSize(), self.width()
        self._step = min(em, max(em * 0.62, width * 0.25 / len(self._places)))
        self._digits = self.fontMetrics().horizontalAdvance(f"{self.families.largest:,}")
        self.setColumnWidth(0, round(max(self._step * len(self._places) + em + PADDING * 1.5, em * 5.4)))
        self.setColumnWidth(1, round(max(self._digits + width * 0.07 + PADDING * 2, em * 4.7)))
        self.setColumnWidth(2, round(em * 4.7))
        self.setColumnWidth(3, round(em * 5.6))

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
                colour = colours.accent if char == self.families.letter else colours.ink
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
