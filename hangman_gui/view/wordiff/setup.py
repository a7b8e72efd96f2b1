"""The setups of a match and of a ladder, and the dialog in which a group takes its seats."""

import re
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.model.play.actions import SetForgiving
from hangman_gui.model.play.modes.ladder import LadderBoard
from hangman_gui.model.play.modes.match import MatchBoard
from hangman_gui.model.play.round import Choices
from hangman_gui.model.wordiff.computers import Level
from hangman_gui.model.wordiff.game import MOST_PLAYERS, PLAYER, YOU, Match, check_players
from hangman_gui.model.wordiff.graph import graph_of
from hangman_gui.model.wordiff.ladders import PARS, own_ends
from hangman_gui.model.wordiff.rules import own_start
from hangman_gui.model.words.entries import LONGEST
from hangman_gui.model.words.spelling import one_line
from hangman_gui.text.wordiff import level_name, seat_name
from hangman_gui.translation import tr, trn
from hangman_gui.view.dialogs.dialog import FormDialog, labelled
from hangman_gui.view.page import Setup
from hangman_gui.view.widgets import screen_reader
from hangman_gui.view.widgets.factories import STRETCH, button, check_box, named, row, text
from hangman_gui.view.widgets.figures import turn_limits
from hangman_gui.view.widgets.picker import Picker

NOBODY = "nobody"
Limits = tuple[float | None, float | None]  # The seconds for the game, and those for a turn.


class OwnWordsSetup(Setup):
    """A setup with fields for words of the player's own. Enter in one, or Start, deals a game from them."""

    def __init__(self, parent: QWidget, game: GameController, *names: str) -> None:
        super().__init__(parent, game)
        self.problem = text(role="trouble", wrap=True)
        self.fields = [named(QLineEdit(maxLength=LONGEST), name) for name in names]
        self.play = button(tr("Start"), self._deal, "primary")
        self.problem.hide()
        for field in self.fields:
            field.returnPressed.connect(self._deal)
            field.textChanged.connect(self.problem.hide)

    def choices_from(self, typed: list[str]) -> Choices:
        """Raises ValueError if no game can be dealt from these words."""
        raise NotImplementedError

    def _deal(self) -> None:
        try:
            choices = self.choices_from([field.text().strip() for field in self.fields])
        except ValueError as refusal:
            self.problem.setText(str(refusal))
            self.problem.show()
            screen_reader.announce(self, str(refusal))
        else:
            self.close()
            for field in self.fields:
                field.clear()
            self.game.choose(choices)


class LadderSetup(OwnWordsSetup):
    def __init__(self, parent: QWidget, game: GameController) -> None:
        super().__init__(parent, game, tr("First word"), tr("Goal"))
        pars = {par: trn("{n} step", "{n} steps", par) for par in PARS}
        self._level = Picker(
            tr("Length of the ladder"), lambda par: game.choose(replace(game.state.choices, level=par)), pars
        )
        own = text(tr("Own words"), "strong"), labelled(*self.fields), self.problem, row(STRETCH, self.play)
        self.fill(labelled(self._level), *own)

    def show_board(self, board: LadderBoard) -> None:
        self._level.select(self.game.state.choices.level)
        self.summary = trn("{n} step", "{n} steps", board.par)

    def choices_from(self, typed: list[str]) -> Choices:
        if not all(typed):
            raise ValueError(tr("Type a first word and a goal."))
        words = self.game.words
        ends = own_ends(words, graph_of(words, self.game.accepted_words()), typed)
        return replace(self.game.state.choices, ends=ends)


class MatchSetup(OwnWordsSetup):
    def __init__(self, parent: QWidget, game: GameController) -> None:
        super().__init__(parent, game, tr("First word"))
        self._match, self._window = Match(), parent.window
        self._forgiving = check_box(tr("Forgiving"))
        self._forgiving.setToolTip(tr("A wrong word is only refused. Without this tick, it loses the game."))
        self._forgiving.clicked.connect(lambda ticked: game.act(SetForgiving(ticked)))
        self._clock = Picker(tr("Clock"), self._choose_clock, _clocks())
        self._accepted = named(QLineEdit(), tr("Words accepted for good"))
        self._accepted.textEdited.connect(self._keep_accepted)
        self._alone = button(tr("Play the computer"), self._play_alone)
        self._note = text(role="muted", wrap=True)
        self.fields[0].setPlaceholderText(tr("Any word"))
        self.fill(
            row(button(tr("Players…"), self._ask_for_seats), self._alone, STRETCH, self._forgiving),
            labelled(self._clock),
            self._note,
            labelled(self._accepted, *self.fields),
            self.problem,
            row(STRETCH, self.play),
        )

    def show_board(self, board: MatchBoard) -> None:
        self._match = match = self.game.state.choices.match or board.match
        self._forgiving.setChecked(match.forgiving)
        self._alone.setVisible(not match.rival)
        self._clock.select((match.time_limit, match.turn_limit))
        self._clock.setEnabled(not any(match.seats.values()))
        if match.time_limit:
            self._note.setText(tr("When time is up, the longest average turn loses."))
        elif match.turn_limit:
            self._note.setText(tr("When time is up, the turn passes."))
        else:
            self._note.setText(tr("Timed play is for games between people."))
        who = trn("{n} player", "{n} players", len(match.seats))
        self.summary = f"{who} · {tr('Forgiving') if match.forgiving else tr('Strict')}"

    def watch(self, in_sight: bool) -> None:
        self._accepted.setText(" ".join(self.game.accepted_words()))

    def choices_from(self, typed: list[str]) -> Choices:
        return replace(self.game.state.choices, start=typed[0] and own_start(self.game.words, typed[0]))

    def _keep_accepted(self, typed: str) -> None:
        self.game.keep_accepted_words(re.findall(r"[^\s,;]+", self.game.words.listed(typed)))

    def _choose_clock(self, limits: Limits) -> None:
        choose_match(self.game, replace(self._match, time_limit=limits[0], turn_limit=limits[1]))

    def _play_alone(self) -> None:
        self.close()
        choose_match(self.game, self._match.against(Level.EASY))

    def _ask_for_seats(self) -> None:
        self.close()
        SeatsDialog(self._window(), self.game, self._match)


def choose_match(game: GameController, match: Match) -> None:
    game.choose(replace(game.state.choices, match=match))


def _clocks() -> dict[Limits, str]:
    clocks: dict[Limits, str] = {(None, n): name for n, name in turn_limits().items()}
    clocks[30, None] = trn("{n} second for the game", "{n} seconds for the game", 30)
    for minutes in 1, 2, 3, 5, 10, 15, 30:
        clocks[minutes * 60, None] = trn("{n} minute for the game", "{n} minutes for the game", minutes)
    return clocks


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

    @property
    def level(self) -> Level | None:
        return kind if isinstance(kind := self.kind.value, Level) else None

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


class SeatsDialog(FormDialog):
    """It opens as it is made."""

    def __init__(self, parent: QWidget, game: GameController, before: Match) -> None:
        super().__init__(parent, tr("Players"), tr("Start the match"), self._match)
        self._before = before
        self._seats = [Seat(number, self._show_changes) for number in range(1, MOST_PLAYERS + 1)]
        grid = QGridLayout()
        for place, seat in enumerate(self._seats):
            grid.addWidget(seat.field, place, 0)
            grid.addWidget(seat.kind, place, 1)
        for seat, (name, level) in zip(self._seats, before.seats.items(), strict=False):
            seat.fill(name, level)
        self.ask(26, lambda: choose_match(game, self._match()), grid, focus=self._seats[0].field)

    def _match(self) -> Match:
        taken = [seat for seat in self._seats if seat.kind.value != NOBODY]
        names = check_players(seat.name for seat in taken)
        return self._before.seating({name: seat.level for name, seat in zip(names, taken, strict=True)})

    def _show_changes(self) -> None:
        self.confirm.setEnabled(not self.show_problem())
