"""The player's own start and goal for a ladder."""

from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.model.play.modes.match import WordBoard
from hangman_gui.model.wordiff.ladders import own_ends
from hangman_gui.model.words.entries import LONGEST
from hangman_gui.translation import tr, trc
from hangman_gui.view.dialogs.dialog import FormDialog, labelled
from hangman_gui.view.widgets.factories import named


class EndsDialog(FormDialog):
    def __init__(self, parent: QWidget, game: GameController) -> None:
        super().__init__(parent, tr("Own words"), trc("verb", "Play"), self._check_ends)
        self._game = game
        self._fields = [named(QLineEdit(maxLength=LONGEST), name) for name in (tr("First word"), tr("Goal"))]
        for field in self._fields:
            field.textChanged.connect(self._show_changes)
        self.fill(labelled(*self._fields))
        self.fit(30)
        self.accepted.connect(lambda: game.choose(replace(game.state.choices, ends=self._ends())))
        self._fields[0].setFocus()
        self._show_changes()

    def _ends(self) -> tuple[str, str]:
        start, goal = (field.text().strip() for field in self._fields)
        return start, goal

    def _check_ends(self) -> None:
        if all(self._ends()) and isinstance(board := self._game.state.board, WordBoard):
            own_ends(self._game.words, board.graph, self._ends())

    def _show_changes(self) -> None:
        self.confirm.setEnabled(not self.show_problem() and all(self._ends()))
