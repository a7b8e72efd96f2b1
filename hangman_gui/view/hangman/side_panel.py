"""Hangman's side panel: the verdict, how a guess splits the words, and which are left."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.controller.preferences import Preferences
from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.partitions import Partitions
from hangman_gui.model.hangman.advice import Hint
from hangman_gui.model.play.actions import Peek
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.text import solver
from hangman_gui.translation import tr
from hangman_gui.view.hangman.partitions import PartitionsView
from hangman_gui.view.hangman.word_panel import WordPanel
from hangman_gui.view.widgets.factories import button, check_box, column, frame, row, set_role, text

LINGER_MS = 160  # A pointer that only crosses a key previews nothing.


class SidePanel(QWidget):
    """What gives the answer away is covered, until the player asks or the game ends. Seeing it is help."""

    def __init__(self, game: GameController, preferences: Preferences) -> None:
        super().__init__()
        self._game, self._preferences = game, preferences
        self._families = Partitions(game.lists.worker)
        self._families.setParent(self)
        self._verdict, self._caption = text(role="open", wrap=True), text(role="muted", wrap=True)
        self._table, self._words = PartitionsView(self._families), WordPanel()
        self._copy = button(tr("Copy"), self._table.copy, "quiet")
        self._study = check_box(tr("Study: never cover the words"))
        self._study.setToolTip(tr("Your games then count as played with help."))
        self._note = text(role="muted", wrap=True)
        self._cover = frame(
            "track", row((self._note, 1), button(tr("Uncover"), lambda: game.act(Peek())), margin=8)
        )
        caption, table = row((self._caption, 1), self._copy, gap=0), (self._table, 3)
        words = frame("rule"), (self._words, 2), self._cover, self._study
        self.setLayout(column(self._verdict, caption, table, *words, gap=5))
        self._pointed, self._open = "", False
        self._linger = QTimer(self, singleShot=True, interval=LINGER_MS)
        self._linger.timeout.connect(lambda: self._families.preview(self._pointed))
        self._table.selectionModel().selectionChanged.connect(self._list_words)
        self._words.all_wanted.connect(self._table.clearSelection)
        self._families.modelReset.connect(self._list_words)
        self._families.judged.connect(self._show_verdict)
        self._study.clicked.connect(lambda on: preferences.switch("study", on))
        preferences.changed.connect(self._update_cover)
        game.dealt.connect(self._words.clear_filter)

    def show_board(self, board: HangmanBoard, hint: Hint | None, in_view: bool) -> None:
        """`in_view`: the words are meant to be seen, as in a review."""
        self._open = in_view or board.own_word or bool(board.answer)
        self._verdict.setHidden(board.own_word)
        self._note.setText(
            tr("What each letter would do is covered. Looking counts as help.")
            if board.words_in_sight
            else tr("The possible words are covered. Looking at them counts as help.")
        )
        self._update_cover(board)
        if hint:
            self._families.take_verdict(hint.verdict)

    def point_at(self, letter: str) -> None:
        self._pointed = letter
        self._linger.start()

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self._families.watch(True)
        self._update_cover()

    @override
    def hideEvent(self, event: QHideEvent) -> None:
        self._families.watch(False)
        self._game.set_studying(False)

    def _update_cover(self, board: HangmanBoard | None = None) -> None:
        study = self._preferences.is_on("study")
        self._study.setChecked(study)
        if board := board or self._families.board:
            self._game.set_studying(study and self.isVisible() and not self._open)
            self._families.show_board(board, covered=not (self._open or self._game.state.peeked))

    def _show_verdict(self) -> None:
        board, verdict = self._families.board, self._families.verdict
        if board and board.answer:
            sentence, can_win = tr("The game is over."), None
        elif verdict and (verdict.settled or not self._families.thinking):
            sentence, can_win = solver.verdict(verdict), verdict.can_win
        else:
            sentence, can_win = tr("Thinking…") if self._families.thinking else tr("Nothing is proven."), None
        self._verdict.setText(sentence)
        set_role(self._verdict, {True: "good", False: "bad", None: "open"}[can_win])

    def _list_words(self) -> None:
        families = self._families
        self._caption.setText(families.caption)
        self._copy.setVisible(bool(families.rows) and not families.covered)
        if board := families.board:
            chosen = self._table.selectionModel().selectedRows()
            family = families.rows[chosen[0].row()] if chosen else board.possible
            hidden = families.hides(family)
            self._words.setHidden(hidden)
            self._cover.setVisible(hidden)
            self._words.show_words(() if hidden else family.words, board.words, whole=not chosen)
