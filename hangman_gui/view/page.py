"""What the window needs of either game's page."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLabel, QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.controller.qt_override import override
from hangman_gui.model.play.modes import counterpart
from hangman_gui.model.play.state import State
from hangman_gui.view.keyboard.key import Key
from hangman_gui.view.keyboard.keyboard import Keyboard
from hangman_gui.view.widgets.factories import column
from hangman_gui.view.widgets.messages import MessageArea
from hangman_gui.view.widgets.painting import Card


class Page(Card):
    """The card on which a game is played. Its `pickers` go above it, and its `panel` beside it.

    A mode's module in view/modes/, if it has one, has a `Widget(game)` with `show_state(state)`. The page
    shows it in `mode_slot` while that mode is played, and passes it Enter if it has `enter()`. While it has
    a `tray`, hangman's page shows that, and passes what is typed to its `type_letter`.
    """

    redrawn = Signal()  # The page shows something else, though the game is the same.

    tray: QWidget | None = None  # For the time being, it takes the place of the keyboard and the buttons.
    pickers: QWidget
    panel: QWidget
    message: MessageArea
    panel_scale = 1.0  # How much of the dock's usual width the panel needs.

    def __init__(self, game: GameController) -> None:
        super().__init__()
        self.game = game
        self.mode_slot = column(gap=0)
        self.mode_widget: Any = None
        self._mode_id = ""
        game.changed.connect(self.show_state)

    def show_state(self, state: State[Any]) -> None:
        if state.mode.id != self._mode_id:
            if self.mode_widget:
                self.mode_widget.hide()
                self.mode_widget.deleteLater()
            module = counterpart("hangman_gui.view.modes", state.mode)
            self._mode_id, self.mode_widget = state.mode.id, module and module.Widget(self.game)
            if self.mode_widget:
                self.mode_slot.addWidget(self.mode_widget)
                self.mode_widget.show()
        if self.mode_widget:
            self.mode_widget.show_state(state)

    def show_keys(self, keyboard: Keyboard) -> None:
        keyboard.show_keys(self.game.words, {}, "")

    @property
    def dock_setting(self) -> str:
        """The preference that says whether the panel is shown, or "" while there is none to show."""
        return f"{self.game.name}_dock"

    @override
    def hasHeightForWidth(self) -> bool:
        return False  # Otherwise one wrapped label would let the card take its wishes out of the keyboard.

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self.game.watch(True)

    @override
    def hideEvent(self, event: QHideEvent) -> None:
        self.game.watch(False)

    def news(self) -> list[str]:
        """What there is to read on the card. A screen reader says the parts that have changed."""
        return [self.message.text(), *self.spoken(self.mode_widget)]

    def spoken(self, part: QWidget | None) -> list[str]:
        labels = part.findChildren(QLabel) if part else []
        return [label.text() or label.accessibleDescription() for label in labels if label.isVisibleTo(self)]

    def type_letter(self, typed: str) -> None:
        """A letter from either keyboard. The focus returns to the game, unless it is on the keys."""
        if not isinstance(self.window().focusWidget(), Key):
            self.setFocus()

    def point_at(self, letter: str) -> None:
        """The key under the pointer or the focus, or ""."""

    def escape(self) -> None:
        self.setFocus()

    def enter(self) -> None:
        if self.game.state.result:
            self.game.new_game()
        elif hasattr(self.mode_widget, "enter"):
            self.mode_widget.enter()
