"""The dialog of My lists, and that of the lists that were removed or replaced."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.controller.lists import Lists
from hangman_gui.controller.tables.list_entries import Listed, MyListsTable
from hangman_gui.controller.tables.table import Column, Table
from hangman_gui.model.storage.lists import DAYS_KEPT, LONGEST_NAME, FormerList, MyList
from hangman_gui.model.storage.opened_file import FileToRead
from hangman_gui.translation import tr, trn
from hangman_gui.view.dialogs.dialog import Dialog, Role, ask_for_name, file_to_export, folder_to_export
from hangman_gui.view.lists.editor import edit_list
from hangman_gui.view.widgets.factories import STRETCH, button, column, named, row, text
from hangman_gui.view.widgets.table import TableView


class MyListsDialog(Dialog):
    """Rename, Export and Remove act on a whole group, if its row is the chosen one."""

    adjusted = Signal(object)  # A FileToRead.

    def __init__(self, parent: QWidget, game: GameController) -> None:
        super().__init__(parent, tr("My lists"))
        self._game, lists = game, game.lists
        self._lists, self._table = lists, MyListsTable(lists, self)
        self._search = named(QLineEdit(placeholderText=tr("Search")), tr("Search"))
        self._view = TableView(tr("My lists"), self._table, stretch=[0]).sortable(0)
        self._note = text(wrap=True)
        actions: dict[str, Callable[[], object]] = {
            tr("Play"): self._play,
            tr("Edit…"): lambda: edit_list(self, game, self._row.lists[0]),
            tr("Rename…"): self._rename,
            tr("Duplicate"): lambda: lists.duplicate(self._row.lists[0]),
            tr("Export…"): self._export,
            tr("Import settings…"): self._adjust,
            tr("Remove"): self._remove,
        }
        self._for_chosen = [button(name, action) for name, action in actions.items()]
        play, edit, _, duplicate, _, self._settings, remove = self._for_chosen
        self._for_one = play, edit, duplicate
        self._undo = button(tr("Undo"), lambda: lists.bring_back(lists.library.last_removed()))
        self._export_all = self.add_button(tr("Export all…"), self._export_every_list, Role.ResetRole)
        self.add_button(tr("Bring back…"), lambda: _FormerLists(self, lists).show(), Role.ResetRole)
        tools = column(*self._for_chosen, self._undo, STRETCH, gap=4)
        self.fill((row((column(self._search, (self._view, 1), self._note), 1), tools, gap=12), 1))
        play.setDefault(True)
        QShortcut(QKeySequence.StandardKey.Undo, self, self._undo.click)
        QShortcut(QKeySequence.StandardKey.Delete, self, remove.click)
        self._view.doubleClicked.connect(play.click)
        self._view.selectionModel().currentChanged.connect(self._show_buttons)
        self._search.textChanged.connect(self._show_found)
        lists.changed.connect(self._show_lists)
        lists.stored.connect(self._select)
        self.rejected.connect(game.leave_removed_list)
        for news in lists.told, lists.warned:
            news.connect(self._note.setText)
        self._show_lists()
        self._view.setFocus()

    @property
    def _row(self) -> Listed:
        place = self._view.currentIndex().row()
        return self._table.rows[place] if place >= 0 else Listed("", [])

    def _show_lists(self) -> None:
        chosen, place = self._row.lists, self._view.currentIndex().row()
        self._show_found()
        self._view.selectRow(min(place, len(self._table.rows) - 1))
        self._select(chosen)
        self._table.count()
        self._undo.setEnabled(bool(self._lists.library.last_removed()))
        self._export_all.setEnabled(bool(self._lists.library.all()))

    def _show_found(self) -> None:
        self._table.search(self._search.text())
        has_lists = bool(self._lists.library.all())
        self._view.placeholder = (
            tr("No list has that name.") if has_lists else tr("Open a file, or type a new list.")
        )
        self._view.selectRow(next((n for n, each in enumerate(self._table.rows) if not each.is_group), 0))
        self._note.clear()
        self._show_buttons()

    def _select(self, lists: list[MyList]) -> None:
        for place, listed in enumerate(self._table.rows):
            if listed.ids == {each.id for each in lists}:
                self._view.selectRow(place)

    def _show_buttons(self) -> None:
        chosen = self._row.lists
        for each in self._for_chosen:
            each.setEnabled(bool(chosen) and not (self._row.is_group and each in self._for_one))
        self._settings.setEnabled(bool(chosen and chosen[0].source))

    def _play(self) -> None:
        list_id = self._row.lists[0].id
        self.accept()
        self._game.play_my_list(list_id)

    def _rename(self) -> None:
        def rename(typed: str) -> None:
            if is_group:
                self._lists.rename_group(old, typed.strip() or old)
            else:
                self._game.save_list(mine._replace(name=typed.strip() or old))

        mine, is_group = self._row.lists[0], self._row.is_group
        old = mine.group if is_group else mine.name
        ask_for_name(self, tr("Rename"), old, LONGEST_NAME, rename)

    def _adjust(self) -> None:
        if source := (mine := self._row.lists[0]).source:
            self.reject()
            self.adjusted.emit(FileToRead.of(mine, source))

    def _remove(self) -> None:
        name, chosen, _ = self._row
        self._lists.remove([each.id for each in chosen])
        news = trn(
            "Removed “{name}”. It can be brought back for {n} day.",
            "Removed “{name}”. It can be brought back for {n} days.",
            DAYS_KEPT,
            name=name,
        )
        has_file = chosen[0].source and FileToRead(chosen[0].source.file).has_content
        self._note.setText(f"{news} {tr('The file that it came from stays.')}" if has_file else news)

    def _export(self) -> None:
        name, lists, is_group = self._row
        self._export_to(folder_to_export(self) if is_group else file_to_export(self, name), lists)

    def _export_every_list(self) -> None:
        self._export_to(folder_to_export(self), self._lists.library.all())

    def _export_to(self, path: Path | None, lists: list[MyList]) -> None:
        if path:
            self._lists.export(lists, path)


class _FormerLists(Dialog):
    def __init__(self, parent: QWidget, lists: Lists) -> None:
        super().__init__(parent, tr("Removed and replaced lists"), tr("Bring back"))
        table = Table[FormerList](
            Column(tr("Name"), lambda former: former.was.full_name),
            Column(
                tr("What happened"), lambda former: tr("replaced") if former.is_replaced else tr("removed")
            ),
            Column(tr("When"), _when),
        )
        table.show_rows(lists.library.former())
        view = TableView(self.windowTitle(), table, stretch=[0, 1, 2])
        view.placeholder = tr("There is nothing to bring back.")
        view.setSelectionMode(TableView.SelectionMode.ExtendedSelection)
        view.selectRow(0)
        about = trn(
            "Each is kept for {n} day. An earlier version changes places with the present one.",
            "Each is kept for {n} days. An earlier version changes places with the present one.",
            DAYS_KEPT,
        )
        self.fill(text(about, "muted", wrap=True), (view, 1))
        self.confirm.setEnabled(bool(table.rows))
        view.doubleClicked.connect(self.accept)
        self.accepted.connect(
            lambda: lists.bring_back([table.rows[at.row()] for at in view.selectionModel().selectedRows()])
        )
        view.setFocus()


def _when(former: FormerList) -> str:
    return QLocale().toString(
        QDateTime.fromMSecsSinceEpoch(former.when // 10**6), QLocale.FormatType.ShortFormat
    )
