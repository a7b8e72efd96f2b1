"""The opponents' faces. Each is a file in resources/faces/, with its moods side by side."""

from enum import Enum
from functools import lru_cache
from math import pi, sin

from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap

from hangman_gui.controller.qt_override import override
from hangman_gui.model.assets import asset
from hangman_gui.translation import tr
from hangman_gui.view.widgets.painting import Animation, svg_pixmap
from hangman_gui.view.widgets.screen_reader import Painted


class Who(Enum):
    CHEATER = "cheater"
    HONEST = "honest"
    PERFECT = "perfect"


class Mood(Enum):
    """How the game stands for the opponent. Honest is on the player's side, and looks it."""

    SMUG = 0  # It has many words left.
    CALM = 1
    SWEATING = 2  # It has few.
    CAUGHT = 3  # The player has won.
    GLOATING = 4  # The player has lost.


def described(who: Who, mood: Mood) -> str:
    if who is Who.HONEST:
        moods = (
            tr("cheerful"),
            tr("calm"),
            tr("excited for you"),
            tr("glad that you won"),
            tr("sorry for you"),
        )
    else:
        moods = tr("smug"), tr("calm"), tr("sweating"), tr("caught out"), tr("gloating")
    animals = {Who.CHEATER: tr("A raccoon"), Who.HONEST: tr("A puppy"), Who.PERFECT: tr("An owl")}
    return f"{animals[who]}, {moods[mood.value]}"


@lru_cache(maxsize=32)
def _pixmap(who: Who, mood: Mood, side: int, ratio: float) -> QPixmap:
    svg, pixels = asset(f"resources/faces/{who.value}.svg").read_bytes(), round(side * ratio)
    pixmap = svg_pixmap(svg, pixels, pixels, mood.value)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


class Face(Painted):
    """As large as fits. It asks for a square of `size` times the size of the text, and bobs at a new mood."""

    def __init__(self, size: float = 7) -> None:
        super().__init__(tr("The opponent"))
        self._size = size
        self._who, self._mood = Who.CHEATER, Mood.CALM
        self._animation = Animation(self)

    def show_face(self, who: Who, mood: Mood) -> None:
        self.setAccessibleDescription(described(who, mood))
        if (who, mood) != (self._who, self._mood):
            self._who, self._mood = who, mood
            if self.isVisible():
                self._animation.play(300)
            self.update()

    @override
    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(44, 44))

    @override
    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(self._size * self.fontInfo().pixelSize())

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height())
        dip = round(side * 0.06 * sin(pi * self._animation.share))
        corner = QPoint((self.width() - side) // 2, (self.height() - side) // 2 + dip)
        with QPainter(self) as painter:
            painter.drawPixmap(corner, _pixmap(self._who, self._mood, side, self.devicePixelRatio()))
