"""A file's first rows, with a picker over each column for what it holds."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.table import Column, Index, Table
from hangman_gui.model.words.entries import Reading, Role, Row
from hangman_gui.model.words.reading.columns import GRID_COLUMNS
from hangman_gui.model.words.spelling import one_line
from hangman_gui.text.reading import role_names
from hangman_gui.translation import tr
from hangman_gui.view.tables.grid import PADDING
from hangman_gui.view.tables.table import TableView
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.picker import Picker

NARROWEST = 7  # A column's least width, in ems.


class FileGrid(TableView):
    """Calls `chosen` with the roles of all the columns when one is changed."""

    def __init__(self, chosen: Callable[[tuple[Role, ...]], object]) -> None:
        self._pickers: list[Picker] = []
        self._roles: list[Role] = []
        self._on_roles, self._has_header = chosen, False
        super().__init__(tr("The file"), Table[Row]())
        self.horizontalScrollBar().valueChanged.connect(self._place_pickers)
        self.horizontalHeader().sectionResized.connect(self._place_pickers)

    def show_reading(self, reading: Reading) -> None:
        width = min(
            len(reading.roles) or max((len(cells) for _, cells in reading.grid), default=1), GRID_COLUMNS
        )
        self._roles, self._has_header = list(reading.roles), bool(reading.header)
        self.table.columns = tuple(Column("", partial(_cell, number)) for number in range(width))
        self.table.show_rows(reading.grid)
        while len(self._pickers) < width:
            self._add_picker()
        roles: Sequence[Role] = reading.roles or (Role.WORD, Role.CLUE)  # Our own files leave no choice.
        for number, picker in enumerate(self._pickers):
            picker.setVisible(number < width)
            picker.setEnabled(bool(reading.roles))
            picker.select(roles[min(number, len(roles) - 1)])
        self.fit_columns()

    def fit_columns(self) -> None:
        if not self._pickers:
            return
        em, advance = self.fontMetrics().height(), self.fontMetrics().horizontalAdvance
        self.horizontalHeader().setMinimumHeight(self._pickers[0].sizeHint().height() + 4)
        for number, column in enumerate(self.table.columns):
            widest = max((advance(column.text(row)) for row in self.table.rows[:30]), default=0)
            self.setColumnWidth(number, min(max(widest + 2 * PADDING, NARROWEST * em), 11 * em))
        self._place_pickers()

    def paint_cell(self, painter: QPainter, box: QRectF, index: Index, chosen: bool) -> None:
        is_unused = self._pickers[index.column()].value is Role.LEFT_OUT or (
            self._has_header and not index.row()
        )
        colours = theme.current()
        box.adjust(PADDING, 0, -PADDING / 2, 0)
        self.paint_text(
            painter, box, self.table.data(index) or "", colours.muted if is_unused else colours.ink
        )

    @override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, Picker) and event.type() == QEvent.Type.FocusIn:
            self.scrollTo(self.table.index(max(self.rowAt(0), 0), self._pickers.index(watched)))
        return False

    def _add_picker(self) -> None:
        number = len(self._pickers)
        picker = Picker(tr("Column {number}", number=number + 1), partial(self._choose, number), role_names())
        picker.setParent(self.horizontalHeader().viewport())
        picker.installEventFilter(self)
        QWidget.setTabOrder(self._pickers[-1] if self._pickers else self, picker)
        self._pickers.append(picker)

    def _place_pickers(self) -> None:
        header = self.horizontalHeader()
        for number, picker in enumerate(self._pickers[: header.count()]):
            left, width = header.sectionViewportPosition(number), header.sectionSize(number)
            picker.setGeometry(left + 1, 0, width - 6, picker.sizeHint().height())

    def _choose(self, number: int, role: Role) -> None:
        """Of two columns, one takes over the words when the other is made their clue or category."""
        roles = self._roles
        roles[number] = role
        if len(roles) == 2 and role is not Role.LEFT_OUT and Role.WORD not in roles:
            roles[1 - number] = Role.WORD
        self._on_roles(tuple(roles))


def _cell(number: int, row: Row) -> str:
    return one_line(row[1][number][:200]) if number < len(row[1]) else ""
