"""Choose who is playing, and add, rename or remove players."""

from functools import partial

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from hangman_gui.controller.players import PlayersController
from hangman_gui.controller.tables.table import Column, Table
from hangman_gui.model.storage.players import LONGEST_NAME, Player, names_in
from hangman_gui.translation import tr
from hangman_gui.view.dialogs.dialog import Dialog, FormDialog, ask_for_name, confirm
from hangman_gui.view.widgets.factories import STRETCH, button, column, named, row, text
from hangman_gui.view.widgets.table import TableView


class PlayersDialog(Dialog):
    """It opens as it is made."""

    def __init__(self, parent: QWidget, players: PlayersController) -> None:
        super().__init__(parent, tr("Players"), tr("Play"))
        self._players = players
        self._table: Table[Player] = Table(
            Column(tr("Name"), lambda player: player.name),
            mark=lambda player: tr("Playing now") if player.id == players.current.id else "",
        )
        self._view = TableView(tr("Players"), self._table)
        self._view.horizontalHeader().hide()
        self._view.activated.connect(self.accept)
        self._view.setMinimumHeight(self.fontMetrics().height() * 10)
        add = button(tr("Add…"), lambda: self._ask_for_name(tr("Add"), None))
        rename = button(tr("Rename…"), lambda: self._ask_for_name(tr("Rename"), self._chosen))
        paste = button(tr("Add a class…"), lambda: ask_for_class(self, players))
        buttons = column(add, paste, rename, button(tr("Remove…"), self._ask_to_remove), STRETCH)
        about = text(tr("Who is playing? Each player has their own statistics and practice."), wrap=True)
        players.changed.connect(self._show)
        self._show(players.current)
        self.ask(
            26,
            lambda: players.choose(self._chosen),
            about,
            (row((self._view, 1), buttons), 1),
            focus=self._view,
        )

    @property
    def _chosen(self) -> Player:
        return self._table.rows[self._view.currentIndex().row()]

    def _show(self, chosen: Player) -> None:
        self._table.show_rows(self._players.all())
        self._view.selectRow([player.id for player in self._table.rows].index(chosen.id))
        self._view.setFocus()

    def _ask_for_name(self, verb: str, player: Player | None) -> None:
        """Rename a player or, with None, add one."""
        save, check = (
            partial(each, player=player) for each in (self._players.save, self._players.checked_name)
        )
        ask_for_name(self, verb, player.name if player else "", LONGEST_NAME, save, check)

    def _ask_to_remove(self) -> None:
        player = self._chosen
        question = tr(
            "Remove {name}, with all their games and practice? This can't be undone.", name=player.name
        )
        confirm(self, question, tr("Remove"), lambda: self._players.remove(player))


def ask_for_class(parent: QWidget, players: PlayersController) -> None:
    names = named(QPlainTextEdit(tabChangesFocus=True), tr("Names"))
    names.setMinimumHeight(names.fontMetrics().height() * 10)
    dialog = FormDialog(parent, tr("Add a class"), tr("Add"), lambda: names_in(names.toPlainText()))
    about = text(tr("Paste or type the pupils' names, one on each line."), wrap=True)
    dialog.ask(24, lambda: players.add_class(names.toPlainText()), about, (names, 1), focus=names)
