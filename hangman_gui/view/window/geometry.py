"""A main window that remembers its size, follows the theme, and scales its text as it grows; and its dock."""

from math import floor

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QMoveEvent, QResizeEvent, QWindowStateChangeEvent
from PySide6.QtWidgets import QApplication, QDockWidget, QMainWindow, QStackedLayout, QWidget

from hangman_gui.controller.preferences import Preferences
from hangman_gui.controller.qt_override import override
from hangman_gui.translation import tr
from hangman_gui.view.dialogs.dialog import within_screen
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.factories import STRETCH, column, frame, icon_button, row, text
from hangman_gui.view.widgets.panel import Card, pass_focus, tab_stops

USUAL, SMALLEST = QSize(1120, 700), QSize(800, 430)
ROOMY = QSize(900, 540)  # In a smaller window, text is a step smaller.
CLASSROOM = QSize(800, 600)  # In the classroom, text grows from this size on, not from the usual one.
FULL_SCREEN = Qt.WindowState.WindowFullScreen
DOCK_PERCENT, NARROWEST_DOCK, SMALL_DOCK = 31, 330, 280


class RememberedWindow(QMainWindow):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._settled = QTimer(self, singleShot=True, interval=500)
        self._settled.timeout.connect(self._remember_size)
        self.setMinimumSize(SMALLEST)
        self._restore_size()
        self._zoom = self._fitting_zoom()  # Found now, so that the window is styled only once.
        self.dock = Dock()
        self.dock.dragged.connect(self._dock_dragged)
        self.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.dock)
        percent = preferences["dock_percent"]
        self._dock_share = min(int(percent) if percent.isdecimal() else DOCK_PERCENT, 70) / 100
        preferences.changed.connect(self.apply_theme)
        QApplication.styleHints().colorSchemeChanged.connect(self.apply_theme)
        QApplication.styleHints().accessibility().contrastPreferenceChanged.connect(self.apply_theme)

    def fit_dock(self) -> None:
        """Give the dock its share of the width."""
        self.dock.setMinimumWidth(NARROWEST_DOCK if self._zoom >= 1 else SMALL_DOCK)
        width = round(self.width() * self._dock_share)
        self.resizeDocks([self.dock], [width], Qt.Orientation.Horizontal)

    def toggle_full_screen(self) -> None:
        if self._preferences.classroom:
            self.set_classroom(False)
        else:
            self.setWindowState(self.windowState() ^ FULL_SCREEN)

    def set_classroom(self, on: bool) -> None:
        """Enter or leave the classroom view, which is full screen. The stored size stays as it was."""
        self._remember_size()
        self._preferences.switch("classroom", on)
        self.setWindowState(self.windowState() & ~FULL_SCREEN)  # There may be no stored size to undo it.
        self._restore_size()
        self._fit_text()

    def _restore_size(self) -> None:
        if not self.restoreGeometry(QByteArray.fromBase64(self._preferences["geometry"].encode())):
            self.resize(USUAL)
        if not (self.isMaximized() or self.isFullScreen()):
            # Qt moves it on to a screen that has changed, but may leave it too large.
            self.resize(within_screen(self.size(), self))
        if self._preferences.classroom:
            self.setWindowState(self.windowState() | FULL_SCREEN)

    @override
    def changeEvent(self, event: QEvent) -> None:
        """Leave the classroom view when the desktop ends full screen."""
        super().changeEvent(event)
        was_full = isinstance(event, QWindowStateChangeEvent) and event.oldState() & FULL_SCREEN
        if was_full and event.spontaneous() and self._preferences.classroom and not self.isFullScreen():
            self.set_classroom(False)

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_text()
        self.fit_dock()
        self._settled.start()

    def _fit_text(self) -> None:
        if (zoom := self._fitting_zoom()) != self._zoom:
            self._zoom = zoom
            self.apply_theme()

    def _fitting_zoom(self) -> float:
        if self.width() < ROOMY.width() or self.height() < ROOMY.height():
            return 7 / 8
        usual = CLASSROOM if self._preferences.classroom else USUAL
        return max(1, floor(8 * min(self.width() / usual.width(), self.height() / usual.height())) / 8)

    @override
    def moveEvent(self, event: QMoveEvent) -> None:
        self._settled.start()

    def _dock_dragged(self) -> None:
        self._dock_share = self.dock.width() / self.width()
        self._settled.start()

    @override
    def closeEvent(self, event: QCloseEvent) -> None:
        self._remember_size()

    def _remember_size(self) -> None:
        self._settled.stop()
        if self._preferences.classroom:
            return
        self._preferences["geometry"] = bytes(self.saveGeometry().toBase64().data()).decode()
        self._preferences["dock_percent"] = str(round(self._dock_share * 100))

    @override
    def focusNextPrevChild(self, forward: bool) -> bool:
        pass_focus(self, tab_stops(*filter(None, (self.centralWidget(), self.dock))), forward)
        return True

    def apply_theme(self) -> None:
        """Call this once the widgets are in place: under a style sheet, each move restyles them."""
        air = 10 if self._zoom >= 1 else 5
        self.dock.body.setContentsMargins(0, air, air, air)
        if middle := self.centralWidget():
            middle.setContentsMargins(air, air, air, air)
        theme.apply(theme.named(self._preferences["theme"]), self, self._zoom)


class Dock(QDockWidget):
    dragged = Signal()

    def __init__(self) -> None:
        super().__init__(tr("Behind the curtain"))
        self.setObjectName("side_panel")
        self.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetClosable)
        self.setAllowedAreas(Qt.DockWidgetArea.RightDockWidgetArea)
        self.setTitleBarWidget(QWidget())
        self.panels = QStackedLayout()
        hide = icon_button(tr("Hide"), "panel", self.close, "quiet")
        heading = row(text(self.windowTitle(), "heading"), STRETCH, hide, gap=0)
        card = Card(column(heading, (frame("", self.panels), 1), gap=6))
        self.body = frame("", column(card))
        self.setWidget(self.body)

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if QApplication.mouseButtons() & Qt.MouseButton.LeftButton:
            self.dragged.emit()
