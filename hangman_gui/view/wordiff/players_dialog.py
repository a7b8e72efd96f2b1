"""Who plays Wordiff, against what clock, from which word, and with which extra words."""

import re
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.model.wordiff.computers import Level
from hangman_gui.model.wordiff.game import MOST_PLAYERS, PLAYER, YOU, Match, check_players
from hangman_gui.model.wordiff.rules import own_start
from hangman_gui.model.words.entries import LONGEST
from hangman_gui.model.words.spelling import one_line
from hangman_gui.text.wordiff import level_name, seat_name
from hangman_gui.translation import tr, trn
from hangman_gui.view.dialogs.dialog import FormDialog, labelled
from hangman_gui.view.widgets.factories import named, text
from hangman_gui.view.widgets.figures import turn_limits
from hangman_gui.view.widgets.picker import Picker

NOBODY = "nobody"


class Seat:
    """A name, and a picker of who sits there: NOBODY, None for a person, or a computer's level."""

    def __init__(self, number: int, changed: Callable[[], None]) -> None:
        self._number, self._changed = number, changed
        self._stored = self._shown = ""
        self.field = QLineEdit(maxLength=24, placeholderText=tr("Name"))
        self.field.setAccessibleName(tr("Player {number}'s name", number=number))
        computers = {level: tr("{level} computer", level=level_name(level)) for level in Level}
        kinds = {NOBODY: tr("Empty seat"), None: tr("Person")} | computers
        self.kind = Picker(tr("Player {number}", number=number), self._rename, kinds)
        self.field.textEdited.connect(self._seat_a_person)

    @property
    def name(self) -> str:
        """The name to store. One that the program gave is shown translated."""
        return self._stored if self.field.text() == self._shown else one_line(self.field.text())

    def fill(self, name: str, level: Level | None) -> None:
        self._stored, self._shown = name, seat_name(name, level)
        self.field.setText(self._shown)
        self.kind.select(level)

    def _rename(self, kind: Level | str | None) -> None:
        """A name that the user has not chosen follows the kind of player."""
        is_default = self.name.rstrip(" 0123456789") in ("", YOU, PLAYER, *(level.title() for level in Level))
        if kind == NOBODY:
            self.field.clear()
        elif is_default and isinstance(kind, Level):
            self.fill(kind.title() if self._number == 2 else f"{kind.title()} {self._number}", kind)
        elif is_default:
            self.fill(f"{PLAYER} {self._number}", None)
        self._changed()

    def _seat_a_person(self) -> None:
        self.kind.select(None)
        self._changed()


class PlayersDialog(FormDialog):
    def __init__(self, parent: QWidget, game: GameController) -> None:
        super().__init__(parent, tr("Players"), tr("Start the match"), self._check_setup)
        self._game, self._before = game, game.state.choices.match or Match()
        self._seats = [Seat(number, self._show_changes) for number in range(1, MOST_PLAYERS + 1)]
        grid = QGridLayout()
        for place, seat in enumerate(self._seats):
            grid.addWidget(seat.field, place // 2, place % 2 * 2)
            grid.addWidget(seat.kind, place // 2, place % 2 * 2 + 1)
        for number in range(grid.columnCount()):
            grid.setColumnStretch(number, 3 if number % 2 else 2)
        for seat, (name, level) in zip(self._seats, self._before.seats.items(), strict=False):
            seat.fill(name, level)
        self._clock = Picker(tr("Clock"), lambda limits: self._show_changes(), _clocks())
        self._clock.select((self._before.time_limit, self._before.turn_limit))
        self._start = named(QLineEdit(maxLength=LONGEST, placeholderText=tr("Any word")), tr("First word"))
        self._start.textChanged.connect(self._show_changes)
        accepted = " ".join(game.accepted_words())
        self._accepted = named(QLineEdit(accepted), tr("Words accepted for good"))
        self._note = text(" ", "muted", wrap=True)
        self.fill(grid, labelled(self._clock, self._start, self._accepted), self._note)
        self.fit(48)
        self.accepted.connect(self._start_match)
        self._show_changes()

    def _match(self) -> Match:
        taken = [seat for seat in self._seats if seat.kind.value != NOBODY]
        names = check_players(seat.name for seat in taken)
        time_limit, turn_limit = self._clock.value if self._clock.isEnabled() else (None, None)
        seats = {name: seat.kind.value for name, seat in zip(names, taken, strict=True)}
        return Match(seats, self._before.forgiving, time_limit, turn_limit=turn_limit)

    def _check_setup(self) -> None:
        self._match()
        if self._start.text().strip():
            own_start(self._game.words, self._start.text())

    def _show_changes(self) -> None:
        self._clock.setEnabled(not any(isinstance(seat.kind.value, Level) for seat in self._seats))
        time_limit, turn_limit = self._clock.value
        if not self._clock.isEnabled():
            self._note.setText(tr("Timed play is for games between people."))
        elif time_limit:
            self._note.setText(tr("When time is up, the longest average turn loses."))
        else:
            self._note.setText(tr("When time is up, the turn passes.") if turn_limit else " ")
        self.confirm.setEnabled(not self.show_problem())

    def _start_match(self) -> None:
        words = self._game.words
        accepted = re.split(r"[\s,;]+", words.listed(self._accepted.text()))
        self._game.keep_accepted_words(filter(None, accepted))
        self._game.choose(
            replace(self._game.state.choices, match=self._match(), start=self._start.text().strip())
        )


def _clocks() -> dict[tuple[int | None, int | None], str]:
    """Each choice is a limit for the game and a limit for a turn."""
    turns = {(None, limit): name for limit, name in turn_limits().items()}
    short = {(30, None): trn("{n} second for the game", "{n} seconds for the game", 30)}
    minutes = (1, 2, 3, 5, 10, 15, 30)
    long = {(n * 60, None): trn("{n} minute for the game", "{n} minutes for the game", n) for n in minutes}
    return {**turns, **short, **long}  # type: ignore[dict-item]
