"""A drop-down choice, and a button that opens a menu or a popup."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QPushButton,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionButton,
    QStyleOptionComboBox,
)

from hangman_gui.controller.qt_override import override
from hangman_gui.view.widgets.painting import icon

T = TypeVar("T")


class Picker(QComboBox, Generic[T]):
    """Calls `chosen` with the value of what the user picks."""

    def __init__(
        self, name: str, chosen: Callable[[T], object], choices: Mapping[T, str] | None = None
    ) -> None:
        super().__init__(maxVisibleItems=18, minimumContentsLength=6)
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToContents)
        self._delegate = QStyledItemDelegate(self)  # The default one ignores the style sheet.
        self._choices: list[tuple[T, str]] = []
        self.offer(choices or {}, next(iter(choices or {}), None))
        self.currentIndexChanged.connect(lambda: chosen(self.value))

    @property
    def value(self) -> T:
        return self._choices[self.currentIndex()][0]

    def offer(self, choices: Mapping[T, str], current: T | None) -> None:
        if list(choices.items()) != self._choices:
            self._choices = list(choices.items())
            with QSignalBlocker(self):
                self.clear()
                self.addItems(list(choices.values()))
        self.select(current)

    def select(self, current: T | None) -> None:
        """Show this value or, if it is not on offer, the first."""
        values = [value for value, _ in self._choices]
        with QSignalBlocker(self):
            self.setCurrentIndex(values.index(current) if current in values else 0)

    @override
    def showPopup(self) -> None:
        self.setItemDelegate(self._delegate)
        self.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 24, self.window().width()))
        super().showPopup()

    @override
    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        super().initStyleOption(option)
        room = self.width() - round(2.5 * self.fontInfo().pixelSize())  # Less the padding and the arrow.
        option.currentText = self.fontMetrics().elidedText(
            self.currentText(), Qt.TextElideMode.ElideRight, room
        )

    @override
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # A stray scroll must not end a game.


class MenuButton(QPushButton):
    """An icon, a summary of what is chosen, and a menu's arrow. The summary is cut short where room is."""

    most_ems = 24  # The widest summary that it asks room for.

    def __init__(self, name: str, picture: str, clicked: Callable[[], None]) -> None:
        super().__init__(icon(picture), "")
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        self.clicked.connect(clicked)

    def show_summary(self, summary: str, has_room: bool = True) -> None:
        self.setText(summary.replace("&", "&&") if has_room else "")
        self.setAccessibleDescription(summary)

    @override
    def initStyleOption(self, option: QStyleOptionButton) -> None:
        super().initStyleOption(option)
        option.features |= option.ButtonFeature.HasMenu
        room, shown = self.width() - self._margins() + 2, Qt.TextFlag.TextShowMnemonic.value
        option.text = self.fontMetrics().elidedText(option.text, Qt.TextElideMode.ElideRight, room, shown)

    def _margins(self) -> int:
        """The width of the border, the padding, the icon and the arrow."""
        return round(self.fontInfo().pixelSize() * (5.3 if self.text() else 4.2))

    @override
    def sizeHint(self) -> QSize:
        em = self.fontInfo().pixelSize()
        width = min(self.fontMetrics().horizontalAdvance(self.text()), self.most_ems * em)
        return QSize(width + self._margins(), round(2.2 * em))

    @override
    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(9 * self.fontInfo().pixelSize(), 1000))
