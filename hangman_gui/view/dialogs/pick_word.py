"""Picks a word of a list in front of a room: by its number, which is typed unseen, or by chance."""

from collections.abc import Callable
from random import choice

from PySide6.QtWidgets import QLineEdit, QWidget

from hangman_gui.controller.tables.table import Column, Table
from hangman_gui.model import WordList
from hangman_gui.translation import tr
from hangman_gui.view.dialogs.dialog import FormDialog
from hangman_gui.view.widgets.factories import named, text
from hangman_gui.view.widgets.table import TableView

COLUMNS = 4


class PickWordDialog(FormDialog):
    """Nothing on screen follows what is typed: no word is marked, and all numbers are equally long."""

    def __init__(self, parent: QWidget, words: WordList, picked: Callable[[str], None]) -> None:
        super().__init__(parent, words.name, tr("Pick"), self._numbered_word)
        self._list, self._words = words, list(words)
        table: Table[int] = Table(*map(self._column, range(COLUMNS)))
        table.show_rows(range(0, len(words), COLUMNS))
        view = TableView(tr("Word list"), table, stretch=range(COLUMNS))
        view.horizontalHeader().hide()
        view.setSelectionMode(TableView.SelectionMode.NoSelection)
        name = tr("The word's number")
        self._number = named(QLineEdit(placeholderText=name, echoMode=QLineEdit.EchoMode.Password), name)
        note = text(tr("Type the number beside your word. Nobody sees which it is."), wrap=True)
        self.fill((view, 1), note, self._number)
        self.add_alternative(tr("Any word"), lambda: picked(choice(self._words)))
        self.accepted.connect(lambda: picked(self._numbered_word()))
        self._number.setFocus()

    def _numbered_word(self) -> str:
        typed, last = self._number.text().strip(), len(self._words)
        if typed.isdecimal() and len(typed) < 12 and 1 <= int(typed) <= last:
            return self._words[int(typed) - 1]
        self._number.clear()  # It can't be seen, so it can't be corrected.
        raise ValueError(tr("Type a number from 1 to {last}.", last=str(last)))

    def _column(self, offset: int) -> Column[int]:
        def cell(first: int) -> str:
            place, digits = first + offset, len(str(len(self._words)))
            if place >= len(self._words):
                return ""
            return f"{place + 1:0{digits}}  {self._list.shown(self._words[place])}"

        return Column("", cell)
