"""Hangman's side panel: the verdict, how a guess splits the words, and which are left."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QHeaderView, QLineEdit

from hangman_gui.controller.game import GameController
from hangman_gui.controller.preferences import Preferences
from hangman_gui.controller.tables.partitions import Partitions, WordGrid
from hangman_gui.model import WordList
from hangman_gui.model.play.actions import Peek
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.text import solver
from hangman_gui.text.hangman import how_it_plays
from hangman_gui.translation import tr, trn
from hangman_gui.view.hangman.partitions import PartitionsView
from hangman_gui.view.widgets.factories import STRETCH, button, column, named, row, set_text, text
from hangman_gui.view.widgets.messages import left_to_right
from hangman_gui.view.widgets.painting import icon
from hangman_gui.view.widgets.panel import Panel
from hangman_gui.view.widgets.table import Grid

LINGER_MS = 160  # A pointer that only crosses a key previews nothing.


class SidePanel(Panel):
    """What gives the answer away is covered, until the player asks or the game ends. Seeing it is help."""

    def __init__(self, game: GameController, preferences: Preferences) -> None:
        super().__init__()
        self._game, self._preferences = game, preferences
        self._families = Partitions(game.lists.worker, self)
        self._verdict, self._caption = text(role="muted", wrap=True), text(role="muted", wrap=True)
        self._table, self._words, self._intro = PartitionsView(self._families), WordPanel(), text(wrap=True)
        self._intro.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._key = text(
            tr("At worst: the most misses that keeping a family can cost you."), "small", wrap=True
        )
        self._peek = button(tr("Peek"), lambda: game.act(Peek()))
        self._peek.setIcon(icon("peek"))
        self._peek.setToolTip(tr("See the words that are still possible. That counts as help."))
        foot = row(self._peek, (self._verdict, 1))  # On the right, a double click on Next game would peek.
        families = self._caption, (self._intro, 3), (self._table, 3), self._key
        self.setLayout(column(*families, (self._words, 2), foot, gap=5))
        self._pointed, self._open = "", False
        self._linger = QTimer(self, singleShot=True, interval=LINGER_MS)
        self._linger.timeout.connect(lambda: self._families.preview(self._pointed))
        self._table.selectionModel().selectionChanged.connect(self._list_words)
        self._words.all_wanted.connect(self._table.clearSelection)
        self._families.modelReset.connect(self._list_words)
        self._families.judged.connect(self._show_verdict)
        preferences.changed.connect(self._update_cover)
        game.dealt.connect(self._words.clear_filter)

    def show_board(self, board: HangmanBoard) -> None:
        self._open = bool(board.answer or self._game.state.result)
        intro = tr("After each guess, this panel shows how it split the words.")
        self._intro.setText(intro if board.own_word else f"{how_it_plays(board.rules.opponent)}\n\n{intro}")
        self._update_cover(board)
        if board.hint:
            self._families.take_verdict(board.hint.verdict)

    def point_at(self, letter: str) -> None:
        self._pointed = letter
        self._linger.start()

    def watch(self, in_sight: bool) -> None:
        self._families.watch(in_sight)
        if in_sight:
            self._update_cover()
        else:
            self._game.set_studying(False)

    def _update_cover(self, board: HangmanBoard | None = None) -> None:
        study = self._preferences.is_on("study")
        if board := board or self._families.board:
            self._game.set_studying(study and self.isVisible() and not self._open)
            self._families.show_board(board, covered=not (self._open or self._game.state.peeked))

    def _show_verdict(self) -> None:
        board, verdict = self._families.board, self._families.verdict
        if board and board.own_word:
            sentence, can_win = "", None
        elif board and board.answer:
            sentence, can_win = tr("The game is over."), None
        elif verdict and (verdict.settled or not self._families.thinking):
            sentence, can_win = solver.verdict(verdict, self._families.covered), verdict.can_win
        else:
            sentence, can_win = tr("Thinking…") if self._families.thinking else tr("Nothing is proven."), None
        set_text(self._verdict, sentence, "trouble" if can_win is False else "muted")

    def _list_words(self) -> None:
        families = self._families
        self._caption.setText(left_to_right(families.caption))
        self._intro.setHidden(bool(families.rows))
        for part in self._caption, self._table:
            part.setVisible(bool(families.rows))
        self._key.setVisible(bool(families.rows) and not families.covered)
        self._peek.setVisible(families.covered)
        if board := families.board:
            chosen = self._table.selectionModel().selectedRows()
            family = families.rows[chosen[0].row()] if chosen else board.possible
            hidden = families.hides(family)
            self._words.setHidden(hidden)
            self._words.show_words(() if hidden else family.words, board.words, whole=not chosen)


class WordPanel(Panel):
    """Shows the possible words, or those of one family with a way back."""

    all_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._words, self._whole = WordGrid(), True
        self._title = text(role="strong")
        self._all = button(tr("Back"), self.all_wanted.emit, "quiet")
        self._filter = named(QLineEdit(placeholderText=tr("Filter")), tr("Filter the words"))
        self._filter.textChanged.connect(self._words.set_filter)
        self._grid = Grid(tr("Possible words"))
        self._grid.placeholder = tr("No word matches the filter.")
        self._grid.setModel(self._words)
        self._grid.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._grid.horizontalHeader().hide()
        self._grid.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._words.modelReset.connect(self._retitle)
        heading = row(self._title, self._all, STRETCH, (self._filter, 20), gap=4)
        self.setLayout(column(heading, (self._grid, 1), gap=4))

    def show_words(self, words: Sequence[str], source: WordList, whole: bool) -> None:
        self._whole = whole
        self._all.setVisible(not whole)
        self._words.show_words(words, source)
        self._grid.scrollToTop()
        self.fit()

    def clear_filter(self) -> None:
        self._filter.clear()

    def fit(self) -> None:
        widest = max(map(self._grid.fontMetrics().horizontalAdvance, self._words.words[:30]), default=0)
        self._words.set_columns(max(1, int((self.width() - 14) / (widest * 1.15 + 14))))

    def _retitle(self) -> None:
        shown, total = len(self._words.matches), len(self._words.words)
        if shown < total:
            self._title.setText(trn("{shown} of {n} word", "{shown} of {n} words", total, shown=shown))
        elif self._whole:
            self._title.setText(tr("Possible words ({count})", count=total))
        else:
            self._title.setText(tr("This family ({count})", count=total))
