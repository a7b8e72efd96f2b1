"""The middle of the window: news, a game's page, and the keyboard and buttons that both games share."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QFrame, QSizePolicy, QStackedLayout, QWidget

from hangman_gui.controller.qt_override import override
from hangman_gui.view.keyboard.keyboard import Keyboard
from hangman_gui.view.page import Page
from hangman_gui.view.widgets.factories import action_button, column, frame, row, text
from hangman_gui.view.widgets.messages import Notice
from hangman_gui.view.window.game_menu import GameMenu
from hangman_gui.view.window.storage_warnings import StorageWarnings


class Board(QFrame):
    def __init__(self, menu: GameMenu, panel: QAction) -> None:
        super().__init__()
        self.warnings, self.notice = StorageWarnings(), Notice()
        self.pages, self.keyboard = QStackedLayout(), Keyboard()
        self._stack = frame("", self.pages)  # Orca would call a QStackedWidget a layered pane.
        self._hint, self._review = action_button(menu.hint), action_button(menu.review)
        self._footnote = text(role="muted", wrap=True)
        self._footnote.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._footnote.installEventFilter(self)
        self._note = ""
        self._over = False
        self._tray: QWidget | None = None
        onward = action_button(menu.onward, "primary")
        self._panel = action_button(panel)
        buttons = action_button(menu.undo), self._hint, self._review, (self._footnote, 1), self._panel, onward
        self._footer = frame("", row(*buttons))
        news, game = (self.warnings, self.notice), ((self._stack, 9), (self.keyboard, 4), self._footer)
        self._column = layout = column(*news, *game, gap=6)
        layout.setContentsMargins(12, 0, 4, 0)
        self.setLayout(layout)

    def set_classroom(self, on: bool) -> None:
        """In the classroom view the page takes more of the height, and the keyboard less."""
        self._column.setStretchFactor(self._stack, 15 if on else 9)

    def leave_room(self, for_dock: bool) -> None:
        self.setContentsMargins(0, 0, 0 if for_dock else 8, 0)
        self._panel.setHidden(for_dock or not self._panel.isEnabled())

    def show_page(self, page: Page) -> None:
        state = page.game.state
        self.pages.setCurrentWidget(page)
        page.show_keys(self.keyboard)
        if page.tray is not self._tray:
            self._swap_tray(page)
        if state.result and not self._over:  # The game has just ended, and its message needs the room.
            self.notice.drop_news()
        self._over = bool(state.result)
        self._hint.setVisible(state.has_hints)
        self._review.setVisible(state.can_review)
        self._note = page.game.lines.footnote
        self._fit_footnote()

    @override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit_footnote()
        return False

    def _fit_footnote(self) -> None:
        """It is left out where the buttons leave it no room. The keys or the card tell the same."""
        label = self._footnote
        needs = label.fontMetrics().boundingRect(label.rect(), Qt.TextFlag.TextWordWrap, self._note)
        fits = needs.width() <= label.width() and needs.height() <= label.height()
        label.setText(self._note if fits else "")

    def _swap_tray(self, page: Page) -> None:
        """The focus goes to the game, unless the arrow keys are going through a picker's choices."""
        by_keys = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        stays = by_keys and isinstance(self.window().focusWidget(), QComboBox)
        if self._tray:
            self._tray.hide()
        self._tray = page.tray
        if page.tray:
            self._column.addWidget(page.tray, 6)
            page.tray.show()
        for part in self.keyboard, self._footer:
            part.setHidden(bool(page.tray))
        if not stays:
            page.setFocus()
