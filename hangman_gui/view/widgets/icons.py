"""The icons of resources/icons/, which are Lucide's, in the colours of the theme."""

from functools import lru_cache

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QIcon, QIconEngine, QPainter, QPixmap

from hangman_gui.controller.qt_override import override
from hangman_gui.model.assets import asset
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.painting import svg_pixmap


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
