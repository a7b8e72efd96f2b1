"""The review of a finished game, which the worker makes ever fuller."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from hangman_gui.controller.worker import Task, Worker
from hangman_gui.model.hangman import review as hangman
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.requests import Request, Stopped

Review = TypeVar("Review")


class Reviewer(QObject, Generic[Review]):
    """`latest` is all that is known so far. The next game's work goes first."""

    learnt = Signal()
    latest: Review

    def __init__(self, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._task = Task(worker, urgent=False)
        self.destroyed.connect(self._task.cancel)

    def start(self, first: Review, request: Request[Iterator[Review]]) -> None:
        self.latest, request.on_news = first, self._learn
        self._task.start(self._follow(request))

    def stop(self) -> None:
        self._task.cancel()

    async def _follow(self, request: Request[Iterator[Review]]) -> None:
        with suppress(Stopped):
            await request

    def _learn(self, review: Review) -> None:
        self.latest = review
        self.learnt.emit()


def hangman_review(board: HangmanBoard) -> tuple[hangman.Review, Request[Iterator[hangman.Review]]]:
    """The arguments of `Reviewer.start` for a game of hangman."""
    ungraded = hangman.Review((None,) * len(board.turns))
    return ungraded, Request(hangman.review, board.start, board.turns, board.rules)
