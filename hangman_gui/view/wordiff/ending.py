"""The ending of a match or a ladder, which is also its review."""

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.controller.review import Finished
from hangman_gui.model.play.modes.ladder import LadderBoard
from hangman_gui.model.play.modes.match import MatchBoard
from hangman_gui.model.play.round import Result
from hangman_gui.model.wordiff.computers import Level
from hangman_gui.text.wordiff import Rung, ladder_ending, match_ending
from hangman_gui.translation import tr
from hangman_gui.view.ending import ReviewEnding
from hangman_gui.view.widgets.factories import STRETCH, column, row, text
from hangman_gui.view.widgets.rival import Face, Mood, Who
from hangman_gui.view.widgets.tiles import Look, TileWord, tiles_of
from hangman_gui.view.wordiff.ladder import Ladder, measure

FACES = {Level.EASY: Who.HONEST, Level.MEDIUM: Who.CHEATER, Level.PERFECT: Who.PERFECT}


def show_computer(face: Face, board: MatchBoard | LadderBoard) -> None:
    """Its mood tells nothing of who is winning until the game is over."""
    face.setVisible(isinstance(board, MatchBoard) and bool(board.speaker))
    if isinstance(board, MatchBoard) and (level := board.match.seats.get(board.speaker)):
        if board.loser:
            mood = Mood.CAUGHT if board.loser == board.speaker else Mood.GLOATING
        else:
            mood = Mood.SMUG if board.played_by[-1] == board.speaker else Mood.CALM
        face.show_face(FACES[level], mood)


class WordiffEnding(ReviewEnding):
    def __init__(
        self, game: GameController, finished: Finished, board: MatchBoard | LadderBoard, offers: list[QWidget]
    ) -> None:
        """`offers` are any buttons that accept a word which the list lacks."""
        if isinstance(board, MatchBoard):
            lines, last = (
                match_ending(board, finished.result),
                board.wrong_word if offers else board.played[-1],
            )
            title, self._margin = tr("How the game went"), 9.0
        else:
            lines, last = ladder_ending(board, finished.result), board.goal
            title, self._margin = tr("How the climb went"), 2.2
        won, quote = finished.result is Result.WON, lines.speech.text if lines.speech else ""
        super().__init__(game, finished._replace(headline=lines.headline), won, quote)
        titles, names = self.reviewer.story.ladders, (tr("Moves"), tr("Par"), tr("A best ladder"))
        self._ladders, word = [Ladder(name) for name in names[: len(titles)]], TileWord(tr("The last word"))
        columns = (
            column(*[text(title, "strong", wrap=True)] * bool(title), (ladder, 1), gap=2)
            for title, ladder in zip(titles, self._ladders, strict=True)
        )
        heading = row(text(title, "heading"), STRETCH, text(tr("↑ ↓ step through the moves"), "muted"))
        self.fill(
            column((word, 1), (self.meaning, 1), row(STRETCH, *offers, STRETCH), gap=4),
            column(heading, (row(*columns, gap=12), 1), row((self.told, 1), self.play_on), gap=4),
        )
        self._moves = self._ladders[0]
        self._moves.setSelectionMode(Ladder.SelectionMode.SingleSelection)
        self._moves.selectionModel().currentChanged.connect(self._follow_selection)
        self.setFocusProxy(self._moves)

        tiles = tiles_of(board.words, last, Look.MISSED if offers else Look.FOUND if won else Look.PLAIN)
        word.show_tiles(tiles, board.words.shown(last))
        if won and not finished.is_past:
            word.hop(range(len(tiles)))
        show_computer(self.face, board)
        self.score.setText(lines.message)
        self.meaning.tell("", False, *lines.notes or [Rung(board.words, last).meaning()])
        self.show_review()

    @property
    def _chosen(self) -> int:
        return self.reviewer.story.mattered if self.stepped_to is None else self.stepped_to

    def fit(self) -> None:
        super().fit()
        self.show_review()

    def show_review(self) -> None:
        ladders = self.reviewer.story.ladders.values()
        words = [rung for rungs in ladders for rung in rungs if not rung.is_wrong]
        at = measure(
            self, words, self.width() // len(ladders) - 50, self._margin, 2.3 if self.is_roomy else 1.8
        )
        for ladder, rungs in zip(self._ladders, ladders, strict=True):
            ladder.show_rungs(rungs, at)
        self._moves.selectRow(self._chosen)
        self._moves.scroll_to_chosen()
        self.told.setText(self.reviewer.story.told[self._chosen])

    def moves_before_chosen(self) -> int:
        return max(self._chosen - 1, 0)  # The first row is the first word.

    def _follow_selection(self, index: QModelIndex) -> None:
        if index.isValid() and index.row() != self._chosen:
            self.step_to(index.row())
