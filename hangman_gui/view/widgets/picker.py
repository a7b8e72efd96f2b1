"""A drop-down choice."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QStyle, QStyledItemDelegate, QStyleOptionComboBox

from hangman_gui.controller.qt_override import override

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
        self._fitted = ""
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

    def _margins(self) -> int:
        """The width of the style sheet's border, padding and arrow."""
        return round(2.8 * self.fontInfo().pixelSize())

    @override
    def sizeHint(self) -> QSize:
        em = self.fontMetrics().height()
        width = min(self.fontMetrics().horizontalAdvance(self._face()), 16 * em) + self._margins()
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
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # A stray scroll must not end a game.

    @override
    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        super().initStyleOption(option)
        room = self.width() - self._margins() + 2  # The text's width was rounded.
        option.currentText = self.fontMetrics().elidedText(self._face(), Qt.TextElideMode.ElideRight, room)
        # Qt gives it the focus when its list closes, but only the keyboard's user needs the outline.
        if not option.state & QStyle.StateFlag.State_KeyboardFocusChange:
            option.state &= ~QStyle.StateFlag.State_HasFocus
