"""The card on which a match of Wordiff or a ladder is played, and its panel of legal moves."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.controller.review import Finished
from hangman_gui.controller.tables.legal_moves import LegalMoves
from hangman_gui.model.play.actions import Accept, AskDistance, ClearRefusal, GiveUp, Hint, Play
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.play.modes.ladder import LadderBoard
from hangman_gui.model.play.modes.match import MatchBoard
from hangman_gui.model.play.session import Busy, State
from hangman_gui.model.wordiff.computers import Level
from hangman_gui.text import wordiff
from hangman_gui.text.lines import paragraph
from hangman_gui.text.wordiff import Rung, player_name, rungs_of
from hangman_gui.translation import number, tr, trc, trn
from hangman_gui.view.dialogs.dialog import Dialog, Role
from hangman_gui.view.ending import Ending
from hangman_gui.view.page import Page
from hangman_gui.view.widgets.factories import (
    STRETCH,
    button,
    column,
    frame,
    icon_button,
    row,
    set_role,
    text,
)
from hangman_gui.view.widgets.figures import Clock, Scoreboard, Seat
from hangman_gui.view.widgets.messages import MessageArea
from hangman_gui.view.widgets.panel import Panel
from hangman_gui.view.widgets.rival import Bubble, Face
from hangman_gui.view.widgets.table import TableView
from hangman_gui.view.wordiff.ending import WordiffEnding, show_computer
from hangman_gui.view.wordiff.ladder import Entry, Ladder, measure
from hangman_gui.view.wordiff.setup import LadderSetup, MatchSetup, choose_match

SIDE, MIDDLE = 7, 13  # The shares of the card's width.


class WordiffPage(Page):
    """The ladder, with the entry under it; and beside it the computer or the score, and the message."""

    def __init__(self, game: GameController) -> None:
        super().__init__(game)
        self.setAccessibleName(trc("game", "Wordiff"))
        self._board: MatchBoard | LadderBoard | None = None
        self._match_setup, self._ladder_setup = MatchSetup(self, game), LadderSetup(self, game)
        self.panel = moves = MovesPanel(game)
        self._head, self._side = self._make_head(), self._make_side()
        body = row((self._side, SIDE), (self._make_middle(), MIDDLE), gap=10)
        self.setLayout(column(self._head, (body, 1), gap=4))
        self.setFocusProxy(self._entry)
        moves.chosen.connect(self._fill_entry)
        self._entry.textEdited.connect(lambda: game.act(ClearRefusal()) if game.state.refusal else None)
        game.dealt.connect(self._entry.clear)
        game.ticked.connect(self._show_clock)

    def _make_head(self) -> QWidget:
        self._levels = {}
        for level in Level:
            self._levels[level] = choice = button(wordiff.level_name(level), partial(self._choose, level))
            choice.setCheckable(True)
        self._clock, self._score = Clock(), Scoreboard()
        self._score.setToolTip(tr("Wins and, in a timed game, the average seconds a turn"))
        return frame("", row(*self._levels.values(), (self._clock, 2), STRETCH, (self._score, 20), gap=4))

    def _make_side(self) -> QBoxLayout:
        self._face, self._bubble, self.message = Face(), Bubble(), MessageArea()
        self._rival = frame("", row((self._face, 3), (column(STRETCH, self._bubble, STRETCH), 7), gap=2))
        self._steps, self._caption = text(role="figure"), text(role="muted", wrap=True)
        self._tally = frame("", column(STRETCH, row(self._steps, (self._caption, 1))))
        self._offers = frame("", column(*self._make_offers(), gap=3))
        self._how_far = button(tr("How far?"), lambda: self.game.act(AskDistance()))
        self._stuck = button(tr("I'm stuck"), self._ask_to_give_up)
        self._help = frame("", row(self._how_far, self._stuck, STRETCH, gap=6))
        return column((self._rival, 2), (self._tally, 2), (self.message, 3), self._offers, self._help, gap=4)

    def _make_offers(self) -> list[QWidget]:
        once = button(tr("Accept it for this game"), self._accept)
        return [once, button(tr("Accept it for good"), lambda: self._accept(for_good=True))]

    def _make_middle(self) -> QBoxLayout:
        self._ladder, self._entry, self._goal = Ladder(tr("The words so far")), Entry(), Ladder(tr("Goal"))
        self._erase = icon_button(tr("Erase"), "backspace", self._entry.backspace)
        self._play = button(trc("verb", "Play"), self.enter, "primary")
        typing = frame("", row(self._entry, self._erase, self._play, STRETCH, gap=4))
        typing.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        middle = column(self._ladder, typing, self._goal, gap=0)
        return column(STRETCH, middle, STRETCH, gap=0)

    @property
    def dock_setting(self) -> str:
        return "" if self.game.started and self.game.state.daily else super().dock_setting

    def news(self) -> list[str]:
        lines = self.game.lines
        if self.ending:
            return super().news()
        return [lines.speech.text if lines.speech else "", self.message.text(), lines.footnote]

    def type_letter(self, typed: str) -> None:
        super().type_letter(typed)
        if not self.ending:
            self._entry.insert(typed)

    def enter(self) -> None:
        if self.ending:
            super().enter()
        elif self.game.state.busy in (None, Busy.HINTING) and self._entry.text().strip():
            self._send(Play(self._entry.text()))

    def show_state(self, state: State) -> None:
        if not isinstance(board := state.board, MatchBoard | LadderBoard):
            return
        lines, before, self._board = self.game.lines, self._board, board
        if in_match := isinstance(board, MatchBoard):
            self._show_match(board, before)
        else:
            self.setup = self._ladder_setup
            self._ladder_setup.show_board(board)
            self._steps.setText(number(board.steps))
            self._caption.setText(wordiff.steps_so_far(board))
        task = wordiff.goal() if isinstance(board, MatchBoard) else wordiff.ladder_goal(board)
        is_told = state.begun or state.refusal or board.hint
        self.message.tell("", False, "" if is_told else task, lines.message or wordiff.how_to_move(board))
        self._rival.setVisible(bool(lines.speech))
        set_role(self._caption, "heading" if in_match else "muted")
        if lines.speech:
            self._bubble.say(lines.speech)
        self._head.setVisible(in_match)
        self._stuck.setHidden(state.at_stake and state.begun)  # The bar has Give up then.
        can_accept = bool(state.refusal) and isinstance(board, MatchBoard) and board.can_accept
        self._offers.setVisible(can_accept)
        self._help.setHidden(can_accept)  # The offers need the room, until the word is edited.
        self._tally.setHidden(can_accept or bool(lines.speech))
        for part in self._steps, self._how_far, self._goal:
            part.setHidden(in_match)
        for control in self._play, self._stuck, self._how_far:
            control.setEnabled(state.can_hint)
        self.fit()

    def _show_match(self, board: MatchBoard, before: MatchBoard | LadderBoard | None) -> None:
        match, self.setup = board.match, self._match_setup
        self._match_setup.show_board(board)
        for level, choice in self._levels.items():
            choice.setVisible(bool(match.rival))
            choice.setChecked(level is match.rival)
        seats = [
            Seat(player_name(match, name), wordiff.standing(board, name), name == board.to_move)
            for name in match.seats
        ]
        self._score.show_seats(seats)
        self._score.setMaximumWidth(len(seats) * 10 * self.fontInfo().pixelSize())
        self._caption.setText(self.game.lines.footnote)
        show_computer(self._face, board)
        self._show_clock(self.game.state)
        if board.passed and isinstance(before, MatchBoard) and board.passed != before.passed:
            self._entry.clear()  # The half-typed word is not the next player's.

    def _show_clock(self, state: State) -> None:
        if isinstance(board := state.board, MatchBoard):
            match = board.match
            used = state.turn_seconds + (board.seconds_used if match.time_limit else 0)
            self._clock.show_time(used, match.time_limit or match.turn_limit)
            if match.time_limit and used >= match.time_limit and not (state.refusal or board.hint):
                self.message.tell("", False, tr("Time is up: the next word is the last."))

    def fit(self) -> None:
        """Draw the ladder. The size of its tiles follows the window's, and not the number of words."""
        super().fit()
        if not (board := self._board):
            return
        roomy = self.is_roomy
        set_role(self._bubble, "story" if roomy else "")
        goal = []
        if isinstance(board, MatchBoard):
            names = [name and player_name(board.match, name) for name in board.played_by]
            rungs, turn = rungs_of(board.words, board.played, names), player_name(board.match, board.to_move)
        else:
            rungs, turn = rungs_of(board.words, board.played), number(board.steps + 1)
            goal = [Rung(board.words, board.goal, label=tr("Goal"), is_given=True)]
        keys = self._erase.sizeHint().width() + self._play.sizeHint().width()
        width = self.contentsRect().width()
        room = width - max(width * SIDE // (SIDE + MIDDLE), self._side.minimumSize().width()) - keys - 24
        at = measure(self, rungs + goal, room, 4.6 if width > 600 else 3, 3.6 if roomy else 2.4)
        if len(rungs[-1].word) < len(rungs[-1].before):  # The word to change shows no letter that is gone.
            rungs[-1] = rungs[-1]._replace(before="")
        self._ladder.show_rungs(rungs, at)
        self._goal.show_rungs(goal, at)
        self._entry.show_turn(rungs[-1], turn, at, bool(self.game.state.refusal))

    # What the player does

    def _choose(self, level: Level) -> None:
        if isinstance(board := self._board, MatchBoard) and level is not board.match.rival:
            choose_match(self.game, board.match.against(level))
        self.game.refresh()
        self.setFocus()

    def _send(self, move: Play) -> None:
        self.game.act(move)
        if self.game.state.refusal:
            self._entry.selectAll()  # The next try types over it.
        else:
            self._entry.clear()

    def _accept(self, for_good: bool = False) -> None:
        if isinstance(board := self._board, MatchBoard):
            if for_good:
                self.game.keep_accepted_words([*self.game.accepted_words(), board.wrong_word])
            self.setFocus()
            self._send(Accept(board.wrong_word))

    def _ask_to_give_up(self) -> None:
        dialog = Dialog(self.window(), tr("I'm stuck"), tr("Hint"))
        dialog.add_alternative(tr("Give up"), lambda: self.game.act(GiveUp()), Role.DestructiveRole)
        dialog.finished.connect(lambda: self.setFocus())
        question = tr("If you give up, you lose this game. Would you like a hint first?")
        dialog.ask(26, lambda: self.game.act(Hint()), text(question, wrap=True))

    def _fill_entry(self, word: str) -> None:
        self._entry.setText(word)
        self.setFocus()

    def make_ending(self, finished: Finished) -> Ending | None:
        if isinstance(board := finished.board, HangmanBoard):
            return None
        can_accept = isinstance(board, MatchBoard) and board.can_accept and not finished.is_past
        return WordiffEnding(self.game, finished, board, self._make_offers() if can_accept else [])


class MovesPanel(Panel):
    chosen = Signal(str)

    def __init__(self, game: GameController) -> None:
        super().__init__()
        self._moves = LegalMoves(game)
        self._moves.setParent(self)
        self._caption = text(role="muted", wrap=True)
        self._table = TableView(tr("Legal moves"), self._moves).sortable(0)
        self.setLayout(column(self._caption, (self._table, 1), gap=6))
        self._moves.modelReset.connect(self._show_moves)
        self._table.doubleClicked.connect(lambda index: self.chosen.emit(self._moves.rows[index.row()].word))

    def watch(self, in_sight: bool) -> None:
        self._moves.watch(in_sight)

    def _show_moves(self) -> None:
        if board := self._moves.board:
            word, count = board.words.shown(board.played[-1]), self._moves.count
            legal = trn("{n} legal move from “{word}”.", "{n} legal moves from “{word}”.", count, word=word)
            note = tr("Results assume perfect play.") if self._moves.has_results else ""
            self._caption.setText(paragraph(legal, note, tr("This panel counts as help.")))
            self._table.setColumnHidden(2, not self._moves.has_results)
