"""The item models of word lists: a list's lines, what a file left out, and My lists in their groups."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from hangman_gui.controller.lists import Lists
from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.table import DISPLAY, ROOT, Column, Index, Table
from hangman_gui.controller.worker import Task
from hangman_gui.model import WordListError
from hangman_gui.model.requests import Request, Stopped, is_small
from hangman_gui.model.storage.lists import MyList, count_words
from hangman_gui.model.storage.opened_file import pasted_list
from hangman_gui.model.words.entries import LONGEST, Skipped, can_be_word
from hangman_gui.model.words.languages import language_name
from hangman_gui.model.words.spelling import one_line
from hangman_gui.text.reading import loaded
from hangman_gui.translation import number, tr

EDIT = Qt.ItemDataRole.EditRole.value
WORD, CLUE, CATEGORY = range(3)  # The cells of a line of a list's `text`.


def cell(place: int, line: str) -> str:
    return "".join(line.split("\t")[place : place + 1])


def line_columns() -> list[Column[str]]:
    titles = tr("Word"), tr("Clue"), tr("Category")
    return [Column(title, partial(cell, place)) for place, title in enumerate(titles)]


def skipped_table() -> Table[Skipped]:
    return Table(
        Column(tr("Line"), lambda entry: str(entry.line or "")),
        Column(tr("Left out"), lambda entry: one_line(entry.whole[:200])),
        Column(tr("Why"), lambda entry: entry.reason),
    )


def fault_in(line: str) -> str:
    """Why a line of a list's `text` would be left out of it, or nothing."""
    if not line or can_be_word(cell(WORD, line)):
        return ""
    return tr("A word needs a letter, and can have at most {most} characters.", most=LONGEST)


class EditableWords(Table[str]):
    """A list's `text`, with an empty last row for the next word."""

    pasted_in_cell = Signal(str)  # Several lines.
    inserted = Signal(int, str)  # The row after the pasted words, and the news of them.
    refused = Signal(str)

    def __init__(self, text: str, lists: Lists, dialog: QObject) -> None:
        super().__init__(*line_columns(), mark=fault_in)
        self.is_changed = False
        self._lines = f"{text}\n".split("\n") if text else [""]
        self._faulty: set[str] = set()  # Those of the lines that were typed.
        self._lists, self._task = lists, Task(lists.worker, owner=dialog)
        self.show_rows(self._lines)

    @property
    def text(self) -> str:
        return "\n".join(filter(None, self._lines))

    def first_fault(self) -> int | None:
        """The first row that is no word."""
        return min((self._lines.index(line) for line in self._faulty if line in self._lines), default=None)

    @override
    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    @override
    def data(self, index: Index, role: int = DISPLAY) -> str | None:
        return super().data(index, DISPLAY if role == EDIT else role)

    @override
    def setData(self, index: Index, value: str, role: int = EDIT) -> bool:
        row, cells = index.row(), [column.text(self._lines[index.row()]) for column in self.columns]
        if "\n" in value.strip():
            self.pasted_in_cell.emit(value)
        elif value != cells[index.column()]:
            parts = re.split(r"[\t|]", value, maxsplit=1) if index.column() == WORD else [value]
            cells[index.column() : index.column() + len(parts)] = map(one_line, parts)
            self._lines[row], self.is_changed = "\t".join(cells).rstrip("\t"), True
            self._faulty.update(filter(fault_in, [self._lines[row]]))
            self.dataChanged.emit(self.index(row, WORD), self.index(row, CATEGORY))
            if self._lines[-1]:
                self._insert(len(self._lines), [""])
        return True

    def paste(self, at: Index, pasted: str) -> None:
        """Words go in as new rows. A column of clues fills the clues from here down."""
        if at.column() > WORD and "\t" not in pasted:
            for row, clue in enumerate(pasted.splitlines(), at.row()):
                self.setData(self.index(row, at.column()), clue)
        elif pasted.strip():
            self._task.start(self._paste_words(max(at.row(), 0), pasted))

    def remove(self, rows: Iterable[range]) -> None:
        """The spans may overlap. The empty last row stays."""
        kept, start = [], 0
        for span in sorted(rows, key=lambda span: span.start):
            kept += self._lines[start : span.start]
            start = max(start, span.stop)
        self._lines = kept + (self._lines[start:] or [""])
        self.is_changed = True
        self.show_rows(self._lines)

    async def _paste_words(self, row: int, pasted: str) -> None:
        try:
            words = await self._lists.wait_for(
                Request(pasted_list, pasted, quick=is_small(len(pasted))), tr("text")
            )
        except WordListError as error:
            self.refused.emit(str(error))
            return
        row, self.is_changed = min(row, len(self._lines) - 1), True
        self._insert(row, words.text.split("\n"))
        skipped = [f"{tr('Left out')}: {entry.text[:40]}" for entry in words.skipped[:1]]
        self.inserted.emit(row + len(words), " ".join([loaded(words), *words.doubts[:1], *skipped]))

    def _insert(self, row: int, lines: list[str]) -> None:
        self.beginInsertRows(ROOT, row, row + len(lines) - 1)
        self._lines[row:row] = lines
        self.endInsertRows()


class Listed(NamedTuple):
    """A row of My lists: one list, or a whole group."""

    name: str
    lists: list[MyList]
    is_group: bool = False

    @property
    def ids(self) -> set[str]:
        return {each.id for each in self.lists}

    @property
    def languages(self) -> str:
        codes = dict.fromkeys(each.keying.language for each in self.lists)
        return ", ".join(language_name(code) for code in codes if code)


class MyListsTable(Table[Listed]):
    """A row for each list, after one for its group. The counts of words follow from the worker."""

    def __init__(self, lists: Lists, dialog: QObject) -> None:
        super().__init__(
            Column(tr("Name"), lambda row: row.name, self._place),
            Column(tr("Words"), lambda row: number(size) if (size := self._size(row)) else "", self._size),
            Column(tr("Language"), lambda row: row.languages),
        )
        self._lists, self._task = lists, Task(lists.worker, owner=dialog)
        self._counts: dict[str, int] = {}
        self._places: dict[str, int] = {}

    def search(self, wanted: str) -> None:
        rows, mine = [], self._lists.library.all()
        self._places = {each.id: place for place, each in enumerate(mine)}
        for group, members in groupby(mine, lambda each: each.group):
            lists = list(members)
            rows += [Listed(group, lists, is_group=True)] if group else []
            rows += [Listed(each.full_name, [each]) for each in lists]
        self.show_rows(
            [row for row in rows if wanted.casefold() in f"{row.name}\n{row.languages}".casefold()]
        )

    def count(self) -> None:
        self._task.start(self._count(self._lists.library.all()))

    def _place(self, row: Listed) -> int:
        return self._places[row.lists[0].id]

    def _size(self, row: Listed) -> int:
        return sum(self._counts.get(each.id, 0) for each in row.lists)

    async def _count(self, mine: list[MyList]) -> None:
        with suppress(Stopped):
            self._counts = await Request(count_words, mine, quick=is_small(sum(each.size for each in mine)))
            self.refresh()
