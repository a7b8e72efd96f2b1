"""A ladder of words, each with its change marked. Pointing at one shows its meaning."""

import textwrap
from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QToolTip

from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.rungs import Rung, Rungs
from hangman_gui.controller.tables.table import TIP
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.view.tables.table import TableView
from hangman_gui.view.widgets.painting import LEFT, elided, sized, write
from hangman_gui.view.wordiff.tiles import paint_tiles, tiles

TALLEST_ROW, LOWEST_ROW = 2.1, 1.25  # In lines of text.


class Ladder(TableView):
    """Its rows shrink, so that as many show as fit. If they still overflow, the last stays in sight."""

    def __init__(self, name: str, with_players: bool = False) -> None:
        """Beside each word is its meaning or, `with_players`, its change and who played it."""
        self._with_players = with_players
        shares = (5, 2.6, 3) if with_players else (1, 1)
        super().__init__(name, Rungs(name, with_players), shares, {0: _paint_word})
        self.horizontalHeader().setHidden(with_players)
        self.setSelectionMode(TableView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_words(self, words: WordList, played: Sequence[str], names: Sequence[str] = ()) -> None:
        rows = zip_longest(played, ["", *played[:-1]], names, fillvalue="")
        self.table.show_rows([Rung(words, *row) for row in rows])
        self.fit_columns()
        self._shrink_rows()

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._shrink_rows()

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrow keys point at a word too."""
        super().keyPressEvent(event)
        if (index := self.currentIndex()).isValid():
            corner = self.viewport().mapToGlobal(self.visualRect(index).center())
            QToolTip.showText(corner, index.data(TIP) or "", self)

    @override
    def fit_columns(self) -> None:
        """The words take no more than their tiles need. In a narrow ladder they alone show the change."""
        super().fit_columns()
        if self._with_players:
            self.setColumnHidden(1, narrow := self.width() < 15 * self.fontMetrics().height())
            if narrow:
                self.setColumnWidth(0, self.viewport().width() * 3 // 5)
        longest = max([6, *(len(rung.word) + 1 for rung in self.table.rows)])
        needed = round(longest * self.fontMetrics().height() * TALLEST_ROW)
        self.setColumnWidth(0, max(min(self.columnWidth(0), needed), self.title_width(0)))

    def _shrink_rows(self) -> None:
        line = self.fontMetrics().height()
        share = self.viewport().height() // max(len(self.table.rows), 1) / line
        self.row_height = min(max(share, LOWEST_ROW), TALLEST_ROW)
        self.fit_rows()
        self.scrollToBottom()

    @override
    def paint_text(self, painter: QPainter, box: QRectF, text: str, colour: str) -> None:
        """A long meaning takes two small lines, if the row has room for them."""
        metrics = QFontMetrics(small := sized(self.font(), self.fontInfo().pixelSize() * 0.86))
        if self.fontMetrics().horizontalAdvance(text) <= box.width() or box.height() < 2 * metrics.height():
            super().paint_text(painter, box, text, colour)
            return
        per_line = int(len(text) * box.width() * 0.9 / metrics.horizontalAdvance(text))
        first, *rest = textwrap.wrap(text, max(per_line, 1))
        painter.setFont(small)
        fitted = (elided(metrics, line, box.width()) for line in (first, " ".join(rest)))
        write(painter, box, "\n".join(filter(None, fitted)), colour, LEFT)


def _paint_word(painter: QPainter, box: QRectF, rung: Rung) -> None:
    word = tiles(rung.words, rung.word, rung.before)
    side = min(box.height() * 0.94, box.width() / len(word))
    paint_tiles(painter, box.left(), box.center().y() - side / 2, side, word)
