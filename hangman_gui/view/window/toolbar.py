"""The bar of choices above the game: the game, its mode, the list, and the mode's own."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QTabBar, QToolBar

from hangman_gui.controller.lists import Lists
from hangman_gui.model.play.modes import MODES
from hangman_gui.text.modes import game_name
from hangman_gui.translation import tr
from hangman_gui.view.lists.picker import ListPicker
from hangman_gui.view.page import Page
from hangman_gui.view.widgets.factories import STRETCH, frame, named, row
from hangman_gui.view.widgets.picker import Picker

GAMES = list(MODES)


class Bar(QToolBar):
    """A tool bar runs above the dock too, so its pickers fit the narrowest window."""

    page_chosen = Signal(str)
    mode_chosen = Signal(object)
    list_chosen = Signal(str)

    def __init__(self, lists: Lists) -> None:
        super().__init__(movable=False)
        self.setObjectName("bar")
        self.toggleViewAction().setVisible(False)
        self._tabs = named(QTabBar(drawBase=False, usesScrollButtons=False, expanding=False), tr("Game"))
        self._tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for game in GAMES:
            self._tabs.addTab(game_name(game))
        self._tabs.currentChanged.connect(lambda index: self.page_chosen.emit(GAMES[index]))
        self._mode = Picker(tr("Way to play"), self.mode_chosen.emit)
        self._mode_names = {game: {mode: mode.title() for mode in MODES[game].values()} for game in GAMES}
        self._list = ListPicker(lists, self.list_chosen.emit)
        self._row = row(frame("track", row(self._tabs, margin=2)), self._mode, STRETCH, self._list, gap=6)
        self._row.setContentsMargins(12, 0, 12, 0)
        self._pages: list[Page] = []
        whole = frame("bar", self._row)
        whole.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.addWidget(whole)

    def show_page(self, page: Page) -> None:
        game, state = page.game.name, page.game.state
        if page not in self._pages:
            self._pages.append(page)
            self._row.addWidget(page.pickers)
        for other in self._pages:
            other.pickers.setVisible(other is page)
        with QSignalBlocker(self._tabs):
            self._tabs.setCurrentIndex(GAMES.index(game))
        self._mode.offer(self._mode_names[game], state.chosen)
        self._list.show_list(state.words)
