"""The review of a finished game of hangman: a row for its start and for each guess."""

from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import Signal

from hangman_gui.controller.tables.table import Column, Table
from hangman_gui.controller.worker.tasks import Task, Worker
from hangman_gui.model.cancellation import Stopped
from hangman_gui.model.hangman.advice import Hint
from hangman_gui.model.hangman.game import misses_in
from hangman_gui.model.hangman.review import Review, review
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.requests import Request
from hangman_gui.model.words.spelling import BLANK
from hangman_gui.text.hangman import letters
from hangman_gui.text.review import outlook
from hangman_gui.translation import number, tr, trc


class Guesses(Table[int]):
    """Row n is the position after n guesses. What the solver says of each comes from the worker."""

    learnt = Signal()

    def __init__(self, worker: Worker, game: HangmanBoard) -> None:
        super().__init__(
            Column(trc("noun", "Guess"), self._guess),
            Column(tr("Better"), self._better, tip=tr("A letter that would have been better")),
            Column(tr("Pattern"), self._pattern),
            Column(tr("Words"), lambda row: number(self.boards[row].possible.size)),
            Column(tr("Can win"), self._outlook),
            mark=lambda row: tr("the mistake") if row - 1 == self.review.mistake else "",
        )
        self.boards = [*(_earlier(game, guesses) for guesses in range(len(game.turns))), game]
        self.review = Review((None,) * len(game.turns))
        self.show_rows(range(len(self.boards)))
        self._task = Task(worker)
        self._task.start(self._grade(game))

    def hint_at(self, row: int) -> Hint | None:
        """The hint for the guess that follows a row."""
        grade = (*self.review.grades, None)[row]
        return grade.hint if grade else None

    def close(self) -> None:
        self._task.cancel()

    def _guess(self, row: int) -> str:
        turn = self.boards[row].turn
        return f"{row}.  {letters(self.boards[row], turn.letter)}" if turn else trc("noun", "Start")

    def _pattern(self, row: int) -> str:
        """The mask, with dots for blanks, since underscores would run together."""
        board = self.boards[row]
        return "".join(letters(board, char) for char in board.possible.mask).replace(BLANK, "·")

    def _better(self, row: int) -> str:
        grade = (None, *self.review.grades)[row]
        return letters(self.boards[row], grade.better) if grade and grade.better else ""

    def _outlook(self, row: int) -> str:
        hint = self.hint_at(row)
        return outlook(self.boards[row], hint.verdict if hint else None)

    async def _grade(self, game: HangmanBoard) -> None:
        with suppress(Stopped):
            await Request(review, game.start, game.turns, game.rules, on_news=self._learn)

    def _learn(self, news: Review) -> None:
        self.review = news
        self.refresh()
        self.learnt.emit()


def _earlier(game: HangmanBoard, guesses: int) -> HangmanBoard:
    """The board after so many guesses, without what only the end shows."""
    turns = game.turns[:guesses]
    lives_left = game.rules.lives - misses_in(turns)
    playing = replace(game, won=False, answer="", clue="", picture=b"", unproven=False)
    return replace(playing, turns=turns, lives_left=lives_left)
