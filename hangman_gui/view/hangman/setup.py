"""The setup of hangman: who hides the word, its length, and the lives."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.model.hangman.rules import MOST_LIVES, Opponent
from hangman_gui.model.hangman.starts import FITTED
from hangman_gui.model.play.modes.free import Free
from hangman_gui.model.play.modes.reverse import Reverse
from hangman_gui.model.play.round import JUST_ENOUGH
from hangman_gui.model.play.session import State
from hangman_gui.text.hangman import how_it_plays
from hangman_gui.text.reading import word_count
from hangman_gui.text.solver import opponent_name
from hangman_gui.translation import tr, trc, trn
from hangman_gui.view.dialogs.dialog import labelled
from hangman_gui.view.page import Setup
from hangman_gui.view.widgets.factories import text
from hangman_gui.view.widgets.picker import Picker


class HangmanSetup(Setup):
    def __init__(self, parent: QWidget, game: GameController) -> None:
        super().__init__(parent, game)
        self._offered: object = None
        hiders = {opponent: opponent_name(opponent) for opponent in Opponent} | {None: trc("player", "You")}
        self._hider = Picker(tr("Who hides the word"), self._choose_hider, hiders)
        self._length = Picker(tr("Word length"), self._choose_length)
        self._lives = Picker(tr("Number of lives"), self._choose_lives)
        self._about = text(role="muted", wrap=True)
        self.fill(labelled(self._hider, self._length, self._lives), self._about)

    def show_state(self, state: State) -> None:
        choices, is_free = state.choices, state.chosen is Free
        if (state.words, is_free) != self._offered:
            self._offered = state.words, is_free
            lengths = {
                length: f"{trn('{n} letter', '{n} letters', length)} ({word_count(size)})"
                for length, size in state.words.lengths.items()
            }
            automatic = {FITTED: tr("Automatic"), None: tr("Any length")} if is_free else {}
            self._length.offer(automatic | lengths, None)
            self._lives.offer(({JUST_ENOUGH: tr("Just enough")} if is_free else {}) | lives_on_offer(), None)
        length = choices.length if is_free else choices.own_length
        self._hider.select(choices.opponent if is_free else None)
        self._length.select(length)
        self._lives.select(choices.lives)
        self._about.setText(_explained(state))
        who = self._hider.currentText() if is_free else tr("You hide the word")
        letters = trn("{n} letter", "{n} letters", length) if length else ""
        lives_chosen = self._lives.currentText() if choices.lives else tr("Just enough lives")
        self.summary = " · ".join(filter(None, (who, letters, lives_chosen)))

    def _choose_hider(self, opponent: Opponent | None) -> None:
        choices = self.game.state.choices
        if opponent is None:
            self.game.switch(Reverse)
        elif self.game.state.chosen is Free:
            self.game.choose(replace(choices, opponent=opponent))
        else:
            self.game.begin(Free, replace(choices, opponent=opponent))

    def _choose_length(self, length: int | None) -> None:
        choices, is_free = self.game.state.choices, self.game.state.chosen is Free
        self.game.choose(replace(choices, length=length) if is_free else replace(choices, own_length=length))

    def _choose_lives(self, lives: int) -> None:
        self.game.choose(replace(self.game.state.choices, lives=lives))


def lives_on_offer() -> dict[int, str]:
    return {n: trn("{n} life", "{n} lives", n) for n in range(1, MOST_LIVES + 1)}


def _explained(state: State) -> str:
    if state.chosen is not Free:
        return tr("Think of a word, and the computer guesses it. You may cheat.")
    automatic = tr("On a long list, Automatic shows a letter or two, and shortens the words when you win.")
    return "\n".join([how_it_plays(state.choices.opponent), *[automatic] * (state.choices.length == FITTED)])
