"""The tile that draws every letter, and a word or phrase made of tiles."""

import re
from collections.abc import Collection, Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from math import pi, sin
from textwrap import wrap
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy

from hangman_gui.controller.qt_override import override
from hangman_gui.model.words.spelling import BLANK, has_letter, label, per_key, reads_from_right
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painting import Animation, clear_pixmap, painting, pen, slab, stroke, write
from hangman_gui.view.widgets.screen_reader import Painted

TALL = 1.14  # The height of a tile's place to its width.
LARGEST = 4.7  # The width of a place, as a multiple of the size of the text.
RAISED = 32  # A tile of this many pixels across, or more, stands on an edge.


class Look(Enum):
    BLANK = auto()
    PLAIN = auto()
    GIVEN = auto()  # Tinted: known from the start.
    FOUND = auto()  # In the accent colour.
    MISSED = auto()  # In red: never found.
    LIT = auto()  # In amber: pointed at, or marked.
    GONE = auto()  # Struck through.
    BARE = auto()  # With no tile behind it: a space, a hyphen or an article.


class Tile(NamedTuple):
    letter: str = ""
    look: Look = Look.BLANK


def tiles_of(words: WordList, word: str, look: Look = Look.PLAIN) -> list[Tile]:
    """A listed word or a mask, in the order of reading, with all its letters in one look."""
    return [tile_of(piece, look, words.language) for piece in per_key(word, words.keying)]


def tile_of(piece: str, look: Look, language: str | None) -> Tile:
    """The tile for one place of a word or a mask."""
    if piece == BLANK:
        return Tile()
    return Tile(label(piece, language), look if has_letter(piece) else Look.BARE)


def paint_tile(painter: QPainter, box: QRectF, letter: str, look: Look) -> None:
    """The tile leaves its own margin in `box`, so boxes may touch."""
    painter.drawPixmap(box.topLeft().toPoint(), tile_pixmap(painter, box.size().toSize(), Tile(letter, look)))


def tile_pixmap(painter: QPainter, size: QSize, tile: Tile) -> QPixmap:
    """A tile that is ready for this painter to draw, as often as it needs."""
    return _pixmap(*tile, size.width(), size.height(), painter.device().devicePixelRatio(), theme.current())


@lru_cache(maxsize=512)
def _pixmap(letter: str, look: Look, width: int, height: int, ratio: float, colours: theme.Theme) -> QPixmap:
    raised = width >= RAISED
    fill, edge, ink = {
        Look.GIVEN: (colours.tint, colours.bar, colours.accent),
        Look.FOUND: (colours.accent, colours.accent_edge, colours.on_accent),
        Look.MISSED: (colours.miss_tint, colours.miss_edge, colours.miss),
        Look.LIT: (colours.highlight, colours.highlight_edge, colours.on_highlight),
        Look.GONE: (colours.card, colours.card, colours.muted),
    }.get(look, (colours.tile, colours.tile_edge, colours.ink))
    if fill == colours.tile and not raised:  # With no edge, it needs a deeper colour.
        fill = QColor(fill).darker(104).name()
    gap = max(round(width * 0.055), 1)
    box = QRectF(gap, gap, width - 2 * gap, height - 2 * gap)
    radius = min(box.width() * 0.22, 6 + box.width() * 0.07)
    with painting(pixmap := clear_pixmap(width, height, ratio)) as painter:
        if look is Look.GONE:
            slab(painter, box, radius, fill, pen(colours.faint, 1, Qt.PenStyle.DotLine))
        elif look is not Look.BARE:
            if raised:
                slab(painter, box, radius, edge)
                box.setHeight(box.height() - round(width * 0.06))
            slab(painter, box, radius, fill, pen(edge, 1) if colours.outlined else None)
        font = QFont(theme.TYPEFACE, weight=QFont.Weight.Black)
        font.setPixelSize(max(round(min(box.width() * (0.64 if raised else 1), box.height() * 0.66)), 1))
        if (wide := QFontMetricsF(font).horizontalAdvance(letter)) > max(box.width(), 1):
            font.setPixelSize(max(int(font.pixelSize() * box.width() / wide), 1))
        painter.setFont(font)
        write(painter, box.translated(0, font.pixelSize() * 0.03), letter, ink)
        if look is Look.GONE:
            painter.setPen(pen(colours.miss, max(1.2, width * 0.04)))
            inner = box.adjusted(radius, radius, -radius, -radius)
            stroke(painter, (inner.left(), inner.bottom()), (inner.right(), inner.top()))
    return pixmap


def lay_out(text: str, lines: list[str], from_right: bool) -> Iterator[tuple[int, int, int]]:
    """Each place of a text that is wrapped into these lines, with its column and its line."""
    start = 0
    for y, line in enumerate(lines):
        start = text.index(line, start)
        # Numbers read from the left in any script.
        runs = [range(*run.span()) for run in re.finditer(r"\d+|.", line)]
        for x, place in enumerate(place for run in (runs[::-1] if from_right else runs) for place in run):
            yield start + place, x, y
        start += len(line)


class TileWord(Painted):
    """A word or phrase, centred and as large as fits. A phrase breaks between its words.

    With a `size`, it asks for just the room of tiles that are so many times as wide as the text is high.
    """

    def __init__(self, name: str, size: float | None = None) -> None:
        super().__init__(name)
        policy = QSizePolicy.Policy.Preferred if size else QSizePolicy.Policy.Expanding
        self.setSizePolicy(policy, policy)
        self.tiles: Sequence[Tile] = ()
        self._size = size
        self._from_right = False
        self._hopping: Collection[int] = ()
        self._animation = Animation(self)

    def show_tiles(self, tiles: Sequence[Tile], description: str, from_right: bool = False) -> None:
        """Tiles come in the order of reading. `from_right` is needed only if no letter shows the script."""
        from_right = from_right or reads_from_right("".join(tile.letter for tile in tiles))
        self.setAccessibleDescription(description)
        if (tiles, from_right) != (self.tiles, self._from_right):
            self.tiles, self._from_right, self._hopping = tiles, from_right, ()
            if self._size:
                self.updateGeometry()
            self.update()

    def hop(self, places: Collection[int]) -> None:
        """These tiles hop, one after another."""
        self._hopping = places
        self._animation.play(min(200 + 70 * len(places), 700))

    def boxes(self) -> dict[int, QRectF]:
        """Where each place is drawn, from left to right. A space at which a line breaks has no box."""
        text = "".join(tile.letter[:1] or BLANK for tile in self.tiles)
        if not text.strip():
            return {}
        # Large tiles are good, but a word cut in two is worse than small ones.
        lines = max(
            (wrap(text, most) for most in range(len(text), min(len(text), 12) - 1, -1)),
            key=lambda lines: self._width(lines) * (1 if " ".join(lines) == text else 0.55),
        )
        width = self._width(lines)
        height = round(width * TALL)
        top = (self.height() - len(lines) * height) // 2
        return {
            place: QRectF(
                (self.width() - len(lines[y]) * width) // 2 + x * width, top + y * height, width, height
            )
            for place, x, y in lay_out(text, lines, self._from_right)
        }

    def _width(self, lines: list[str]) -> int:
        fits = min(self.width() / max(map(len, lines)), self.height() / len(lines) / TALL)
        return int(min(fits, self._wanted_width()))

    def _wanted_width(self) -> int:
        return round(self.fontInfo().pixelSize() * (self._size or LARGEST))

    @override
    def minimumSizeHint(self) -> QSize:
        return QSize(0, min(30, self.sizeHint().height()))

    @override
    def sizeHint(self) -> QSize:
        width = self._wanted_width()
        return QSize(width * len(self.tiles) if self._size else width, int(width * TALL) + 1)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        order = {place: number / len(self._hopping) for number, place in enumerate(self._hopping)}
        span = 2 - 1 / max(len(order), 1)  # So that the last lands as the animation ends.
        boxes = self.boxes()
        headroom = min((box.top() + box.width() * 0.05 for box in boxes.values()), default=0)
        with QPainter(self) as painter:
            for place, box in boxes.items():
                if place in order:
                    share = min(max(self._animation.share * span - order[place], 0), 1)
                    box.translate(0, -min(box.width() * 0.2, headroom) * sin(pi * share))
                paint_tile(painter, box, *self.tiles[place])
