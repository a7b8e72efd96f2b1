"""The table of families: a pattern, a count with its bar, the misses forced, and examples."""

from collections.abc import Callable
from functools import cache, lru_cache
from textwrap import wrap

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QResizeEvent

from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.partitions import Partitions
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.words.spelling import BLANK, label, reads_from_right
from hangman_gui.translation import number, tr
from hangman_gui.view.hangman.mask import lay_out
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painting import LEFT, NO_PEN, painting, pen, sign, sized, slab, stroke, write
from hangman_gui.view.widgets.table import PADDING, Resize, TableView

Rows = list[tuple[int, Family]]  # Those in sight, each with its top.


@lru_cache(maxsize=2)
def _advances(font: QFont) -> Callable[[str], float]:
    """The width of a character. Adding these up is near enough, and far quicker than shaping each word."""
    metrics = QFontMetricsF(font)
    # Given Qt's method itself, `cache` would ask for its docstring, which takes PySide 20 ms to make.
    return cache(lambda char: metrics.horizontalAdvance(char))


class PartitionsView(TableView[Family]):
    def __init__(self, families: Partitions) -> None:
        self.families = families
        self._places: list[tuple[int, QRectF, QRect]] = []  # Each with its letter's box and its blank.
        self._fitted_to: object = None
        self._step = self._baseline = 0.0
        self._digits = self._line = 0
        self._letters, self._advance = QFont(), _advances(QFont())
        super().__init__(tr("Families of words"), families)
        self.setObjectName("partitions")
        self.placeholder = tr("Guess a letter to see how it splits the words.")
        self.horizontalHeader().setSectionResizeMode(Resize.Fixed)
        self.sortable(1, descending=True)
        # The scroll bar keeps its place, so that no guess lays the table out again. Disabled, it is not seen.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        bar = self.verticalScrollBar()
        bar.setEnabled(False)
        bar.rangeChanged.connect(lambda low, high: bar.setEnabled(high > low))
        families.modelReset.connect(self._show_families)

    def _show_families(self) -> None:
        self.fit()
        self.scrollToTop()
        kept = self.families.board and self.families.board.possible
        if row := next((row for row, family in enumerate(self.families.rows) if family is kept), 0):
            self.scrollTo(self.families.index(row, 0), self.ScrollHint.PositionAtCenter)

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def fit(self) -> None:
        """As room runs short the pattern gets smaller, then it wraps, and then the examples go."""
        super().fit()
        if not (board := self.families.board):
            return
        facts = self.font(), self.width(), board.start, board.rules, self.families.covered
        if facts == self._fitted_to:  # The columns stay put through a game.
            return
        self._fitted_to = facts
        em, width, shape = self.fontInfo().pixelSize(), self.width() - 16, board.start.lexicon.shape
        title = self.horizontalHeader().fontMetrics().horizontalAdvance
        titles = [PADDING + title(column.title) + em for column in self.families.columns]  # With an arrow.
        self._digits = self.fontMetrics().horizontalAdvance(number(board.start.size))
        count = max(self._digits + width * 0.08 + PADDING * 2, titles[1])
        forces = 0 if self.families.covered else titles[2]
        examples, around = titles[3], em + PADDING * 1.5
        room, in_a_line = width - count - forces - around, min(len(shape), 12)
        self._step = max(em * 0.62, min(em, width * 0.22 / len(shape), (room - examples) // in_a_line))
        with_examples = in_a_line * self._step <= room - examples
        lines = wrap(shape, max(int((room - examples * with_examples) / self._step), 6))
        metrics, self._advance = self.fontMetrics(), _advances(self.font())
        self._line = metrics.height()
        self._baseline = (metrics.ascent() - metrics.descent()) / 2  # Below the middle of a line.
        self._letters = sized(self.font(), min(em, self._step * 1.15), bold=True)
        self._places = []
        for place, x, y in lay_out(shape, lines, reads_from_right(board.rules.word)):
            box = QRectF(x * self._step, round((y + 0.4) * self._line), self._step, self._line)
            left, base = round(box.x() + 0.14 * self._step), int(box.y()) + self._line * 5 // 6
            self._places.append((place, box, QRect(left, base, round(self._step * 0.72), 1)))
        self.setColumnHidden(2, self.families.covered)
        self.setColumnHidden(3, not with_examples)
        pattern = max(self._step * max(map(len, lines)) + around, titles[0])
        for column, wanted in enumerate([pattern, count, forces, 0]):
            self.setColumnWidth(column, int(wanted))
        self.row_height = len(lines) + 0.8
        super().fit()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        """A column at a time. Qt's round of model, style and delegate for each cell took half of a click."""
        if not (families := self.families.rows):
            super().paintEvent(event)
            return
        colours, height, offset = theme.current(), self.rowHeight(0), self.rowViewportPosition(0)
        first, last = ((y - offset) // height for y in (event.rect().top(), event.rect().bottom()))
        rows = [(offset + n * height, family) for n, family in enumerate(families[first : last + 1], first)]
        chosen = [families[index.row()] for index in self.selectionModel().selectedRows()]
        painters = self._paint_patterns, self._paint_counts, self._paint_forces, self._paint_examples
        with painting(self.viewport()) as painter:
            for top, family in rows:
                if family in chosen:
                    painter.fillRect(0, top, self.width(), height, QColor(colours.sunken))
                    painter.fillRect(0, top + height - 2, self.width(), 2, QColor(colours.focus))
                elif self.families.mark(family):
                    painter.fillRect(0, top, self.width(), height, QColor(colours.tint))
            for n, paint in enumerate(painters):
                if not self.isColumnHidden(n):
                    painter.save()
                    painter.translate(self.columnViewportPosition(n) + PADDING, 0)
                    paint(painter, rows, self.columnWidth(n) - 1.5 * PADDING, height)
                    painter.restore()

    def _paint_patterns(self, painter: QPainter, rows: Rows, width: float, height: int) -> None:
        colours, radius = theme.current(), self._line * 0.27
        painter.setFont(self._letters)
        blanks = []
        for top, family in rows:
            for place, box, blank in self._places:
                if (char := family.mask[place]) == BLANK:
                    blanks.append(blank.translated(0, top))
                else:
                    colour = colours.accent if char == self.families.letter else colours.ink
                    letter = label(char, family.lexicon.keying.language)
                    write(painter, box.translated(0, top), letter, colour)
            if self.families.mark(family):
                sign(painter, QPointF(width - radius, top + height / 2), radius, True, colours.accent)
        painter.setPen(NO_PEN)
        painter.setBrush(QColor(colours.muted))
        painter.drawRects(blanks)

    def _paint_counts(self, painter: QPainter, rows: Rows, width: float, height: int) -> None:
        colours, thick, left = theme.current(), self._line * 0.55, self._digits + 6
        painter.setPen(QColor(colours.ink))
        for top, family in rows:
            count = number(family.size)
            self._write(painter, self._digits - sum(map(self._advance, count)), top + height / 2, count)
        for top, family in rows:
            length = max(2, (width - left) * family.size / self.families.largest)
            fill = colours.accent if self.families.mark(family) else colours.bar
            slab(painter, QRectF(left, top + (height - thick) / 2, length, thick), min(3, length / 2), fill)

    def _paint_forces(self, painter: QPainter, rows: Rows, width: float, height: int) -> None:
        """An arrow marks a family that is better for the cheater than the largest."""
        colours, em = theme.current(), self.fontInfo().pixelSize()
        for top, family in rows:
            forced, better = self.families.columns[2].text(family), self.families.beats_the_largest(family)
            write(
                painter, QRectF(0, top, width, height), forced, colours.miss if better else colours.ink, LEFT
            )
            if better:
                x, y, r = self.fontMetrics().horizontalAdvance(forced) + em * 0.6, top + height / 2, em * 0.28
                painter.setPen(pen(colours.miss, r / 2))
                stroke(painter, (x - r, y + r / 2), (x, y - r / 2), (x + r, y + r / 2))

    def _paint_examples(self, painter: QPainter, rows: Rows, width: float, height: int) -> None:
        """As many whole words as fit."""
        painter.setPen(QColor(theme.current().muted))
        for top, family in rows:
            room, shown = width, ""
            for word in self.families.examples(family):
                word = f", {word}" if shown else word
                if (room := room - sum(map(self._advance, word))) < 0:
                    break
                shown += word
            shown = shown or self.fontMetrics().elidedText(word, Qt.TextElideMode.ElideRight, int(width))
            self._write(painter, 0, top + height / 2, shown)

    def _write(self, painter: QPainter, left: float, middle: float, text: str) -> None:
        """Text that is known to fit. Qt draws it from a point far faster than into a box."""
        painter.drawText(QPointF(left, middle + self._baseline), text)
