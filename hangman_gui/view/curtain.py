"""Behind the curtain: how the last guess split the words, and which are left."""

from PySide6.QtWidgets import QWidget

from hangman_gui.controller.hangman import HangmanController
from hangman_gui.controller.states import HangmanState
from hangman_gui.model.phrases import counted
from hangman_gui.model.words.spelling import label
from hangman_gui.view.partitions import PartitionsView
from hangman_gui.view.parts import column, frame, text
from hangman_gui.view.word_panel import WordPanel


class Curtain(QWidget):
    def __init__(self, game: HangmanController) -> None:
        super().__init__()
        self._state: HangmanState | None = None
        self._caption = text(role="muted", wrap=True)
        self._table = PartitionsView()
        self._words = WordPanel()
        self.setLayout(column(self._caption, (self._table, 3), frame("rule"), (self._words, 2), gap=6))
        self._table.selectionModel().selectionChanged.connect(self._list_words)
        self._table.horizontalHeader().sortIndicatorChanged.connect(self._list_words)
        self._words.all_wanted.connect(self._table.clearSelection)
        game.changed.connect(self.show_state)

    def show_state(self, state: HangmanState) -> None:
        before, self._state = self._state, state
        if before and before.possible is state.possible:
            return  # Nothing was played, so the chosen row and the scroll bars stay where they are.
        if state.turn:
            self._caption.setText(
                f"How {label(state.turn.letter)} split the {counted(state.counts[-2], 'word')}"
            )
        else:
            self._caption.setText("Nothing has been guessed yet")
        self._table.show_state(state)
        self._list_words()

    def _list_words(self) -> None:
        if self._state:
            chosen = self._table.selectionModel().selectedRows()
            family = self._table.families.rows[chosen[0].row()] if chosen else self._state.possible
            self._words.show_words(family.words, self._state.words, whole=not chosen)
