"""A drop-down choice."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QFocusEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate

from hangman_gui.controller.qt_override import override
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painting import LEFT, chevron, elided, painting, pen, slab, write

ASIDE = "  ("  # What follows this in a choice's text shows only in the open list.


class Picker(QComboBox):
    """Calls `chosen` with the value of what the user picks."""

    least_ems = 10  # Where room is short, a longer choice is cut to this width.

    def __init__(
        self, name: str, chosen: Callable[[Any], object], choices: Mapping[Any, str] | None = None
    ) -> None:
        super().__init__(maxVisibleItems=18)
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._delegate = QStyledItemDelegate(self)  # The default one ignores the style sheet.
        self._choices: list[tuple[Any, str]] = []
        self._fitted, self._tabbed_to = "", False
        self.offer(choices or {}, next(iter(choices or {}), None))
        self.currentIndexChanged.connect(lambda index: chosen(self._choices[index][0]))

    @property
    def value(self) -> Any:
        return self._choices[self.currentIndex()][0]

    def offer(self, choices: Mapping[Any, str], current: object) -> None:
        if list(choices.items()) != self._choices:
            self._choices = list(choices.items())
            with QSignalBlocker(self):
                self.clear()
                self.addItems(list(choices.values()))
        self.select(current)

    def select(self, current: object) -> None:
        values = [value for value, _ in self._choices]
        with QSignalBlocker(self):
            self.setCurrentIndex(values.index(current) if current in values else 0)
        if self._fitted != self._face():
            self._fitted = self._face()
            self.updateGeometry()

    def _face(self) -> str:
        """The text of the closed picker."""
        return self.currentText().partition(ASIDE)[0]

    @override
    def sizeHint(self) -> QSize:
        em = self.fontMetrics().height()
        width = min(self.fontMetrics().horizontalAdvance(self._face()), 16 * em) + round(2.4 * em)
        return QSize(width, super().sizeHint().height())

    @override
    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(self.least_ems * self.fontMetrics().height(), 1000))

    @override
    def showPopup(self) -> None:
        self.setItemDelegate(self._delegate)
        self.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 24, self.window().width()))
        super().showPopup()

    @override
    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt gives it the focus when its list closes, but only the keyboard's user needs the outline."""
        super().focusInEvent(event)
        why = Qt.FocusReason
        self._tabbed_to |= event.reason() in (why.TabFocusReason, why.BacktabFocusReason)

    @override
    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        why = Qt.FocusReason
        self._tabbed_to &= event.reason() in (why.PopupFocusReason, why.ActiveWindowFocusReason)

    @override
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # A stray scroll must not end a game.

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        colours, em = theme.current(), self.fontMetrics().height()
        hovered = self.underMouse() and self.isEnabled()
        outlined = self.hasFocus() and self._tabbed_to
        edge = pen(colours.focus, 2) if outlined else pen(colours.muted if hovered else colours.line, 1)
        inset, fill = edge.widthF() / 2, colours.card if self.isEnabled() else colours.window
        with painting(self) as painter:
            slab(painter, QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), 8 - inset, fill, edge)
            box = QRectF(self.rect()).adjusted(0.7 * em, 0, -1.5 * em, 0)
            face = elided(self.fontMetrics(), self._face(), box.width())
            write(painter, box, face, colours.ink if self.isEnabled() else colours.muted, LEFT)
            chevron(painter, self.width() - 0.9 * em, self.height() / 2, 0.22 * em, colours.muted)
