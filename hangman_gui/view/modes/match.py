"""The head of a Wordiff match: the players, the clock and the goal."""

from PySide6.QtCore import Qt

from hangman_gui.controller.game import GameController
from hangman_gui.model.play.modes.match import MatchBoard
from hangman_gui.model.play.session import State
from hangman_gui.text.wordiff import goal, player_name, seconds
from hangman_gui.translation import tr, trn
from hangman_gui.view.page import ModeWidget
from hangman_gui.view.widgets.factories import column, text
from hangman_gui.view.widgets.figures import Clock, Scoreboard, Seat


class MatchWidget(ModeWidget):
    def __init__(self, game: GameController) -> None:
        super().__init__(game)
        self._score, self._clock, self._goal = Scoreboard(), Clock(), text(role="muted", wrap=True)
        self._score.setToolTip(tr("Wins and, in a timed game, the average seconds a turn"))
        self._goal.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.setLayout(column(self._score, self._clock, self._goal, gap=3))
        game.ticked.connect(self._show_clock)

    def show_board(self, board: MatchBoard) -> None:
        state = self.game.state
        self._score.show_seats([_seat(board, name) for name in board.match.seats])
        self._goal.setVisible(not (state.result or board.can_accept))  # The offer needs its room.
        self._show_clock(state)

    def _show_clock(self, state: State) -> None:
        if not isinstance(board := state.board, MatchBoard):
            return
        match = board.match
        used = state.turn_seconds + (board.seconds_used if match.time_limit else 0)
        self._clock.show_time(used, match.time_limit or (None if state.result else match.turn_limit))
        is_up = match.time_limit and used >= match.time_limit
        self._goal.setText(tr("Time is up: the next word is the last.") if is_up else goal())


def _seat(board: MatchBoard, name: str) -> Seat:
    figures = [trn("{n} win", "{n} wins", board.match.wins.get(name, 0))]
    if board.match.time_limit and name in board.averages:
        figures.append(seconds(board.averages[name]))
    to_move = name == board.to_move and not board.loser
    return Seat(player_name(board.match, name), " · ".join(figures), to_move)
