"""Choose who is playing, and add, rename or remove players."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from hangman_gui.controller.players import PlayersController
from hangman_gui.controller.tables.table import Column, Table
from hangman_gui.model.storage.players import LONGEST_NAME, Player, names_in
from hangman_gui.translation import tr
from hangman_gui.view.dialogs.dialog import Dialog, FormDialog, confirm
from hangman_gui.view.widgets.factories import STRETCH, button, column, named, row, text
from hangman_gui.view.widgets.table import TableView


class PlayersDialog(Dialog):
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
        self.fill(about, (row((self._view, 1), buttons), 1))
        self.fit(26)
        self.accepted.connect(lambda: players.choose(self._chosen))
        players.changed.connect(self._show)
        self._show(players.current)

    @property
    def _chosen(self) -> Player:
        return self._table.rows[self._view.currentIndex().row()]

    def _show(self, chosen: Player) -> None:
        self._table.show_rows(self._players.all())
        self._view.selectRow([player.id for player in self._table.rows].index(chosen.id))
        self._view.setFocus()

    def _ask_for_name(self, verb: str, player: Player | None) -> None:
        """Rename a player or, with None, add one."""
        players = self._players
        ask_for_name(
            self,
            verb,
            player.name if player else "",
            lambda name: players.checked_name(name, player),
            lambda name: players.save(name, player),
        )

    def _ask_to_remove(self) -> None:
        player = self._chosen
        question = tr(
            "Remove {name}, with all their games and practice? This can't be undone.", name=player.name
        )
        confirm(self, question, tr("Remove"), lambda: self._players.remove(player))


def ask_for_name(
    parent: QWidget,
    verb: str,
    name: str,
    check: Callable[[str], object],
    take: Callable[[str], object],
    question: str = "",
) -> None:
    field = named(QLineEdit(name, maxLength=LONGEST_NAME), tr("Name"))
    field.selectAll()
    dialog = FormDialog(parent, verb, verb, lambda: check(field.text()))
    dialog.fill(text(question or tr("Name"), wrap=True), field)
    dialog.fit(24)
    dialog.accepted.connect(lambda: take(field.text()))
    field.setFocus()
    dialog.show()


def ask_for_class(parent: QWidget, players: PlayersController) -> None:
    names = named(QPlainTextEdit(tabChangesFocus=True), tr("Names"))
    names.setMinimumHeight(names.fontMetrics().height() * 10)
    dialog = FormDialog(parent, tr("Add a class"), tr("Add"), lambda: names_in(names.toPlainText()))
    dialog.fill(text(tr("Paste or type the pupils' names, one on each line."), wrap=True), (names, 1))
    dialog.fit(24)
    dialog.accepted.connect(lambda: players.add_class(names.toPlainText()))
    names.setFocus()
    dialog.show()
