"""The chase: the possible words as a band that narrows guess by guess, with the dodged ones peeling off."""

from itertools import accumulate, pairwise, takewhile
from math import sqrt

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent

from hangman_gui.controller.qt_override import override
from hangman_gui.model.hangman.review import Grade, Mark
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.text import review
from hangman_gui.text.hangman import letters
from hangman_gui.translation import number, tr
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painting import LEFT, NO_BRUSH, painting, pen, sign, sized, slab, write
from hangman_gui.view.widgets.screen_reader import Painted
from hangman_gui.view.widgets.tiles import Look, paint_tile

CORNERED_WIDTH = 0.4  # Of a guess that only spelt out the one word left, beside any other.
MOST_DODGED = 2  # The words that are named for a guess.
LINE = 1.4  # From one of them to the next, as a multiple of the size of the text.


class Chase(Painted):
    """One guess is `chosen`, by a click or the arrow keys."""

    stepped = Signal(int)

    def __init__(self, board: HangmanBoard) -> None:
        super().__init__(tr("The chase"))
        self.setObjectName("chase")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumHeight(70)
        self.board, self.chosen = board, 0
        self._grades: tuple[Grade | None, ...] = ()

    def show_grades(self, grades: tuple[Grade | None, ...], chosen: int) -> None:
        self._grades, self.chosen = grades, chosen
        self.repaint_as(review.chase(self.board, grades))

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        last, keys = len(self._grades) - 1, Qt.Key
        steps = {keys.Key_Left: self.chosen - 1, keys.Key_Right: self.chosen + 1, keys.Key_Home: 0}
        if (step := (steps | {keys.Key_End: last}).get(keys(event.key()))) is None:
            super().keyPressEvent(event)
        elif 0 <= step <= last:
            self.stepped.emit(step)

    @override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        for step, (left, right) in enumerate(pairwise(self._edges())):
            if left <= event.position().x() < right:
                self.stepped.emit(step)

    def _is_cornered(self, step: int) -> bool:
        return self.board.positions[step].size == 1 and self.board.turns[step].hit

    def _edges(self) -> list[float]:
        """Where each position stands: the start, and then the one after each guess."""
        em = self.fontInfo().pixelSize()
        widths = [CORNERED_WIDTH if self._is_cornered(step) else 1 for step in range(len(self._grades))]
        left = 0.35 * em * len(number(self.board.start.size)) + em / 2
        unit = min((self.width() - left - 1.5 * em) / (sum(widths) or 1), 12 * em)
        return list(accumulate((width * unit for width in widths), initial=left))

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        colours, em, edges = theme.current(), self.fontInfo().pixelSize(), self._edges()
        side = min(2.9 * em, self.height() * 0.22)
        top = side + 3.1 * em  # Of the band, under the guesses and their grades.
        thickest = (self.height() - top) * 0.42
        lines = [0.0] * max(int((self.height() - top - thickest) / (LINE * em)), 1)
        sizes = [position.size for position in self.board.positions]
        thick = [max(thickest * sqrt(size / max(sizes[0], 12)), em / 2) for size in sizes]
        with painting(self) as painter:
            for step, (left, right) in enumerate(pairwise(edges)):
                self._paint_dodged(
                    painter, step, QRectF(left, top, right - left, thick[step]), thick[step + 1], lines
                )
                painter.fillRect(QRectF(left, top, right - left + 1, thick[step + 1]), QColor(colours.bar))
                self._paint_guess(painter, step, QRectF(left, 2, right - left, top - 1.35 * em), side)
            painter.setFont(sized(self.font(), em, bold=True))
            free_from = 0.0
            for place, (x, size) in enumerate(zip(edges, sizes, strict=True)):
                if place == 0 or len(set(sizes[place - 1 : place + 2])) > 1:
                    slab(painter, QRectF(x - 0.4 * em, top, 0.8 * em, thick[place]), em / 4, colours.accent)
                    half = painter.fontMetrics().horizontalAdvance(number(size)) / 2 + 0.4 * em
                    if x - half >= free_from:
                        free_from = x + half
                        write(painter, QRectF(x, top - 1.3 * em, 0, 1.3 * em), number(size), colours.ink)

    def _paint_guess(self, painter: QPainter, step: int, box: QRectF, side: float) -> None:
        """Its letter and its grade: in words where they fit, and otherwise as a sign."""
        colours, em = theme.current(), self.fontInfo().pixelSize()
        turn, grade, middle = self.board.turns[step], self._grades[step], box.center().x()
        tile = min(side, box.width() - 5)
        look = Look.FOUND if turn.hit else Look.PLAIN
        paint_tile(
            painter,
            QRectF(middle - tile / 2, 6 + (side - tile) / 2, tile, tile),
            letters(self.board, turn.letter),
            look,
        )
        painter.setFont(sized(self.font(), em * 0.9, bold=True))
        line, label = QRectF(box.left(), side + 6, box.width(), 1.3 * em), review.grade(grade)
        is_best, width = grade and grade.mark is Mark.BEST, painter.fontMetrics().horizontalAdvance(label)
        colour = colours.accent if is_best else colours.miss if grade and grade.harm else colours.muted
        if width + 8 < box.width() and not self._is_cornered(step):
            write(painter, line, label, colour)
        elif is_best:
            sign(painter, line.center(), em * 0.3, True, colour)
        else:
            write(painter, line, "…" if not grade else "!" if grade.harm else "?", colour)
        if step == self.chosen:
            half = min(box.width(), max(width, side) + 1.5 * em) / 2
            painter.setPen(pen(colours.focus, 2))
            painter.setBrush(NO_BRUSH)
            painter.drawRoundedRect(
                QRectF(middle - half, box.top(), 2 * half, box.height()), em * 0.7, em * 0.7
            )

    def _paint_dodged(
        self, painter: QPainter, step: int, band: QRectF, kept: float, lines: list[float]
    ) -> None:
        """Strands that peel off to a few of the words. `lines` says where each line of words is free from.

        A word takes the lowest line that its strand can reach without crossing another word.
        """
        colours, em = theme.current(), self.fontInfo().pixelSize()
        words = [self.board.words.shown(word) for word in self.board.turns[step].dodged(MOST_DODGED)]
        thick, reach = min(max((band.height() - kept) / 3, 2), 0.8 * em), min(band.width() * 0.5, 5 * em)
        painter.setFont(self.font())
        for place, word in enumerate(words[: 1 + (len(lines) > 2 or band.width() > 9 * em)]):
            free = len(list(takewhile(lambda x: x <= band.left() + reach / 3, lines)))
            right = band.left() + reach + 8 + painter.fontMetrics().horizontalAdvance(word)
            if free and right <= self.width():
                lines[free - 1] = right
                start = QPointF(band.left(), max(band.bottom() - thick * (place + 0.6), band.top() + 2))
                end = QPointF(band.left() + reach, self.height() - em * (LINE * (len(lines) - free) + 0.8))
                strand = QPainterPath(start)
                strand.cubicTo(start + QPointF(reach * 0.7, 0), end - QPointF(reach * 0.6, 0), end)
                painter.strokePath(strand, pen(colours.sunken, thick))
                write(painter, QRectF(end.x() + 8, end.y() - em, 0, 2 * em), word, colours.muted, LEFT)
