"""The table of families: a pattern, a count with its bar, the misses forced, and examples."""

from math import ceil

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
        self._places, self._across = [0], 1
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
        """As room runs short the pattern gets smaller, then the examples go, and then the pattern wraps."""
        em, width, places = self.fontInfo().pixelSize(), self.width() - 16, len(self._places)
        self._digits = self.fontMetrics().horizontalAdvance(f"{self.families.largest:,}")
        count, forces, around = (
            max(self._digits + width * 0.06 + PADDING * 2, em * 4.7),
            em * 4.4,
            em + PADDING * 1.5,
        )
        self._step = min(em, max(em * 0.62, width * 0.25 / places))
        lines = ceil(places * self._step / max(width - count - forces - around, em * 4))
        self._across = ceil(places / lines)
        pattern = max(self._step * self._across + around, em * 5.2)
        self.setColumnHidden(3, width - pattern - count - forces < em * 5.2)
        for number, wanted in enumerate([pattern, count, forces, 0]):
            self.setColumnWidth(number, int(wanted))
        self.verticalHeader().setDefaultSectionSize(round(self.fontMetrics().height() * (lines + 0.8)))

    def _paint_pattern(self, painter: QPainter, box: QRectF, family: Family) -> None:
        colours, step, height = theme.current(), self._step, self.fontMetrics().height()
        painter.setFont(sized(self.font(), min(self.fontInfo().pixelSize(), step * 1.15), bold=True))
        for number, place in enumerate(self._places):
            y, x = divmod(number, self._across)
            left, top = box.left() + x * step, box.top() + round((y + 0.4) * height)
            if (char := family.mask[place]) == BLANK:
                painter.fillRect(
                    QRectF(left + 0.14 * step, top + height * 5 // 6, step * 0.72, 1), colours.muted
                )
            else:
                colour = colours.accent if char == self.families.letter else colours.ink
                write(painter, QRectF(left, top, step, height), label(char), colour)

    def _paint_count(self, painter: QPainter, box: QRectF, family: Family) -> None:
        colours, thick = theme.current(), self.fontMetrics().height() * 0.55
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
