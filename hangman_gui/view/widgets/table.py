"""A plain grid of text, and a table with titled columns. resources/style.qss gives them their look."""

from collections.abc import Callable, Sequence
from functools import cache
from html import escape
from typing import Generic, Self

from PySide6.QtCore import QEvent, QPointF, QStringListModel, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QContextMenuEvent,
    QIcon,
    QKeyEvent,
    QKeySequence,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QMenu,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.table import Index, Row, Table
from hangman_gui.translation import tr
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painting import CENTRE, LEFT, clear_pixmap, painting, sign

PADDING = 8  # On either side of a cell's text.
Cells = Sequence[Sequence[str]]  # Rows, of which the first has the titles.
Resize = QHeaderView.ResizeMode
_HAS_TEXT = QStyleOptionViewItem.ViewItemFeature.HasDisplay


class Grid(QTableView):
    """Cells without lines, in rows as tall as the font needs, and a sentence in their place when empty."""

    row_height = 1.5  # In lines of text.
    placeholder = ""

    def __init__(self, name: str) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.setAccessibleName(name)
        self.setMinimumHeight(40)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)

    def fit(self) -> None:
        """Called when the font changes."""
        self.verticalHeader().setDefaultSectionSize(round(self.fontMetrics().height() * self.row_height))

    @override
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange):
            self.fit()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            with painting(self.viewport()) as painter:
                painter.setPen(theme.current().muted)
                box = self.viewport().rect().adjusted(PADDING, 0, -PADDING, 0)
                painter.drawText(box, CENTRE.value | Qt.TextFlag.TextWordWrap.value, self.placeholder)


class TableView(Grid, Generic[Row]):
    """Shows a `Table`, with a tint and a sign on each marked row.

    Each column is as wide as its texts in sight. Those in `stretch`, or else the last, share the rest.
    """

    row_height = 1.8
    marks_are_good = True

    def __init__(self, name: str, table: Table[Row], *, stretch: Sequence[int] = ()) -> None:
        self.table = table
        self._chosen: Callable[[Row], None] | None = None
        super().__init__(name)
        self.setModel(table)
        self.setItemDelegate(_Cells(self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        header = self.horizontalHeader()
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        header.setDefaultAlignment(LEFT)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setResizeContentsPrecision(20)
        header.setSectionResizeMode(Resize.ResizeToContents)
        self.verticalScrollBar().valueChanged.connect(lambda: header.resizeSections())
        header.setStretchLastSection(not stretch)
        for column in stretch:
            header.setSectionResizeMode(column, Resize.Stretch)

    def style_cell(self, option: QStyleOptionViewItem, index: Index) -> None:
        """Change how Qt is about to draw a cell."""
        if self.table.mark(self.table.rows[index.row()]):
            colours, good = theme.current(), self.marks_are_good
            option.backgroundBrush = QBrush(QColor(colours.tint if good else colours.miss_tint))
            if index.column() == 0:
                option.features |= option.ViewItemFeature.HasDecoration
                option.decorationPosition = option.Position.Right
                option.icon = _sign(good, colours.accent if good else colours.miss)

    def copy(self) -> None:
        """Put the columns in sight on the clipboard, as a table for a document or a spreadsheet."""
        shown = [column for n, column in enumerate(self.table.columns) if not self.isColumnHidden(n)]
        cells = [[column.title for column in shown] + [""]]
        cells += [[column.text(row) for column in shown] + [self.table.mark(row)] for row in self.table.rows]
        # Qt must make it: the clipboard outlives Python, and would crash at exit on an object of Python's.
        maker = QStringListModel([""])
        data = maker.mimeData([maker.index(0)])
        data.clear()
        data.setText(_as_text(cells))
        data.setHtml(_as_html(cells))
        QApplication.clipboard().setMimeData(data)

    @override
    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("&Copy the table"), self.copy)
        menu.popup(event.globalPos())

    def sortable(self, column: int, descending: bool = False) -> Self:
        self.horizontalHeader().setSectionsClickable(True)
        self.setSortingEnabled(True)
        self.sortByColumn(column, Qt.SortOrder(descending))
        self.setAccessibleDescription(
            tr("Left and Right choose the column to sort by, and Space turns the order round.")
        )
        return self

    def on_choice(self, chosen: Callable[[Row], None]) -> None:
        """Pass a row to `chosen` when it is clicked, or Enter is pressed on it."""
        self._chosen = chosen
        self.clicked.connect(lambda index: chosen(self.table.rows[index.row()]))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def choose_current(self) -> None:
        if self._chosen and self.currentIndex().isValid():
            self._chosen(self.table.rows[self.currentIndex().row()])

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A header takes no focus, so its clicks have keys here."""
        header, entered = self.horizontalHeader(), event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        column, order = header.sortIndicatorSection(), header.sortIndicatorOrder()
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif self._chosen and entered:
            self.choose_current()
        elif self.isSortingEnabled() and step:
            shown = [number for number in range(header.count()) if not self.isColumnHidden(number)]
            place = shown.index(column) if column in shown else 0
            self.sortByColumn(shown[(place + step) % len(shown)], order)
        elif self.isSortingEnabled() and event.key() == Qt.Key.Key_Space:
            self.sortByColumn(column, Qt.SortOrder(1 - order.value))
        else:
            super().keyPressEvent(event)


class _Cells(QStyledItemDelegate, Generic[Row]):
    def __init__(self, view: TableView[Row]) -> None:
        super().__init__(view)
        self._view = view

    @override
    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        """Qt's own would ask the model seven things about each cell, and a `Table` has only its text."""
        option.features |= _HAS_TEXT
        option.text = self._view.table.data(index) or ""
        self._view.style_cell(option, index)


@cache
def _sign(tick: bool, colour: str) -> QIcon:
    with painting(picture := clear_pixmap(64, 64)) as painter:
        sign(painter, QPointF(32, 32), 20, tick, colour)
    return QIcon(picture)


def _as_text(rows: Cells) -> str:
    return "".join("\t".join(map(_no_formula, row)).rstrip("\t") + "\n" for row in rows)


def _as_html(rows: Cells) -> str:
    lines = (
        "".join(f"<{tag}>{escape(_no_formula(cell))}</{tag}>" for cell in row)
        for tag, row in zip(["th"] + ["td"] * len(rows), rows, strict=False)
    )
    return '<meta charset="utf-8"><table>' + "".join(f"<tr>{line}</tr>" for line in lines) + "</table>"


def _no_formula(cell: str) -> str:
    """A spreadsheet would work out a cell such as "=1+1" or "-ing". After an apostrophe it is text."""
    return "'" + cell if cell.startswith(("=", "+", "-", "@", '"')) else cell
