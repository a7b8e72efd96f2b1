"""The line that says that a chosen setup can't be won, and offers the lives that would do."""

from dataclasses import replace

from PySide6.QtCore import Signal

from hangman_gui.controller.game import GameController
from hangman_gui.model.hangman.advice import Tightest
from hangman_gui.model.play.modes.free import FreeBoard
from hangman_gui.model.words.spelling import BLANK
from hangman_gui.text import solver
from hangman_gui.translation import trn
from hangman_gui.view.widgets.messages import Notice


class LivesOffer(Notice):
    offered = Signal()

    def __init__(self, game: GameController) -> None:
        super().__init__()
        self._game = game
        game.dealt.connect(self.hide)
        game.hopeless.connect(self._offer)

    def _offer(self, board: FreeBoard, needed: Tightest) -> None:
        choices = replace(self._game.state.choices, lives=needed.lives, length=board.start.mask.count(BLANK))
        title = trn("Play with {n} life", "Play with {n} lives", needed.lives)
        offers = {title: lambda: self._game.choose(choices)}
        self.tell(solver.unwinnable(board.rules.lives), offers if needed.enough else {})
        self.offered.emit()
