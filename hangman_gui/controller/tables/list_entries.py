"""The tables of a list's words and clues, and of what was skipped."""

import re
from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import Qt, Signal

from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.table import DISPLAY, ROOT, Column, Index, Table
from hangman_gui.model.words.entries import LONGEST, Skipped, can_be_word
from hangman_gui.model.words.spelling import one_line
from hangman_gui.translation import tr

EDIT = Qt.ItemDataRole.EditRole.value


def _columns() -> list[Column[str]]:
    return [
        Column(tr("Word"), lambda line: line.partition("\t")[0]),
        Column(tr("Clue"), lambda line: line.partition("\t")[2]),
    ]


def word_table() -> Table[str]:
    """Its rows are the lines of a list's `text`."""
    return Table(*_columns())


def skipped_table() -> Table[Skipped]:
    return Table(
        Column(tr("Line"), lambda entry: str(entry.line)),
        Column(tr("Skipped"), lambda entry: one_line(entry.text[:200])),
        Column(tr("Why"), lambda entry: entry.reason),
    )


def fault_in(line: str) -> str:
    """Why a line of a list's `text` would be left out of it, or nothing."""
    if not line or can_be_word(line.partition("\t")[0]):
        return ""
    return tr("A word needs a letter, and can have at most {most} characters.", most=LONGEST)


class EditableWords(Table[str]):
    """A list's `text`, with an empty last row for the next word."""

    pasted = Signal(str)  # Several lines that were pasted into one cell.

    def __init__(self, text: str) -> None:
        super().__init__(*_columns(), mark=fault_in)
        self._lines = [*text.split("\n"), ""] if text else [""]
        self.show_rows(self._lines)

    @property
    def text(self) -> str:
        return "\n".join(filter(None, self._lines))

    @override
    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    @override
    def data(self, index: Index, role: int = DISPLAY) -> str | None:
        return super().data(index, DISPLAY if role == EDIT else role)

    @override
    def setData(self, index: Index, value: Any, role: int = EDIT) -> bool:
        row, cells = index.row(), [column.text(self._lines[index.row()]) for column in self.columns]
        if "\n" in value.strip():
            self.pasted.emit(value)
        elif value != cells[index.column()]:
            parts = re.split(r"[\t|]", value, maxsplit=1) if index.column() == 0 else [value]
            cells[index.column() : index.column() + len(parts)] = map(one_line, parts)
            self._lines[row] = "\t".join(cells).removesuffix("\t")
            self.dataChanged.emit(self.index(row, 0), self.index(row, 1))
            if self._lines[-1]:
                self.insert(len(self._lines), [""])
        return True

    def insert(self, row: int, lines: list[str]) -> None:
        self.beginInsertRows(ROOT, row, row + len(lines) - 1)
        self._lines[row:row] = lines
        self.endInsertRows()

    def remove(self, rows: Iterable[int]) -> None:
        gone = set(rows) - {len(self._lines) - 1}
        self._lines = [line for row, line in enumerate(self._lines) if row not in gone]
        self.show_rows(self._lines)
