"""A word's picture, alone or beside its clue."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from hangman_gui.controller.qt_override import override
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.translation import tr
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painting import CENTRE, painting, sized, write
from hangman_gui.view.widgets.screen_reader import Painted

SIZES = 2.8, 2.3, 1.9, 1.5, 1.25, 1.0, 0.85, 0.7  # Of the clue, as multiples of the font's.
WRAPPED = CENTRE.value | Qt.TextFlag.TextWordWrap.value


class Illustration(Painted):
    """A square SVG, as large as fits. It takes no room while there is none."""

    def __init__(self) -> None:
        super().__init__(tr("A picture of the word"))
        self.hide()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.svg = b""

    def show_svg(self, svg: bytes) -> None:
        self.svg = svg
        self.setVisible(bool(svg))
        self.update()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height())
        with painting(self) as painter:
            QSvgRenderer(self.svg).render(painter, QRectF((self.width() - side) / 2, 0, side, side))


class Cue(Painted):
    """The picture beside the clue, which is as large as fits, with the word's category under it."""

    def __init__(self) -> None:
        super().__init__(tr("Clue"))
        self.svg, self._clue, self._category = b"", "", ""

    def of(self, board: HangmanBoard) -> QWidget | None:
        """Itself, if the board has anything for it to show."""
        category = board.words.category(board.rules.word) or ""
        self.svg, self._clue = board.picture, board.clue
        self._category = "" if category == board.clue else category
        self.repaint_as(" · ".join(filter(None, (self._clue, self._category))))
        return self if board.clue or board.picture else None

    @override
    def minimumSizeHint(self) -> QSize:
        return QSize(100, 2 * self.fontMetrics().height())

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        colours, em = theme.current(), self.fontInfo().pixelSize()
        side = min(self.height(), self.width() // 3) if self.svg else 0
        before, below = side and side + em, 1.4 * em * bool(self._category)
        room = QRectF(0, 0, self.width() - before, self.height() - below)
        with painting(self) as painter:
            for size in SIZES:
                painter.setFont(sized(self.font(), em * size, bold=True))
                box = painter.boundingRect(room, WRAPPED, self._clue)
                if box.width() <= room.width() and box.height() <= room.height():
                    break
            box.translate(before, 0)
            picture = QRectF(box.left() - before, (self.height() - side) / 2, side, side)
            painter.setPen(colours.ink)
            painter.drawText(box, WRAPPED, self._clue)
            painter.setFont(self.font())
            write(
                painter, QRectF(box.left(), box.bottom(), box.width(), below), self._category, colours.muted
            )
            if self.svg:
                QSvgRenderer(self.svg).render(painter, picture)
