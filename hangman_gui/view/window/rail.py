"""The rail at the window's side, with a button for each way to play."""

from enum import Enum
from typing import assert_never

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QSizePolicy

from hangman_gui.model.play.modes import Mode
from hangman_gui.model.play.modes.daily import DAILY
from hangman_gui.model.play.modes.free import Free
from hangman_gui.model.play.modes.ladder import Ladder
from hangman_gui.model.play.modes.match import MatchRound
from hangman_gui.model.play.modes.practice import Practice
from hangman_gui.model.play.modes.puzzle import Puzzle
from hangman_gui.model.play.modes.reverse import Reverse
from hangman_gui.model.play.modes.together import Together
from hangman_gui.translation import tr, trc
from hangman_gui.view.widgets.factories import STRETCH, action_button, column, frame, row
from hangman_gui.view.widgets.painting import icon
from hangman_gui.view.widgets.panel import Panel

NARROW = 900  # In a narrower window the rail keeps only its icons.


class Place(Enum):
    """Where the rail goes: its icon, its shortcut, and the modes that are played there."""

    HANGMAN = "hangman", "Ctrl+1", (Free, Reverse)
    TODAY = "today", "Ctrl+3", DAILY
    PUZZLES = "puzzles", "Ctrl+4", (Puzzle,)
    LADDERS = "ladders", "Ctrl+5", (Ladder,)
    WORDIFF = "wordiff", "Ctrl+2", (MatchRound,)
    TOGETHER = "together", "Ctrl+6", (Together,)
    PRACTICE = "practice", "Ctrl+7", (Practice,)
    STATISTICS = "statistics", "Ctrl+I", ()

    def __init__(self, icon: str, keys: str, modes: tuple[Mode, ...]) -> None:
        self.icon, self.keys, self.modes = icon, keys, modes

    @classmethod
    def of(cls, mode: Mode) -> "Place":
        return next(place for place in cls if mode in place.modes)

    @property
    def title(self) -> str:
        match self:
            case Place.HANGMAN:
                return trc("game", "Hangman")
            case Place.TODAY:
                return tr("Today")
            case Place.LADDERS:
                return tr("Ladders")
            case Place.WORDIFF:
                return trc("game", "Wordiff")
            case Place.PUZZLES | Place.TOGETHER | Place.PRACTICE:
                return self.modes[0].title()
            case Place.STATISTICS:
                return tr("Statistics")
            case _:
                assert_never(self)


class Rail(Panel):
    """Its actions are in the Game menu too."""

    chosen = Signal(object)  # A Place.

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Ways to play"))
        group = QActionGroup(self)
        self.places = {place: group.addAction(icon(place.icon), place.title) for place in Place}
        for place, action in self.places.items():
            action.setCheckable(True)
            action.setShortcut(place.keys)
            action.setAutoRepeat(False)
            action.triggered.connect(lambda _, place=place: self.chosen.emit(place))
        self._buttons = [action_button(action, "rail") for action in self.places.values()]
        for button in self._buttons:
            button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._today, self._dot = self._buttons[list(Place).index(Place.TODAY)], frame("dot")
        self._today.setLayout(row(STRETCH, column(self._dot, STRETCH), margin=4))
        self.setLayout(column(*self._buttons[:-1], STRETCH, self._buttons[-1], gap=2))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)

    def show_dot(self, unplayed: bool) -> None:
        self._dot.setVisible(unplayed)
        self._today.setAccessibleDescription(tr("Today has a game to play.") if unplayed else "")

    def fit(self) -> None:
        em, styles = self.fontInfo().pixelSize(), Qt.ToolButtonStyle
        has_room = self.window().width() >= NARROW and self.height() >= 4.3 * em * len(self._buttons)
        for button in self._buttons:
            button.setToolButtonStyle(
                styles.ToolButtonTextUnderIcon if has_room else styles.ToolButtonIconOnly
            )
