"""The scoreboard and the clock above a game of hangman that several people play."""

from PySide6.QtWidgets import QBoxLayout, QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.model.hangman.teams import Scores
from hangman_gui.model.play.session import State
from hangman_gui.translation import number
from hangman_gui.view.widgets.factories import column
from hangman_gui.view.widgets.figures import Clock, Scoreboard, Seat

Direction = QBoxLayout.Direction
SMALL, LARGE = (1.0, 1.0), (1.7, 2.2)


class ScoreBar(QWidget):
    def __init__(self, game: GameController) -> None:
        super().__init__()
        self._seats, self._clock = Scoreboard(), Clock()
        self._limit: int | None = None
        self._layout = column((self._seats, 4), (self._clock, 1), gap=3)
        self.setLayout(self._layout)
        game.ticked.connect(self._show_clock)

    def show_scores(self, state: State, scores: Scores, large: bool) -> None:
        seats = zip(scores.names, map(number, scores.points), strict=True)
        to_move = None if state.result else scores.to_move
        self._seats.sizes = LARGE if large else SMALL
        self._layout.setDirection(Direction.TopToBottom if large else Direction.LeftToRight)
        self._seats.show_seats([Seat(name, points, n == to_move) for n, (name, points) in enumerate(seats)])
        self._limit = None if state.result else scores.turn_limit
        self._show_clock(state)

    def _show_clock(self, state: State) -> None:
        self._clock.show_time(state.turn_seconds, self._limit)
