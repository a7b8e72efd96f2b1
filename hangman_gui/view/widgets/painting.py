"""The pens, shapes and text that the painted widgets draw with."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPaintDevice, QPainter, QPen

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
NO_PEN, NO_BRUSH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield painter


@lru_cache
def pen(colour: str, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    """Pens are shared, so do not change one."""
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def sized(font: QFont, pixels: float, bold: bool = False) -> QFont:
    font = QFont(font)
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    return font


def slab(painter: QPainter, box: QRectF, radius: float, fill: str, edge: QPen | None = None) -> None:
    """A rounded rectangle."""
    painter.setPen(edge or NO_PEN)
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(box, radius, radius)


@cache
def _unclipped(align: Qt.AlignmentFlag) -> int:
    """Looking up a Qt enum costs about as much as drawing a word."""
    return align.value | Qt.TextFlag.TextDontClip.value


def write(painter: QPainter, box: QRectF, text: str, colour: str, align: Qt.AlignmentFlag = CENTRE) -> None:
    painter.setPen(QColor(colour))
    painter.drawText(box, _unclipped(align), text)


def stroke(painter: QPainter, *points: tuple[float, float]) -> None:
    painter.drawPolyline([QPointF(x, y) for x, y in points])


def sign(painter: QPainter, centre: QPointF, radius: float, tick: bool, colour: str) -> None:
    """A tick or a cross. They are drawn, since not every font has them."""
    x, y, r = centre.x(), centre.y(), radius
    painter.setPen(pen(colour, max(1.5, r * 0.45)))
    if tick:
        stroke(painter, (x - r, y + r * 0.1), (x - r * 0.3, y + r * 0.8), (x + r, y - r * 0.8))
    else:
        r *= 0.8
        stroke(painter, (x - r, y - r), (x + r, y + r))
        stroke(painter, (x - r, y + r), (x + r, y - r))
