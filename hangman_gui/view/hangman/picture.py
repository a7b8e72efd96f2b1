"""How near the player is to losing: a gallows or balloons, on a canvas of 100 by 100; and the hearts."""

from math import ceil, cos, pi, sin, sqrt

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent

from hangman_gui.controller.qt_override import override
from hangman_gui.model.hangman.game import misses_in
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.translation import tr
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painting import NO_BRUSH, NO_PEN, Animation, painting, pen, slab, stroke
from hangman_gui.view.widgets.screen_reader import Painted
from hangman_gui.view.widgets.theme import Theme

GOLDEN_ANGLE = pi * (3 - sqrt(5))  # Spreads any number of balloons evenly, like a sunflower's seeds.
X = 62  # Where the rope hangs.
HEAD = 11  # Its radius.
ROPE, SKIN, CHEEKS, FEATURES = "#c9985a", "#fbe3c0", "#f5ab94", "#21262e"  # A doll is alike in every theme.
SHIRT, SLEEVES, TROUSERS = "#e2593c", "#ee8267", "#4a86d8"

_SKY = QPainterPath()
_SKY.addEllipse(QPointF(51, 52), 46, 46)
_HILL = QPainterPath(QPointF(2, 99))
_HILL.cubicTo(20, 86, 40, 90, 58, 93)
_HILL.cubicTo(74, 95, 84, 91, 98, 99)
_HEART = QPainterPath(QPointF(0.5, 0.86))
_HEART.cubicTo(-0.24, 0.42, 0.19, -0.09, 0.5, 0.28)
_HEART.cubicTo(0.81, -0.09, 1.24, 0.42, 0.5, 0.86)


def paint_balloons(
    painter: QPainter, colours: Theme, lives: int, misses: int, won: bool, moment: float
) -> None:
    """`moment` runs from 0 to 1 after a miss or a win; at both ends the picture is at rest."""
    painter.translate(0, 12 * misses / lives - 4 * won * sin(pi * moment))
    radius = min(17, 29 / sqrt(lives))
    spots = [_spot(number, lives, radius) for number in range(lives)]
    for number, spot in enumerate(spots):
        painter.setPen(pen(colours.muted if number < lives - misses else colours.bar, 0.5))
        stroke(painter, (spot.x(), spot.y() + radius * (1.15 if number < lives - misses else 0.4)), (50, 66))
    for number, spot in reversed(list(enumerate(spots))):
        if number < lives - misses:
            colour = colours.balloons[number % len(colours.balloons)]
            _paint_balloon(painter, spot, radius, colour, colours.card)
        else:
            burst = 1 + sin(pi * moment) * (number == lives - misses and not won)
            _paint_shreds(painter, spot, radius * 0.55 * burst, colours.muted)
    slab(painter, QRectF(41, 69, 18, 12.5), 3, colours.wood)
    painter.setPen(pen(colours.muted, 0.7))
    stroke(painter, (43, 69), (50, 65), (57, 69))
    painter.setPen(pen(colours.card, 1.4))
    stroke(painter, (46.5, 73), (46.5, 73.4))
    stroke(painter, (53.5, 73), (53.5, 73.4))
    cheer = 1.2 if won else 1 - 2 * misses / lives
    stroke(painter, *((50 + x, 77.6 + cheer * (0.8 - x * x / 5)) for x in (-3, -2, -1, 0, 1, 2, 3)))


def _spot(number: int, lives: int, radius: float) -> QPointF:
    reach, angle = sqrt(number / max(lives - 1, 1)), number * GOLDEN_ANGLE + 1
    return QPointF(50 + (44 - radius) * reach * cos(angle), 33 + (29 - radius * 1.15) * reach * sin(angle))


def _paint_balloon(painter: QPainter, spot: QPointF, radius: float, colour: str, shine: str) -> None:
    painter.setPen(pen(shine, 0.6))
    painter.setBrush(QColor(colour))
    painter.drawEllipse(spot + QPointF(0, radius * 1.2), radius * 0.16, radius * 0.12)
    painter.drawEllipse(spot, radius, radius * 1.15)
    painter.setPen(pen(shine, radius * 0.12))
    inner = QPointF(0.68, 0.82) * radius
    painter.drawArc(QRectF(spot - inner, spot + inner), 110 * 16, 45 * 16)


def _paint_shreds(painter: QPainter, spot: QPointF, radius: float, colour: str) -> None:
    painter.setPen(pen(colour, 0.8))
    for ray in range(7):
        way = QPointF(cos(ray * 2 * pi / 7), sin(ray * 2 * pi / 7)) * radius
        painter.drawLine(spot + way * 0.5, spot + way)


def paint_gallows(
    painter: QPainter, colours: Theme, lives: int, misses: int, won: bool, moment: float
) -> None:
    """`moment` runs from 0 to 1 after a miss or a win; at both ends the figure is at rest."""
    painter.setPen(pen(ROPE, 2))
    stroke(painter, (X, 6), (X, 15 if won else 19))
    painter.setPen(pen(colours.wood, 4))
    stroke(painter, (22, 23), (39, 6))
    painter.setPen(pen(colours.wood, 5.5))
    stroke(painter, (22, 92), (22, 6), (71, 6))
    painter.setPen(pen(ROPE, 1.5))
    for x in X - 1, X + 1:
        stroke(painter, (x, 3.3), (x, 8.7))
    if won:
        painter.translate(0, 10 - 9 * abs(sin(2 * pi * moment)))
        _paint_doll(painter, colours, _CHEERING, len(_CHEERING))
        _paint_face(painter, cheer=1.5, awake=True)
        return
    painter.translate(X, 8)
    painter.rotate(7 * sin(3 * pi * moment) * (1 - moment))
    painter.translate(-X, -8)
    _paint_doll(painter, colours, _HANGING, drawn := strokes_drawn(lives, misses))
    if drawn >= 1:
        _paint_face(painter, cheer=max(1 - 2 * misses / lives, -0.6), awake=misses < lives)


def strokes_drawn(lives: int, misses: int) -> float:
    """How much of the figure is there. Each miss adds to it, and only the last completes it."""
    if lives > len(_HANGING):
        return len(_HANGING) * misses / lives
    return len(_HANGING) * misses // lives


def _figure(elbow: QPointF, hand: QPointF) -> list[QPainterPath]:
    """The head, the body, two arms and two legs. The right arm is given, and the left mirrors it."""
    head, body = QPainterPath(QPointF(X, 30 - HEAD)), QPainterPath(QPointF(X, 46))
    head.arcTo(X - HEAD, 30 - HEAD, 2 * HEAD, 2 * HEAD, 90, 360)
    body.lineTo(X, 59)
    arms, legs = [], []
    for side in -1, 1:
        arms.append(QPainterPath(QPointF(X + side * 4, 47)))
        arms[-1].quadTo(X + side * elbow.x(), elbow.y(), X + side * hand.x(), hand.y())
        legs.append(QPainterPath(QPointF(X + side * 3, 63)))
        legs[-1].quadTo(X + side * 7, 71, X + side * 7, 81)
    return [head, body, *arms, *legs]


_HANGING, _CHEERING = _figure(QPointF(13, 50), QPointF(15, 61)), _figure(QPointF(16, 48), QPointF(20, 36))
_PENS = pen(ROPE, 1.6), pen(SHIRT, 13), *[pen(SLEEVES, 5)] * 2, *[pen(TROUSERS, 6)] * 2


def _paint_doll(painter: QPainter, colours: Theme, parts: list[QPainterPath], drawn: float) -> None:
    """Parts that are still to come are dotted. The head is painted last, on top."""
    for number, part in reversed(list(enumerate(parts))):
        share = min(max(drawn - number, 0), 1)
        painter.setBrush(QColor(SKIN) if share == 1 and not number else NO_BRUSH)
        if share < 1:
            painter.setPen(pen(colours.faint if colours.outlined else colours.bar, 1.3, Qt.PenStyle.DotLine))
            painter.drawPath(part)
        if share > 0:
            painter.setPen(_PENS[number])
            painter.drawPath(part.trimmed(0, share) if share < 1 else part)


def _paint_face(painter: QPainter, cheer: float, awake: bool) -> None:
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(CHEEKS))
    for x in X - 6.6, X + 6.6:
        painter.drawEllipse(QPointF(x, 33), 2.1, 1.5)
    painter.setBrush(NO_BRUSH)
    painter.setPen(pen(FEATURES, 2.4 if awake else 1.2))
    for x in X - 4, X + 4:
        stroke(painter, *([(x, 28), (x, 28.8)] if awake else [(x - 2, 28.5), (x, 29.7), (x + 2, 28.5)]))
    mouth = QPainterPath(QPointF(X - 3.2, 35 - cheer))
    mouth.quadTo(X, 35 + 2.4 * cheer, X + 3.2, 35 - cheer)
    painter.setPen(pen(FEATURES, 1.3))
    painter.drawPath(mouth)


PAINTERS = {"gallows": paint_gallows, "balloons": paint_balloons}


class Picture(Painted):
    def __init__(self) -> None:
        super().__init__(tr("Gallows"))
        self.setObjectName("gallows")
        self.setMinimumSize(80, 50)
        self._kind = "gallows"
        self._board: HangmanBoard | None = None
        self._scene = 1, 0, False
        self._animation = Animation(self)

    def set_kind(self, kind: str) -> None:
        self._kind = kind
        self._describe()

    def show_board(self, board: HangmanBoard) -> None:
        before, self._board = self._board, board
        scene = board.rules.lives, misses_in(board.turns), board.won
        if scene == self._scene:
            return
        self._scene = scene
        if board.follows(before):
            self._animation.play(700 if board.won else 450)
        self._describe()

    def _describe(self) -> None:
        lives, misses, won = self._scene
        if self._kind == "gallows":
            name, winning = tr("Gallows"), tr("The figure walks free")
            playing = tr("{misses} of {lives} parts of the figure drawn", misses=misses, lives=lives)
        else:
            name, winning = tr("Balloons"), tr("The balloons fly on")
            playing = tr("{misses} of {lives} balloons popped", misses=misses, lives=lives)
        self.setAccessibleName(name)
        self.repaint_as(winning if won else playing)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        colours, side = theme.current(), min(self.width(), self.height())
        with painting(self) as painter:
            painter.translate((self.width() - side) / 2, (self.height() - side) / 2)
            painter.scale(side / 100, side / 100)
            painter.fillPath(_SKY, QColor(colours.tint))
            painter.fillPath(_HILL, QColor(colours.bar))
            PAINTERS[self._kind](painter, colours, *self._scene, self._animation.share)


class Lives(Painted):
    """A red heart for each life left, and a faded one for each one lost, centred in one row or two."""

    def __init__(self) -> None:
        super().__init__(tr("Lives"))
        self._left = self._lives = 0

    def show_lives(self, left: int, lives: int) -> None:
        if (left, lives) == (self._left, self._lives):
            return
        self._left, self._lives = left, lives
        self.repaint_as(tr("{left} of {lives} left", left=left, lives=lives))

    @override
    def minimumSizeHint(self) -> QSize:
        return QSize(80, round(1.4 * self.fontInfo().pixelSize()))

    @override
    def sizeHint(self) -> QSize:
        return QSize(11, 2) * round(1.1 * self.fontInfo().pixelSize())

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        if not self._lives:
            return
        size, across = max(
            (min(self.height() / rows, self.width() / ceil(self._lives / rows)), ceil(self._lives / rows))
            for rows in (1, 2)
        )
        size = min(size, self.sizeHint().height())
        with painting(self) as painter:
            painter.translate(
                (self.width() - size * across) / 2, (self.height() - size * ceil(self._lives / across)) / 2
            )
            painter.scale(size, size)
            for number in range(self._lives):
                place = QPointF(number % across, number // across)
                if number < self._left:
                    painter.fillPath(_HEART.translated(place), QColor(colours.miss))
                elif colours.outlined:
                    painter.strokePath(_HEART.translated(place), pen(colours.line, 0.05))
                else:
                    painter.fillPath(_HEART.translated(place), QColor(colours.line))
