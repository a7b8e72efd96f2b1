"""The dialog of My lists, and that of the lists that were removed or replaced."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QSortFilterProxyModel, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTreeView, QWidget

from hangman_gui.controller.lists import Lists
from hangman_gui.controller.tables.list_entries import ORDER, MyListsTree
from hangman_gui.controller.tables.table import Column, Table
from hangman_gui.model.storage.lists import DAYS_KEPT, LONGEST_NAME, FormerList, MyList
from hangman_gui.model.storage.opened_file import FileToRead
from hangman_gui.translation import tr, trn
from hangman_gui.view.dialogs.dialog import Dialog, Role
from hangman_gui.view.dialogs.files import file_to_export, folder_to_export
from hangman_gui.view.lists.editor import ListEditor
from hangman_gui.view.widgets.factories import STRETCH, button, column, named, row, text
from hangman_gui.view.widgets.table import TableView


class MyListsDialog(Dialog):
    """Rename, Export and Remove act on a whole group, if its row is the chosen one."""

    played = Signal(str)  # A list's id.
    edited = Signal(object)  # A MyList, to be saved.
    adjusted = Signal(object)  # A FileToRead.

    def __init__(self, parent: QWidget, lists: Lists) -> None:
        super().__init__(parent, tr("My lists"))
        self._lists, self._tree = lists, MyListsTree(lists, self)
        self._found = QSortFilterProxyModel(
            self, recursiveFilteringEnabled=True, autoAcceptChildRows=True, filterKeyColumn=-1, sortRole=ORDER
        )
        self._found.setFilterCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self._found.setSourceModel(self._tree)
        self._search = named(QLineEdit(placeholderText=tr("Search")), tr("Search"))
        self._view = self._make_view()
        self._note = text(wrap=True)
        actions: dict[str, Callable[[], object]] = {
            tr("Play"): self._play,
            tr("Edit…"): lambda: lists.start(lists.with_text(self._chosen[0]), self._edit, self),
            tr("Rename…"): self._rename,
            tr("Duplicate"): lambda: lists.start(
                lists.put([self._chosen[0]._replace(id="")]), self._select, self
            ),
            tr("Export…"): self._export,
            tr("Import settings…"): self._adjust,
            tr("Remove"): self._remove,
        }
        self._for_chosen = [button(name, action) for name, action in actions.items()]
        play, edit, _, duplicate, _, self._settings, remove = self._for_chosen
        self._for_one = play, edit, duplicate
        self._undo = button(tr("Undo"), lambda: self._bring_back(lists.library.last_removed()))
        self._export_all = self.add_button(tr("Export all…"), self._export_every_list, Role.ResetRole)
        self.add_button(
            tr("Bring back…"), lambda: _FormerLists(self, lists, self._bring_back).show(), Role.ResetRole
        )
        tools = column(*self._for_chosen, self._undo, STRETCH, gap=4)
        self.fill((row((column(self._search, (self._view, 1), self._note), 1), tools, gap=12), 1))
        play.setDefault(True)
        QShortcut(QKeySequence.StandardKey.Undo, self, self._undo.click)
        QShortcut(QKeySequence.StandardKey.Delete, self, remove.click)
        self._view.doubleClicked.connect(play.click)
        self._view.selectionModel().currentChanged.connect(self._show_buttons)
        self._search.textChanged.connect(self._show_found)
        lists.changed.connect(self._show_lists)
        for news in lists.told, lists.warned:
            news.connect(self._note.setText)
        self.finished.connect(self._tree.close)
        self._show_lists()
        self._view.setFocus()

    def _make_view(self) -> QTreeView:
        view = named(QTreeView(sortingEnabled=True, allColumnsShowFocus=True), tr("My lists"))
        view.setEditTriggers(QTreeView.EditTrigger.NoEditTriggers)
        view.setModel(self._found)
        view.sortByColumn(0, Qt.SortOrder.AscendingOrder)
        view.header().setStretchLastSection(False)
        view.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        view.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        return view

    @property
    def _chosen(self) -> list[MyList]:
        return self._tree.lists_at(self._found.mapToSource(self._view.currentIndex()))

    @property
    def _is_group(self) -> bool:
        return self._found.hasChildren(self._view.currentIndex().siblingAtColumn(0)) and bool(self._chosen)

    def _show_lists(self) -> None:
        chosen, below = self._chosen, self._view.indexBelow(self._view.currentIndex())
        neighbour = self._tree.lists_at(self._found.mapToSource(below))
        self._tree.fill()
        self._show_found()
        self._select(neighbour)
        self._select(chosen)
        self._undo.setEnabled(bool(self._lists.library.last_removed()))
        self._export_all.setEnabled(bool(self._tree.rowCount()))

    def _show_found(self) -> None:
        self._found.setFilterFixedString(self._search.text())
        self._view.expandAll()
        first = self._found.index(0, 0)
        self._view.setCurrentIndex(
            self._found.index(0, 0, first) if self._found.hasChildren(first) else first
        )
        self._show_buttons()
        empty = (
            tr("No list has that name.") if self._tree.rowCount() else tr("Open a file, or type a new list.")
        )
        self._note.setText("" if first.isValid() else empty)

    def _select(self, lists: list[MyList]) -> None:
        if (index := self._found.mapFromSource(self._tree.index_of([each.id for each in lists]))).isValid():
            self._view.setCurrentIndex(index)

    def _show_buttons(self) -> None:
        chosen = self._chosen
        for each in self._for_chosen:
            each.setEnabled(bool(chosen) and not (self._is_group and each in self._for_one))
        self._settings.setEnabled(bool(chosen and chosen[0].source))

    def _play(self) -> None:
        self.played.emit(self._chosen[0].id)
        self.accept()

    def _edit(self, mine: MyList) -> None:
        ListEditor(self, self._lists, mine, self.edited.emit).show()

    def _rename(self) -> None:
        def rename() -> None:
            if is_group:
                self._lists.start(self._lists.rename_group(old, name.text().strip() or old))
            else:
                self.edited.emit(mine._replace(name=name.text().strip() or old))

        mine, is_group, dialog = self._chosen[0], self._is_group, Dialog(self, tr("Rename"), tr("Rename"))
        old = mine.group if is_group else mine.name
        name = named(QLineEdit(old, maxLength=LONGEST_NAME), tr("Name"))
        name.selectAll()
        dialog.fill(text(tr("Name"), wrap=True), name)
        dialog.fit(24)
        dialog.accepted.connect(rename)
        name.setFocus()
        dialog.show()

    def _adjust(self) -> None:
        if source := (mine := self._chosen[0]).source:
            self.reject()
            self.adjusted.emit(FileToRead.of(mine, source))

    def _remove(self) -> None:
        chosen = self._chosen
        name = chosen[0].group if self._is_group else chosen[0].name
        self._lists.remove([each.id for each in chosen])
        news = trn(
            "Removed “{name}”. It can be brought back for {n} day.",
            "Removed “{name}”. It can be brought back for {n} days.",
            DAYS_KEPT,
            name=name,
        )
        has_file = chosen[0].source and FileToRead(chosen[0].source.file).has_content
        self._note.setText(f"{news} {tr('The file that it came from stays.')}" if has_file else news)

    def _bring_back(self, former: list[FormerList]) -> None:
        self._lists.start(self._lists.bring_back(former), self._select, self)

    def _export(self) -> None:
        chosen = self._chosen
        self._export_to(
            folder_to_export(self) if self._is_group else file_to_export(self, chosen[0].name), chosen
        )

    def _export_every_list(self) -> None:
        self._export_to(folder_to_export(self), self._lists.library.all())

    def _export_to(self, path: Path | None, lists: list[MyList]) -> None:
        if path:
            self._lists.start(self._lists.export(lists, path))


class _FormerLists(Dialog):
    def __init__(self, parent: QWidget, lists: Lists, bring_back: Callable[[list[FormerList]], None]) -> None:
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
            lambda: bring_back([table.rows[at.row()] for at in view.selectionModel().selectedRows()])
        )
        view.setFocus()


def _when(former: FormerList) -> str:
    return QLocale().toString(
        QDateTime.fromMSecsSinceEpoch(former.when // 10**6), QLocale.FormatType.ShortFormat
    )
