"""A ladder of words, each with its change marked. Pointing at one shows its meaning."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QToolTip

from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.rungs import Rung, Rungs
from hangman_gui.controller.tables.table import TIP, Index
from hangman_gui.model.words.spelling import reads_from_right
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.view.widgets.painting import sized
from hangman_gui.view.widgets.table import PADDING, Resize, TableView
from hangman_gui.view.widgets.tiles import paint_tile
from hangman_gui.view.wordiff.tiles import move_tiles

TALLEST_ROW, LOWEST_ROW = 2.1, 1.25  # In lines of text.


class Ladder(TableView[Rung]):
    """Its rows shrink, so that as many show as fit. If they still overflow, the last stays in sight."""

    def __init__(self, name: str, with_players: bool = False) -> None:
        """Beside each word is its meaning or, `with_players`, its change and who played it."""
        self._with_players = with_players
        super().__init__(name, Rungs(name, with_players))
        self.setItemDelegateForColumn(0, _Tiles(self))
        self.horizontalHeader().setSectionResizeMode(0, Resize.Fixed)
        self.horizontalHeader().setHidden(with_players)
        self.setSelectionMode(TableView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_words(self, words: WordList, played: Sequence[str], names: Sequence[str] = ()) -> None:
        rows = zip_longest(played, ["", *played[:-1]], names, fillvalue="")
        self.table.show_rows([Rung(words, *row) for row in rows])
        self.fit()

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrow keys point at a word too."""
        super().keyPressEvent(event)
        if (index := self.currentIndex()).isValid():
            corner = self.viewport().mapToGlobal(self.visualRect(index).center())
            QToolTip.showText(corner, index.data(TIP) or "", self)

    def fit(self) -> None:
        """The words take no more than their tiles need. In a narrow ladder they alone show the change."""
        line, rungs, room = self.fontMetrics().height(), self.table.rows, self.viewport().size()
        self.row_height = min(max(room.height() // max(len(rungs), 1) / line, LOWEST_ROW), TALLEST_ROW)
        super().fit()
        self.setColumnHidden(1, narrow := self._with_players and self.width() < 15 * line)
        needed = max([6, *(len(rung.word) + 1 for rung in rungs)]) * line * TALLEST_ROW
        width = round(min(needed, room.width() * (0.6 if narrow else 0.48)))
        title = 0 if self._with_players else self.horizontalHeader().sectionSizeHint(0)
        self.setColumnWidth(0, max(width, title))
        self.scrollToBottom()

    def style_cell(self, option: QStyleOptionViewItem, index: Index) -> None:
        """A long meaning takes two small lines, if the row has room for them."""
        small = sized(self.font(), self.fontInfo().pixelSize() * 0.86)
        is_long = option.fontMetrics.horizontalAdvance(option.text) > option.rect.width() - 2 * PADDING
        if is_long and not self._with_players and option.rect.height() >= 2 * QFontMetrics(small).height():
            option.font = small
            option.features |= option.ViewItemFeature.WrapText


class _Tiles(QStyledItemDelegate):
    def __init__(self, ladder: Ladder) -> None:
        super().__init__(ladder)
        self._rungs = ladder.table

    @override
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rung, box = self._rungs.rows[index.row()], QRectF(option.rect).adjusted(PADDING, 0, -PADDING / 2, 0)
        word = move_tiles(rung.words, rung.word, rung.before)
        side = int(min(box.height() * 0.94, box.width() / len(word)))
        for x, tile in enumerate(word[::-1] if reads_from_right(rung.word) else word):
            paint_tile(painter, QRectF(box.left() + x * side, box.center().y() - side / 2, side, side), *tile)
