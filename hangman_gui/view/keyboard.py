"""The on-screen keyboard."""

from collections.abc import Mapping, Sequence
from math import ceil

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QScrollArea, QWidget

from hangman_gui.controller.override import override
from hangman_gui.model.words.spelling import label, reads_from_right
from hangman_gui.view import theme
from hangman_gui.view.painting import painting, pen, sign, sized, slab, write

LAYOUTS = {
    "QWERTY": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "AZERTY": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "QWERTZ": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
    "Alphabetical": ("abcdefghi", "jklmnopqr", "stuvwxyz"),
}
MOST_ROWS, MOST_COLUMNS = 5, 15  # Beyond these the keyboard scrolls.
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def arrange(keys: Sequence[str], layout: str) -> list[list[str]]:
    """Rows of keys: a to z where the layout has them, and any others in the room that is left."""
    rows = [list(row) for row in LAYOUTS[layout]] if "a" in keys else []
    others = [key for key in keys if not "a" <= key <= "z"]
    count = max(min(ceil(len(keys) / 11), MOST_ROWS), ceil(len(keys) / MOST_COLUMNS), 1)
    rows += [[] for _ in range(count - len(rows))]
    width = max(ceil(len(keys) / len(rows)), 10 if "a" in keys else 0)
    for row in rows:
        room = width - len(row)
        row += others[:room]
        del others[:room]
    return [row[::-1] if reads_from_right(keys[0]) else row for row in rows if row]


class Key(QPushButton):
    """One letter. Once played it bears a tick or a cross."""

    pointed = Signal(str)
    arrow = Signal(int, int)

    def __init__(self, letter: str, parent: QWidget) -> None:
        super().__init__(label(letter), parent)
        self.letter = letter
        self.hit: bool | None = None
        self._hinted = False
        self.setObjectName(f"key_{letter}")
        self.setAccessibleName(label(letter))
        self.setAccessibleDescription("not played")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_state(self, hit: bool | None, hinted: bool) -> None:
        if (hit, hinted) != (self.hit, self._hinted):
            self.hit, self._hinted = hit, hinted
            self.setAccessibleDescription(
                "hinted" if hinted else {None: "not played", True: "hit", False: "miss"}[hit]
            )
            self.update()

    @override
    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(self.letter)

    @override
    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit("")

    @override
    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.pointed.emit(self.letter)

    @override
    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.pointed.emit("")

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            self.arrow.emit(*_ARROWS[Qt.Key(event.key())])
        else:
            super().keyPressEvent(event)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        fill, ink = {
            None: (colours.tint if self.underMouse() or self._hinted else colours.card, colours.ink),
            True: (colours.accent, colours.on_accent),
            False: (colours.sunken, colours.muted),
        }[self.hit]
        box = QRectF(self.rect()).adjusted(2.5, 2.5, -2.5, -3.5)
        side = min(box.width(), box.height())
        with painting(self) as painter:
            if self.hit is None and not self.isDown():
                slab(painter, box.translated(0, 2), side * 0.2, colours.line)
            else:
                box.translate(0, 1)
            edge = (
                pen(colours.accent, 3) if self._hinted else pen(colours.line if self.hit is None else fill, 1)
            )
            slab(painter, box, side * 0.2, fill, pen(colours.focus, 3) if self.hasFocus() else edge)
            painter.setFont(sized(self.font(), max(side * 0.44, 13), bold=self.hit is not False))
            write(painter, box, self.text(), ink)
            if self.hit is not None:
                corner = box.topRight() + QPointF(-1, 1) * max(side * 0.19, 5)
                sign(painter, corner, max(side * 0.085, 2.6), self.hit, ink if self.hit else colours.miss)


class Keyboard(QScrollArea):
    """The list's letters as keys. It is one stop for Tab, and the arrow keys move within it."""

    pressed = Signal(str)
    pointed = Signal(str)  # The letter under the pointer or the focus, or "".

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("keyboard")
        self.setAccessibleName("Keyboard")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._tray = QWidget()
        self.setWidget(self._tray)
        self._keys: dict[str, Key] = {}
        self._rows: list[list[str]] = []
        self._layout = "QWERTY"

    def show_keys(self, letters: tuple[str, ...], hits: Mapping[str, bool], hinted: str) -> None:
        if letters != tuple(self._keys):
            for letter in self._keys.keys() - letters:
                self._keys[letter].hide()
                self._keys[letter].setObjectName("")
                self._keys[letter].deleteLater()
            self._keys = {letter: self._keys.get(letter) or self._make(letter) for letter in letters}
            self.set_layout(self._layout)
        for letter, key in self._keys.items():
            key.show_state(hits.get(letter), letter == hinted)

    def set_layout(self, layout: str) -> None:
        self._layout = layout
        if self._keys and (rows := arrange(tuple(self._keys), layout)) != self._rows:
            self._rows = rows
            self._make_tab_stop(self._keys[self._rows[0][0]])
            self.updateGeometry()
            self._place()

    def _make(self, letter: str) -> Key:
        key = Key(letter, self._tray)
        key.clicked.connect(lambda: self.pressed.emit(letter))
        key.pointed.connect(self.pointed)
        key.arrow.connect(lambda across, down: self._step(letter, across, down))
        key.show()
        return key

    def _make_tab_stop(self, stop: Key) -> None:
        for key in self._keys.values():
            key.setFocusPolicy(Qt.FocusPolicy.TabFocus if key is stop else Qt.FocusPolicy.NoFocus)

    def _step(self, letter: str, across: int, down: int) -> None:
        y, x = next((y, row.index(letter)) for y, row in enumerate(self._rows) if letter in row)
        row = self._rows[(y + down) % len(self._rows)]
        key = self._keys[row[(x + across) % len(row) if across else min(x, len(row) - 1)]]
        self._make_tab_stop(key)
        key.setFocus()
        self.ensureWidgetVisible(key)

    def _least_row(self) -> int:
        return round(self.fontMetrics().height() * 1.7)

    @override
    def minimumSizeHint(self) -> QSize:
        return QSize(200, self._least_row() * min(len(self._rows), MOST_ROWS))

    @override
    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place()

    def _place(self) -> None:
        if not self._rows:
            return
        room = self.viewport().size()
        height = max(room.height() // max(len(self._rows), 3), self._least_row())
        width = min(room.width() // max(map(len, self._rows)), round(height * 1.5))
        self._tray.resize(room.width(), height * len(self._rows))
        for y, row in enumerate(self._rows):
            left = (room.width() - width * len(row)) // 2
            for x, letter in enumerate(row):
                self._keys[letter].setGeometry(left + x * width, y * height, width, height)
