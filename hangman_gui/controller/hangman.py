"""Owns the game of hangman."""

from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from PySide6.QtCore import QObject, Signal

from hangman_gui.controller.lists import Lists
from hangman_gui.controller.states import HangmanState
from hangman_gui.model import Hangman, IllegalMove, WordList
from hangman_gui.model.hangman.rules import Setup, check_length
from hangman_gui.model.words.bundled import EVERYDAY, bundled


class HangmanController(QObject):
    changed = Signal(object)

    def __init__(self, lists: Lists, rng: Random, setup: Setup) -> None:
        super().__init__()
        self._lists, self._rng, self._setup = lists, rng, setup
        self._list_id, self._words = EVERYDAY, bundled(EVERYDAY)

    def start(self, file: Path | None) -> None:
        def keep(list_id: str, words: WordList) -> None:
            self._list_id, self._words = list_id, words

        if file:
            self._lists.open(file, keep)
        try:
            check_length(self._words, self._setup.length)
        except ValueError as error:
            self._lists.failed.emit(str(error))
        self.use(self._list_id, self._words)

    def use(self, list_id: str, words: WordList) -> None:
        self._list_id, self._words = list_id, words
        if self._setup.length not in words.lengths:
            self._setup = replace(self._setup, length=None)
        self.new_game()

    def choose(self, **choices: Any) -> None:
        self._setup = replace(self._setup, **choices)
        self.new_game()

    def new_game(self) -> None:
        self.game = Hangman.replay(self._words, self._setup.draw(self._words, self._rng, self._list_id))
        self._publish()

    def guess(self, letter: str) -> None:
        try:
            self.game.guess(letter)
        except IllegalMove as refusal:
            self._publish(str(refusal))
        else:
            self._publish()

    def undo(self) -> None:
        if self.game.turns:
            self.game.undo()
            self._publish()

    def _publish(self, remark: str = "") -> None:
        self.state = HangmanState.of(self.game, self._list_id, self._setup, remark)
        self.changed.emit(self.state)
