"""The ending of a game of hangman, which is also its review."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent

from hangman_gui.controller.game import GameController
from hangman_gui.controller.qt_override import override
from hangman_gui.controller.review import Reviewer, hangman_review
from hangman_gui.controller.tables.partitions import Partitions
from hangman_gui.model.hangman.review import Review
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.play.modes.free import Example
from hangman_gui.model.storage.games import Record
from hangman_gui.model.words.spelling import reads_from_right
from hangman_gui.text import hangman, review
from hangman_gui.text.hangman import last_words
from hangman_gui.translation import tr
from hangman_gui.view.hangman.chase import Chase
from hangman_gui.view.hangman.clue import Illustration
from hangman_gui.view.hangman.mask import mask_tiles
from hangman_gui.view.hangman.partitions import PartitionsView
from hangman_gui.view.page import Ending
from hangman_gui.view.widgets import screen_reader
from hangman_gui.view.widgets.factories import button, column, row, text
from hangman_gui.view.widgets.messages import MessageArea
from hangman_gui.view.widgets.painting import icon
from hangman_gui.view.widgets.rival import show_rival
from hangman_gui.view.widgets.tiles import Look, TileWord, tile_of


class HangmanEnding(Ending):
    board: HangmanBoard | None = None

    def __init__(self, game: GameController) -> None:
        self._word, self._picture, self._meaning = (
            TileWord(tr("The answer")),
            Illustration(),
            MessageArea(Qt.AlignmentFlag.AlignHCenter),
        )
        self._meaning.setAccessibleName(tr("Meaning"))
        self._chase, self._title, self._step = Chase(), text(role="heading"), text(wrap=True)
        self._families = Partitions(game.lists.worker)
        self._table = PartitionsView(self._families)
        self._toggle = button(tr("Families"), self._show_families)
        self._play_on = button(tr("Play on from here"), self._go_back)
        prize = column((self._word, 1), (row((self._picture, 1), (self._meaning, 4)), 1), gap=6)
        key = text(tr("Graded against the best play. ← → step through."), "muted", wrap=True)
        key.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        heading = row(self._title, (key, 1))
        foot = row((self._step, 1), self._toggle, self._play_on)
        super().__init__(prize, column(heading, (row((self._chase, 3), (self._table, 2)), 1), foot, gap=4))
        self._game, self._reviewer = game, Reviewer[Review](game.lists.worker, self)
        self._record: Record | None = None
        self._example: Example | None = None
        self._has_stepped = False
        self._families.setParent(self)
        self._table.setObjectName("families")  # `partitions` is the table of the game in play.
        self._table.hide()
        self._toggle.setIcon(icon("families"))
        self._toggle.setCheckable(True)
        self.setFocusProxy(self._chase)
        self._chase.stepped.connect(self._step_to)
        self._reviewer.learnt.connect(self._show_grades)

    def show_game(self, board: HangmanBoard, headline: str, source: Record | Example | None) -> None:
        """`source` is the saved game to play on in, or the worked example that this is."""
        self.board, self._has_stepped = board, isinstance(source, Example)
        self._record = source if isinstance(source, Record) else None
        self._example = source if isinstance(source, Example) else None
        self.show_result(headline, board.is_good_news and not self._example, last_words(board))
        show_rival(self.face, board)
        article = board.shown_answer.removesuffix(board.words.shown(board.answer))
        tiles = [*(tile_of(char, Look.BARE, board.words.language) for char in article), *mask_tiles(board)]
        self._word.show_tiles(tiles, board.shown_answer, reads_from_right(board.answer))
        if board.won and not self.is_past:
            self._word.hop(range(len(article), len(tiles)))
        self._picture.show_svg(board.picture)
        self._meaning.tell("", False, hangman.meaning(board), hangman.other_words(board))
        self._title.setText(review.title(board))
        self._play_on.setVisible(bool(self._record))
        self.story.setVisible(bool(board.turns) and not board.private)
        self._reviewer.start(*hangman_review(board))
        self._chase.chosen = 0
        self._show_grades()

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self._show_families()

    @override
    def hideEvent(self, event: QHideEvent) -> None:
        self._families.watch(False)

    def stop(self) -> None:
        self.board = None
        self._reviewer.stop()

    def _show_grades(self) -> None:
        """Go to the guess that mattered, unless the player has begun to look around."""
        if not (board := self.board):
            return
        found, step = self._reviewer.latest, self._chase.chosen
        if found.mattered is not None and not self._has_stepped:
            step = found.mattered
        self.score.setText(review.score(board, found))
        self._chase.show_game(board, found.grades, step)
        if board.turns:
            told = review.lesson(self._example, step) if self._example else ""
            self._step.setText(told or review.step(board, found, step))
            self._show_families()

    def _step_to(self, step: int) -> None:
        self._has_stepped, self._chase.chosen = True, step
        self._show_grades()
        screen_reader.announce(self, self._step.text())

    def _show_families(self) -> None:
        self._table.setVisible(shown := self._toggle.isChecked())
        if shown and self.board:
            self._families.show_board(self.board.after(self._chase.chosen + 1), covered=False)
        self._families.watch(shown)

    def _go_back(self) -> None:
        if self._record and self.board:
            self._game.open_record(self._record, moves=self._chase.chosen)
