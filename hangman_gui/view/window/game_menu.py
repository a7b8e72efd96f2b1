"""The Game menu. Its actions also stand behind the board's buttons, and work on the game in front."""

import sys
from collections.abc import Callable, Iterable

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from hangman_gui.controller.controllers import Controllers
from hangman_gui.controller.game import GameController
from hangman_gui.model.play.actions import Hint, ShowClue, Undo
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.translation import tr
from hangman_gui.view.dialogs.backup import back_up, hand_in, set_homework
from hangman_gui.view.dialogs.files import files_to_restore
from hangman_gui.view.dialogs.players import PlayersDialog
from hangman_gui.view.widgets.factories import Key, add_action
from hangman_gui.view.widgets.icons import icon

_HINT = "Ctrl+Shift+H" if sys.platform == "darwin" else "Ctrl+H"  # On a Mac, Cmd+H hides the program.


class GameMenu(QMenu):
    def __init__(
        self,
        window: QWidget,
        controllers: Controllers,
        game: Callable[[], GameController],
        places: Iterable[QAction],
    ) -> None:
        super().__init__(tr("&Game"), window)
        self._window, self._controllers, self._game = window, controllers, game
        self.onward = add_action(self, tr("&New game"), lambda: game().new_game(), Key.New)
        self.undo = add_action(self, tr("&Undo"), lambda: game().act(Undo()), Key.Undo)
        self.undo.setAutoRepeat(True)
        self.hint = add_action(self, tr("&Hint"), lambda: game().act(Hint()), _HINT)
        self.undo.setIcon(icon("undo"))
        self.hint.setIcon(icon("hint"))
        self.clue = add_action(self, tr("Show the &clue"), lambda: game().act(ShowClue()), "Ctrl+L")
        self.players = add_action(self, tr("&Players…"), self._show_players, "Ctrl+Shift+P")
        self.addSeparator()
        self.addActions(list(places))
        self.addSeparator()
        self.results = self.addAction(tr("Results on this &list"))
        add_action(
            self, tr("Set ho&mework…"), lambda: set_homework(window, controllers, [game().words.list_id])
        )
        add_action(self, tr("Hand &in…"), self.hand_in)
        self.addSeparator()
        add_action(self, tr("&Back up…"), lambda: back_up(window, controllers))
        add_action(self, tr("Rest&ore…"), lambda: controllers.backups.restore(files_to_restore(window)))
        self.addSeparator()
        add_action(self, tr("&Quit"), window.close, "Ctrl+Q", Key.Quit).setMenuRole(QAction.MenuRole.QuitRole)

    def show_state(self, in_sight: bool) -> None:
        """Nothing is done to a game that is not in sight."""
        state = self._game().state
        self.onward.setIconText(self._game().lines.onward)
        self.onward.setEnabled(in_sight)
        self.undo.setEnabled(in_sight and state.can_undo)
        self.hint.setEnabled(in_sight and state.can_hint)
        self.clue.setEnabled(in_sight and isinstance(state.board, HangmanBoard) and state.board.has_clue)

    def hand_in(self) -> None:
        hand_in(self._window, self._controllers, self._game().words.list_id)

    def _show_players(self) -> None:
        PlayersDialog(self._window, self._controllers.players).show()
