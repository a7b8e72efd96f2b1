"""The look of every table."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from hangman_gui.controller.table import Index, Table
from hangman_gui.view import theme
from hangman_gui.view.painting import CENTRE, LEFT, painting, sign, write

PADDING = 8
CellPainter = Callable[[QPainter, QRectF, Any], None]
_SELECTED, _ELIDE = QStyle.StateFlag.State_Selected, Qt.TextElideMode.ElideRight


class Grid(QTableView):
    """Cells without lines, in rows as tall as the font needs, and a sentence in their place when empty."""

    row_height = 1.5

    def __init__(self, name: str) -> None:
        super().__init__(accessibleName=name, showGrid=False, wordWrap=False, tabKeyNavigation=False)
        self.placeholder = ""
        self.setMinimumHeight(40)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange):
            self.verticalHeader().setDefaultSectionSize(round(self.fontMetrics().height() * self.row_height))
            self.fit_columns()

    def fit_columns(self) -> None:
        """Called when the font changes."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            with painting(self.viewport()) as painter:
                painter.setPen(theme.current().muted)
                box = self.viewport().rect().adjusted(PADDING, 0, -PADDING, 0)
                painter.drawText(box, CENTRE.value | Qt.TextFlag.TextWordWrap.value, self.placeholder)


class TableView(Grid):
    """Shows a `Table`, with a sign on each marked row. `painters` draw the columns that are more than text."""

    row_height = 1.8

    def __init__(
        self, name: str, table: Table[Any], painters: Mapping[int, CellPainter] | None = None
    ) -> None:
        self.table, self.cell_painters = table, painters or {}
        self.marks_are_good = True
        super().__init__(name)
        self.setModel(table)
        self.setItemDelegate(_Cells(self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        header = self.horizontalHeader()
        header.setDefaultAlignment(LEFT)
        header.setHighlightSections(False)
        header.setStretchLastSection(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)

    def share_width(self) -> None:
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)


class _Cells(QStyledItemDelegate):
    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, colours, number = self._view, theme.current(), index.column()
        row = view.table.rows[index.row()]
        marked, good = view.table.mark(row), view.marks_are_good
        box = QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & _SELECTED:
            painter.fillRect(box, colours.sunken)
            painter.fillRect(box.adjusted(0, box.height() - 2, 0, 0), colours.focus)
        elif marked:
            painter.fillRect(box, colours.tint if good else colours.miss_tint)
        box.adjust(PADDING, 0, -PADDING / 2, 0)
        if marked and number == 0:
            radius = box.height() * 0.15
            centre = QPointF(box.right() - radius, box.center().y())
            sign(painter, centre, radius, good, colours.accent if good else colours.miss)
        if number in view.cell_painters:
            view.cell_painters[number](painter, box, row)
        else:
            room = round(box.width() - (box.height() / 2 if marked and number == 0 else 0))
            words = view.fontMetrics().elidedText(view.table.columns[number].text(row), _ELIDE, room)
            write(painter, box, words, colours.ink, LEFT)
        painter.restore()
