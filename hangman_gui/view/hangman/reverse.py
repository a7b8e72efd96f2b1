"""The player's side of Reverse: the button that answers, and the field for a word that the list lacks."""

from PySide6.QtWidgets import QLineEdit

from hangman_gui.controller.game import GameController
from hangman_gui.model.play.actions import Answer, Play
from hangman_gui.model.play.modes.reverse import ReverseBoard
from hangman_gui.text.hangman import letters
from hangman_gui.translation import tr
from hangman_gui.view.page import ModeWidget
from hangman_gui.view.widgets.factories import STRETCH, button, named, retitle, row


class ReverseWidget(ModeWidget):
    def __init__(self, game: GameController) -> None:
        super().__init__(game)
        self._board: ReverseBoard | None = None
        self._word = named(QLineEdit(placeholderText=tr("Your word"), maxLength=100), tr("Your word"))
        self._answer = button("", self.enter, "primary")
        self._add = button(tr("Add it to a list"), self._add_word)
        self.setLayout(row(STRETCH, (self._word, 2), self._answer, self._add, STRETCH))

    def show_board(self, board: ReverseBoard) -> None:
        self._board, state = board, self.game.state
        self.takes_letters = asking = board.wants_word
        if asking == self._word.isHidden():
            had_focus = self._word.hasFocus()
            self._word.clear()
            self._word.setVisible(asking)
            if (asking or had_focus) and (page := self.parentWidget()):
                (self._word if asking else page).setFocus()
        letter = letters(board, board.asked)
        title = tr("No {letter}", letter=letter) if letter and not (board.marked or asking) else tr("Done")
        retitle(self._answer, title)
        self._answer.setVisible(not state.result)
        self._answer.setEnabled(not state.busy)
        self._add.setVisible(bool(board.told) and not board.false_letter and board.stuck)

    def type_letter(self, typed: str) -> None:
        self._word.insert(typed)
        self._word.setFocus()

    def enter(self) -> None:
        if board := self._board:
            self.game.act(Play(self._word.text()) if board.wants_word else Answer(board.marked))

    def _add_word(self) -> None:
        if self._board:
            self.game.add_to_list(self._board.told)
