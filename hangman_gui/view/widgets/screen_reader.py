"""Speaking to screen readers, and a painted widget that they notice."""

from PySide6 import QtGui, QtWidgets
from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication, QLabel, QWidget
from shiboken6 import isValid

from hangman_gui.controller.qt_override import override

KEPT_MS = 10_000  # A screen reader asks for the text of a notification only when it comes to speak it.
_notifications: list[object] = []  # Qt deletes each with its widget. Python must not do so sooner.


def announce(widget: QWidget, news: str) -> None:
    # PySide builds QAccessible when it is first named, which would slow the start.
    if news and widget.isVisible() and QtGui.QAccessible.isActive():
        if QApplication.platformName() in ("xcb", "wayland"):
            notify(widget.window(), news)
        else:
            QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, news))


def notify(window: QWidget, news: str) -> None:
    """Show a notification that has no size. Orca speaks it, but Debian 12's ignores an announcement."""
    unseen = QWidget(window, visible=False)
    unseen.setFixedSize(0, 0)
    interface = QtWidgets.QAccessibleWidget(unseen, QtGui.QAccessible.Role.Notification)
    _notifications[:] = [*filter(isValid, _notifications), interface]
    QtGui.QAccessible.registerAccessibleInterface(interface)
    unseen.setAccessibleName(news)
    unseen.show()
    QTimer.singleShot(KEPT_MS, unseen.deleteLater)


class Painted(QLabel):
    """A painted widget, whose accessible description says in words what it paints.

    It has the role Graphic, which Qt gives to a label with a pixmap. VoiceOver skips a plain QWidget, and
    Orca does not read a plain label's description.
    """

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPixmap(QPixmap(1, 1))

    def repaint_as(self, description: str) -> None:
        """Paint it again, as what these words describe."""
        self.setAccessibleDescription(description)
        self.update()

    @override
    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()
