"""The card on which hangman is played, and the pickers that set a game up."""

from math import log1p

from PySide6.QtWidgets import QFrame

from hangman_gui.controller.hangman import HangmanController
from hangman_gui.controller.states import HangmanState
from hangman_gui.model.hangman.rules import MOST_LIVES, Opponent
from hangman_gui.model.phrases import counted
from hangman_gui.view.chart import Bar, Chart
from hangman_gui.view.lives import Lives
from hangman_gui.view.mask import Mask
from hangman_gui.view.parts import STRETCH, column, frame, row, scrolling, text
from hangman_gui.view.picker import ASIDE, Picker
from hangman_gui.view.picture import Picture

OPPONENTS = {Opponent.CHEATER: "Cheater", Opponent.HONEST: "Honest"}
LIVES = {lives: counted(lives, "life", "lives") for lives in range(1, MOST_LIVES + 1)}


class HangmanPage(QFrame):
    def __init__(self, game: HangmanController) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._length = Picker("Word length", lambda length: game.choose(length=length))
        self._opponent = Picker("Opponent", lambda opponent: game.choose(opponent=opponent), OPPONENTS)
        self._allowed = Picker("Number of lives", lambda lives: game.choose(lives=lives), LIVES)
        self.pickers = frame("", row(self._length, self._opponent, self._allowed))

        self.picture, self.word, self._lives = Picture(), Mask(), Lives()
        self._left, self._count = text(role="caption"), text(role="figure")
        self._chart = Chart("Words possible after each guess")
        self._message = text(role="story", wrap=True)
        facts = column(
            column(self._left, self._lives, gap=2),
            column(
                text("WORDS STILL POSSIBLE", "caption"), row(self._count, (self._chart, 1), gap=14), gap=0
            ),
            (scrolling(column(self._message, STRETCH, gap=4)), 1),
        )
        self.setLayout(column((row((self.picture, 2), (facts, 3), gap=16), 7), (self.word, 3), margin=14))
        self.setFocusProxy(self.word)
        game.changed.connect(self.show_state)

    def show_state(self, state: HangmanState) -> None:
        lengths = {
            length: f"{counted(length, 'letter')}{ASIDE}{counted(size, 'word')})"
            for length, size in state.words.lengths.items()
        }
        self._length.offer({None: "Any length"} | lengths, state.setup.length)
        self._opponent.select(state.setup.opponent)
        self._allowed.select(state.setup.lives)
        self.picture.show_state(state)
        self.word.show_state(state)
        self._left.setText(f"LIVES: {state.lives_left} of {state.rules.lives} left")
        self._lives.show_lives(state.lives_left, state.rules.lives)
        self._count.setText(f"{state.possible.size:,}")
        # The count falls by a factor at each guess, so the bars show its logarithm.
        bars = [Bar(log1p(count), strong=n == len(state.counts)) for n, count in enumerate(state.counts, 1)]
        self._chart.show_bars(bars, ", ".join(map(str, state.counts)))
        self._message.setText(state.message)
