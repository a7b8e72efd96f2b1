"""Typing a new list, or editing one of My lists: a grid of words and clues that takes a paste."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemDelegate, QLineEdit, QWidget

from hangman_gui.controller.list_reader import Reader
from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.list_entries import EditableWords, fault_in
from hangman_gui.controller.worker.queue import Worker
from hangman_gui.model import WordList
from hangman_gui.model.storage.lists import LONGEST_NAME, StoredList
from hangman_gui.text.reading import loaded
from hangman_gui.translation import tr
from hangman_gui.view.dialogs.dialog import Dialog, confirm
from hangman_gui.view.lists.language_picker import LanguagePicker
from hangman_gui.view.tables.table import TableView
from hangman_gui.view.widgets.factories import button, named, row, set_role, text


class WordGrid(TableView):
    """Typing or Enter edits a cell, Delete removes what is selected, and a paste goes to `paste`."""

    def __init__(self, words: EditableWords, paste: Callable[[], object]) -> None:
        super().__init__(tr("Words and clues"), words, (2, 3))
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
        if rows := [row for span in spans for row in range(span.top(), span.bottom() + 1)]:
            self._words.remove(rows)
            self.go_to(min(rows))

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        at, is_editing = self.currentIndex(), self.state() == TableView.State.EditingState
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and not is_editing:
            if at.column() == 1 and len(self.selectionModel().selection().indexes()) == 1:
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
            self.setCurrentIndex(
                at.siblingAtRow(at.row() + 1) if at.row() + 1 < last else self._words.index(last, 0)
            )


class ListEditor(Dialog):
    def __init__(
        self, parent: QWidget, worker: Worker, stored: StoredList, saved: Callable[[StoredList], None]
    ) -> None:
        super().__init__(parent, tr("Edit list") if stored.list_id else tr("New list"), tr("Save"))
        self._stored, self._saved, self._reader = stored, saved, Reader(worker)
        self._name = named(QLineEdit(stored.name, maxLength=LONGEST_NAME), tr("Name of the list"))
        self._name.setPlaceholderText(tr("Name of the list"))
        self._language = LanguagePicker(lambda code: None)
        self._language.show_language(stored.keying.language)
        self._words = EditableWords(stored.text)
        self._grid = WordGrid(self._words, self._paste_clipboard)
        self._note = text(
            tr("Type a word and press Enter, or paste a list. Tab goes to the clue."), "muted", wrap=True
        )
        tools = button(tr("Paste"), self._paste_clipboard), button(tr("Remove"), self._grid.remove_rows)
        self.fill(row((self._name, 1), self._language), (self._grid, 1), row(*tools, (self._note, 1)))
        self._words.pasted.connect(self._paste, Qt.ConnectionType.QueuedConnection)
        self.finished.connect(self._reader.cancel)
        self._grid.go_to(0)

    @property
    def _edited(self) -> StoredList:
        self._grid.finish_typing()
        keying = self._stored.keying._replace(language=self._language.value or None)
        return self._stored._replace(text=self._words.text, name=self._name.text(), keying=keying)

    def _paste_clipboard(self) -> None:
        self._grid.finish_typing()
        self._paste(QGuiApplication.clipboard().text())

    def _paste(self, pasted: str) -> None:
        """Words go in as new rows. A column of clues fills the clues from here down."""
        at = self._grid.currentIndex()
        if at.column() == 1 and "\t" not in pasted:
            for number, clue in enumerate(pasted.splitlines(), at.row()):
                self._words.setData(self._words.index(number, 1), clue)
        elif pasted.strip():
            self._reader.read(pasted, self._insert, lambda cause: self._tell(cause, "trouble"))

    def _insert(self, words: WordList) -> None:
        at, lines = max(self._grid.currentIndex().row(), 0), words.text.split("\n")
        self._words.insert(at, lines)
        self._grid.go_to(at + len(lines))
        skipped = [f"{tr('Skipped')}: {entry.text[:40]}" for entry in words.skipped[:1]]
        self._tell(" ".join([loaded(words), *words.doubts[:1], *skipped]), "")

    def _tell(self, news: str, role: str) -> None:
        self._note.setText(news)
        set_role(self._note, role)

    @override
    def accept(self) -> None:
        edited = self._edited
        changed = self._words.rows if edited.text != self._stored.text else ()
        if (faulty := next((row for row, line in enumerate(changed) if fault_in(line)), None)) is not None:
            self._grid.go_to(faulty)
            self._tell(fault_in(changed[faulty]), "trouble")
        elif not edited.text:
            self._grid.go_to(0)
            self._tell(tr("There are no words."), "trouble")
        else:
            super().accept()
            self._saved(edited)

    @override
    def reject(self) -> None:
        if self._edited == self._stored:
            super().reject()
        else:
            confirm(self, tr("Throw away your changes?"), tr("Throw away"), lambda: self.done(0))
