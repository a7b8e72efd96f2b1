"""The table of Wordiff's legal moves."""

from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import QTimer

from hangman_gui.controller.game import GameController
from hangman_gui.controller.tables.table import Column, Table
from hangman_gui.controller.worker import Task
from hangman_gui.model.play.actions import Peek
from hangman_gui.model.play.modes.match import MatchBoard, WordBoard
from hangman_gui.model.play.session import State
from hangman_gui.model.requests import Request, Stopped
from hangman_gui.model.wordiff.graph import offered
from hangman_gui.model.wordiff.matching import winning
from hangman_gui.translation import number, tr, trc


class LegalMove(NamedTuple):
    word: str
    node: str
    replies: int


class LegalMoves(Table[LegalMove]):
    """The moves are listed and solved only while the table is watched, which counts as help."""

    def __init__(self, game: GameController) -> None:
        super().__init__(
            Column(tr("Word"), lambda move: move.word, lambda move: move.node),
            Column(tr("Replies"), lambda move: number(move.replies), lambda move: move.replies),
            Column(tr("Result"), self._result),
            mark=lambda move: self._result(move) if move.node in (self._wins or ()) else "",
        )
        self.board: WordBoard | None = None
        self.has_results = False  # They are known only for two players.
        self.count = 0  # With the words that are never offered, and so have no row.
        self._position: object = None
        self._wins: set[str] | None = None
        self._game, self._watched = game, False
        self._task = Task(game.lists.worker, urgent=False)
        game.changed.connect(self._show_state)

    def watch(self, watched: bool) -> None:
        self._watched = watched
        self._list_moves()

    def _show_state(self, state: State) -> None:
        if not isinstance(board := state.board, WordBoard):
            return
        self.board = board
        self.has_results = isinstance(board, MatchBoard) and len(board.match.seats) == 2
        before, self._position = self._position, (state.number, board.graph, board.path)
        if before != self._position:
            self._list_moves()

    def _list_moves(self) -> None:
        self._task.cancel()
        self._wins, self.count, moves = None, 0, []
        if self._watched and (board := self.board):
            graph, path = board.graph, board.path
            self.count = len(graph.words(legal := graph.moves(path[-1], path)))
            for word in graph.words(offered(graph, legal)):
                node = board.words.in_keys(word)
                replies = graph.words(graph.moves(node, path))
                moves.append(LegalMove(board.words.shown(word), node, len(replies)))
            if self.has_results and moves:
                self._task.start(self._find_wins(board))
            QTimer.singleShot(0, self, self._count_as_help)  # The state may still be on its way to others.
        self.show_rows(moves)

    def _count_as_help(self) -> None:
        if self._watched and not self._game.state.peeked:
            self._game.act(Peek())

    async def _find_wins(self, board: WordBoard) -> None:
        with suppress(Stopped):
            self._wins = await Request(winning, board.graph, board.path)
            self.refresh()

    def _result(self, move: LegalMove) -> str:
        if self._wins is None:
            return "…"
        return trc("a move", "wins") if move.node in self._wins else trc("a move", "loses")
