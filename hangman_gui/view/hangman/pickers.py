"""The pickers that set a game of hangman up. Each shows only in the modes that have its choice."""

from typing import Any

from PySide6.QtWidgets import QFrame

from hangman_gui.controller.game import GameController
from hangman_gui.model.hangman.fitted_length import FITTED, fitting_lengths
from hangman_gui.model.hangman.rules import MOST_LIVES, Opponent
from hangman_gui.model.play.modes import FREE
from hangman_gui.model.play.state import State
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.text.solver import opponent_name
from hangman_gui.translation import tr, trn
from hangman_gui.view.widgets.factories import row
from hangman_gui.view.widgets.picker import ASIDE, Picker


class Pickers(QFrame):
    def __init__(self, game: GameController) -> None:
        super().__init__()
        self._offered: tuple[WordList, bool] | None = None  # Whose lengths, and whether a fitted one.
        opponents = {opponent: opponent_name(opponent) for opponent in Opponent}
        lives = {n: trn("{n} life", "{n} lives", n) for n in range(1, MOST_LIVES + 1)}
        self._pickers = {
            "length": Picker(tr("Word length"), lambda length: game.choose(length=length)),
            "opponent": Picker(tr("Opponent"), lambda opponent: game.choose(opponent=opponent), opponents),
            "lives": Picker(tr("Number of lives"), lambda lives: game.choose(lives=lives), lives),
        }
        self.setLayout(row(*self._pickers.values(), gap=6))

    def show_state(self, state: State[Any]) -> None:
        fits = state.chosen.id == FREE and bool(fitting_lengths(state.words))
        if (state.words, fits) != self._offered:
            self._offered = state.words, fits
            lengths = {
                length: trn("{n} letter", "{n} letters", length)
                + f"{ASIDE}{trn('{n} word', '{n} words', size)})"
                for length, size in state.words.lengths.items()
            }
            fitted = {FITTED: tr("Fitted length")} if fits else {}
            self._pickers["length"].offer({None: tr("Any length"), **fitted, **lengths}, None)
        for name, picker in self._pickers.items():
            picker.setVisible(name in state.chosen.choices)
            if name in state.chosen.choices:
                picker.select(getattr(state.chosen, name))
