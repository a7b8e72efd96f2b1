"""The ending of a game of hangman, which is also its review."""

from PySide6.QtGui import QAction

from hangman_gui.controller.game import GameController
from hangman_gui.controller.review import Finished
from hangman_gui.controller.tables.partitions import Partitions
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.words.spelling import reads_from_right
from hangman_gui.text import hangman, review
from hangman_gui.text.hangman import last_words
from hangman_gui.translation import tr
from hangman_gui.view.ending import ReviewEnding
from hangman_gui.view.hangman.chase import Chase
from hangman_gui.view.hangman.clue import Illustration
from hangman_gui.view.hangman.mask import mask_tiles
from hangman_gui.view.hangman.partitions import PartitionsView
from hangman_gui.view.widgets.factories import button, column, row, text
from hangman_gui.view.widgets.painting import RIGHT, icon
from hangman_gui.view.widgets.rival import show_rival
from hangman_gui.view.widgets.tiles import Look, TileWord, tile_of


class HangmanEnding(ReviewEnding):
    def __init__(
        self, game: GameController, finished: Finished, board: HangmanBoard, families: QAction
    ) -> None:
        """`families` is ticked while their table is wanted, which lasts from game to game."""
        super().__init__(game, finished, board.is_good_news and not finished.example, last_words(board))
        self._board, self._example = board, finished.example
        self._chase, self._families = Chase(board), Partitions(game.lists.worker, self)
        self._table = PartitionsView(self._families)
        self._table.setObjectName("families")  # `partitions` is the table of the game in play.
        self._toggle = button(tr("Families"), self._show_families)
        self._toggle.setIcon(icon("families"))
        self._toggle.setCheckable(True)
        self._toggle.setChecked(families.isChecked())
        self._toggle.toggled.connect(families.setChecked)
        word, picture = TileWord(tr("The answer")), Illustration()
        key = text(tr("Graded against the best play. ← → step through."), "muted", wrap=True)
        key.setAlignment(RIGHT)
        heading = row(text(review.title(board), "heading"), (key, 1))
        foot = row((self.told, 1), self._toggle, self.play_on)
        self.fill(
            column((word, 1), (row((picture, 1), (self.meaning, 4)), 1), gap=6),
            column(heading, (row((self._chase, 3), (self._table, 2)), 1), foot, gap=4),
        )
        self.setFocusProxy(self._chase)
        self._chase.stepped.connect(self.step_to)

        article = board.shown_answer.removesuffix(board.words.shown(board.answer))
        tiles = [*(tile_of(char, Look.BARE, board.words.language) for char in article), *mask_tiles(board)]
        word.show_tiles(tiles, board.shown_answer, reads_from_right(board.answer))
        if board.won and not finished.is_past:
            word.hop(range(len(article), len(tiles)))
        show_rival(self.face, board)
        picture.show_svg(board.picture)
        self.meaning.tell("", False, hangman.meaning(board), hangman.other_words(board))
        self.story.setVisible(bool(board.turns) and not board.private)
        self.show_review()

    def show_review(self) -> None:
        board, found = self._board, self.reviewer.review
        step = (found.mattered or 0) if self.stepped_to is None else self.stepped_to
        self.score.setText(review.score(board, found))
        self._chase.show_grades(found.grades, step)
        if board.turns:
            lesson = review.lesson(self._example, step) if self._example else ""
            self.told.setText(lesson or review.step(board, found, step))
        self._show_families()

    def moves_before_chosen(self) -> int:
        return self._chase.chosen

    def watch(self, in_sight: bool) -> None:
        self._families.watch(in_sight and self._toggle.isChecked())

    def _show_families(self) -> None:
        self._table.setVisible(self._toggle.isChecked())
        if self._toggle.isChecked():
            self._families.show_board(self._board.after(self._chase.chosen + 1), covered=False)
        self.watch(self.isVisible())
