"""The word, as far as it is known."""

import re
from collections.abc import Iterator
from math import pi, sin
from textwrap import wrap

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from hangman_gui.controller.qt_override import override
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.words.spelling import BLANK, label, per_key, reads_from_right
from hangman_gui.translation import tr, trc
from hangman_gui.view.widgets import screen_reader, theme
from hangman_gui.view.widgets.painting import Animation, painting, pen, sized, slab, stroke, write
from hangman_gui.view.widgets.screen_reader import Painted

TALL = 1.3  # A place's height to its width.


def lay_out(mask: str, lines: list[str], from_right: bool) -> Iterator[tuple[int, int, int]]:
    """Each place of a mask that is wrapped into these lines, with its column and its line."""
    start = 0
    for y, line in enumerate(lines):
        start = mask.index(line, start)
        # Numbers read from the left in any script.
        runs = [range(*run.span()) for run in re.finditer(r"\d+|.", line)]
        for x, place in enumerate(place for run in (runs[::-1] if from_right else runs) for place in run):
            yield start + place, x, y
        start += len(line)


def spoken(mask: str) -> str:
    return ", ".join(
        {BLANK: trc("a hidden letter", "blank"), " ": trc("between words", "space")}.get(char, char)
        for char in mask
    )


def _look(board: HangmanBoard) -> object:
    """All that decides how the word is drawn."""
    fresh = board.turn and board.turn.hit and board.turn.letter
    return board.words, board.rules, board.possible.mask, fresh or "", board.answer, board.asked, board.marked


class Mask(Painted):
    """A place for each letter, as large as will fit. A phrase breaks between its words.

    While the computer asks for a letter, a place is marked by a click, or by the arrow keys and Space.
    """

    marked = Signal(int)

    def __init__(self) -> None:
        super().__init__(tr("The word"))
        self.setObjectName("mask")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumHeight(44)
        self._board: HangmanBoard | None = None
        self._answer: tuple[str, ...] = ()  # A letter for each place, once the game is over.
        self._cursor = 0  # Counted among the blanks.
        self._animation = Animation(self)

    def show_board(self, board: HangmanBoard) -> None:
        before, self._board = self._board, board
        if before and _look(before) == _look(board):  # As after most misses.
            return
        self._answer = per_key(board.answer, board.words.keying)
        if not before or before.asked != board.asked:
            self._cursor = 0
        if board.follows(before) and board.turn and board.turn.hit:
            self._animation.play(700 if board.won else 260)
        self.setAccessibleDescription(spoken(board.possible.mask))
        self.update()

    def boxes(self, board: HangmanBoard) -> Iterator[tuple[int, QRectF]]:
        """Each place of the mask that is drawn, and where."""
        mask = board.possible.mask
        wrappings = (wrap(mask, most) for most in range(len(mask), min(len(mask), 12) - 1, -1))
        lines = max(wrappings, key=self._merit)
        width = self._width(lines)
        for place, x, y in lay_out(mask, lines, reads_from_right(board.rules.word)):
            left = self.width() / 2 + (x - len(lines[y]) / 2) * width
            top = self.height() / 2 + (y - len(lines) / 2) * width * TALL
            yield place, QRectF(left, top, width, width * TALL)

    def _width(self, lines: list[str]) -> float:
        fits = min(self.width() / max(map(len, lines)), (self.height() - 4) / len(lines) / TALL)
        return min(fits, self.fontMetrics().height() * 4)

    def _merit(self, lines: list[str]) -> float:
        """Large letters are good, but a word cut in two is worse than small ones."""
        assert self._board
        whole = " ".join(lines) == self._board.possible.mask
        return self._width(lines) * (1 if whole else 0.55)

    def _blanks(self) -> dict[int, QRectF]:
        """The places that can be marked, from left to right."""
        board = self._board
        if not (board and board.asked):
            return {}
        return {place: box for place, box in self.boxes(board) if board.possible.mask[place] == BLANK}

    @override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        for number, (place, box) in enumerate(self._blanks().items()):
            if box.contains(event.position()):
                self._cursor = number
                self.marked.emit(place)

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Space: 0}.get(Qt.Key(event.key()))
        if step is None or not (places := list(self._blanks())) or not self._board:
            super().keyPressEvent(event)
            return
        self._cursor = (self._cursor + step) % len(places)
        place = places[self._cursor]
        if not step:
            self.marked.emit(place)
        if place in self._board.marked:
            screen_reader.announce(self, tr("Place {number}, marked", number=place + 1))
        else:
            screen_reader.announce(self, tr("Place {number}", number=place + 1))
        self.update()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        if self._board:
            colours, focused = theme.current(), self.hasFocus()
            with painting(self) as painter:
                if focused and self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
                    painter.setPen(pen(colours.focus, 2))
                    painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 8, 8)
                for number, box in enumerate(self._blanks().values()):
                    edge = pen(colours.focus, 2) if focused and number == self._cursor else None
                    slab(painter, box.adjusted(2, 1, -2, 0), 6, colours.sunken, edge)
                for place, box in self.boxes(self._board):
                    self._paint_place(painter, self._board, place, box)

    def _paint_place(self, painter: QPainter, board: HangmanBoard, place: int, box: QRectF) -> None:
        colours, known, size = theme.current(), board.possible.mask[place], box.width()
        hidden = board.possible.lexicon.shape[place] == BLANK  # An article's letters never were.
        known = board.asked if place in board.marked else known
        fresh = board.won or (hidden and known == (board.asked or (board.turn and board.turn.letter)))
        colour = colours.accent if fresh else colours.miss if board.answer and known == BLANK else colours.ink
        if hidden:
            painter.setPen(pen(colour, max(2, size * 0.06)))
            y = box.bottom() - size * 0.08
            stroke(painter, (box.left() + size * 0.13, y), (box.right() - size * 0.13, y))
        if (letter := self._answer[place] if board.answer else known) != BLANK:
            # Letters that were never found are lighter, as well as red.
            painter.setFont(sized(self.font(), size * 0.76, bold=known != BLANK))
            # A new letter hops; at a win they all do, one after another.
            share = self._animation.share
            if board.won:
                share = share * 2 - place / len(board.possible.mask)
            hop = size * 0.16 * sin(pi * min(max(share, 0), 1)) * fresh
            raised = box.adjusted(0, -hop, 0, -hop - size * 0.12)
            write(painter, raised, label(letter, board.words.language), colour)
