"""The board: a game's page between its bar and the keyboard, or its ending; and what is laid over it."""

from math import cos, pi, sin
from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QColor, QPaintEvent
from PySide6.QtWidgets import QApplication, QStackedLayout, QWidget

from hangman_gui.controller.controllers import Controllers
from hangman_gui.controller.qt_override import override
from hangman_gui.model.play.modes.daily import DailyLadder
from hangman_gui.model.play.modes.puzzle import PuzzleBoard
from hangman_gui.model.storage.file_trouble import cant_save
from hangman_gui.translation import tr
from hangman_gui.view.keyboard import Keyboard
from hangman_gui.view.lists.picker import ListPicker
from hangman_gui.view.page import Page, Slot
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.factories import (
    STRETCH,
    action_button,
    button,
    column,
    frame,
    retitle,
    row,
    set_role,
    text,
)
from hangman_gui.view.widgets.messages import Notice
from hangman_gui.view.widgets.painting import Animation, painting
from hangman_gui.view.widgets.panel import Panel
from hangman_gui.view.widgets.picker import MenuButton
from hangman_gui.view.window.menus import GameMenu

PIECES, MILLISECONDS = 70, 900


class Board(Panel):
    def __init__(self, menu: GameMenu, lists: ListPicker, panel: QAction, share: QWidget) -> None:
        super().__init__()
        self.pages, self.keyboard = QStackedLayout(), Keyboard()
        self._list, self._setup, self._share = (
            lists,
            MenuButton(tr("Setup"), "setup", self._open_setup),
            share,
        )
        self._undo, self._hint, self._panel = (action_button(each) for each in (menu.undo, menu.hint, panel))
        self._tray, self._ending, self._buttons, self._last_buttons = Slot(), Slot(), Slot(), Slot()
        self._onward = action_button(menu.onward)
        actions = self._undo, self._hint, self._buttons.layout, self._onward, self._panel
        bar = row(self._list, self._setup, STRETCH, *actions)
        stack = frame("", self.pages)  # Orca would call a QStackedWidget a layered pane.
        self._column = column(bar, (stack, 1), self.keyboard, self._tray.layout)
        self._playing = frame("", self._column)
        self._note, self._next = text(role="muted", wrap=True), button("", self._go_on, "primary")
        footer = row((self._note, 1), self._last_buttons.layout, share, self._next)
        self._over = frame("", column((self._ending.layout, 1), footer))
        self.setLayout(column(self._playing, self._over))
        self._page: Page | None = None
        self.keyboard.pointed.connect(self._outline)
        self._cover: QWidget | None = None

    def show_page(self, page: Page, has_dock: bool) -> None:
        state, past, ending, widget = page.game.state, page.game.past, page.ending, page.mode_widget
        self._page = page
        self.pages.setCurrentWidget(page)
        page.show_keys(self.keyboard)
        self._list.show_list(state.words)
        self._list.setHidden(state.mode is DailyLadder)  # Its list follows from Today's.
        self._setup.setVisible(bool(page.setup) and not state.daily)
        self.fit()
        self._share.setVisible(bool(state.daily and ending and not past))
        self._undo.setVisible(state.can_undo or not state.at_stake)
        self._hint.setVisible(state.has_hints)
        set_role(self._onward, "primary" if state.result else "")
        self._panel.setVisible(bool(page.dock_setting) and not has_dock)
        buttons = widget.buttons if widget and not past else None
        self._buttons.show(None if ending else buttons)
        self._last_buttons.show(buttons if ending else None)
        self._tray.show(page.tray)
        self._ending.show(ending)
        self.keyboard.setHidden(bool(page.tray))
        self._playing.setHidden(bool(ending))
        self._over.setVisible(bool(ending))
        if ending:
            onward = tr("Back to the game") if past else page.game.lines.onward
            self._note.setText("" if past else page.game.lines.progress)
            retitle(self._next, onward)
        if (cover := ending or page.tray) is not self._cover:
            self._cover = cover
            if not QApplication.activePopupWidget():
                (cover or page).setFocus()

    def fit(self) -> None:
        """On a narrow board, the hint and the setup keep only their icons."""
        styles, is_narrow = Qt.ToolButtonStyle, self.width() < 40 * self.fontInfo().pixelSize()
        style = styles.ToolButtonIconOnly if is_narrow else styles.ToolButtonTextBesideIcon
        self._hint.setToolButtonStyle(style)
        if self._page and self._page.setup:
            self._setup.show_summary(self._page.setup.summary, not is_narrow)

    def _open_setup(self) -> None:
        if self._page and self._page.setup:
            self._page.setup.open_under(self._setup)

    def _outline(self, letter: str) -> None:
        """In a puzzle, the key is lit as its places are."""
        lights = self._page and isinstance(self._page.game.state.board, PuzzleBoard)
        self.keyboard.outline(letter if lights else "")

    def _go_on(self) -> None:
        if self._page:
            self._page.enter()


class StorageWarnings(Notice):
    """Of stored files that are damaged, and of those that can't be saved."""

    def follow(self, controllers: Controllers) -> None:
        """Show the warnings so far, and all later ones."""
        self._controllers = controllers
        controllers.warned.connect(self._add_warnings)
        controllers.unsaved_changed.connect(self._show_unsaved)
        self._add_warnings()
        self._show_unsaved()

    def _add_warnings(self) -> None:
        """A warning stays until it is closed, and later ones join it."""
        if untold := self._controllers.take_warnings():
            self.warn("\n".join([*self.lines(), *untold]))

    def _show_unsaved(self) -> None:
        """This warning goes away by itself once all is saved."""
        lines = [line for line in self.lines() if line != cant_save()]
        if self._controllers.unsaved.is_overdue:
            lines.append(cant_save())
        if lines:
            self.warn("\n".join(lines))
        else:
            self.hide()


class Confetti(QWidget):
    """It flies over its parent, and takes no click and no key. With animations off it is never shown."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, visible=False)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._over = parent
        self._animation = Animation(self)
        self._animation.finished.connect(self.hide)

    def throw(self) -> None:
        if self._animation.enabled:
            self.setGeometry(self._over.rect())
            self.raise_()
            self.show()
            self._animation.play(MILLISECONDS)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        """The pieces burst from above the middle, slow down, fall and fade."""
        moment, colours, em = self._animation.share, theme.current().balloons, self.fontInfo().pixelSize()
        rng = Random(0)  # Each frame must draw the same pieces.
        with painting(self) as painter:
            painter.setOpacity(min(4 * (1 - moment), 1))
            for number in range(PIECES):
                angle, reach = rng.uniform(0, 2 * pi), rng.uniform(0.1, 0.5) * (1 - (1 - moment) ** 3)
                x, y = 0.5 + reach * cos(angle), 0.22 + 0.5 * reach * sin(angle) + 0.25 * moment**2
                painter.resetTransform()
                painter.translate(x * self.width(), y * self.height())
                painter.rotate(rng.uniform(-360, 360) * (1 + moment))
                piece = QRectF(0, 0, em * 0.75, em * 0.45 * cos(number + 9 * moment))
                painter.fillRect(piece, QColor(colours[number % len(colours)]))
