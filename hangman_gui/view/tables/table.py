"""A table with titled columns, which can be sorted and copied."""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import Any, Self

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QStringListModel, Qt
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFontMetrics,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QHeaderView, QMenu, QTableView

from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.table import Index, Table
from hangman_gui.translation import tr
from hangman_gui.view.tables.grid import PADDING, Grid, paint_background
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painting import LEFT, chevron, elided, sign, sized, write

CellPainter = Callable[[QPainter, QRectF, Any], None]
TITLE_SIZE = 0.86  # Of the font's size.


class TableView(Grid):
    """Shows a `Table`, with a sign on each marked row. `painters` draw what is more than text."""

    row_height = 1.8

    def __init__(
        self,
        name: str,
        table: Table[Any],
        shares: Sequence[float] = (),
        painters: Mapping[int, CellPainter] | None = None,
    ) -> None:
        self.table, self.shares, self.cell_painters = table, shares, painters or {}
        self.marks_are_good = True
        self._chosen: Callable[[Any], None] | None = None
        super().__init__(name)
        self.setModel(table)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.verticalHeader().setVisible(bool(table.heading))
        header = _Header(self)
        self.setHorizontalHeader(header)
        header.setStretchLastSection(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)

    def copy(self) -> None:
        """Put the columns in sight on the clipboard, as a table for a document or a spreadsheet."""
        from hangman_gui.text.clipboard import as_html, as_text

        shown = [column for n, column in enumerate(self.table.columns) if not self.isColumnHidden(n)]
        shown = [self.table.heading, *shown] if self.table.heading else shown
        cells = [[column.title for column in shown] + [""]]
        cells += [[column.text(row) for column in shown] + [self.table.mark(row)] for row in self.table.rows]
        # Qt must make it: the clipboard outlives Python, and would crash at exit on an object of Python's.
        maker = QStringListModel([""])
        data = maker.mimeData([maker.index(0)])
        data.clear()
        data.setText(as_text(cells))
        data.setHtml(as_html(cells))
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

    def on_choice(self, chosen: Callable[[Any], None]) -> None:
        """Pass a row to `chosen` when it is clicked, or Enter is pressed on it."""
        self._chosen = chosen
        self.clicked.connect(lambda index: chosen(self.table.rows[index.row()]))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def title_width(self, number: int) -> int:
        """The least width in which a column's title, and its arrow if it has one, are whole."""
        em, header = self.fontInfo().pixelSize(), self.horizontalHeader()
        arrow = header.isSortIndicatorShown() and number == header.sortIndicatorSection()
        metrics = QFontMetrics(sized(self.font(), em * TITLE_SIZE, bold=True))
        return PADDING + metrics.horizontalAdvance(self.table.columns[number].title) + (em if arrow else 2)

    def fit_columns(self) -> None:
        if self.shares:
            room = self.viewport().width()
            widths = [int(room * share / sum(self.shares)) for share in self.shares]
            if not self.horizontalHeader().isHidden():  # The widest column makes room for long titles.
                widest = widths.index(max(widths))
                widths = [max(width, self.title_width(number)) for number, width in enumerate(widths)]
                widths[widest] -= max(sum(widths) - room, 0)
            for number, width in enumerate(widths):
                self.setColumnWidth(number, width)

    def paint_cell(self, painter: QPainter, box: QRectF, index: Index, chosen: bool) -> None:
        colours, number, row = theme.current(), index.column(), self.table.rows[index.row()]
        marked, good = self.table.mark(row), self.marks_are_good
        if marked and not chosen:
            paint_background(painter, box, False, colours.tint if good else colours.miss_tint)
        box.adjust(PADDING, 0, -PADDING / 2, 0)
        if marked and number == 0:
            radius = self.fontMetrics().height() * 0.27
            centre = QPointF(box.right() - radius, box.center().y())
            sign(painter, centre, radius, good, colours.accent if good else colours.miss)
            box.adjust(0, 0, -box.height() / 2, 0)
        if number in self.cell_painters:
            self.cell_painters[number](painter, box, row)
        else:
            self.paint_text(painter, box, self.table.columns[number].text(row), colours.ink)

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit_columns()

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A header takes no focus, so its clicks have keys here."""
        header, entered = self.horizontalHeader(), event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        column, order = header.sortIndicatorSection(), header.sortIndicatorOrder()
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif self._chosen and entered and self.currentIndex().isValid():
            self._chosen(self.table.rows[self.currentIndex().row()])
        elif self.isSortingEnabled() and step:
            shown = [number for number in range(header.count()) if not self.isColumnHidden(number)]
            place = shown.index(column) if column in shown else 0
            self.sortByColumn(shown[(place + step) % len(shown)], order)
        elif self.isSortingEnabled() and event.key() == Qt.Key.Key_Space:
            self.sortByColumn(column, Qt.SortOrder(1 - order.value))
        else:
            super().keyPressEvent(event)


class FittedTable(TableView):
    """Each column is as wide as its title and its first hundred texts need.

    Without the room for that the widest columns give way, unless it `scrolls` sideways.
    """

    def __init__(self, name: str, table: Table[Any], scrolls: bool = False) -> None:
        self._scrolls = scrolls
        super().__init__(name, table)
        table.modelReset.connect(self.fit_columns)

    def fit_columns(self) -> None:
        width, em, widths = self.fontMetrics().horizontalAdvance, self.fontInfo().pixelSize(), []
        for column in self.table.columns:
            texts = map(width, islice(filter(None, map(column.text, self.table.rows)), 100))
            title = width(column.title) + em // 2  # It is smaller but bold, and may have an arrow beside it.
            widths.append(max([title, *texts]) + 2 * PADDING)
        room = max(self.viewport().width(), sum(widths) * self._scrolls)
        spare = max(0, room - sum(widths)) // len(widths)
        for place, number in enumerate(sorted(range(len(widths)), key=widths.__getitem__)):
            given = widths[number] + spare if spare else min(widths[number], room // (len(widths) - place))
            self.setColumnWidth(number, given)
            room -= given


class _Header(QHeaderView):
    """Titles, and beside one an arrow that points down when the largest comes first."""

    def __init__(self, view: TableView) -> None:
        super().__init__(Qt.Orientation.Horizontal, view)
        self._view = view

    @override
    def sizeHint(self) -> QSize:
        return QSize(0, round(self._view.fontMetrics().height() * 1.6))

    @override
    def paintSection(self, painter: QPainter, rect: QRect, number: int) -> None:
        colours, em = theme.current(), self._view.fontInfo().pixelSize()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), QColor(colours.line))
        painter.setFont(sized(self._view.font(), em * TITLE_SIZE, bold=True))
        title = elided(painter.fontMetrics(), self._view.table.columns[number].title, rect.width() - PADDING)
        write(painter, QRectF(rect).adjusted(PADDING, 0, 0, 0), title, colours.muted, LEFT)
        if self.isSortIndicatorShown() and number == self.sortIndicatorSection():
            x = rect.left() + PADDING + painter.fontMetrics().horizontalAdvance(title) + em * 0.5
            descending = self.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
            chevron(painter, x, rect.center().y() + 1, em * 0.22, colours.accent, down=descending)
