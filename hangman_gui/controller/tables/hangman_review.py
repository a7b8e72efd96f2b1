"""The review of a finished game of hangman: a row for its start and for each guess."""

from dataclasses import replace

from PySide6.QtCore import Signal

from hangman_gui.controller.tables.table import Column, Table
from hangman_gui.controller.worker import jobs
from hangman_gui.controller.worker.queue import Task, Worker
from hangman_gui.model.hangman.game import misses_in
from hangman_gui.model.hangman.solver.hints import Hint
from hangman_gui.model.hangman.solver.review import Review, review
from hangman_gui.model.play.hangman_round import HangmanBoard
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
            Column(tr("Hint"), self._other_hint, tip=tr("The letter that the hint would have given instead")),
            Column(tr("Pattern"), self._pattern),
            Column(tr("Words"), lambda row: number(self.boards[row].possible.size)),
            Column(tr("Can win"), self._outlook),
            mark=lambda row: tr("the mistake") if row - 1 == self.review.mistake else "",
        )
        self.boards = [*(_earlier(game, guesses) for guesses in range(len(game.turns))), game]
        self.review = Review((None,) * len(game.turns))
        self.show_rows(range(len(self.boards)))
        self._task = Task(worker)
        self._task.start(jobs.review, review, game.start, game.turns, game.rules, told=self._learn)

    def hint_at(self, row: int) -> Hint | None:
        """The hint for the guess that follows a row."""
        return (*self.review.hints, None)[row]

    def close(self) -> None:
        self._task.cancel()

    def _guess(self, row: int) -> str:
        turn = self.boards[row].turn
        return f"{row}.  {letters(self.boards[row], turn.letter)}" if turn else trc("noun", "Start")

    def _pattern(self, row: int) -> str:
        """The mask, with dots for blanks, since underscores would run together."""
        board = self.boards[row]
        return "".join(letters(board, char) for char in board.possible.mask).replace(BLANK, "·")

    def _other_hint(self, row: int) -> str:
        """The letter that the hint would have given, if another was guessed."""
        board = self.boards[row]
        hint = self.hint_at(row - 1) if board.turn else None
        return letters(board, hint.letter) if hint and hint.letter not in board.hits else ""

    def _outlook(self, row: int) -> str:
        hint = self.hint_at(row)
        return outlook(self.boards[row], hint.verdict if hint else None)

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
