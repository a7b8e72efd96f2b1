"""The lists on offer."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from hangman_gui.model import WordList, WordListError
from hangman_gui.model.words.bundled import BUNDLED, bundled


class Lists(QObject):
    changed = Signal()
    failed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._opened: dict[str, WordList] = {}

    def names(self) -> dict[str, str]:
        return BUNDLED | {list_id: words.name for list_id, words in self._opened.items()}

    def fetch(self, list_id: str, then: Callable[[str, WordList], None]) -> None:
        then(list_id, bundled(list_id) if list_id in BUNDLED else self._opened[list_id])

    def open(self, path: Path, then: Callable[[str, WordList], None]) -> None:
        try:
            self._opened[str(path)] = WordList.load(path)
        except WordListError as error:
            self.failed.emit(str(error))
        else:
            self.changed.emit()
            self.fetch(str(path), then)
