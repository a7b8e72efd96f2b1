"""A painted widget that screen readers notice."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel

from hangman_gui.controller.qt_override import override


class Painted(QLabel):
    """Its accessible description says in words what it paints.

    It has the role Graphic, which Qt gives to a label with a pixmap. VoiceOver skips a plain QWidget, and
    Orca does not read a plain label's description.
    """

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPixmap(QPixmap(1, 1))

    @override
    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()
