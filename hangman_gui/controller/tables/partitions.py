"""The table of the families that a guess made or would make, and the solver's verdict on the position."""

from contextlib import suppress

from PySide6.QtCore import Signal

from hangman_gui.controller.tables.table import Column, Table
from hangman_gui.controller.worker import Task, Worker
from hangman_gui.model.hangman.advice import Analysis, Verdict, analyse
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.hangman.search import Bounds
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.requests import Request, Stopped
from hangman_gui.text.hangman import letters, split
from hangman_gui.text.solver import span
from hangman_gui.translation import tr, trn

EXAMPLES = 5


class Partitions(Table[Family]):
    """While `covered`, it holds nothing that gives the answer away. It searches only while it is watched."""

    judged = Signal()

    def __init__(self, worker: Worker) -> None:
        tip = tr(
            "How often the best guesser would miss, this guess included, "
            "if a perfect cheat kept this family. An arrow marks a family that is harder than the largest."
        )
        super().__init__(
            Column(tr("Pattern"), lambda family: family.mask),
            Column(tr("Words"), lambda family: str(family.size), lambda family: family.size),
            Column(tr("At worst"), self._misses_text, self._misses_order, tip),
            Column(tr("Examples"), lambda family: ", ".join(self.examples(family))),
            mark=self._mark,
        )
        self.board: HangmanBoard | None = None
        self.verdict: Verdict | None = None
        self.letter, self.caption, self.largest = "", "", 1
        self.covered = True
        self._previewing = self._watched = False
        self._forced: dict[str, Bounds] = {}
        self._task = Task(worker, urgent=False)

    @property
    def thinking(self) -> bool:
        return self._task.running or not self._watched

    def watch(self, watched: bool) -> None:
        if watched != self._watched:
            self._watched = watched
            self._analyse()

    def show_board(self, board: HangmanBoard, covered: bool) -> None:
        moved = not self.board or self.board.possible is not board.possible
        if moved or covered != self.covered or (self.board and self.board.asked != board.asked):
            self.board, self.covered, self.verdict = board, covered, None if moved else self.verdict
            self._split(board, "" if covered else board.asked)

    def preview(self, letter: str) -> None:
        """Show how an unplayed letter would split the words; for any other, how the last guess did."""
        if (board := self.board) and not (self.covered or board.asked):
            letter = letter if self._watched and letter not in board.hits and not board.answer else ""
            if letter != (self.letter if self._previewing else ""):
                self._split(board, letter)

    def take_verdict(self, verdict: Verdict) -> None:
        """Keep whichever says more, this or the verdict in hand. A hint or a review has its own."""
        if not self.verdict or verdict.strength > self.verdict.strength:
            self.verdict = verdict
            self.judged.emit()

    def hides(self, family: Family) -> bool:
        board = self.board
        return self.covered and board is not None and (family is board.possible or board.own_word)

    def examples(self, family: Family) -> list[str]:
        assert self.board
        if self.hides(family):
            return [tr("(covered)")]
        return list(map(self.board.words.shown, family.examples(EXAMPLES)))

    def beats_the_largest(self, family: Family) -> bool:
        """Whether keeping this family is proven to force more misses than the classic rule does."""
        forced, classic = self._misses(family), self._misses(self._unsorted[0])
        return bool(forced and classic and forced.low > classic.high)

    def _split(self, board: HangmanBoard, preview: str) -> None:
        self._previewing, self._forced = bool(preview), {}
        if preview:
            self.letter, families = preview, board.possible.split(preview)
            self.caption = trn(
                "How “{letter}” would split the {n} word",
                "How “{letter}” would split the {n} words",
                board.possible.size,
                letter=letters(board, preview),
            )
        elif board.turn:
            self.letter, families = board.turn.letter, board.turn.families
            self.caption = split(board, board.turn)
        else:
            self.letter, families, self.caption = "", (), ""
        self.largest = families[0].size if families else 1
        self.show_rows(families)
        self._analyse()

    def _analyse(self) -> None:
        self._task.cancel()
        if self._watched and (board := self.board):
            self._task.start(self._follow_analysis(board))
        self.judged.emit()

    async def _follow_analysis(self, board: HangmanBoard) -> None:
        position = board.possible, board.lives_left, board.rules.opponent
        parted, letter = (
            board.possible if self._previewing else board.before,
            "" if self.covered else self.letter,
        )
        with suppress(Stopped):
            await Request(analyse, *position, parted, letter, on_news=self._learn)
        self.judged.emit()

    def _learn(self, news: Analysis) -> None:
        self.take_verdict(news.verdict)
        if news.forced:
            self._forced |= news.forced
            self.refresh()

    def _misses(self, family: Family) -> Bounds | None:
        """The misses that keeping this family forces, this one included."""
        found, miss = self._forced.get(family.mask), not family.reveals(self.letter)
        return found and Bounds(found.low + miss, found.high + miss)

    def _misses_text(self, family: Family) -> str:
        return span(forced) if (forced := self._misses(family)) else "" if self.covered else "…"

    def _misses_order(self, family: Family) -> tuple[int, int]:
        return (forced.low, forced.high) if (forced := self._misses(family)) else (-1, -1)

    def _mark(self, family: Family) -> str:
        if not self.board or family is not self.board.possible:
            return ""
        return tr("holds the word") if self.board.rules.opponent is Opponent.HONEST else tr("kept")
