"""The card on which hangman is played."""

from math import log1p
from typing import assert_never

from PySide6.QtGui import QAction, QResizeEvent

from hangman_gui.controller.game import GameController
from hangman_gui.controller.preferences import Preferences
from hangman_gui.controller.qt_override import override
from hangman_gui.model.play.actions import Guess, Mark
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.play.modes import Board
from hangman_gui.model.play.modes.daily import DailyBoard
from hangman_gui.model.play.modes.free import FreeBoard
from hangman_gui.model.play.modes.match import WordBoard
from hangman_gui.model.play.modes.practice import PracticeBoard
from hangman_gui.model.play.modes.puzzle import PuzzleBoard
from hangman_gui.model.play.modes.reverse import ReverseBoard
from hangman_gui.model.play.modes.together import TogetherBoard
from hangman_gui.model.play.round import Round
from hangman_gui.model.play.session import State
from hangman_gui.model.storage.games import Record
from hangman_gui.text.lines import paragraph
from hangman_gui.translation import number, tr
from hangman_gui.view.hangman.lives import Lives
from hangman_gui.view.hangman.lives_offer import LivesOffer
from hangman_gui.view.hangman.lives_picture import Picture
from hangman_gui.view.hangman.mask import Mask
from hangman_gui.view.hangman.pickers import Pickers
from hangman_gui.view.hangman.review import ReviewTray, of_example, of_record
from hangman_gui.view.hangman.scores import ScoreBar
from hangman_gui.view.hangman.side_panel import SidePanel
from hangman_gui.view.hangman.word_picture import Illustration
from hangman_gui.view.keyboard.keyboard import Keyboard
from hangman_gui.view.modes.daily import DailyWidget
from hangman_gui.view.modes.practice import PracticeWidget
from hangman_gui.view.modes.puzzle import PuzzleWidget
from hangman_gui.view.modes.reverse import ReverseWidget
from hangman_gui.view.modes.together import TogetherWidget
from hangman_gui.view.page import Page
from hangman_gui.view.widgets.factories import STRETCH, action_button, column, frame, row, set_role, text
from hangman_gui.view.widgets.figures import Bar, Chart
from hangman_gui.view.widgets.messages import MessageArea


class HangmanPage(Page):
    """A mode's widget takes the place of the count of possible words."""

    pickers: Pickers
    panel: SidePanel

    def __init__(self, game: GameController, show_clue: QAction, preferences: Preferences) -> None:
        super().__init__(game)
        self._preferences = preferences
        self._board: HangmanBoard | None = None
        self._scores = ScoreBar(game)
        self._is_phrase = False
        self.pickers, self.panel = Pickers(game), SidePanel(game, preferences)
        self._offer = LivesOffer(game)
        self._offer.offered.connect(self._fit_parts)
        self._review: ReviewTray | None = None
        self.picture, self.word, self._lives = Picture(), Mask(), Lives()
        self._left, self._count = text(role="caption"), text(role="figure")
        self._chart = Chart(tr("Words possible after each guess"), least_top=log1p(20))
        self.message, self._ask = MessageArea(), action_button(show_clue)
        self.message.setObjectName("answer")
        self.illustration = Illustration()
        news = row((self.message, 3), (self.illustration, 1))
        counts = row(self._count, (self._chart, 1), gap=14)
        tally = column(text(tr("WORDS STILL POSSIBLE"), "caption"), (counts, 1))
        self._tally = frame("", tally)
        lives, clue = column(self._left, (self._lives, 1)), row(self._ask, STRETCH)
        self._captioned = lives, tally
        figures = lives, STRETCH, self._tally, self.mode_slot
        facts = column(STRETCH, *figures, STRETCH, (news, 12), clue, gap=3)
        self._scene = row((self.picture, 2), (facts, 3), gap=14)
        self._column = column(self._scores, (self._scene, 7), self.word, self._offer, gap=4, margin=12)
        self.setLayout(self._column)
        self.setFocusProxy(self.word)
        self.word.marked.connect(lambda place: game.act(Mark(place)))
        game.reviewed.connect(self._review_round)

    @property
    def dock_setting(self) -> str:
        if self._review:
            return "review_dock"
        if self._board and self._board.private:
            return ""
        return "practice_dock" if isinstance(self._board, PracticeBoard) else super().dock_setting

    def news(self) -> list[str]:
        message, *of_mode = super().news()
        scores = self.spoken(self._scores)
        return [message, self.word.accessibleDescription(), self._left.text(), *of_mode, *scores]

    def type_letter(self, typed: str) -> None:
        if self._review:
            return
        super().type_letter(typed)
        if self.tray and self.mode_widget:
            self.mode_widget.type_letter(typed)
            return
        keys = self.game.words.in_keys(typed) if len(typed) == 1 else ""
        for letter in keys or [typed]:  # A Korean keyboard sends several letters as one syllable.
            self.game.act(Guess(letter))

    def enter(self) -> None:
        if self._review:
            self._review.play_on()
        else:
            super().enter()

    def escape(self) -> None:
        self.close_review()
        super().escape()

    def point_at(self, letter: str) -> None:
        self.panel.point_at(letter)

    def show_keys(self, keyboard: Keyboard) -> None:
        if board := self._board:
            keyboard.show_keys(board.words, board.hits, board.hint.letter if board.hint else board.asked)

    def show_state(self, state: State) -> None:
        if isinstance(board := state.board, WordBoard):
            return
        self.close_review(redraw=False)
        self._board, lines = board, self.game.lines
        if state.result:
            self._offer.hide()
        match board:
            case FreeBoard():
                self.drop_widget()
            case DailyBoard():
                self.widget(DailyWidget).show_board(board)
            case PuzzleBoard():
                self.widget(PuzzleWidget).show_board(board)
            case ReverseBoard():
                self.widget(ReverseWidget).show_board(board)
            case TogetherBoard():
                self.widget(TogetherWidget).show_board(board)
            case PracticeBoard():
                self.widget(PracticeWidget).show_board(board)
            case _:
                assert_never(board)
        self.tray = self.mode_widget.tray if self.mode_widget else None
        self.setFocusProxy(self.tray or self.word)
        self.message.large = classroom = self._preferences.classroom
        self.pickers.show_state(state)
        message = paragraph(lines.message, "" if classroom else lines.remark)
        self._show_board(board, lines.headline, message, *lines.notes)
        if not board.private:
            self.panel.show_board(board, board.hint, in_view=False)

    def _show_board(self, board: HangmanBoard, headline: str, *paragraphs: str) -> None:
        self.picture.show_board(board)
        self.word.show_board(board)
        self._is_phrase = len(board.possible.mask) > 18  # It may need two lines.
        left, lives = board.lives_left, board.rules.lives
        self._left.setText(
            tr("THE COMPUTER'S LIVES: {left} of {lives}", left=left, lives=lives)
            if board.own_word
            else tr("LIVES: {left} of {lives} left", left=left, lives=lives)
        )
        self._lives.show_lives(left, lives)
        self._count.setText(number(board.possible.size))
        # The count falls by a factor at each guess, so the bars show its logarithm.
        counts = [position.size for position in board.positions]
        bars = [Bar(log1p(count), strong=n == len(counts)) for n, count in enumerate(counts, 1)]
        self._chart.show_bars(bars if board.turns else [], ", ".join(map(str, counts)))
        self.message.tell(headline, board.won, *paragraphs)
        self.message.setAccessibleDescription(board.words.shown(board.answer))
        self.illustration.show_svg(board.picture)
        self._ask.setVisible(board.has_clue)
        self._fit_parts()

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_parts()

    def _fit_scores(self, board: HangmanBoard) -> None:
        self._scores.setVisible(bool(board.scores) and not self._review)
        if board.scores:
            roomy = self.window().height() > 36 * self.fontMetrics().height()
            self._scores.show_scores(
                self.game.state, board.scores, large=roomy or self._preferences.classroom
            )

    def _share_room(self) -> None:
        """On a very low card, captions stand beside their figures, and the drawings yield to the text."""
        em = self.fontMetrics().height()
        tight = self.height() < 19 * em
        for box in self._captioned:
            box.setDirection(box.Direction.LeftToRight if tight else box.Direction.TopToBottom)
            box.setSpacing(8 if tight else 1)
        set_role(self._count, "heading" if tight else "figure")
        self._lives.setMaximumHeight(round(em * (1.5 if tight else 2)))
        self._column.setContentsMargins(*(8, 6, 10, 6) if tight else (12, 12, 12, 12))
        self._column.setStretch(2, 4 if self._is_phrase else 2 if tight and self.game.state.result else 3)
        self._scene.setSpacing(8 if tight else 14)
        self._scene.setStretch(1, 7 if self._preferences.classroom else 5 if tight else 3)

    def _fit_parts(self) -> None:
        """Show what there is room for. On a low card the count of words is hidden for a clue or an offer."""
        if not (board := self._board):
            return
        low = self.height() < 20 * self.fontMetrics().height()
        if classroom := self._preferences.classroom:
            self._offer.hide()
        needs_room = self._review or not self._offer.isHidden() or board.clue or board.has_clue
        replaced = (self.mode_widget or board.scores or classroom) and not self._review
        self._tally.setHidden(bool(replaced or (low and needs_room)))
        self._fit_scores(board)
        self._share_room()
        if self.mode_widget:
            self.mode_widget.setHidden(bool(self._review))

    # The review

    def _review_round(self, record: Record, played: Round[Board]) -> None:
        self._open_review(of_record(self.game, record, played))

    def review_example(self, name: str) -> None:
        self._open_review(of_example(self.game, name))

    def close_review(self, redraw: bool = True) -> None:
        """Go back to the game in play."""
        if review := self._review:
            self.tray = self._review = None
            self.setFocus()
            review.dispose()
            self.game.watch(self.isVisible())
            if redraw:
                self.show_state(self.game.state)
                self.redrawn.emit()

    def _open_review(self, review: ReviewTray | None) -> None:
        if review:
            self.close_review()
            self.game.watch(False)
            self.tray = self._review = review
            self.setFocusProxy(self.word)
            self._offer.hide()
            self.addActions(review.actions())  # Its arrow keys.
            review.stepped.connect(self._show_review)
            review.finished.connect(self.close_review)
            self._show_review()
            review.setFocus()

    def _show_review(self) -> None:
        if review := self._review:
            self._show_board(review.board, "", *review.paragraphs())
            self.panel.show_board(review.board, review.guesses.hint_at(review.row), in_view=True)
            self.redrawn.emit()
