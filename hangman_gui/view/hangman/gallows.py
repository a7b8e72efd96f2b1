"""The gallows and its rag doll, on a canvas of 100 by 100."""

from math import pi, sin

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from hangman_gui.view.widgets.painting import NO_BRUSH, NO_PEN, pen, stroke
from hangman_gui.view.widgets.theme import Theme

X = 62  # Where the rope hangs.
HEAD = 11  # Its radius.
ROPE, SKIN, CHEEKS, FEATURES = "#c9985a", "#fbe3c0", "#f5ab94", "#21262e"  # A doll is alike in every theme.
SHIRT, SLEEVES, TROUSERS = "#e2593c", "#ee8267", "#4a86d8"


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
