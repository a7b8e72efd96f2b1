"""Names the teams, and sets their clock."""

from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.model.hangman.teams import BONUS, FEWEST_TEAMS, MOST_TEAMS, Hider, Teams
from hangman_gui.model.play.modes.together import Together
from hangman_gui.model.words.spelling import one_line
from hangman_gui.translation import tr, trn
from hangman_gui.view.dialogs.dialog import FormDialog, Role
from hangman_gui.view.widgets.factories import STRETCH, named, row, text
from hangman_gui.view.widgets.figures import turn_limits
from hangman_gui.view.widgets.picker import Picker


class TeamsDialog(FormDialog):
    def __init__(self, parent: QWidget, game: GameController) -> None:
        super().__init__(parent, tr("Teams"), tr("Start the match"), self._teams)
        self._game = game
        before = None if (now := game.state.choices.teams).hider is Hider.FRIENDS else now
        titles = [tr("Team {number}", number=number + 1) for number in range(MOST_TEAMS)]
        self._names = [named(QLineEdit(maxLength=24, placeholderText=tr("Name")), title) for title in titles]
        for field, name in zip(self._names, before.names if before else titles[:FEWEST_TEAMS], strict=False):
            field.setText(name)
        self._clock = Picker(tr("Clock"), lambda limit: None, turn_limits())
        self._clock.select(before and before.turn_limit)
        setters = {False: tr("A person hides the word"), True: tr("The computer hides the word")}
        self._setter = Picker(tr("Who hides the word"), lambda setter: None, setters)
        self._setter.select(before.hider is Hider.COMPUTER if before else game.state.chosen is not Together)
        if before:
            self.add_alternative(tr("Play without teams"), lambda: self._start(Teams()), Role.ResetRole)
        rules = trn(
            "Each letter found is a point, and the team guesses again. A miss passes the turn. "
            "Finishing the word earns {n} point more.",
            "Each letter found is a point, and the team guesses again. A miss passes the turn. "
            "Finishing the word earns {n} points more.",
            BONUS,
        )
        self.fill(text(rules, wrap=True), row(*self._names), row(self._setter, self._clock, STRETCH))
        self.fit(36)
        self.accepted.connect(lambda: self._start(self._teams()))
        self._names[0].setFocus()
        self._names[0].selectAll()

    def _teams(self) -> Teams:
        names = (one_line(field.text()) for field in self._names)
        return Teams(
            tuple(filter(None, names)),
            self._clock.value,
            Hider.COMPUTER if self._setter.value else Hider.PERSON,
        )

    def _start(self, teams: Teams) -> None:
        choices = replace(self._game.state.choices, teams=teams)
        if self._game.state.chosen is Together:
            self._game.choose(choices)
        else:
            self._game.begin(Together, choices)
