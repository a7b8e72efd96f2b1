"""What the painted widgets draw with: pens, shapes, text, icons and animation."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import (
    QColor,
    QFont,
    QIcon,
    QIconEngine,
    QPaintDevice,
    QPainter,
    QPen,
    QPixmap,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from hangman_gui.controller.qt_override import override
from hangman_gui.model.assets import asset
from hangman_gui.view.widgets import theme

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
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


def clear_pixmap(width: int, height: int, ratio: float = 1) -> QPixmap:
    """A transparent picture to paint on, with `ratio` of the screen's pixels to each of its own."""
    pixmap = QPixmap(QSize(max(width, 1), max(height, 1)) * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def svg_pixmap(svg: bytes, width: int, height: int, ratio: float = 1, frame: int = 0) -> QPixmap:
    """A square drawing, centred; or one `frame` of several that stand side by side."""
    renderer, pixmap = QSvgRenderer(svg), clear_pixmap(width, height, ratio)
    box = renderer.viewBoxF()
    renderer.setViewBox(QRectF(box.x() + frame * box.height(), box.y(), box.height(), box.height()))
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    with painting(pixmap) as painter:
        renderer.render(painter, QRectF(0, 0, width, height))
    return pixmap


class Animation(QVariantAnimation):
    """Repaints a widget while `share` runs from 0 to 1. The state is drawn in full without it."""

    enabled = True

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.valueChanged.connect(self._repaint)
        self._widget = widget

    @property
    def share(self) -> float:
        return float(self.currentValue()) if self.state() == self.State.Running else 1.0

    def play(self, milliseconds: int) -> None:
        self.stop()
        if self.enabled:
            self.setDuration(milliseconds)
            self.start()

    def _repaint(self) -> None:
        self._widget.update()


def icon(name: str) -> QIcon:
    """In the theme's ink, whichever theme it is when drawn. A checked button has it in `on_accent`."""
    return QIcon(_Engine(name))


@lru_cache
def _pixmap(name: str, colour: str, width: int, height: int) -> QPixmap:
    svg = asset(f"resources/icons/{name}.svg").read_bytes()
    return svg_pixmap(svg.replace(b"currentColor", colour.encode()), width, height)


class _Engine(QIconEngine):
    """Qt asks it for a pixmap each time that the icon is drawn."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name

    @override
    def clone(self) -> QIconEngine:
        return _Engine(self._name)

    @override
    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        colours = theme.current()
        colour = colours.on_accent if state is QIcon.State.On else colours.ink
        colour = colours.faint if mode is QIcon.Mode.Disabled else colour
        return QPixmap(_pixmap(self._name, colour, size.width(), size.height()))

    @override
    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        painter.drawPixmap(rect, self.pixmap(rect.size() * painter.device().devicePixelRatio(), mode, state))
