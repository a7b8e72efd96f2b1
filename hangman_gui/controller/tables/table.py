"""One item model for every table: any rows, and columns that say how to show and sort them."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from hangman_gui.controller.qt_override import override

Row = TypeVar("Row")
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
# Looking up a Qt enum costs more than all the rest of `data`.
DISPLAY, SPOKEN = Qt.ItemDataRole.DisplayRole.value, Qt.ItemDataRole.AccessibleDescriptionRole.value
TIP = Qt.ItemDataRole.ToolTipRole.value


class Column(NamedTuple, Generic[Row]):
    title: str
    text: Callable[[Row], str]
    key: Callable[[Row], Any] | None = None  # What it sorts by, if not its text.
    tip: str = ""


class Table(QAbstractTableModel, Generic[Row]):
    """Cells are made only when a view asks for them. `mark` says what, if anything, is special in a row."""

    def __init__(self, *columns: Column[Row], mark: Callable[[Row], str] = lambda row: "") -> None:
        super().__init__()
        self.columns, self.mark = columns, mark
        self.rows: Sequence[Row] = ()
        self._unsorted: Sequence[Row] = ()
        self._order = -1, False

    def show_rows(self, rows: Sequence[Row]) -> None:
        self.beginResetModel()
        self._unsorted = rows
        self.rows = self._sorted()
        self.endResetModel()

    def refresh(self) -> None:
        """Show and sort the same rows afresh. The chosen one stays chosen."""
        self.layoutAboutToBeChanged.emit()
        before, self.rows = self.rows, self._sorted()
        for index in self.persistentIndexList():
            row = self.rows.index(before[index.row()])
            self.changePersistentIndex(index, self.index(row, index.column()))
        self.layoutChanged.emit()

    @override
    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = column, order == Qt.SortOrder.DescendingOrder
        self.refresh()

    def _sorted(self) -> Sequence[Row]:
        number, descending = self._order
        if number < 0:
            return self._unsorted
        column = self.columns[number]
        return sorted(self._unsorted, key=column.key or column.text, reverse=descending)

    @override
    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    @override
    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    @override
    def data(self, index: Index, role: int = DISPLAY) -> str | None:
        if role == DISPLAY and index.isValid():
            return self.columns[index.column()].text(self.rows[index.row()])
        return self.mark(self.rows[index.row()]) if role == SPOKEN and index.isValid() else None

    @override
    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> str | None:
        if orientation != Qt.Orientation.Horizontal:
            return None
        return {DISPLAY: self.columns[section].title, TIP: self.columns[section].tip}.get(role) or None
