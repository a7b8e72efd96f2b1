"""The popup of fields in which a mode is set up. One button above the board opens it."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtWidgets import QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.controller.qt_override import override
from hangman_gui.translation import tr
from hangman_gui.view.widgets.factories import Part, column
from hangman_gui.view.widgets.panel import Panel


class Setup(Panel):
    """A popup whose fields act as soon as they are changed. `summary` is the text of its button."""

    def __init__(self, parent: QWidget, game: GameController) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.game = game
        self.setAccessibleName(tr("Setup"))
        self.setProperty("role", "popup")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # A click on its button only closes it.
        self.summary = ""

    def fill(self, *parts: Part) -> None:
        layout = column(*parts, gap=6, margin=14)
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)

    def open_under(self, button: QWidget) -> None:
        self.move(button.mapToGlobal(QPoint(0, button.height() + 4)))
        self.ensurePolished()
        self._hug_fields()
        self.show()
        self.focusNextChild()

    @override
    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and self.isVisible():
            self._hug_fields()
        return super().event(event)

    def _hug_fields(self) -> None:
        """Be as large as the fields need now."""
        width = self.sizeHint().width()
        height = self.heightForWidth(width) if self.hasHeightForWidth() else self.sizeHint().height()
        self.resize(width, height)
