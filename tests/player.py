"""Drives the real window as a player would: by keys, clicks and what can be read on screen."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QTabBar, QWidget
from shiboken6 import isValid

from hangman_gui.app import build
from hangman_gui.model.words.catalogue import find_bundled
from hangman_gui.options import parse

HANDLES = "mask", "keyboard", "gallows", "answer", "partitions"  # They keep their contents when covered.
LEFT = Qt.MouseButton.LeftButton


class Player:
    def __init__(self, qtbot, home, flags):
        self.qtbot = qtbot
        self.window = build(parse(flags), home)
        self.window.show()
        self.activate()

    def leave(self):
        if isValid(self.window):
            self.window.close()
            self.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)

    def settle(self):
        """Wait for all that the worker has been asked."""
        self.until(lambda: not self.window.controllers.worker.jobs)

    def wait_while_busy(self):
        self.until(lambda: self.front.cursor().shape() != Qt.CursorShape.BusyCursor)

    @property
    def game(self):
        return self.window.game.session.round.game

    @property
    def front(self):
        """The dialog on top, or else the window."""
        return [self.window, *(d for d in self.window.findChildren(QDialog) if d.isVisible())][-1]

    def visible(self, kind=QWidget):
        front = self.front
        return [
            widget for widget in front.findChildren(kind) if widget.isVisible() and widget.window() is front
        ]

    def find(self, name):
        """The widget that a screen reader, or the public interface, calls so."""
        setup = self.window.page.setup if self.front is self.window else None
        in_setup = [each for each in setup.findChildren(QWidget) if each.isVisibleTo(setup)] if setup else []
        covered = [each for each in self.window.findChildren(QWidget) if each.objectName() in HANDLES]
        widgets = [*self.visible(), *in_setup, *covered]
        return next(widget for widget in widgets if name in (widget.accessibleName(), widget.objectName()))

    def offers(self, name):
        return any(button.text() == name and button.isEnabled() for button in self.visible(QAbstractButton))

    def click(self, name):
        for tabs in self.visible(QTabBar):
            for index in range(tabs.count()):
                if tabs.tabText(index) == name:
                    QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(index).center())
                    return
        setup = self.window.page.setup if self.front is self.window else None
        buttons = self.visible(QAbstractButton) + (setup.findChildren(QAbstractButton) if setup else [])
        button = next(
            each for each in buttons if name in (each.text(), each.objectName(), each.accessibleName())
        )
        QTest.mouseClick(button, LEFT) if button.isVisible() else button.click()
        self.wait_while_busy()

    def type(self, text):
        """QTest.keyClicks would abort on a letter beyond ASCII."""
        for char in text:
            key = {"\n": Qt.Key.Key_Return, " ": Qt.Key.Key_Space}.get(char, ord(char.upper()[0]))
            event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, char)
            QApplication.sendEvent(self.front.focusWidget() or self.front, event)

    def activate(self):
        """Offscreen there is no window manager to give a window the focus."""
        self.front.activateWindow()
        self.until(lambda: QApplication.activeWindow() is self.front)

    def press(self, keys):
        self.activate()
        QTest.keySequence(self.front.focusWidget() or self.front, QKeySequence(keys))

    def menu(self, name):
        action = next(a for a in self.window.findChildren(QAction) if a.text().replace("&", "") == name)
        assert action.isEnabled()
        action.trigger()
        self.wait_while_busy()

    def list_entries(self):
        """The entries of the list picker's menu, by the names of their lists."""
        menu = self.find("Word list").make_menu()
        menu.deleteLater()
        return {
            entry.name if (entry := find_bundled(action.data())) else action.text().replace("&&", "&"): action
            for action in menu.findChild(QActionGroup).actions()
        }

    def choices(self, name):
        picker = self.find(name)
        if name == "Word list":
            return list(self.list_entries())
        return [picker.itemText(index) for index in range(picker.count())]

    def my_lists(self):
        return [name for name, action in self.list_entries().items() if not find_bundled(action.data())]

    def pick(self, name, choice):
        entries = self.list_entries() if name == "Word list" else {}
        choices = list(entries) or self.choices(name)
        chosen = choice if choice in choices else next(text for text in choices if text.startswith(choice))
        if entries:
            entries[chosen].trigger()
        else:
            self.find(name).setCurrentIndex(choices.index(chosen))

    def text(self):
        """All the labels in sight."""
        labels = self.visible(QLabel)
        return "\n".join(
            each.accessibleDescription() if each.objectName() == "speech" else each.text() for each in labels
        )

    def lives(self):
        return self.find("Lives").accessibleDescription()

    def reads(self, words):
        self.until(lambda: words in self.text())

    def mask(self):
        spoken = self.find("mask").accessibleDescription().split(", ")
        return "".join({"blank": "_", "space": " "}.get(place, place) for place in spoken)

    def cells(self, name):
        model = self.find(name).model()
        return [
            [model.index(y, x).data() for x in range(model.columnCount())] for y in range(model.rowCount())
        ]

    def words(self):
        """The possible words, which are uncovered if need be."""
        if self.offers("Peek"):
            self.click("Peek")
        return [cell for row in self.cells("Possible words") for cell in row if cell]

    def click_row(self, name, row):
        QApplication.processEvents()  # The table may only just have been shown.
        table = self.find(name)
        QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.model().index(row, 0)).center())

    def click_header(self, name, column):
        header = self.find(name).horizontalHeader()
        point = header.rect().center()
        point.setX(header.sectionViewportPosition(column) + 20)
        QTest.mouseClick(header.viewport(), LEFT, pos=point)
