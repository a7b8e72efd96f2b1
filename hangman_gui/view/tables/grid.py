"""A grid of text cells, which is the base of every table."""

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.table import Index
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painting import CENTRE, LEFT, elided, painting, write

PADDING = 8


def paint_background(painter: QPainter, box: QRectF, chosen: bool, tint: str = "") -> None:
    """That of a chosen cell or row, or else a tint."""
    painter.fillRect(box, QColor(theme.current().sunken if chosen else tint))
    if chosen:
        painter.fillRect(box.adjusted(0, box.height() - 2, 0, 0), QColor(theme.current().focus))


class Grid(QTableView):
    """Cells without lines, in rows as tall as the font needs, and a sentence in their place when empty."""

    row_height = 1.5  # In lines of text.

    def __init__(self, name: str) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self.setViewport(QWidget())  # To wrap one that Qt made, PySide would first load every widget class.
        self.setItemDelegate(_Cells(self))
        self.placeholder = ""
        self.setMinimumHeight(40)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)

    @override
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange):
            self.fit_rows()
            self.fit_columns()

    def fit_rows(self) -> None:
        self.verticalHeader().setDefaultSectionSize(round(self.fontMetrics().height() * self.row_height))

    def fit_columns(self) -> None:
        """Called when the font or the width changes."""

    def paint_cell(self, painter: QPainter, box: QRectF, index: Index, chosen: bool) -> None:
        text = self.model().data(index) or ""
        self.paint_text(painter, box.adjusted(3, 0, -3, 0), text, theme.current().ink)

    def paint_text(self, painter: QPainter, box: QRectF, text: str, colour: str) -> None:
        write(painter, box, elided(self.fontMetrics(), text, box.width()), colour, LEFT)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            with painting(self.viewport()) as painter:
                painter.setPen(theme.current().muted)
                box = self.viewport().rect().adjusted(PADDING, 0, -PADDING, 0)
                painter.drawText(box, CENTRE.value | Qt.TextFlag.TextWordWrap.value, self.placeholder)


class _Cells(QStyledItemDelegate):
    """Qt's own delegate would call into the model seven times for each cell."""

    def __init__(self, view: Grid) -> None:
        super().__init__(view)
        self._view = view

    @override
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box = QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if chosen := self._view.selectionModel().isSelected(index):
            paint_background(painter, box, chosen)
        self._view.paint_cell(painter, box, index, chosen)
        painter.restore()
