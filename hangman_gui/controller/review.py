"""A game that is over, and its review, which the worker makes ever fuller."""

from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from hangman_gui.controller.worker import Task, Worker
from hangman_gui.model.hangman import review as hangman
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.play.modes import Board
from hangman_gui.model.play.modes.free import Example
from hangman_gui.model.play.modes.match import MatchBoard
from hangman_gui.model.play.round import Result
from hangman_gui.model.requests import Request, Stopped
from hangman_gui.model.storage.games import Record
from hangman_gui.model.wordiff import review as wordiff
from hangman_gui.text.wordiff_review import Story, ladder_story, match_story


class Finished(NamedTuple):
    """A game as its ending shows it."""

    board: Board
    result: Result
    headline: str
    record: Record | None = None  # The saved game, if it can be played on from any move.
    is_past: bool = False  # It is not the game in play, but an earlier one or a worked example.
    example: Example | None = None


class Reviewer(QObject):
    """Holds all that is known so far: hangman's `review`, or Wordiff's `story`. Other work goes first."""

    learnt = Signal()
    review: hangman.Review
    story: Story

    def __init__(self, worker: Worker, board: Board, parent: QObject) -> None:
        super().__init__(parent)
        self._task = Task(worker, urgent=False, owner=self)
        self._task.start(self._go_through(board))

    async def _go_through(self, board: Board) -> None:
        with suppress(Stopped):
            if isinstance(board, HangmanBoard):
                self.review = hangman.Review((None,) * len(board.turns))
                await Request(hangman.review, board.start, board.turns, board.rules, on_news=self._grade)
            elif isinstance(board, MatchBoard):
                self.story = match_story(board, board.review)
                if len(board.match.seats) == 2:
                    verdicts = Request(wordiff.review, board.graph, board.path, board.review)
                    verdicts.on_news = lambda review: self._tell(match_story(board, review))
                    await verdicts
            else:
                self.story, goal = ladder_story(board, ()), board.words.in_keys(board.goal)
                self._tell(ladder_story(board, await Request(wordiff.detours, board.graph, board.path, goal)))

    def _grade(self, review: hangman.Review) -> None:
        self.review = review
        self.learnt.emit()

    def _tell(self, story: Story) -> None:
        self.story = story
        self.learnt.emit()
