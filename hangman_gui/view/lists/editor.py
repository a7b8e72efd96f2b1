"""Typing a new list, or editing one of My lists: a grid of words and clues that takes a paste."""

from collections.abc import Callable

from PySide6.QtCore import QItemSelectionRange, QModelIndex, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemDelegate, QLineEdit, QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.list_entries import WORD, EditableWords, fault_in
from hangman_gui.model.storage.lists import LONGEST_NAME, MyList
from hangman_gui.translation import tr
from hangman_gui.view.dialogs.dialog import Dialog, confirm
from hangman_gui.view.lists.picker import LanguagePicker
from hangman_gui.view.widgets.factories import button, named, row, set_text, text
from hangman_gui.view.widgets.table import TableView


class WordGrid(TableView[str]):
    """Typing or Enter edits a cell, Delete removes what is selected, and a paste goes to `paste`."""

    def __init__(self, words: EditableWords, paste: Callable[[], object]) -> None:
        super().__init__(tr("Words and clues"), words, stretch=[0, 1, 2])
        self._words, self._paste = words, paste
        self.marks_are_good = False
        self.setShowGrid(True)
        self.setSelectionBehavior(TableView.SelectionBehavior.SelectItems)
        self.setSelectionMode(TableView.SelectionMode.ExtendedSelection)
        self.itemDelegate().closeEditor.connect(self._step_down)

    def go_to(self, row: int) -> None:
        self.setCurrentIndex(self._words.index(min(row, self._words.rowCount() - 1), 0))
        self.setFocus()

    def finish_typing(self) -> None:
        """A cell that is still being typed in counts too."""
        at = self.currentIndex()
        self.setCurrentIndex(QModelIndex())
        self.setCurrentIndex(at)

    def remove_rows(self) -> None:
        if self.state() == TableView.State.EditingState:
            self.finish_typing()
        spans = self.selectionModel().selection().toList()
        if rows := [range(span.top(), span.bottom() + 1) for span in spans]:
            self._words.remove(rows)
            self.go_to(min(span.start for span in rows))

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        at, is_editing = self.currentIndex(), self.state() == TableView.State.EditingState
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and not is_editing:
            if at.column() > WORD and self.selectionModel().selection().toList() == [QItemSelectionRange(at)]:
                self._words.setData(at, "")
            else:
                self.remove_rows()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not is_editing and at.isValid():
            self.edit(at)
        else:
            super().keyPressEvent(event)

    def _step_down(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """After Enter, what is typed next must not write over the same cell. A new row begins at its word."""
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache:
            at, last = self.currentIndex(), self._words.rowCount() - 1
            below = at.siblingAtRow(at.row() + 1)
            self.setCurrentIndex(below if at.row() + 1 < last else self._words.index(last, WORD))


class ListEditor(Dialog):
    """Edits a list whose body is its text."""

    def __init__(self, parent: QWidget, game: GameController, mine: MyList) -> None:
        super().__init__(parent, tr("Edit list") if mine.id else tr("New list"), tr("Save"))
        self._game, self._mine = game, mine
        self._name = named(QLineEdit(mine.name, maxLength=LONGEST_NAME), tr("Name of the list"))
        self._name.setPlaceholderText(tr("Name of the list"))
        self._language = LanguagePicker(lambda code: None)
        self._language.show_language(mine.keying.language)
        self._words = EditableWords(mine.text(), game.lists, self)
        self._grid = WordGrid(self._words, self._paste_clipboard)
        self._note = text(
            tr("Type a word and press Enter, or paste a list. Tab goes to the clue."), "muted", wrap=True
        )
        tools = button(tr("Paste"), self._paste_clipboard), button(tr("Remove"), self._grid.remove_rows)
        self.fill(row((self._name, 1), self._language), (self._grid, 1), row(*tools, (self._note, 1)))
        self._words.pasted_in_cell.connect(self._paste, Qt.ConnectionType.QueuedConnection)
        self._words.inserted.connect(self._show_inserted)
        self._words.refused.connect(self._warn)
        self._grid.go_to(len(self._words.rows) - 1)  # The empty row, so that typing replaces no word.

    @property
    def _with_settings(self) -> MyList:
        keying = self._mine.keying._replace(language=self._language.value or None)
        return self._mine._replace(name=self._name.text(), keying=keying)

    def _paste_clipboard(self) -> None:
        self._grid.finish_typing()
        self._paste(QGuiApplication.clipboard().text())

    def _paste(self, pasted: str) -> None:
        self._words.paste(self._grid.currentIndex(), pasted)

    def _show_inserted(self, next_row: int, news: str) -> None:
        self._grid.go_to(next_row)
        set_text(self._note, news, "")

    def _warn(self, trouble: str) -> None:
        set_text(self._note, trouble, "trouble")

    @override
    def accept(self) -> None:
        self._grid.finish_typing()
        if (faulty := self._words.first_fault()) is not None:
            self._grid.go_to(faulty)
            self._warn(fault_in(self._words.rows[faulty]))
        elif words := self._words.text:
            super().accept()
            self._game.save_list(self._with_settings._replace(body=words))
        else:
            self._grid.go_to(0)
            self._warn(tr("There are no words."))

    @override
    def reject(self) -> None:
        self._grid.finish_typing()
        if self._words.is_changed or self._with_settings != self._mine:
            confirm(self, tr("Throw away your changes?"), tr("Throw away"), lambda: self.done(0))
        else:
            super().reject()


def edit_list(parent: QWidget, game: GameController, mine: MyList) -> None:
    """Open the editor once the list has been read, unless `parent` has closed by then."""
    game.lists.fetch_text(mine, lambda whole: ListEditor(parent, game, whole).show(), parent)
