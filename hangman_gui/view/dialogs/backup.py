"""Choosing what to back up, and the question before quitting with something unsaved."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from hangman_gui.controller.controllers import Controllers
from hangman_gui.translation import tr
from hangman_gui.view.dialogs.dialog import Dialog, FormDialog, Role
from hangman_gui.view.dialogs.files import file_to_back_up
from hangman_gui.view.widgets.factories import STRETCH, button, column, named, row, text

Tick = Qt.CheckState


class TickList(QListWidget):
    """Names, all ticked at first, under a heading with a button for all or none."""

    def __init__(self, title: str, names: Iterable[str]) -> None:
        super().__init__()
        named(self, title)
        self.setMinimumHeight(self.fontMetrics().height() * 8)
        for name in names:
            QListWidgetItem(name, self).setCheckState(Tick.Checked)
        heading = row(text(title, "heading"), STRETCH, button(tr("All or none"), self._tick_all, "quiet"))
        self.with_heading = column(heading, (self, 1), gap=4)

    def ticked_rows(self) -> list[int]:
        return [place for place in range(self.count()) if self.item(place).checkState() is Tick.Checked]

    def _tick_all(self) -> None:
        state = Tick.Unchecked if len(self.ticked_rows()) == self.count() else Tick.Checked
        for place in range(self.count()):
            self.item(place).setCheckState(state)


def back_up(window: QWidget, controllers: Controllers, then: Callable[[], object] = lambda: None) -> None:
    """Ask what to back up and where. `then` is called once the file is written."""

    def check() -> None:
        if not (who.ticked_rows() or which.ticked_rows()):
            raise ValueError(tr("Please tick a player or a list."))

    def write() -> None:
        chosen = (
            [players[place].id for place in who.ticked_rows()],
            [lists[place] for place in which.ticked_rows()],
        )
        if path := file_to_back_up(window):
            controllers.backups.write(path, *chosen, then)

    players, lists = controllers.players.all(), controllers.lists.library.all()
    who = TickList(tr("Players"), (player.name for player in players))
    which = TickList(tr("My lists"), (each.full_name for each in lists))
    about = tr(
        "One file will hold the ticked players, with their games and practice, and the ticked lists. "
        "Open it on any computer to add them there."
    )
    dialog = FormDialog(window, tr("Back up"), tr("Back up…"), check)
    dialog.fill(text(about, wrap=True), (row((who.with_heading, 1), (which.with_heading, 1), gap=14), 1))
    dialog.fit(34)
    dialog.confirm.setFocus()
    dialog.accepted.connect(write)
    dialog.show()


def ask_before_quitting(window: QWidget, controllers: Controllers, quit_now: Callable[[], object]) -> None:
    question = tr(
        "Some games or lists are not saved: the disk is full, read-only or busy. "
        "If you quit now, they are lost. You can back them up to another disk first."
    )
    dialog = Dialog(window, tr("Quit"), tr("Back up…"))
    dialog.add_alternative(tr("Quit without saving"), quit_now, Role.DestructiveRole)
    dialog.fill(text(question, wrap=True))
    dialog.fit(28)
    dialog.accepted.connect(lambda: back_up(window, controllers, quit_now))
    dialog.show()
