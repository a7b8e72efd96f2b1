"""The table of the families that a guess made."""

from hangman_gui.controller.states import HangmanState
from hangman_gui.controller.table import Column, Table
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.rules import Opponent


class Partitions(Table[Family]):
    def __init__(self) -> None:
        super().__init__(
            Column("Pattern", lambda family: family.mask),
            Column("Words", lambda family: str(family.size), lambda family: family.size),
            Column("Examples", self._examples, lambda family: family.examples(1)),
            mark=self._mark,
        )
        self.largest = 1

    def show_state(self, state: HangmanState) -> None:
        self._state = state
        families = state.turn.families if state.turn else ()
        self.largest = families[0].size if families else 1
        self.show_rows(families)

    def _examples(self, family: Family) -> str:
        return ", ".join(map(self._state.words.shown, family.examples(5)))

    def _mark(self, family: Family) -> str:
        if family is not self._state.possible:
            return ""
        return "holds the word" if self._state.rules.opponent is Opponent.HONEST else "kept"
