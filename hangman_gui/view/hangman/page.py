"""The card on which hangman is played."""

from dataclasses import replace
from typing import assert_never

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QBoxLayout

from hangman_gui.controller.game import GameController
from hangman_gui.controller.preferences import Preferences
from hangman_gui.controller.review import Finished
from hangman_gui.model.hangman.advice import Tightest
from hangman_gui.model.play.actions import Guess, Mark
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.play.modes.daily import DailyBoard
from hangman_gui.model.play.modes.free import FreeBoard
from hangman_gui.model.play.modes.match import WordBoard
from hangman_gui.model.play.modes.practice import PracticeBoard
from hangman_gui.model.play.modes.puzzle import PuzzleBoard
from hangman_gui.model.play.modes.reverse import ReverseBoard
from hangman_gui.model.play.modes.together import TogetherBoard
from hangman_gui.model.play.session import State
from hangman_gui.model.words.spelling import BLANK
from hangman_gui.text import solver
from hangman_gui.translation import tr, trn
from hangman_gui.view.ending import Ending
from hangman_gui.view.hangman.clue import Illustration
from hangman_gui.view.hangman.ending import HangmanEnding
from hangman_gui.view.hangman.mask import Mask
from hangman_gui.view.hangman.picture import Lives, Picture
from hangman_gui.view.hangman.practice import PracticeWidget
from hangman_gui.view.hangman.puzzle import PuzzleEnding, PuzzleWidget
from hangman_gui.view.hangman.reverse import ReverseWidget
from hangman_gui.view.hangman.setup import HangmanSetup
from hangman_gui.view.hangman.side_panel import SidePanel
from hangman_gui.view.hangman.together import TogetherWidget
from hangman_gui.view.keyboard import Keyboard
from hangman_gui.view.page import Page, Slot
from hangman_gui.view.widgets.factories import STRETCH, action_button, column, row
from hangman_gui.view.widgets.messages import MessageArea, Notice
from hangman_gui.view.widgets.painting import CENTRE, LEFT
from hangman_gui.view.widgets.rival import Rival

Direction = QBoxLayout.Direction


class HangmanPage(Page):
    """The picture and the lives on the left; on the right the rival, the message and the mode's widget."""

    panel: SidePanel

    def __init__(self, game: GameController, show_clue: QAction, preferences: Preferences) -> None:
        super().__init__(game)
        self._preferences, self._families = preferences, QAction(self, checkable=True)
        self._board: HangmanBoard | None = None
        self._setup, self.panel = HangmanSetup(self, game), SidePanel(game, preferences)
        self._heading, self._cue, self._rival, self._offer = Slot(), Slot(), Rival(), Notice()
        self.picture, self.word, self._lives = Picture(), Mask(), Lives()
        self.message, self.illustration, self._clue = MessageArea(), Illustration(), action_button(show_clue)
        self.message.setObjectName("answer")
        self._news = row((self.message, 3), (self.illustration, 1))
        self._facts = column(
            (self._rival, 3), self._cue.layout, (self._news, 1), row(self._clue, STRETCH), gap=4
        )
        self._stage = column((self.picture, 1), self._lives, gap=2)
        self._scene = row((self._stage, 3), (self._facts, 6), gap=14)
        self._column = column(
            self._heading.layout, (self._scene, 7), self.mode_slot, (self.word, 3), self._offer, gap=6
        )
        self.setLayout(self._column)
        self.setFocusProxy(self.word)
        self.word.marked.connect(lambda place: game.act(Mark(place)))
        game.dealt.connect(self._offer.hide)
        game.hopeless.connect(self._offer_lives)

    def news(self) -> list[str]:
        if self.ending:
            return super().news()
        speech, (message, *of_mode) = self.game.lines.speech, super().news()
        word, lives = self.word.accessibleDescription(), self._lives.accessibleDescription()
        lives = f"{self._lives.accessibleName()}: {lives}"
        widget = self.mode_widget
        lent = [*self.spoken(widget.cue), *self.spoken(widget.heading)] if widget else []
        hangman = [word, lives] if self.word.isVisible() else [lives] * self._lives.isVisible()
        return [speech.text if speech else "", message, *hangman, *of_mode, *lent]

    def type_letter(self, typed: str) -> None:
        super().type_letter(typed)
        if self.mode_widget and (self.tray or self.mode_widget.takes_letters):
            self.mode_widget.type_letter(typed)
        elif not self.ending:
            keys = self.game.words.in_keys(typed) if len(typed) == 1 else ""
            for letter in keys or [typed]:  # A Korean keyboard sends several letters as one syllable.
                self.game.act(Guess(letter))

    def point_at(self, letter: str) -> None:
        self.panel.point_at(letter)
        if self.mode_widget:
            self.mode_widget.point_at(letter)

    def show_keys(self, keyboard: Keyboard) -> None:
        if board := self._board:
            hits = dict.fromkeys(board.rules.given, True) | dict(board.hits)
            keyboard.show_keys(board.words, hits, board.hint.letter if board.hint else board.asked)

    def show_state(self, state: State) -> None:
        if isinstance(board := state.board, WordBoard):
            return
        focus = self.window().focusWidget() if self.isVisible() else None
        match board:
            case FreeBoard() | DailyBoard():
                self.drop_widget()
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
        self._board, widget = board, self.mode_widget
        self.tray, self.setup = (widget.tray, widget.setup) if widget else (None, None)
        if isinstance(board, FreeBoard | ReverseBoard):
            self.setup = self._setup
            self._setup.show_state(state)
        self._show_board(board)
        if state.can_review:
            self._offer.hide()
        self.setFocusProxy(self.tray or (widget if widget and widget.hides_word else self.word))
        if focus and not focus.isVisible():  # Qt has passed it on to a button, which Enter would press.
            self.setFocus()
        if not board.private:
            self.panel.show_board(board)

    @property
    def dock_setting(self) -> str:
        return "" if self._board and self._board.private else super().dock_setting

    def _show_board(self, board: HangmanBoard) -> None:
        lines, widget = self.game.lines, self.mode_widget
        kind = self._preferences["picture"] if not widget or widget.picture is None else widget.picture
        self.picture.setVisible(bool(kind))
        self.picture.set_kind(kind or "gallows")
        self.picture.show_board(board)
        self.word.setHidden(bool(widget and widget.hides_word))
        self.word.show_board(board)
        self._lives.setAccessibleName(tr("The computer's lives") if board.own_word else tr("Lives"))
        self._lives.show_lives(board.lives_left, board.lives)
        self._lives.setHidden(bool(widget and widget.takes_letters and not kind))
        self._heading.show(widget and widget.heading)
        self._cue.show(cue := widget and widget.cue)
        if lines.speech:
            self._rival.show_board(board, lines.speech)
        self.message.large = self._preferences.classroom or (board.private and not cue)
        notes = () if cue else lines.notes
        self.message.tell(lines.headline, board.is_good_news, lines.message, *notes)
        self.message.setAccessibleDescription(board.words.shown(board.answer))
        self.illustration.show_svg(b"" if cue else board.picture)
        self._clue.setVisible(board.has_clue)
        self.fit()

    def fit(self) -> None:
        """On a low card the margins shrink, and the drawings yield to the text."""
        super().fit()
        if not (board := self._board):
            return
        em, lines, hides_word = self.fontInfo().pixelSize(), self.game.lines, self.word.isHidden()
        roomy = self.is_roomy
        is_stuck = isinstance(board, ReverseBoard) and board.stuck  # The count is then out of date.
        with_count = not (board.words_in_sight or is_stuck) and (roomy or not self.message.text())
        is_large = self._preferences.classroom and not (self.mode_widget or self.message.text())
        self._rival.set_detail(is_large, with_count)
        if widget := self.mode_widget:
            widget.fit(roomy)
        is_crowded = widget and widget.heading and self.height() < 17 * em
        self._rival.setVisible(bool(lines.speech) and not is_crowded)
        self._lives.setMaximumHeight(round(em * (2.4 if roomy else 1.7)))
        self._column.setSpacing(12 if roomy else 6)
        self._column.setStretchFactor(self._scene, 3 if hides_word else 7)
        self._column.setStretchFactor(self.mode_slot, widget.share if widget and hides_word else 0)
        self._column.setStretchFactor(self.word, 4 if len(board.possible.mask) > 18 else 3)  # Two lines.
        self._scene.setStretchFactor(
            self._stage, 0 if self._lives.isHidden() else 1 if self.picture.isHidden() else 3
        )
        self._scene.setDirection(Direction.RightToLeft if self.picture.isHidden() else Direction.LeftToRight)
        has_cue = bool(widget and widget.cue)
        has_much_news = lines.headline or (not has_cue and (lines.notes or board.picture))
        is_beside = has_cue and lines.headline and (hides_word or not roomy)
        self._facts.setDirection(Direction.LeftToRight if is_beside else Direction.TopToBottom)
        self.message.align(CENTRE if board.private else LEFT)
        self._facts.setStretchFactor(self._cue.layout, 3 * has_cue)
        self._facts.setStretchFactor(self._news, 3 if has_much_news else 1)

    def _offer_lives(self, board: FreeBoard, needed: Tightest) -> None:
        choices = replace(self.game.state.choices, lives=needed.lives, length=board.start.mask.count(BLANK))
        title = trn("Play with {n} life", "Play with {n} lives", needed.lives)
        if not self._preferences.classroom:
            offers = {title: lambda: self.game.choose(choices)} if needed.enough else {}
            self._offer.tell(solver.unwinnable(board.rules.lives), offers)

    def make_ending(self, finished: Finished) -> Ending | None:
        if isinstance(board := finished.board, PuzzleBoard):
            return PuzzleEnding(board, finished.headline)
        return (
            HangmanEnding(self.game, finished, board, self._families)
            if isinstance(board, HangmanBoard)
            else None
        )
