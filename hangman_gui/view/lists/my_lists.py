"""The dialog of My lists: find, play, rename, duplicate, export and remove them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from hangman_gui.controller.lists import Lists
from hangman_gui.controller.tables.table import Column, Table
from hangman_gui.model.storage.lists import LONGEST_NAME, StoredList, natural_order
from hangman_gui.model.words.languages import language_name
from hangman_gui.model.words.source_file import Source
from hangman_gui.translation import number, tr
from hangman_gui.view.dialogs.dialog import Dialog, Role
from hangman_gui.view.dialogs.files import file_to_export, folder_to_export
from hangman_gui.view.lists.editor import ListEditor
from hangman_gui.view.tables.table import TableView
from hangman_gui.view.widgets.factories import STRETCH, button, column, named, row, text


class Summary(NamedTuple):
    list_id: str
    name: str
    size: int
    language: str


class MyListsDialog(Dialog):
    """`play` takes a list's id, `save` a changed list, and `adjust` a list's file and the list."""

    def __init__(
        self,
        parent: QWidget,
        lists: Lists,
        play: Callable[[str], None],
        save: Callable[[StoredList], None],
        adjust: Callable[[Source, StoredList], None],
    ) -> None:
        super().__init__(parent, tr("My lists"))
        self._lists, self._play, self._save, self._adjust = lists, play, save, adjust
        self._all: list[Summary] = []
        self._search = named(QLineEdit(placeholderText=tr("Search")), tr("Search"))
        table = Table[Summary](
            Column(tr("Name"), lambda row: row.name, lambda row: natural_order(row.name)),
            Column(tr("Words"), lambda row: number(row.size), lambda row: row.size),
            Column(tr("Language"), lambda row: row.language),
        )
        self._view = TableView(tr("My lists"), table, (5, 2, 3)).sortable(0)
        self._note = text(wrap=True)
        actions = {
            tr("Play"): self._choose,
            tr("Edit…"): lambda stored: ListEditor(self, lists.worker, stored, save).show(),
            tr("Rename…"): self._rename,
            tr("Duplicate"): lambda stored: self._select(lists.duplicate(stored)),
            tr("Export…"): lambda stored: self._export([stored], file_to_export(self, stored.name)),
            tr("Import settings…"): self._show_file,
            tr("Remove"): self._remove,
        }
        self._for_a_list = [button(name, partial(self._act, action)) for name, action in actions.items()]
        play_button, *_, self._settings, remove_button = self._for_a_list
        self._undo = button(tr("Undo"), self._undo_removal)
        self._export_all = self.add_button(tr("Export all…"), self._export_every_list, Role.ResetRole)
        tools = column(*self._for_a_list, self._undo, STRETCH, gap=4)
        self.fill((row((column(self._search, (self._view, 1), self._note), 1), tools, gap=12), 1))
        play_button.setDefault(True)
        QShortcut(QKeySequence.StandardKey.Undo, self, self._undo.click)
        QShortcut(QKeySequence.StandardKey.Delete, self, remove_button.click)
        self._view.doubleClicked.connect(play_button.click)
        self._view.selectionModel().currentChanged.connect(self._show_buttons)
        self._search.textChanged.connect(self._show_found)
        lists.changed.connect(self._show_lists)
        lists.exported.connect(self._tell)
        lists.reader.failed.connect(self._tell)
        self._show_lists()
        self._view.setFocus()

    @property
    def _list_id(self) -> str:
        at = self._view.currentIndex()
        return self._view.table.rows[at.row()].list_id if at.isValid() else ""

    def _every_list(self) -> list[StoredList]:
        return [stored for list_id in self._lists.names() if (stored := self._lists.stored(list_id))]

    def _show_lists(self) -> None:
        self._all = [
            Summary(list_id, name, words.count("\n") + 1, language_name(keying.language or ""))
            for words, name, keying, list_id in self._every_list()
        ]
        self._show_found()

    def _show_found(self) -> None:
        chosen, place, wanted = self._list_id, self._view.currentIndex().row(), self._search.text().casefold()
        self._view.placeholder = (
            tr("No list has that name.") if self._all else tr("Open a file, or type a new list.")
        )
        self._view.table.show_rows(
            [row for row in self._all if wanted in f"{row.name}\n{row.language}".casefold()]
        )
        self._select(chosen, place)

    def _select(self, list_id: str, otherwise: int = 0) -> None:
        ids = [row.list_id for row in self._view.table.rows]
        place = ids.index(list_id) if list_id in ids else max(0, min(otherwise, len(ids) - 1))
        self._view.setCurrentIndex(self._view.table.index(place, 0))
        self._show_buttons()

    def _show_buttons(self) -> None:
        source = self._lists.library.source_of(self._list_id)
        for each in self._for_a_list:
            each.setEnabled(bool(source if each is self._settings else self._list_id))
        self._undo.setEnabled(bool(self._lists.removed))
        self._export_all.setEnabled(bool(self._all))

    def _act(self, action: Callable[[StoredList], object]) -> None:
        if stored := self._lists.stored(self._list_id):
            action(stored)

    def _choose(self, stored: StoredList) -> None:
        self._play(stored.list_id)
        self.accept()

    def _rename(self, stored: StoredList) -> None:
        dialog = Dialog(self, tr("Rename"), tr("Rename"))
        name = named(QLineEdit(stored.name, maxLength=LONGEST_NAME), tr("Name of the list"))
        name.selectAll()
        dialog.fill(text(tr("Name of the list"), wrap=True), name)
        dialog.fit(24)
        dialog.accepted.connect(lambda: self._save(stored._replace(name=name.text().strip() or stored.name)))
        name.setFocus()
        dialog.show()

    def _show_file(self, stored: StoredList) -> None:
        if source := self._lists.library.source_of(stored.list_id):
            self.reject()
            self._adjust(source._replace(choices=source.choices._replace(keying=stored.keying)), stored)

    def _remove(self, stored: StoredList) -> None:
        source = self._lists.library.source_of(stored.list_id)
        news = [tr("Removed “{name}”. Undo brings it back until you quit.", name=stored.name)]
        if source and source.has_content:
            news.append(tr("The file that it came from stays."))
        self._lists.remove(stored.list_id)
        self._tell(" ".join(news))

    def _undo_removal(self) -> None:
        self._select(self._lists.undo_removal())
        self._tell("")

    def _export_every_list(self) -> None:
        self._export(self._every_list(), folder_to_export(self))

    def _export(self, lists: list[StoredList], path: Path | None) -> None:
        if path:
            self._lists.export(lists, path)

    def _tell(self, news: str) -> None:
        self._note.setText(news)
