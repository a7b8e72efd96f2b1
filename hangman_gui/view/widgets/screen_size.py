"""Keeping windows within the screen."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

FRAME = QSize(8, 34)  # For the border and the title bar, which are not known until a window is shown.


def within_screen(size: QSize, window: QWidget) -> QSize:
    """This size, or less if the window's screen has no room for it."""
    screen = window.screen()  # None if the computer has none.
    return size.boundedTo(screen.availableSize() - FRAME) if screen else size
