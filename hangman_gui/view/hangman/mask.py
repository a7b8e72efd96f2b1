"""The word, as far as it is known."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent

from hangman_gui.controller.qt_override import override
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.words.spelling import BLANK, agreed_letters, per_key, reads_from_right
from hangman_gui.translation import tr, trc
from hangman_gui.view.widgets import screen_reader, theme
from hangman_gui.view.widgets.painting import painting, pen
from hangman_gui.view.widgets.tiles import Look, Tile, TileWord, tile_of


def spoken(mask: str) -> str:
    return ", ".join(
        {BLANK: trc("a hidden letter", "blank"), " ": trc("between words", "space")}.get(char, char)
        for char in mask
    )


def mask_tiles(board: HangmanBoard) -> list[Tile]:
    """The word in play, with each accent on which all possible words agree; at the end, the answer."""
    mask, keying = board.possible.mask, board.words.keying
    if board.answer:
        pieces = per_key(board.answer, keying)
    else:
        agreed = enumerate(agreed_letters(mask, _few_words_first(board.possible), keying))
        pieces = tuple(board.asked if place in board.marked else piece for place, piece in agreed)
    return [tile_of(piece, _look(board, place), keying.language) for place, piece in enumerate(pieces)]


def _few_words_first(family: Family) -> Iterator[str]:
    """A few words nearly always settle the accents, and then a large family need not be listed."""
    yield from family.examples(5)
    yield from family.words


def _look(board: HangmanBoard, place: int) -> Look:
    key = board.possible.mask[place]
    if board.possible.lexicon.shape[place] != BLANK:  # An article's letters never were hidden.
        return Look.BARE
    if place in board.marked:
        return Look.LIT
    if key == BLANK:
        return Look.MISSED
    return Look.GIVEN if key in board.rules.given and not board.won else Look.FOUND


class Mask(TileWord):
    """A new letter hops, and at a win they all do.

    While the computer asks for a letter, a place is marked by a click, or by the arrow keys and Space.
    """

    marked = Signal(int)

    def __init__(self) -> None:
        super().__init__(tr("The word"))
        self.setObjectName("mask")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumHeight(44)
        self._board: HangmanBoard | None = None
        self._cursor = 0  # Counted among the blanks.

    def show_board(self, board: HangmanBoard) -> None:
        before, self._board, mask = self._board, board, board.possible.mask
        self.show_tiles(mask_tiles(board), spoken(mask), reads_from_right(board.rules.word))
        if not before or before.asked != board.asked:
            self._cursor = 0
            self.update()
        if board.follows(before) and board.turn and board.turn.hit:
            self.hop(
                [place for place, key in enumerate(mask) if board.won or key != board.before.mask[place]]
            )

    def _blanks(self) -> dict[int, QRectF]:
        """The places that can be marked, from left to right."""
        board = self._board
        if not (board and board.asked):
            return {}
        return {place: box for place, box in self.boxes().items() if board.possible.mask[place] == BLANK}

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
        """The focus outlines the place that Space would mark or, for one who came by Tab, the whole word."""
        super().paintEvent(event)
        blanks = list(self._blanks().values())
        if self.hasFocus() and (
            blanks or self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        ):
            box = blanks[self._cursor % len(blanks)] if blanks else QRectF(self.rect())
            radius = min(box.width() * 0.22, 12)
            with painting(self) as painter:
                painter.setPen(pen(theme.current().focus, 2))
                painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), radius, radius)
