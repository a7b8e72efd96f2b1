"""One key of the on-screen keyboard."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QFont, QKeyEvent, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QWidget

from hangman_gui.controller.qt_override import override
from hangman_gui.model.words.spelling import label
from hangman_gui.translation import tr
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painting import painting, pen, sign, sized, slab, write

_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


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
