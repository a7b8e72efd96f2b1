"""What is typed on the real keyboard, or through an input method."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QLineEdit, QWidget

from hangman_gui.controller.qt_override import override
from hangman_gui.view.keyboard import Key
from hangman_gui.view.widgets.factories import text

_CONTROL = Qt.KeyboardModifier.ControlModifier
_ALT = Qt.KeyboardModifier.AltModifier
_META = Qt.KeyboardModifier.MetaModifier


class TypingFilter(QObject):
    """Hears what is typed anywhere in a window but its text fields, before a picker or a table can eat it."""

    typed = Signal(str)
    entered = Signal()
    escaped = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._composed: QLabel | None = None
        self.listen(window)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow)

    def listen(self, widget: QWidget) -> None:
        widget.installEventFilter(self)
        # Dead keys and input methods send their letter only to a widget that asks for it.
        widget.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        self._show_composed("")
        if new and new.window() is self._window and not isinstance(new, QLineEdit):
            self.listen(new)
            QApplication.inputMethod().update(Qt.InputMethodQuery.ImEnabled)

    @override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputMethodEvent):
            self._show_composed(event.preeditString())
            if event.commitString():
                self.typed.emit(event.commitString())
            return True
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._press(watched, event)
        return False

    def _show_composed(self, letters: str) -> None:
        """Show what an input method is still composing, where Qt tells it that the cursor is."""
        if letters and (focus := self._window.focusWidget()):
            label = self._composed = self._composed or text(role="composed")
            label.setParent(self._window)
            label.setText(letters)
            label.adjustSize()
            middle = focus.mapTo(self._window, focus.rect().center())
            label.move(max(middle.x() - label.width() // 2, 0), middle.y() - label.height() // 2)
            label.show()
        elif self._composed:
            self._composed.hide()

    def _press(self, watched: QObject, event: QKeyEvent) -> bool:
        if QApplication.activePopupWidget():  # An open menu passes on the keys that it has no use for.
            return False
        typed, held = event.text(), event.modifiers() & (_CONTROL | _ALT | _META)
        # Qt reports a Mac's Option key as Alt, and Windows' AltGr as Control with Alt. Both type letters.
        for_letters = _ALT if sys.platform == "darwin" else _CONTROL | _ALT
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if isinstance(watched, QComboBox):
                watched.showPopup()
            elif isinstance(watched, QAbstractButton) and not isinstance(watched, Key):
                watched.click()
            elif not event.isAutoRepeat():
                self.entered.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        elif typed.strip() and typed.isprintable() and (not held or held == for_letters):
            if not event.isAutoRepeat():
                self.typed.emit(typed)
        else:
            return False
        return True
