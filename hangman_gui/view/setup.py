"""The one button above the board for a mode's setup, and the popup of fields that it opens."""

from PySide6.QtCore import QEvent, QPoint, QSize, Qt
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy, QStyleOptionButton, QWidget

from hangman_gui.controller.qt_override import override
from hangman_gui.translation import tr
from hangman_gui.view.widgets.factories import Part, column
from hangman_gui.view.widgets.painting import icon


class Setup(QFrame):
    """A popup whose fields act as soon as they are changed. `summary` is the text of its button."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAccessibleName(tr("Setup"))
        self.setProperty("role", "popup")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # A click on its button only closes it.
        self.summary = ""

    def fill(self, *parts: Part) -> None:
        layout = column(*parts, gap=6, margin=14)
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)

    @override
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and self.isVisible():
            self.fit()
        return super().event(event)

    def fit(self) -> None:
        """Be as large as the fields need now."""
        width = self.sizeHint().width()
        self.resize(
            width, self.heightForWidth(width) if self.hasHeightForWidth() else self.sizeHint().height()
        )


class SetupButton(QPushButton):
    def __init__(self) -> None:
        super().__init__(icon("setup"), "")
        self.setAccessibleName(tr("Setup"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        self.clicked.connect(self._open)
        self.setup: Setup | None = None
        self._has_room = True

    def show_setup(self, setup: Setup | None) -> None:
        self.setup = setup
        self.setVisible(bool(setup))
        if setup:
            self.setText(setup.summary.replace("&", "&&") if self._has_room else "")
            self.setAccessibleDescription(setup.summary)

    def show_summary(self, has_room: bool) -> None:
        self._has_room = has_room
        self.show_setup(self.setup)

    @override
    def initStyleOption(self, option: QStyleOptionButton) -> None:
        """It has a menu's arrow, and its text is cut short where room is."""
        super().initStyleOption(option)
        option.features |= option.ButtonFeature.HasMenu
        room = self.width() - self.sizeHint().width() + self.fontMetrics().horizontalAdvance(option.text) + 2
        option.text = self.fontMetrics().elidedText(option.text, Qt.TextElideMode.ElideRight, room)

    @override
    def sizeHint(self) -> QSize:
        em = self.fontInfo().pixelSize()
        return QSize(
            self.fontMetrics().horizontalAdvance(self.text()) + round(em * (5 if self.text() else 4.2)),
            round(2.2 * em),
        )

    @override
    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(7 * self.fontInfo().pixelSize(), 1000))

    def _open(self) -> None:
        if self.setup:
            self.setup.move(self.mapToGlobal(QPoint(0, self.height() + 4)))
            self.setup.ensurePolished()
            self.setup.fit()
            self.setup.show()
            self.setup.focusNextChild()
