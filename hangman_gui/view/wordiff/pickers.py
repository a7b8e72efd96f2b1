"""The controls that set a game of Wordiff up. Each shows only in its own mode."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.model.play.actions import SetForgiving
from hangman_gui.model.play.modes.match import MatchBoard
from hangman_gui.model.play.session import State
from hangman_gui.model.wordiff.ladders import PARS
from hangman_gui.translation import tr, trn
from hangman_gui.view.setup import Setup
from hangman_gui.view.widgets.factories import button, check_box, frame, row
from hangman_gui.view.widgets.picker import Picker
from hangman_gui.view.wordiff.ends_dialog import EndsDialog
from hangman_gui.view.wordiff.players_dialog import PlayersDialog


class WordiffSetup(Setup):
    def __init__(self, parent: QWidget, game: GameController) -> None:
        super().__init__(parent)
        self._forgiving = check_box(tr("Forgiving"))
        self._forgiving.setToolTip(tr("A wrong word is only refused. Without this tick, it loses the game."))
        self._forgiving.clicked.connect(lambda ticked: game.act(SetForgiving(ticked)))
        players = button(tr("Players…"), lambda: PlayersDialog(parent.window(), game).show())
        levels = {par: trn("{n} step", "{n} steps", par) for par in PARS}
        self._level = Picker(
            tr("Length of the ladder"),
            lambda level: game.choose(replace(game.state.choices, level=level)),
            levels,
        )
        ends = button(tr("Own words…"), lambda: EndsDialog(parent.window(), game).show())
        self._of_match = frame("", row(players, self._forgiving, gap=6))
        self._of_ladder = frame("", row(self._level, ends, gap=6))
        self.fill(self._of_match, self._of_ladder)

    def show_state(self, state: State) -> None:
        self._of_match.setVisible(in_match := isinstance(state.board, MatchBoard))
        self._of_ladder.setVisible(not in_match)
        self._forgiving.setChecked(bool(state.choices.match and state.choices.match.forgiving))
        self._level.select(state.choices.level)
        self.summary = tr("Players") if in_match else self._level.currentText()
