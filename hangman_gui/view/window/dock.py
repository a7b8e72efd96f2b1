"""The dock at the window's right, which holds each game's side panel."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QDockWidget, QStackedLayout, QWidget

from hangman_gui.controller.qt_override import override
from hangman_gui.translation import tr
from hangman_gui.view.widgets.factories import STRETCH, button, column, frame, row, text
from hangman_gui.view.widgets.painting import Card


class Dock(QDockWidget):
    dragged = Signal()

    def __init__(self) -> None:
        super().__init__(tr("Behind the curtain"))
        self.setObjectName("side_panel")
        self.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetClosable)
        self.setAllowedAreas(Qt.DockWidgetArea.RightDockWidgetArea)
        self.setTitleBarWidget(QWidget())
        self.panels = QStackedLayout()
        hide = button(tr("Hide"), self.close, "quiet")
        heading = row(text(self.windowTitle(), "heading"), STRETCH, hide, gap=0)
        outer = column(Card(column(heading, (frame("", self.panels), 1), gap=6, margin=10)))
        outer.setContentsMargins(2, 0, 12, 0)
        self.setWidget(frame("", outer))

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if QApplication.mouseButtons() & Qt.MouseButton.LeftButton:
            self.dragged.emit()
