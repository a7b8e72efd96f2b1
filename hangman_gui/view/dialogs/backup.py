"""Backing up, setting homework, and doing it; and the question before quitting unsaved."""

from collections.abc import Callable, Container, Iterable, Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from hangman_gui.controller.controllers import Controllers
from hangman_gui.model.storage.players import LONGEST_NAME, required_name
from hangman_gui.model.words.catalogue import find_bundled
from hangman_gui.translation import tr
from hangman_gui.view.dialogs.dialog import Dialog, FormDialog, Role, ask_for_name, hangman_file_to_save
from hangman_gui.view.widgets.factories import STRETCH, button, column, named, row, text

Tick = Qt.CheckState


class TickList(QListWidget):
    """Names under a heading, with a button for all or none. All are ticked at first, or the given rows."""

    def __init__(self, title: str, names: Iterable[str], ticked: Container[int] | None = None) -> None:
        super().__init__()
        named(self, title).setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(self.fontMetrics().height() * 8)
        for place, name in enumerate(names):
            state = Tick.Checked if ticked is None or place in ticked else Tick.Unchecked
            QListWidgetItem(name, self).setCheckState(state)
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
        ids = [players[place].id for place in who.ticked_rows()]
        chosen = [lists[place] for place in which.ticked_rows()]
        if path := hangman_file_to_save(window, tr("Back up"), f"Cheating Hangman {date.today()}"):
            controllers.backups.write(path, ids, chosen, then)

    players, lists = controllers.players.all(), controllers.lists.library.all()
    who = TickList(tr("Players"), (player.name for player in players))
    which = TickList(tr("My lists"), (each.full_name for each in lists))
    about = tr(
        "One file will hold the ticked players, with their games and practice, and the ticked lists. "
        "Open it on any computer to add them there."
    )
    both = row((who.with_heading, 1), (which.with_heading, 1), gap=14)
    FormDialog(window, tr("Back up"), tr("Back up…"), check).ask(34, write, text(about, wrap=True), (both, 1))


def set_homework(window: QWidget, controllers: Controllers, wanted: Sequence[str]) -> None:
    """Ask which lists to save as homework, and where. The wanted ones are ticked, bundled ones too."""

    def ticked() -> list[str]:
        if not (ids := [list(names)[place] for place in which.ticked_rows()]):
            raise ValueError(tr("Please tick a list."))
        return ids

    def write() -> None:
        ids, backups = ticked(), controllers.backups
        if path := hangman_file_to_save(window, tr("Homework"), backups.names_of(ids)):
            backups.write_homework(path, ids)

    names = {each.id: each.full_name for each in controllers.lists.library.all()}
    names |= {entry.id: entry.name for entry in map(find_bundled, wanted) if entry}
    which = TickList(tr("Lists"), names.values(), [n for n, each in enumerate(names) if each in wanted])
    about = tr(
        "One file will hold the ticked lists, and nothing else. A pupil opens it, practises, and chooses "
        "Game > Hand in. Drop the files that come back on this window."
    )
    dialog = FormDialog(window, tr("Homework"), tr("Save…"), ticked)
    dialog.ask(28, write, text(about, wrap=True), (which.with_heading, 1), focus=which)


def ask_whose_homework(window: QWidget, controllers: Controllers, list_ids: Sequence[str]) -> None:
    """The name is filled in only where one person has a name, since pupils share computers."""
    names = [player.given_name for player in controllers.players.all() if player.given_name]
    name, begin = names[0] if len(names) == 1 else "", partial(controllers.backups.begin_homework, list_ids)
    question = tr("Whose homework is this? Write your name as your teacher does.")
    ask_for_name(window, tr("Practise"), name, LONGEST_NAME, begin, required_name, question)


def ask_before_quitting(window: QWidget, controllers: Controllers, quit_now: Callable[[], object]) -> None:
    question = tr(
        "Some games or lists are not saved: the disk is full, read-only or busy. "
        "If you quit now, they are lost. You can back them up to another disk first."
    )
    dialog = Dialog(window, tr("Quit"), tr("Back up…"))
    dialog.add_alternative(tr("Quit without saving"), quit_now, Role.DestructiveRole)
    dialog.ask(28, lambda: back_up(window, controllers, quit_now), text(question, wrap=True))
