"""What the window needs of either game's page."""

from PySide6.QtWidgets import QFrame, QWidget

from hangman_gui.controller.game import GameController


class Page(QFrame):
    """The card on which a game is played. Its `pickers` go above it, and its `panel` beside it."""

    pickers: QWidget
    panel: QWidget

    def __init__(self, game: GameController) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.game = game

    @property
    def dock_setting(self) -> str:
        """The preference that says whether the panel is shown."""
        return f"{self.game.name}_dock"

    def news(self) -> str:
        """What a screen reader says after a move."""
        return self.game.state.message if self.game.state else ""

    def take(self, typed: str) -> None:
        """A letter from either keyboard."""
        raise NotImplementedError

    def point_at(self, letter: str) -> None:
        """The key under the pointer or the focus, or ""."""

    def enter(self) -> None:
        if self.game.state and self.game.state.outcome:
            self.game.new_game()
