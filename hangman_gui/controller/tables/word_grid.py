"""Many words as the cells of a grid, with a filter. A word's tool tip is its meaning."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QAbstractTableModel

from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.table import DISPLAY, ROOT, SPOKEN, TIP, Index
from hangman_gui.model import WordList
from hangman_gui.model.words.meanings import meaning
from hangman_gui.model.words.spelling import in_keys


class WordGrid(QAbstractTableModel):
    """A list view would lay out every word at each move; a table lays out only the rows in sight."""

    def __init__(self) -> None:
        super().__init__()
        self._list = WordList([])
        self.words: Sequence[str] = ()
        self.matches: Sequence[str] = ()
        self._filter = ""
        self._columns = 1

    def show_words(self, words: Sequence[str], source: WordList) -> None:
        self.words, self._list = words, source
        self.set_filter(self._filter)

    def set_filter(self, text: str) -> None:
        """Keep the words that hold this text, in any case and, where the list folds them, any accents."""
        self.beginResetModel()
        self._filter, self.matches = text, self.words
        if self.words and (part := self._list.in_keys(text)):
            spelt = in_keys("\n".join(self.words), self._list.keying).split("\n")
            self.matches = [word for word, keys in zip(self.words, spelt, strict=True) if part in keys]
        self.endResetModel()

    def set_columns(self, columns: int) -> None:
        if columns != self._columns:
            self.beginResetModel()
            self._columns = columns
            self.endResetModel()

    @override
    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else -(-len(self.matches) // self._columns)

    @override
    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._columns

    @override
    def data(self, index: Index, role: int = DISPLAY) -> str | None:
        if role not in (DISPLAY, TIP, SPOKEN):
            return None
        if not 0 <= (place := index.row() * self._columns + index.column()) < len(self.matches):
            return None
        if role == DISPLAY:
            return self._list.shown(self.matches[place])
        found = meaning(self._list, self.matches[place])
        return f"<p>{escape(found)}</p>" if found and role == TIP else found  # Only rich text is wrapped.
