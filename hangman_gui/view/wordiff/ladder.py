"""A ladder of words on tiles, and the row of tiles under it on which the next word is typed."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QEvent, QMarginsF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QHelpEvent,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QLineEdit,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
    QWidget,
)

from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.table import Column, Index, Table
from hangman_gui.model.wordiff.graph import changed_place
from hangman_gui.model.words.spelling import reads_from_right
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.text.wordiff import Rung
from hangman_gui.translation import tr
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painting import LEFT, RIGHT, painting, pen, sized, slab, stroke, write
from hangman_gui.view.widgets.table import PADDING, Resize, TableView
from hangman_gui.view.widgets.tiles import TALL, Look, Tile, paint_tile, tile_of, tiles_of

SMALLEST = 12  # The width of a tile, in pixels, however little room there is.
EDGE = 3  # Above and below a row's tiles, for an outline.


class Measure(NamedTuple):
    """Where a row's parts stand, in pixels. Rows that share it line up, on tiles of one size."""

    margin: int = 0  # Before the tiles, for the row's label.
    side: int = SMALLEST
    columns: int = 0
    from_right: bool = False

    @property
    def right(self) -> int:
        return self.margin + self.columns * self.side

    @property
    def height(self) -> int:
        return round(self.side * TALL) + EDGE

    def box(self, place: int, top: int = 0) -> QRectF:
        column = self.columns - 1 - place if self.from_right else place
        return QRectF(self.margin + column * self.side, top + EDGE // 2, self.side, self.height - EDGE)


def measure(widget: QWidget, rungs: Sequence[Rung], room: int, margin: float, side: float) -> Measure:
    """`margin` and `side` are in ems. There is a column to spare, and tiles shrink only to fit `room`."""
    em, columns = widget.fontInfo().pixelSize(), 1 + max(len(r.words.in_keys(r.word)) for r in rungs)
    fits = min(side * em, (room - margin * em) / columns)
    return Measure(round(margin * em), max(int(fits), SMALLEST), columns, reads_from_right(rungs[0].word))


def rung_tiles(rung: Rung) -> list[Tile]:
    """Its word, with the letter that was changed marked. One that was removed stays, to be struck through."""
    words = rung.words
    tiles = tiles_of(words, rung.word, Look.MISSED if rung.is_wrong else Look.PLAIN)
    if rung.before:
        old, new = words.in_keys(rung.before), words.in_keys(rung.word)
        place = changed_place(old, new)
        if len(new) < len(old):
            tiles.insert(place, tile_of(old[place], Look.GONE, words.language))
        else:
            tiles[place] = Tile(tiles[place].letter, Look.FOUND)
    return [Tile(tile.letter, Look.GIVEN) for tile in tiles] if rung.is_given else tiles


def _write_label(painter: QPainter, row: QRect, at: Measure, label: str, colour: str) -> None:
    painter.setFont(sized(painter.font(), painter.fontInfo().pixelSize() * 0.9, bold=True))
    label = painter.fontMetrics().elidedText(label, Qt.TextElideMode.ElideRight, at.margin - PADDING)
    write(painter, QRectF(0, row.top(), at.margin - PADDING, row.height()), label, colour, RIGHT)


class Ladder(TableView[Rung]):
    """A row for each word: its label, its tiles, and its grade and meaning. It asks for no more room."""

    def __init__(self, name: str) -> None:
        self.at = Measure()
        super().__init__(name, Table(Column(name, Rung.spoken), mark=Rung.meaning))
        self.setItemDelegate(_Rungs(self))
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(Resize.Stretch)
        self.setStyleSheet("QTableView, QTableView::item:selected { border: none; background: transparent; }")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollMode(TableView.ScrollMode.ScrollPerPixel)
        self.setSelectionMode(TableView.SelectionMode.NoSelection)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setMinimumHeight(0)

    def show_rungs(self, rungs: Sequence[Rung], at: Measure) -> None:
        if rungs != self.table.rows:
            self.table.show_rows(rungs)
        self.at = at
        self.fit()
        self.updateGeometry()
        self.viewport().update()
        self.scroll_to_chosen()

    def fit(self) -> None:
        self.verticalHeader().setDefaultSectionSize(self.at.height)

    @override
    def sizeHint(self) -> QSize:
        return QSize(self.at.right, self.at.height * len(self.table.rows))

    @override
    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.at.height)

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scroll_to_chosen()

    @override
    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            self._show_meaning(self.indexAt(event.pos()))
        return isinstance(event, QHelpEvent) or super().viewportEvent(event)

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrow keys point at a word too."""
        super().keyPressEvent(event)
        if not self.selectedIndexes():
            self._show_meaning(self.currentIndex())

    def _show_meaning(self, index: Index) -> None:
        """A tool tip is rich text, which wraps, so the meaning is escaped."""
        found = self.table.rows[index.row()].meaning() if index.isValid() else ""
        corner = self.viewport().mapToGlobal(self.visualRect(index).center())
        QToolTip.showText(corner, found and f"<p>{escape(found)}</p>", self)

    def scroll_to_chosen(self) -> None:
        """Keep the chosen word in sight, or else the last."""
        self.updateGeometries()
        if chosen := self.selectedIndexes():
            self.scrollTo(chosen[0], TableView.ScrollHint.PositionAtCenter)
        else:
            self.scrollToBottom()


class _Rungs(QStyledItemDelegate):
    def __init__(self, ladder: Ladder) -> None:
        super().__init__(ladder)
        self._ladder = ladder

    @override
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rung, at, row = self._ladder.table.rows[index.row()], self._ladder.at, option.rect
        colours, has_focus = theme.current(), self._ladder.hasFocus() and index == self._ladder.currentIndex()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if has_focus or index in self._ladder.selectedIndexes():
            rim = pen(colours.focus, 2) if has_focus else pen(colours.faint, 1)
            slab(painter, QRectF(row).adjusted(1, 1, -1, -1), 10, colours.card, rim)
        for place, tile in enumerate(rung_tiles(rung)[: at.columns]):
            paint_tile(painter, at.box(place, row.top()), *tile)
        painter.setFont(option.font)
        _write_label(painter, row, at, rung.label, colours.muted)
        note = QRectF(row).adjusted(at.right + PADDING, 0, -PADDING, 0)
        grade_colour = colours.miss if rung.is_bad else colours.accent
        for words, colour in (rung.grade, grade_colour), (rung.meaning(), colours.muted):
            metrics = painter.fontMetrics()
            if words and note.width() > 3 * metrics.height():
                words = metrics.elidedText(words, Qt.TextElideMode.ElideRight, int(note.width()))
                write(painter, note, words, colour, LEFT)
                note.setLeft(note.left() + metrics.horizontalAdvance(words) + 2 * PADDING)
            painter.setFont(sized(option.font, painter.fontInfo().pixelSize()))
        painter.restore()


class Entry(QLineEdit):
    """A text field that is drawn as tiles, so pasting, input methods and screen readers are Qt's own."""

    def __init__(self) -> None:
        super().__init__(maxLength=100)
        self.setAccessibleName(tr("Your word"))
        self._last: Rung | None = None
        self._at, self._label, self._composed = Measure(), "", ""
        self._is_refused = False

    def show_turn(self, last: Rung, label: str, at: Measure, is_refused: bool) -> None:
        """It shows a blank tile under each letter of the `last` word."""
        self._last, self._label, self._at, self._is_refused = last, label, at, is_refused
        self.setFixedSize(at.right + EDGE, at.height)
        self.update()

    @override
    def minimumSizeHint(self) -> QSize:
        return self.minimumSize()

    @override
    def event(self, event: QEvent) -> bool:
        """It has the focus throughout a game, so it passes Undo on to the game."""
        if isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo):
            event.ignore()
            return False
        return super().event(event)

    @override
    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._composed = event.preeditString()
        super().inputMethodEvent(event)
        self.update()

    @override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.end(False)  # Qt would place the cursor in text that is not drawn.

    @override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Nor is there text to drag across."""

    def _tiles(self, words: WordList) -> tuple[list[Tile], int]:
        """What is typed, with what is selected or still being composed marked; and the cursor's place."""
        typed, selected = self.text(), self.selectedText()
        start = self.selectionStart() if selected else self.cursorPosition()
        marked = Look.MISSED if self._is_refused and selected else Look.LIT
        parts = typed[:start], selected or self._composed, typed[start + len(selected) :]
        before, middle, after = (
            tiles_of(words, words.listed(part), look)
            for part, look in zip(parts, (Look.PLAIN, marked, Look.PLAIN), strict=True)
        )
        return [*before, *middle, *after], len(before) + len(middle)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        if not (last := self._last):
            return
        colours, at, (tiles, cursor) = theme.current(), self._at, self._tiles(last.words)
        if len(tiles) > at.columns:  # No such word can be played, but all of it shows.
            at = at._replace(side=at.side * at.columns // len(tiles), columns=len(tiles))
        blanks, has_focus = range(len(tiles), len(last.words.in_keys(last.word))), self.hasFocus()
        with painting(self) as painter:
            _write_label(painter, self.rect(), at, self._label, colours.accent)
            painter.translate(0, (self.height() - at.height) // 2)
            for place, tile in enumerate(tiles):
                paint_tile(painter, at.box(place), *tile)
            for place in blanks:
                rim = pen(colours.focus, 2.5) if has_focus and place == cursor else pen(colours.faint, 1.5)
                box = at.box(place).marginsRemoved(QMarginsF(1, 1, 1, 1) * at.side * 0.08)
                slab(painter, box, at.side * 0.18, colours.card, rim)
            if has_focus and cursor not in blanks:
                box = at.box(cursor)
                x = box.right() if at.from_right else box.left()
                painter.setPen(pen(colours.focus, 2.5))
                stroke(painter, (x, box.top() + 2 * EDGE), (x, box.bottom() - 2 * EDGE))
