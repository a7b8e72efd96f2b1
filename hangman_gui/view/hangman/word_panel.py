"""A titled grid of words, with a filter."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QLineEdit, QWidget

from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.word_grid import WordGrid
from hangman_gui.model import WordList
from hangman_gui.translation import tr, trn
from hangman_gui.view.widgets.factories import STRETCH, button, column, named, row, text
from hangman_gui.view.widgets.table import Grid


class WordPanel(QWidget):
    """Shows the possible words, or those of one family with a way back."""

    all_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._words, self._whole = WordGrid(), True
        self._title = text(role="strong")
        self._all = button(tr("Back"), self.all_wanted.emit, "quiet")
        self._filter = named(QLineEdit(placeholderText=tr("Filter")), tr("Filter the words"))
        self._filter.textChanged.connect(self._words.set_filter)
        self._grid = Grid(tr("Possible words"))
        self._grid.placeholder = tr("No word matches the filter.")
        self._grid.setModel(self._words)
        self._grid.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._grid.horizontalHeader().hide()
        self._grid.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._words.modelReset.connect(self._retitle)
        heading = row(self._title, self._all, STRETCH, (self._filter, 4), gap=4)
        self.setLayout(column(heading, (self._grid, 1), gap=4))

    def show_words(self, words: Sequence[str], source: WordList, whole: bool) -> None:
        self._whole = whole
        self._all.setVisible(not whole)
        self._words.show_words(words, source)
        self._grid.scrollToTop()
        self._fit()

    def clear_filter(self) -> None:
        self._filter.clear()

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        widest = max(map(self._grid.fontMetrics().horizontalAdvance, self._words.words[:30]), default=0)
        self._words.set_columns(max(1, int((self.width() - 14) / (widest * 1.15 + 14))))

    def _retitle(self) -> None:
        shown, total = len(self._words.matches), len(self._words.words)
        if shown < total:
            self._title.setText(trn("{shown} of {n} word", "{shown} of {n} words", total, shown=shown))
        elif self._whole:
            self._title.setText(tr("Possible words ({count})", count=total))
        else:
            self._title.setText(tr("This family ({count})", count=total))
