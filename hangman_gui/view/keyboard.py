"""The on-screen keyboard."""

from collections.abc import Mapping, Sequence
from math import ceil

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QFont, QKeyEvent, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QPushButton, QScrollArea, QWidget

from hangman_gui.controller.qt_override import override
from hangman_gui.model import WordList
from hangman_gui.model.words.languages import language_of
from hangman_gui.model.words.spelling import label, reads_from_right
from hangman_gui.translation import tr
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painting import painting, pen, sign, sized, slab, write

_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
LAYOUTS = {
    "QWERTY": "qwertyuiop asdfghjkl zxcvbnm",
    "AZERTY": "azertyuiop qsdfghjklm wxcvbn",
    "QWERTZ": "qwertzuiop asdfghjkl yxcvbnm",
}
MOST_ROWS, MOST_COLUMNS = 5, 15  # Beyond these the keyboard scrolls.


class Key(QPushButton):
    """One letter. Once played it bears a tick or a cross."""

    pointed = Signal(str)
    arrow = Signal(int, int)

    def __init__(self, letter: str, language: str | None, parent: QWidget) -> None:
        super().__init__(label(letter, language), parent)
        self.letter = letter
        self.hit: bool | None = None
        self.outlined = self._hinted = False
        self.setObjectName(f"key_{letter}")
        self.setAccessibleName(self.text())
        self.setAccessibleDescription(tr("not played"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_state(self, hit: bool | None, hinted: bool) -> None:
        if (hit, hinted) != (self.hit, self._hinted):
            self.hit, self._hinted = hit, hinted
            outcome = {None: tr("not played"), True: tr("hit"), False: tr("miss")}[hit]
            self.setAccessibleDescription(tr("hinted") if hinted else outcome)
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
            None: (colours.tint if self.underMouse() or self._hinted else colours.key, colours.ink),
            True: (colours.accent, colours.on_accent),
            False: (colours.spent_key, colours.muted),
        }[self.hit]
        gap = round(self.height() * 0.04) + 1.5
        box = QRectF(self.rect()).adjusted(gap, gap - 1, -gap, -gap)
        side = min(box.width(), box.height())
        with painting(self) as painter:
            if self.hit is None and not self.isDown():
                slab(painter, box.translated(0, gap / 2), side * 0.2, colours.tile_edge)
            else:
                box.translate(0, 1)
            slab(painter, box, side * 0.2, fill, self._rim(fill))
            font = sized(self.font(), max(side * 0.45, 13))
            font.setWeight(QFont.Weight.Black)
            painter.setFont(font)
            write(painter, box, self.text(), ink)
            if self.hit is not None:
                corner = box.topRight() + QPointF(-1, 1) * max(side * 0.2, 5)
                sign(painter, corner, max(side * 0.075, 2.6), self.hit, ink if self.hit else colours.miss)

    def _rim(self, fill: str) -> QPen:
        colours = theme.current()
        if self.hasFocus():
            return pen(colours.focus, 3)
        if self.outlined or self._hinted:
            return pen(colours.highlight if self.outlined else colours.accent, 3)
        return pen(colours.tile_edge if self.hit is None else fill, 1)


def arrange(keys: Sequence[str], layout: str, language_code: str | None = None) -> list[list[str]]:
    """Rows of keys: those of the layout where it has them, and any others in the room that is left.

    `layout` is one of `LAYOUTS`, which apply only to the Latin alphabet, "language" or "Alphabetical".
    """
    language = language_of(language_code)
    if layout == "Alphabetical":
        plan = ""
    elif language.layout and (layout not in LAYOUTS or "a" not in language.alphabet):
        plan = language.layout
    else:
        plan = LAYOUTS.get(layout, LAYOUTS["QWERTY"]) if "a" in keys else ""
    rows = [list(row) for row in plan.split()]
    others = [key for key in dict.fromkeys([*language.alphabet, *keys]) if key not in plan]
    count = max(min(ceil(len(keys) / 12), MOST_ROWS), ceil(len(keys) / MOST_COLUMNS), 1)
    rows += [[] for _ in range(count - len(rows))]
    width = max(ceil(len(keys) / len(rows)), *map(len, rows))
    for row in rows:
        room = width - len(row)
        row += others[:room]
        del others[:room]
    from_right = not plan and reads_from_right(keys[0])
    return [row[::-1] if from_right else row for row in rows if row]


class Keyboard(QScrollArea):
    """The list's letters as keys. It is one stop for Tab, and the arrow keys move within it."""

    pressed = Signal(str)
    pointed = Signal(str)  # The letter under the pointer or the focus, or "".

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("keyboard")
        self.setAccessibleName(tr("Keyboard"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._tray = QWidget()
        self.setWidget(self._tray)
        self._letters: Sequence[str] = ()
        self._language: str | None = None
        self._layout = "language"
        self._rows: list[list[str]] = []
        self._keys: dict[str, Key] = {}  # Each is made when first in sight, since a list may have thousands.
        self._hits: Mapping[str, bool] = {}
        self._hinted = ""
        self.verticalScrollBar().valueChanged.connect(self._place)

    def show_keys(self, words: WordList, hits: Mapping[str, bool], hinted: str) -> None:
        self._hits, self._hinted = hits, hinted
        if (words.keys, words.language) != (self._letters, self._language):
            self._letters, self._language, self._rows = words.keys, words.language, []
            for letter, key in list(self._keys.items()):
                if letter not in words.keys or key.text() != label(letter, words.language):
                    key.hide()
                    key.setObjectName("")
                    self._keys.pop(letter).deleteLater()
            self.set_layout(self._layout)
        for letter, key in self._keys.items():
            key.show_state(hits.get(letter), letter == hinted)

    def outline(self, letter: str) -> None:
        """Outline one key in amber, or with "" none."""
        for key in self._keys.values():
            if key.outlined != (key.letter == letter):
                key.outlined = key.letter == letter
                key.update()

    def set_layout(self, layout: str) -> None:
        self._layout = layout
        if self._letters and (rows := arrange(self._letters, layout, self._language)) != self._rows:
            self._rows = rows
            self._make_tab_stop(self._key(rows[0][0]))
            self.updateGeometry()
            self._place()

    def _key(self, letter: str) -> Key:
        if letter not in self._keys:
            self._keys[letter] = key = Key(letter, self._language, self._tray)
            key.clicked.connect(lambda: self.pressed.emit(letter))
            key.pointed.connect(self.pointed)
            key.arrow.connect(lambda across, down: self._step(letter, across, down))
            key.show_state(self._hits.get(letter), letter == self._hinted)
            key.show()
        return self._keys[letter]

    def _make_tab_stop(self, stop: Key) -> None:
        for key in self._keys.values():
            key.setFocusPolicy(Qt.FocusPolicy.TabFocus if key is stop else Qt.FocusPolicy.NoFocus)

    def _step(self, letter: str, across: int, down: int) -> None:
        y, x = next((y, row.index(letter)) for y, row in enumerate(self._rows) if letter in row)
        row = self._rows[(y + down) % len(self._rows)]
        key = self._key(row[(x + across) % len(row) if across else min(x, len(row) - 1)])
        self._place()
        self._make_tab_stop(key)
        key.setFocus()
        self.ensureWidgetVisible(key)

    def _least_row(self) -> int:
        return self.fontInfo().pixelSize() * 2  # The height of a line differs too much from font to font.

    @override
    def minimumSizeHint(self) -> QSize:
        return QSize(200, self._least_row() * min(len(self._rows), MOST_ROWS))

    @override
    def sizeHint(self) -> QSize:
        """Text is smaller than usual only in a small window, where the game needs the room."""
        return self.minimumSizeHint() * (1.85 if self.fontInfo().pixelSize() >= theme.BODY else 1.2)

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place()

    def _place(self) -> None:
        if not self._rows:
            return
        room = self.viewport().size()
        height = max(room.height() // len(self._rows), self._least_row())
        width = min(
            room.width() // max(map(len, self._rows)), max(round(height * 1.12), 2 * self._least_row())
        )
        self._tray.resize(room.width(), height * len(self._rows))
        first = self.verticalScrollBar().value() // height
        in_sight = range(first, first + max(room.height() // height + 2, MOST_ROWS))
        for y, row in enumerate(self._rows):
            left = (room.width() - width * len(row)) // 2
            for x, letter in enumerate(row):
                if y in in_sight or letter in self._keys:
                    self._key(letter).setGeometry(left + x * width, y * height, width, height)
