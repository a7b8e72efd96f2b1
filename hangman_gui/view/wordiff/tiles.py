"""A word as letter tiles, with the letter that its move changed marked."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from hangman_gui.controller.qt_override import override
from hangman_gui.controller.tables.rungs import meaning_tip
from hangman_gui.model.wordiff.graph import changed_place
from hangman_gui.model.words.spelling import label, per_key, reads_from_right
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painting import painting, pen, sized, slab, stroke, write
from hangman_gui.view.widgets.screen_reader import Painted


class Mark(Enum):
    KEPT = auto()
    NEW = auto()
    GONE = auto()


class Tile(NamedTuple):
    letter: str
    mark: Mark = Mark.KEPT


def tiles(words: WordList, word: str, before: str = "") -> list[Tile]:
    """A word from left to right. A letter that was removed stays, to be struck through."""
    found = [Tile(label(letter, words.language)) for letter in per_key(word, words.keying)]
    if before:
        old, new = words.in_keys(before), words.in_keys(word)
        place = changed_place(old, new)
        if len(new) < len(old):
            found.insert(place, Tile(label(old[place], words.language), Mark.GONE))
        else:
            found[place] = Tile(found[place].letter, Mark.NEW)
    return found[::-1] if reads_from_right(word) else found


def paint_tiles(painter: QPainter, left: float, top: float, side: float, word: list[Tile]) -> None:
    colours, margin, inset = theme.current(), side * 0.05, side * 0.16
    inks = {Mark.KEPT: colours.ink, Mark.NEW: colours.on_accent, Mark.GONE: colours.muted}
    fills = {Mark.KEPT: colours.sunken, Mark.NEW: colours.accent, Mark.GONE: colours.card}
    for x, (letter, mark) in enumerate(word):
        box = QRectF(left + x * side, top, side, side).adjusted(margin, margin, -margin, -margin)
        gone = mark is Mark.GONE
        slab(painter, box, inset, fills[mark], pen(colours.muted, 1, Qt.PenStyle.DotLine) if gone else None)
        painter.setFont(sized(painter.font(), side * 0.54, bold=not gone))
        write(painter, box, letter, inks[mark])
        if gone:
            painter.setPen(pen(colours.miss, max(1.2, side * 0.04)))
            inner = box.adjusted(inset, inset, -inset, -inset)
            stroke(painter, (inner.left(), inner.bottom()), (inner.right(), inner.top()))


class BigWord(Painted):
    """One word, as large as fits."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setMinimumHeight(26)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._tiles: list[Tile] = []

    def show_word(self, words: WordList, word: str, before: str = "") -> None:
        self._tiles = [tile for tile in tiles(words, word, before) if tile.mark is not Mark.GONE]
        self.setAccessibleDescription(words.shown(word))
        self.setToolTip(meaning_tip(words, word))
        self.update()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        count = len(self._tiles)
        side = min(self.height(), self.width() / max(count, 4), self.fontMetrics().height() * 5.5)
        with painting(self) as painter:
            left, top = (self.width() - side * count) / 2, (self.height() - side) / 2
            paint_tiles(painter, left, top, side, self._tiles)
