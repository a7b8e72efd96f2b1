"""The card on which Wordiff is played, in either mode."""

from typing import assert_never

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QLineEdit

from hangman_gui.controller.game import GameController
from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.wordiff_review import ReviewTable
from hangman_gui.model.play.actions import Accept, GiveUp, Hint, Play
from hangman_gui.model.play.dealer import TakeUp
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.play.modes import Board
from hangman_gui.model.play.modes.ladder import LadderBoard
from hangman_gui.model.play.modes.match import MatchBoard, MatchRound
from hangman_gui.model.play.round import Result, Round
from hangman_gui.model.play.session import Busy, State
from hangman_gui.model.storage.games import Record
from hangman_gui.text.wordiff import player_name
from hangman_gui.translation import tr, trc
from hangman_gui.view.dialogs.dialog import Dialog, Role
from hangman_gui.view.modes.ladder import LadderWidget
from hangman_gui.view.modes.match import MatchWidget
from hangman_gui.view.page import Page
from hangman_gui.view.widgets.factories import STRETCH, button, column, frame, named, row, text
from hangman_gui.view.widgets.messages import MessageArea
from hangman_gui.view.wordiff.ladder import Ladder
from hangman_gui.view.wordiff.pickers import WordiffSetup
from hangman_gui.view.wordiff.review_dialog import ReviewDialog
from hangman_gui.view.wordiff.side_panel import MovesPanel
from hangman_gui.view.wordiff.tiles import BigWord


class Entry(QLineEdit):
    """The field for a word. It has the focus throughout a game, so it passes Undo on to the game."""

    @override
    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo):
            event.ignore()
            return False
        return super().event(event)


class WordiffPage(Page):
    """The words so far are on the left. On the right are the mode's widget, the last word and the entry."""

    setup: WordiffSetup

    def __init__(self, game: GameController) -> None:
        super().__init__(game)
        self.setAccessibleName(trc("game", "Wordiff"))
        self.setup = WordiffSetup(self, game)
        self.panel = moves = MovesPanel(game)
        self._match_words = Ladder(tr("The words so far"), with_players=True)
        self._ladder_words = Ladder(tr("Your ladder"))
        self._word, self.message = BigWord(tr("The last word")), MessageArea(Qt.AlignmentFlag.AlignHCenter)
        once = button(tr("Accept it for this game"), self._accept, "quiet")
        always = button(tr("Accept it for good"), lambda: self._accept(for_good=True), "quiet")
        self._offers = frame("", row(STRETCH, once, always, STRETCH, gap=2))
        self._entry = named(Entry(placeholderText=tr("Your word"), maxLength=100), tr("Your word"))
        self._play = button(trc("verb", "Play"), self.enter, "primary")
        self._stuck = button(tr("I'm stuck"), self._ask_to_give_up)
        erase = button(tr("Erase"), self._entry.backspace)
        self._controls = frame("", row((self._entry, 1), erase, self._play, self._stuck, gap=6))
        self._column = column(
            self.mode_slot, (self._word, 2), (self.message, 3), self._offers, self._controls, gap=4
        )
        self._row = row((column(self._match_words, self._ladder_words), 3), (self._column, 5), gap=10)
        self._whole = column((self._row, 1), gap=4, margin=10)
        self.setLayout(self._whole)
        self.setFocusProxy(self._entry)
        self._passed = ""  # Who had just run out of time when the page was last drawn.
        moves.chosen.connect(self._fill_entry)
        game.dealt.connect(self._entry.clear)
        game.reviewed.connect(self._review)

    def type_letter(self, typed: str) -> None:
        super().type_letter(typed)
        if not self.game.state.result:
            self._entry.insert(typed)

    def enter(self) -> None:
        state = self.game.state
        if state.result:
            self.game.new_game()
        elif state.busy in (None, Busy.HINTING) and self._entry.text().strip():
            self._send(Play(self._entry.text()))

    def show_state(self, state: State) -> None:
        if isinstance(board := state.board, HangmanBoard):
            return
        lines, words, in_match = self.game.lines, state.words, isinstance(board, MatchBoard)
        self.setup.show_state(state)
        compares = bool(state.result) and not in_match  # A best ladder stands beside the player's.
        self._match_words.setVisible(in_match)
        self._ladder_words.setVisible(not in_match)
        match board:
            case MatchBoard():
                self.widget(MatchWidget).show_board(board)
                names = [name and player_name(board.match, name) for name in board.played_by]
                self._match_words.show_words(words, board.played, names)
                if board.passed not in ("", self._passed):  # The half-typed word is not the next player's.
                    self._entry.clear()
                self._passed = board.passed
            case LadderBoard():
                self.widget(LadderWidget).show_board(board)
                self._ladder_words.show_words(words, board.played)
            case _:
                assert_never(board)
        self._word.show_word(words, *reversed(board.played[-2:]))
        self._word.setVisible(not compares)
        self._column.setStretch(0, 10 if compares else 0 if in_match else 2)
        self._row.setStretch(0, 5 if compares else 3)
        self.message.tell(
            lines.headline, state.result is Result.WON, lines.message, *lines.notes, lines.footnote
        )
        self._offers.setVisible(isinstance(board, MatchBoard) and board.can_accept)
        for control in self._play, self._stuck:
            control.setEnabled(state.can_hint)
        self._show_controls(not state.result)

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a narrow card, the entry and the buttons run under the ladder too."""
        layout = self._whole if self.width() < 44 * self.fontMetrics().height() else self._column
        for part in self._offers, self._controls:
            if layout.indexOf(part) < 0:
                layout.addWidget(part)

    def _show_controls(self, shown: bool) -> None:
        """The ending takes the entry's room. The page then holds the focus, so that Enter plays again."""
        if shown == self._controls.isHidden():
            focused = self.isAncestorOf(self.window().focusWidget() or self.window())
            self.setFocusProxy(self._entry if shown else None)  # type: ignore[arg-type]
            if focused and not shown:
                self.setFocus()
            self._controls.setVisible(shown)
            if focused and shown:
                self.setFocus()

    def _send(self, move: Play) -> None:
        self.game.act(move)
        if self.game.state.refusal:
            self._entry.selectAll()  # The next try types over it.
        else:
            self._entry.clear()

    def _accept(self, for_good: bool = False) -> None:
        if isinstance(board := self.game.state.board, MatchBoard):
            if for_good:
                self.game.keep_accepted_words([*self.game.accepted_words(), board.wrong_word])
            self.setFocus()
            self._send(Accept(board.wrong_word))

    def _review(self, record: Record, played: Round[Board]) -> None:
        """Review a finished match, or try a finished ladder again."""

        def return_to(move: int) -> None:
            self.game.act(TakeUp(record, played.words, moves=move))

        if isinstance(played, MatchRound):
            ReviewDialog(self.window(), ReviewTable(self.game, played), return_to).show()
        else:
            return_to(0)

    def _ask_to_give_up(self) -> None:
        dialog = Dialog(self.window(), tr("I'm stuck"), tr("Hint"))
        dialog.add_alternative(tr("Give up"), lambda: self.game.act(GiveUp()), Role.DestructiveRole)
        dialog.fill(text(tr("If you give up, you lose this game. Would you like a hint first?"), wrap=True))
        dialog.accepted.connect(lambda: self.game.act(Hint()))
        dialog.finished.connect(lambda: self.setFocus())
        dialog.confirm.setFocus()
        dialog.fit(26)
        dialog.show()

    def _fill_entry(self, word: str) -> None:
        self._entry.setText(word)
        self.setFocus()
