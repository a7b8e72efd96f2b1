"""The panel beside a game that gives it away."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QWidget

from hangman_gui.view.parts import STRETCH, button, column, frame, row, text


class Dock(QDockWidget):
    def __init__(self, name: str, title: str, content: QWidget) -> None:
        super().__init__(title)
        self.setObjectName(name)
        self.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetClosable)
        self.setAllowedAreas(Qt.DockWidgetArea.RightDockWidgetArea)
        self.setTitleBarWidget(QWidget())
        heading = row(text(title, "heading"), STRETCH, button("Hide", self.close, "quiet"))
        outer = column(frame("card", column(heading, (content, 1), gap=4, margin=12)))
        outer.setContentsMargins(4, 0, 12, 12)
        self.setWidget(frame("", outer))
        self.setMinimumWidth(290)
