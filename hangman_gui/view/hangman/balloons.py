"""A bunch of balloons that lifts a basket, on a canvas of 100 by 100. Each miss pops one."""

from math import cos, pi, sin, sqrt

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from hangman_gui.view.widgets.painting import pen, slab, stroke
from hangman_gui.view.widgets.theme import Theme

GOLDEN_ANGLE = pi * (3 - sqrt(5))  # Spreads any number of balloons evenly, like a sunflower's seeds.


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
