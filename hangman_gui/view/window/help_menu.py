"""The Help menu. Its pages are imported when first wanted."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from hangman_gui.translation import tr
from hangman_gui.view.widgets.factories import Key, add_action


class HelpMenu(QMenu):
    example_chosen = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(tr("&Help"), window)
        self._window = window
        add_action(self, tr("&How to play"), self._how_to_play, Key.HelpContents)
        add_action(self, tr("Example: how &Cheater cheats"), lambda: self.example_chosen.emit("classic"))
        trap = tr("Example: the &largest family is not the best")
        add_action(self, trap, lambda: self.example_chosen.emit("trap"))
        add_action(self, tr("&About Cheating Hangman"), self._about).setMenuRole(QAction.MenuRole.AboutRole)

    def _how_to_play(self) -> None:
        from hangman_gui.view.dialogs.help import how_to_play

        how_to_play(self._window).show()

    def _about(self) -> None:
        from hangman_gui.view.dialogs.help import about

        about(self._window).show()
