"""The item models of hangman's panel: a guess's families, with the solver's verdict; and a grid of words."""

from collections.abc import Sequence
from contextlib import suppress
from html import escape

from PySide6.QtCore import QAbstractTableModel, QObject, Signal

from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.table import DISPLAY, ROOT, SPOKEN, TIP, Column, Index, Table
from hangman_gui.controller.worker import Task, Worker
from hangman_gui.model import WordList
from hangman_gui.model.hangman.advice import Analysis, Verdict, analyse
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.hangman.search import Bounds
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.requests import Request, Stopped
from hangman_gui.model.words.meanings import meaning
from hangman_gui.model.words.spelling import in_keys
from hangman_gui.text.hangman import letters, split
from hangman_gui.text.solver import span
from hangman_gui.translation import tr, trn

EXAMPLES = 5


class Partitions(Table[Family]):
    """While `covered`, it holds nothing that gives the answer away. It searches only while it is watched."""

    judged = Signal()

    def __init__(self, worker: Worker, parent: QObject) -> None:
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
        self.setParent(parent)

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
        parted = board.possible if self._previewing else board.before
        letter = "" if self.covered else self.letter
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


class WordGrid(QAbstractTableModel):
    """A list view would lay out every word at each move; a table lays out only the rows in sight."""

    def __init__(self) -> None:
        super().__init__()
        self._list = WordList([])
        self.words: Sequence[str] = ()
        self.matches: Sequence[str] = ()
        self._filter = ""
        self._columns = 1

    def show_words(self, words: Sequence[str], source: WordList) -> None:
        self.words, self._list = words, source
        self.set_filter(self._filter)

    def set_filter(self, text: str) -> None:
        """Keep the words that hold this text, in any case and, where the list folds them, any accents."""
        self.beginResetModel()
        self._filter, self.matches = text, self.words
        if self.words and (part := self._list.in_keys(text)):
            spelt = in_keys("\n".join(self.words), self._list.keying).split("\n")
            self.matches = [word for word, keys in zip(self.words, spelt, strict=True) if part in keys]
        self.endResetModel()

    def set_columns(self, columns: int) -> None:
        if columns != self._columns:
            self.beginResetModel()
            self._columns = columns
            self.endResetModel()

    @override
    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else -(-len(self.matches) // self._columns)

    @override
    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._columns

    @override
    def data(self, index: Index, role: int = DISPLAY) -> str | None:
        if role not in (DISPLAY, TIP, SPOKEN):
            return None
        if not 0 <= (place := index.row() * self._columns + index.column()) < len(self.matches):
            return None
        if role == DISPLAY:
            return self._list.shown(self.matches[place])
        found = meaning(self._list, self.matches[place])
        return f"<p>{escape(found)}</p>" if found and role == TIP else found  # Only rich text is wrapped.
