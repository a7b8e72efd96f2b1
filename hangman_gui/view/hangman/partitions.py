"""The table of families: a pattern, a count with its bar, the misses forced, and examples."""

from collections.abc import Callable
from functools import cache, lru_cache
from textwrap import wrap

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QFontMetricsF, QPainter, QPaintEvent, QResizeEvent

from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.partitions import EXAMPLES, Partitions
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.words.spelling import BLANK, reads_from_right
from hangman_gui.translation import number, tr
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painting import LEFT, painting, pen, sign, sized, slab, stroke, write
from hangman_gui.view.widgets.table import PADDING, Resize, TableView
from hangman_gui.view.widgets.tiles import Look, lay_out, tile_of, tile_pixmap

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
        self._places: list[tuple[int, int, int]] = []  # Each with the corner of its tile.
        self._tile_size = QSize()
        self._fitted_to: object = None
        self._baseline, self._digits = 0.0, 0
        self._advance = _advances(QFont())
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
        self._digits = QFontMetrics(self._bold()).horizontalAdvance(number(board.start.size))
        count = max(self._digits + width * 0.08 + PADDING * 2, titles[1])
        forces = 0 if self.families.covered else titles[2]
        examples, around = max(titles[3], 5.6 * em), PADDING * 1.5
        room, in_a_line = width - count - forces - around, min(len(shape), 12)
        step = int(max(em * 0.72, min(em * 1.2, (room - examples) / in_a_line)))
        with_examples = in_a_line * step <= room - examples
        lines = wrap(shape, max(int((room - examples * with_examples) / step), 6))
        metrics, self._advance = self.fontMetrics(), _advances(self.font())
        self._baseline = (metrics.ascent() - metrics.descent()) / 2  # Below the middle of a line.
        line = metrics.height()
        self._tile_size = QSize(step, line)
        self._places = [
            (place, x * step - 1, round((y + 0.4) * line))
            for place, x, y in lay_out(shape, lines, reads_from_right(board.rules.word))
        ]
        self.setColumnHidden(2, self.families.covered)
        self.setColumnHidden(3, not with_examples)
        pattern = max(step * max(map(len, lines)) + around, titles[0])
        for column, wanted in enumerate([pattern, count, forces, 0]):
            self.setColumnWidth(column, int(wanted))
        self.row_height = len(lines) + 0.8
        super().fit()

    def _bold(self) -> QFont:
        return sized(self.font(), self.fontInfo().pixelSize(), bold=True)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        """A column at a time. Qt's round of model, style and delegate for each cell took half of a click."""
        if not (families := self.families.rows):
            super().paintEvent(event)
            return
        colours, height, offset = theme.current(), self.rowHeight(0), self.rowViewportPosition(0)
        first, last = ((y - offset) // height for y in (event.rect().top(), event.rect().bottom()))
        rows = [(offset + n * height, family) for n, family in enumerate(families[first : last + 1], first)]
        if not rows:
            return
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
        """Rows differ only where the guess stands, so the rest of the pattern is worked out once."""
        letter, first = self.families.letter, rows[0][1]
        language, shape = first.lexicon.keying.language, first.lexicon.shape
        size = self._tile_size
        found = tile_pixmap(painter, size, tile_of(letter, Look.FOUND, language))
        for place, x, y in self._places:
            hidden = shape[place] == BLANK  # An article's letters never were.
            known = BLANK if hidden and first.mask[place] == letter else first.mask[place]
            tile = tile_of(known, Look.PLAIN if hidden else Look.BARE, language)
            usual = tile_pixmap(painter, size, tile)
            for top, family in rows:
                painter.drawPixmap(x, y + top, usual if family.mask[place] == known else found)

    def _paint_counts(self, painter: QPainter, rows: Rows, width: float, height: int) -> None:
        colours, thick, left = theme.current(), self.fontInfo().pixelSize() * 0.6, self._digits + 6
        painter.setPen(QColor(colours.ink))
        painter.setFont(bold := self._bold())
        advance = _advances(bold)
        tick = self.fontInfo().pixelSize() * self.isColumnHidden(3)  # Its usual place is among the examples.
        for top, family in rows:
            count = number(family.size)
            self._write(painter, self._digits - sum(map(advance, count)), top + height / 2, count)
        for top, family in rows:
            length = max(4, (width - left - tick) * family.size / self.families.largest)
            if tick and self.families.mark(family):
                self._tick(painter, width - tick * 0.7, top + height / 2)
            fill = colours.accent if self.families.mark(family) else colours.bar
            slab(
                painter, QRectF(left, top + (height - thick) / 2, length, thick), min(thick, length) / 2, fill
            )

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
        """As many whole words as fit. The kept family has a tick, and says so in place of covered words."""
        colours, em, board = theme.current(), self.fontInfo().pixelSize(), self.families.board
        assert board
        for top, family in rows:
            left, shown = 0.0, ""
            if mark := self.families.mark(family):
                self._tick(painter, 0, top + height / 2)
                left = em * 1.05
            room = width - left
            # Each word is looked up only if there may be room for it.
            examples = map(board.words.shown, family.examples(EXAMPLES))
            for word in [mark] if self.families.hides(family) else examples:
                word = f", {word}" if shown else word
                if (room := room - sum(map(self._advance, word))) < 0:
                    break
                shown += word
            if not (shown or self.families.hides(family)):
                shown = self.fontMetrics().elidedText(word, Qt.TextElideMode.ElideRight, int(width - left))
            painter.setPen(QColor(colours.muted))
            self._write(painter, left, top + height / 2, shown)

    def _tick(self, painter: QPainter, left: float, middle: float) -> None:
        radius = self.fontInfo().pixelSize() * 0.32
        sign(painter, QPointF(left + radius, middle), radius, True, theme.current().accent)

    def _write(self, painter: QPainter, left: float, middle: float, text: str) -> None:
        """Text that is known to fit. Qt draws it from a point far faster than into a box."""
        painter.drawText(QPointF(left, middle + self._baseline), text)
