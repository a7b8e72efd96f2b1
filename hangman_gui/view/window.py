"""The main window."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QKeySequence
from PySide6.QtWidgets import QFileDialog, QMainWindow, QToolBar

from hangman_gui.controller.hangman import HangmanController
from hangman_gui.controller.lists import Lists
from hangman_gui.controller.states import GameState
from hangman_gui.model.assets import asset
from hangman_gui.view import help, theme
from hangman_gui.view.curtain import Curtain
from hangman_gui.view.dock import Dock
from hangman_gui.view.hangman_page import HangmanPage
from hangman_gui.view.keyboard import Keyboard
from hangman_gui.view.notice import Notice
from hangman_gui.view.parts import STRETCH, button, column, frame, row, text
from hangman_gui.view.picker import Picker
from hangman_gui.view.typist import Typist

NAME = "Cheating Hangman"


class Window(QMainWindow):
    def __init__(self, lists: Lists, game: HangmanController) -> None:
        super().__init__()
        self._lists, self._game = lists, game
        theme.apply(theme.LIGHT, self, 1)
        self.setWindowIcon(QIcon(str(asset("resources/icon.png"))))
        self.setMinimumSize(800, 560)
        self.resize(1120, 700)
        page, self._keyboard, notice = HangmanPage(game), Keyboard(), Notice()
        self._list = Picker("Word list", lambda list_id: lists.fetch(list_id, game.use))
        bar = QToolBar(movable=False)
        bar.addWidget(frame("", row(STRETCH, self._list, page.pickers, margin=10)))
        self.addToolBar(bar)
        self._undo, self._footnote = button("Undo", game.undo), text(role="muted", wrap=True)
        footer = row(self._undo, (self._footnote, 1), button("New game", game.new_game, "primary"))
        board = column(notice, (page, 9), (self._keyboard, 4), footer)
        board.setContentsMargins(12, 0, 4, 12)
        self.setCentralWidget(frame("", board))
        dock = Dock("curtain", "Behind the curtain", Curtain(game))
        self.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, dock)
        self.resizeDocks([dock], [410], Qt.Orientation.Horizontal)

        key = QKeySequence.StandardKey
        menu = self.menuBar().addMenu("&Game")
        menu.addAction("&New game", key.New, game.new_game)
        menu.addAction("&Undo", key.Undo, game.undo)
        menu.addAction("&Quit", QKeySequence("Ctrl+Q"), self.close)
        self.menuBar().addMenu("&Words").addAction("&Open…", key.Open, self._open)
        self.menuBar().addMenu("&View").addAction(dock.toggleViewAction())
        menu = self.menuBar().addMenu("&Help")
        menu.addAction("&How to play", key.HelpContents, lambda: help.how_to_play(self).show())
        menu.addAction("&About", lambda: help.about(self).show())

        typist = Typist(self)
        typist.listen(page.word)
        typist.typed.connect(game.guess)
        typist.entered.connect(lambda: game.state.outcome and game.new_game())
        self._keyboard.pressed.connect(game.guess)
        lists.failed.connect(notice.warn)
        game.changed.connect(self._show_state)
        page.setFocus()

    def _open(self) -> None:
        if path := QFileDialog.getOpenFileName(self, "Open a word list")[0]:
            self._lists.open(Path(path), self._game.use)

    def _show_state(self, state: GameState) -> None:
        self.setWindowTitle(f"{state.outcome} — {NAME}" if state.outcome else NAME)
        self._list.offer(self._lists.names(), state.list_id)
        self._keyboard.show_keys(state.words.keys, state.hits)
        self._undo.setEnabled(state.can_undo)
        self._footnote.setText(state.footnote)
