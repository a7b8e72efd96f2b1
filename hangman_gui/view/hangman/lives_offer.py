"""The line that says that a chosen setup can't be won, and offers the lives that would do."""

from PySide6.QtCore import Signal

from hangman_gui.controller.game import GameController
from hangman_gui.controller.worker import jobs
from hangman_gui.controller.worker.queue import Task
from hangman_gui.model.hangman.solver.verdict import Tightest
from hangman_gui.model.play.modes.free import lives_question
from hangman_gui.model.words.spelling import BLANK
from hangman_gui.text import solver
from hangman_gui.translation import trn
from hangman_gui.view.widgets.messages import Notice


class LivesOffer(Notice):
    """The search goes on in the background, so the player can guess meanwhile."""

    offered = Signal()

    def __init__(self, game: GameController) -> None:
        super().__init__()
        self._game, self._task = game, Task(game.lists.worker, urgent=False)
        game.dealt.connect(self._ask)

    def withdraw(self) -> None:
        self._task.cancel()
        self.hide()

    def _ask(self) -> None:
        self.withdraw()
        if request := lives_question(self._game.state):
            self._task.start(jobs.think, request.work, *request.args, done=self._offer)

    def _offer(self, needed: Tightest | None) -> None:
        if needed:
            game, board = self._game, self._game.state.board
            length = board.start.mask.count(BLANK)
            title = trn("Play with {n} life", "Play with {n} lives", needed.lives)
            offers = {title: lambda: game.choose(lives=needed.lives, length=length)}
            self.tell(solver.unwinnable(board.rules.lives), offers if needed.enough else {})
            self.offered.emit()
