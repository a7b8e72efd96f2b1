"""The review of a finished game of Wordiff."""

from contextlib import suppress

from PySide6.QtCore import Signal

from hangman_gui.controller.game import GameController
from hangman_gui.controller.tables.table import Column, Table
from hangman_gui.controller.worker.tasks import Task
from hangman_gui.model.cancellation import Stopped
from hangman_gui.model.play.modes.match import MatchRound
from hangman_gui.model.requests import Request
from hangman_gui.model.wordiff.review import Review, Step, review, unjudged
from hangman_gui.text.review import wordiff_summary
from hangman_gui.text.wordiff import player_name
from hangman_gui.translation import number, tr, trc


class ReviewTable(Table[int]):
    """A row for each move. It fills in from the worker."""

    updated = Signal()  # More verdicts have come.

    def __init__(self, game: GameController, played: MatchRound) -> None:
        super().__init__(
            Column(tr("Move"), self._move),
            Column(tr("Replies"), lambda row: number(self._step(row).replies)),
            Column(tr("Before"), lambda row: _verdict(self._step(row).could_win)),
            Column(tr("After"), lambda row: _verdict(self._step(row).can_win)),
            Column(tr("Better word"), self._better),
            mark=lambda row: tr("threw the game away") if row == self.review.losing else "",
        )
        self._played, self.review = played, unjudged(played.game)
        self.show_rows(range(len(self.review.steps)))
        self._task = Task(game.lists.worker, urgent=False)
        if len(played.game.players) == 2:
            self._task.start(self._judge())

    def summary(self) -> str:
        return wordiff_summary(self.review, self._played.match, self._played.words)

    def close(self) -> None:
        self._task.cancel()

    async def _judge(self) -> None:
        game = self._played.game
        with suppress(Stopped):
            await Request(review, game.graph, game.path, self.review, on_news=self._show_review)

    def _step(self, row: int) -> Step:
        return self.review.steps[row]

    def _move(self, row: int) -> str:
        player, move = self._step(row)[:2]
        word = self._played.words.shown(move.word) or (tr("(gave up)") if move.fault else tr("(out of time)"))
        return f"{row + 1}.  {player_name(self._played.match, player)}: {word}"

    def _better(self, row: int) -> str:
        return ", ".join(map(self._played.words.shown, self._step(row).better[:3]))

    def _show_review(self, news: Review) -> None:
        self.review = news
        self.refresh()
        self.updated.emit()


def _verdict(can_win: bool | None) -> str:
    if can_win is None:
        return ""
    return trc("a player", "can win") if can_win else trc("a player", "beaten")
