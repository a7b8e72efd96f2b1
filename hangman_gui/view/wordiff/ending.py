"""The ending of a match or a ladder, which is also its review."""

from itertools import zip_longest

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.controller.qt_override import override
from hangman_gui.controller.review import Reviewer
from hangman_gui.model.play.modes.ladder import LadderBoard
from hangman_gui.model.play.modes.match import MatchBoard
from hangman_gui.model.play.round import Result
from hangman_gui.model.requests import Request
from hangman_gui.model.storage.games import Record
from hangman_gui.model.wordiff.computers import Level
from hangman_gui.model.wordiff.review import Detours, Review, detours, review
from hangman_gui.text.wordiff import Rung, ladder_ending, match_ending
from hangman_gui.text.wordiff_review import Story, ladder_story, match_story
from hangman_gui.translation import tr
from hangman_gui.view.page import Ending
from hangman_gui.view.widgets import screen_reader
from hangman_gui.view.widgets.factories import STRETCH, button, column, frame, is_roomy, row, text
from hangman_gui.view.widgets.messages import MessageArea
from hangman_gui.view.widgets.rival import Face, Mood, Who
from hangman_gui.view.widgets.tiles import Look, TileWord, tiles_of
from hangman_gui.view.wordiff.ladder import Ladder, measure

FACES = {Level.EASY: Who.HONEST, Level.MEDIUM: Who.CHEATER, Level.PERFECT: Who.PERFECT}


def show_computer(face: Face, board: MatchBoard) -> None:
    """Its mood tells nothing of who is winning until the game is over."""
    face.setVisible(bool(board.speaker))
    if level := board.match.seats.get(board.speaker):
        if board.loser:
            mood = Mood.CAUGHT if board.loser == board.speaker else Mood.GLOATING
        else:
            mood = Mood.SMUG if board.played_by[-1] == board.speaker else Mood.CALM
        face.show_face(FACES[level], mood)


class WordiffEnding(Ending):
    def __init__(self, game: GameController, offers: list[QWidget]) -> None:
        """`offers` are the buttons that accept a word which the list lacks."""
        self._word, self._note = TileWord(tr("The last word")), MessageArea(Qt.AlignmentFlag.AlignHCenter)
        self._note.setAccessibleName(tr("Meaning"))
        self._title, self._step = text(role="heading"), text(wrap=True)
        self._ladders = [Ladder(name) for name in (tr("Moves"), tr("Par"), tr("A best ladder"))]
        self._titles = [text(role="strong", wrap=True) for _ in self._ladders]
        self._play_on = button(tr("Play on from here"), self._go_back)
        self._offers = frame("", row(STRETCH, *offers, STRETCH))
        heading = row(self._title, STRETCH, text(tr("↑ ↓ step through the moves"), "muted"))
        pairs = zip(self._titles, self._ladders, strict=True)
        ladders = row(*(column(title, (ladder, 1), gap=2) for title, ladder in pairs), gap=12)
        super().__init__(
            column((self._word, 1), (self._note, 1), self._offers, gap=4),
            column(heading, (ladders, 1), row((self._step, 1), self._play_on), gap=4),
        )
        self._game, self._moves = game, self._ladders[0]
        self._match = Reviewer[Review](game.lists.worker, self)
        self._ladder = Reviewer[Detours](game.lists.worker, self)
        self._board: MatchBoard | LadderBoard | None = None
        self._record: Record | None = None
        self._story, self._chosen = Story({}, [], 0), 0
        self._has_stepped = False
        self._moves.setSelectionMode(Ladder.SelectionMode.SingleSelection)
        self.setFocusProxy(self._moves)
        self._moves.selectionModel().currentChanged.connect(self._step_to)
        for reviewer in self._match, self._ladder:
            reviewer.learnt.connect(self._show_story)

    def show_game(self, board: MatchBoard | LadderBoard, result: Result, record: Record | None) -> None:
        """`record` is the saved game to play on in."""
        self.stop()
        self._board, self._record, self._has_stepped = board, record, False
        last = Rung(board.words, board.played[-1])
        if isinstance(board, MatchBoard):
            lines = match_ending(board, result)
            show_computer(self.face, board)
            self._title.setText(tr("How the game went"))
            self._match.latest = board.review
            if len(board.match.seats) == 2:
                self._match.start(board.review, Request(review, board.graph, board.path, board.review))
        else:
            lines, last = ladder_ending(board, result), Rung(board.words, board.goal)
            self.face.hide()
            self._title.setText(tr("How the climb went"))
            self._ladder.start((), Request(detours, board.graph, board.path, board.words.in_keys(board.goal)))
        self.show_result(lines.headline, result is Result.WON, lines.speech.text if lines.speech else "")
        self.score.setText(lines.message)
        tiles = tiles_of(board.words, last.word, Look.FOUND if result is Result.WON else Look.PLAIN)
        self._word.show_tiles(tiles, board.words.shown(last.word))
        if result is Result.WON and not self.is_past:
            self._word.hop(range(len(tiles)))
        self._note.tell("", False, *lines.notes or [last.meaning()])
        self._offers.setVisible(isinstance(board, MatchBoard) and board.can_accept and not self.is_past)
        self._play_on.setVisible(bool(record))
        self._show_story()

    def stop(self) -> None:
        self._board = None
        self._match.stop()
        self._ladder.stop()

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_story()

    def _show_story(self) -> None:
        """Go to the move that mattered, unless the player has begun to look around."""
        if not (board := self._board):
            return
        if isinstance(board, MatchBoard):
            self._story, margin = match_story(board, self._match.latest), 9.0
        else:
            self._story, margin = ladder_story(board, self._ladder.latest), 2.2
        ladders, roomy = self._story.ladders, is_roomy(self)
        words = [rung for rungs in ladders.values() for rung in rungs if not rung.is_wrong]
        at = measure(self, words, self.width() // len(ladders) - 50, margin, 2.3 if roomy else 1.8)
        for title, ladder, name in zip_longest(self._titles, self._ladders, ladders):
            title.setText(name)
            title.setVisible(bool(name))
            ladder.setHidden(name is None)
            ladder.show_rungs(ladders.get(name, []), at)
        self._chosen = self._chosen if self._has_stepped else self._story.mattered
        self._moves.selectRow(self._chosen)
        self._moves.scroll_to_chosen()
        self._step.setText(self._story.told[self._chosen])

    def _step_to(self, index: QModelIndex) -> None:
        if index.isValid() and index.row() != self._chosen:
            self._has_stepped, self._chosen = True, index.row()
            self._step.setText(self._story.told[self._chosen])
            screen_reader.announce(self, self._step.text())

    def _go_back(self) -> None:
        """To just before the chosen move. The first row is the first word."""
        self._game.open_record(self._record, moves=max(self._chosen - 1, 0))
