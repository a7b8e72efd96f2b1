"""The opponent: its face, from a file of moods in resources/faces/; what it says; and its words left."""

from enum import Enum
from functools import lru_cache
from html import escape
from math import pi, sin

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLabel

from hangman_gui.controller.qt_override import override
from hangman_gui.model.assets import asset
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.text.lines import Speech
from hangman_gui.translation import number, tr, trn
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.factories import STRETCH, column, frame, row, set_role, text
from hangman_gui.view.widgets.painting import Animation, painting, sized, slab, svg_pixmap
from hangman_gui.view.widgets.panel import Panel
from hangman_gui.view.widgets.screen_reader import Painted

SMUG = 10  # With so many words left.
TAIL = 10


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
    return svg_pixmap(asset(f"resources/faces/{who.value}.svg").read_bytes(), side, side, ratio, mood.value)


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


def show_rival(face: Face, board: HangmanBoard) -> None:
    """Its mood follows the true position. When the player hides the word, few words are good news for it."""
    size = board.possible.size
    if board.answer:
        mood = Mood.CAUGHT if board.won != board.own_word else Mood.GLOATING
    elif board.words_in_sight:  # A puzzle is over as soon as it is in any danger.
        mood = Mood.SMUG
    elif size < SMUG and not board.is_tight:
        mood = Mood.CALM
    else:
        mood = Mood.SMUG if (size >= SMUG) != board.own_word else Mood.SWEATING
    face.show_face(Who[board.rules.opponent.name], mood)


class Bubble(QLabel):
    """A line of speech, with a tail towards the speaker on its left."""

    def __init__(self) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self.setObjectName("speech")
        self.setAccessibleName(tr("What your opponent says"))
        self.setContentsMargins(TAIL + 14, 9, 14, 9)
        self.setMinimumWidth(120)

    def say(self, speech: Speech) -> None:
        colours, parts = theme.current(), speech.text.rpartition(speech.stress or "\0")
        before, stress, after = map(escape, parts)
        self.setAccessibleDescription(speech.text)
        self.setText(
            f'<b style="color: {colours.on_speech}">{before}'
            f'<span style="color: {colours.highlight}">{stress}</span>{after}</b>'
        )
        self._hug_text()

    @override
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._hug_text()

    def _hug_text(self) -> None:
        em = self.fontInfo().pixelSize()
        line = QFontMetrics(sized(self.font(), em, bold=True)).horizontalAdvance(self.accessibleDescription())
        self.setMaximumWidth(max(line + TAIL + 28 + em, self.minimumWidth()))

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        fill, middle = theme.current().speech, self.height() / 2
        with painting(self) as painter:
            slab(painter, QRectF(self.rect()).adjusted(TAIL, 0, 0, 0), 14, fill)
            tail = (TAIL + 1, middle - 8), (0, middle), (TAIL + 1, middle + 8)
            painter.drawPolygon([QPointF(*point) for point in tail])
        super().paintEvent(event)


class Rival(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._face, self.bubble = Face(), Bubble()
        self._count, self._counted = text(role="figure"), text(role="muted", wrap=True)
        self._tally = frame("", row(self._count, (self._counted, 1), gap=6))
        self._tally.setContentsMargins(TAIL, 0, 0, 0)
        self._talk = column(STRETCH, self.bubble, self._tally, STRETCH, gap=6)
        self.setLayout(parts := row((self._face, 3), (self._talk, 8), gap=4))
        parts.addStretch()

    def show_board(self, board: HangmanBoard, speech: Speech) -> None:
        size = board.possible.size
        show_rival(self._face, board)
        self.bubble.say(speech)
        self._count.setText(number(size))
        if board.rules.opponent is Opponent.HONEST or board.own_word:
            self._counted.setText(trn("word still fits", "words still fit", size))
        else:
            self._counted.setText(trn("word left to hide behind", "words left to hide behind", size))

    def fit(self) -> None:
        self._face.setMaximumWidth(max(self.height(), 44))  # The bubble's tail then reaches it.

    def set_detail(self, large: bool, with_count: bool) -> None:
        self._tally.setVisible(with_count)
        set_role(self.bubble, ("title" if large else "story") if self.is_roomy else "")
        set_role(self._count, "figure" if self.is_roomy else "heading")
