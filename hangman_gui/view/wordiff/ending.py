"""The ending of a match or a ladder, which is also its review."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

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
from hangman_gui.text.wordiff import Rung, ladder_ending, match_ending, rungs_of
from hangman_gui.text.wordiff_review import Story, ladder_story, match_story
from hangman_gui.translation import tr, trn
from hangman_gui.view.ending import Ending
from hangman_gui.view.widgets import screen_reader
from hangman_gui.view.widgets.faces import Face, Mood, Who
from hangman_gui.view.widgets.factories import STRETCH, button, column, frame, row, text
from hangman_gui.view.widgets.messages import MessageArea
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


class TitledLadder(QFrame):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.title, self.ladder = text(role="strong", wrap=True), Ladder(name)
        self.setLayout(column(self.title, (self.ladder, 1), gap=2))


class WordiffEnding(Ending):
    def __init__(self, game: GameController, offers: list[QWidget]) -> None:
        """`offers` are the buttons that accept a word which the list lacks."""
        self._word, self._note = TileWord(tr("The last word")), MessageArea(Qt.AlignmentFlag.AlignHCenter)
        self._note.setAccessibleName(tr("Meaning"))
        self._title, self._step = text(role="heading"), text(wrap=True)
        self._ladders = [TitledLadder(name) for name in (tr("Moves"), tr("Par"), tr("A best ladder"))]
        self._play_on = button(tr("Play on from here"), self._go_back)
        self._offers = frame("", row(STRETCH, *offers, STRETCH))
        heading = row(self._title, STRETCH, text(tr("↑ ↓ step through the moves"), "muted"))
        ladders = row(*((each, 1) for each in self._ladders), gap=12)
        super().__init__(
            column((self._word, 1), (self._note, 1), self._offers, gap=4),
            column(heading, (ladders, 1), row((self._step, 1), self._play_on), gap=4),
        )
        self._game, self._moves = game, self._ladders[0].ladder
        self._match, self._ladder = (
            Reviewer[Review](game.lists.worker, self),
            Reviewer[Detours](game.lists.worker, self),
        )
        self._board: MatchBoard | LadderBoard | None = None
        self._record: Record | None = None
        self._story, self._chosen = Story([], [], None), 0
        self._has_stepped = self._is_drawing = False
        for each in self._ladders[1:]:
            each.ladder.setSelectionMode(Ladder.SelectionMode.NoSelection)
        self.setFocusProxy(self._moves)
        self._moves.selectionModel().selectionChanged.connect(self._step_to)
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
            story = match_story(board, self._match.latest)
            ladders, titles = [story.rungs], [""]
        else:
            story, ways = ladder_story(board, self._ladder.latest), board.dealt
            ladders = [story.rungs, rungs_of(board.words, ways.par), rungs_of(board.words, ways.shortest)]
            titles = [
                trn("Yours: {n} step", "Yours: {n} steps", board.steps),
                trn("Par: {n} step", "Par: {n} steps", board.par),
                trn("With rarer words: {n} step", "With rarer words: {n} steps", len(ways.shortest) - 1),
            ]
            if len(ways.shortest) == len(ways.par):
                ladders.pop()
        if not self._has_stepped:
            self._chosen = len(story.rungs) - 1 if story.mattered is None else story.mattered
        roomy, room = self.window().height() > 38 * self.fontInfo().pixelSize(), self.width() // len(ladders)
        words = [rung for rungs in ladders for rung in rungs if not rung.is_wrong]
        at = measure(
            self, words, room - 50, 9 if isinstance(board, MatchBoard) else 2.2, 2.3 if roomy else 1.8
        )
        self._story, self._is_drawing = story, True
        for number, each in enumerate(self._ladders):
            each.setVisible(number < len(ladders))
        for each, rungs, title in zip(self._ladders, ladders, titles, strict=False):
            each.title.setText(title)
            each.title.setVisible(bool(title))
            each.ladder.show_rungs(rungs, at)
        self._moves.selectRow(self._chosen)
        self._moves.scroll_to_chosen()
        self._step.setText(story.told[self._chosen])
        self._is_drawing = False

    def _step_to(self) -> None:
        if not self._is_drawing and (chosen := self._moves.selectedIndexes()):
            self._has_stepped, self._chosen = True, chosen[0].row()
            self._step.setText(self._story.told[self._chosen])
            screen_reader.announce(self, self._step.text())

    def _go_back(self) -> None:
        """To just before the chosen move. The first row is the first word."""
        self._game.open_record(self._record, moves=max(self._chosen - 1, 0))
