"""The pickers that set a game of hangman up. Each shows only in the modes that have its control."""

from dataclasses import replace

from PySide6.QtWidgets import QFrame

from hangman_gui.controller.game import GameController
from hangman_gui.model.hangman.rules import MOST_LIVES, Opponent
from hangman_gui.model.hangman.starts import FITTED, fitting_lengths
from hangman_gui.model.play.modes.free import Free
from hangman_gui.model.play.round import JUST_ENOUGH, Control
from hangman_gui.model.play.session import State
from hangman_gui.text.solver import opponent_name
from hangman_gui.translation import tr, trn
from hangman_gui.view.widgets.factories import row
from hangman_gui.view.widgets.picker import ASIDE, Picker


class Pickers(QFrame):
    def __init__(self, game: GameController) -> None:
        super().__init__()
        self._offered: object = None
        opponents = {opponent: opponent_name(opponent) for opponent in Opponent}
        self._length = Picker(tr("Word length"), lambda n: game.choose(replace(game.state.choices, length=n)))
        self._own_length = Picker(
            tr("Word length"), lambda n: game.choose(replace(game.state.choices, own_length=n))
        )
        self._opponent = Picker(
            tr("Opponent"), lambda who: game.choose(replace(game.state.choices, opponent=who)), opponents
        )
        self._lives = Picker(
            tr("Number of lives"), lambda n: game.choose(replace(game.state.choices, lives=n))
        )
        self.setLayout(row(self._length, self._own_length, self._opponent, self._lives, gap=6))

    def show_state(self, state: State) -> None:
        choices, is_free = state.choices, state.chosen is Free
        if (state.words, is_free) != self._offered:
            self._offered = state.words, is_free
            lengths = {
                length: trn("{n} letter", "{n} letters", length)
                + f"{ASIDE}{trn('{n} word', '{n} words', size)})"
                for length, size in state.words.lengths.items()
            }
            fitted = {FITTED: tr("Fitted length")} if is_free and fitting_lengths(state.words) else {}
            self._length.offer({None: tr("Any length"), **fitted, **lengths}, None)
            self._own_length.offer(lengths, None)
            lives = {n: trn("{n} life", "{n} lives", n) for n in range(1, MOST_LIVES + 1)}
            self._lives.offer(({JUST_ENOUGH: tr("Just enough")} if is_free else {}) | lives, None)
        for control, picker, value in [
            (Control.LENGTH, self._length, choices.length),
            (Control.OWN_LENGTH, self._own_length, choices.own_length),
            (Control.OPPONENT, self._opponent, choices.opponent),
            (Control.LIVES, self._lives, choices.lives),
        ]:
            picker.setVisible(control in state.chosen.controls(choices))
            picker.select(value)
