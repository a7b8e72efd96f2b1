"""The opponent on the board: its face, what it says, and how many words it has left."""

from html import escape

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel

from hangman_gui.controller.qt_override import override
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.text.lines import Speech
from hangman_gui.translation import number, tr, trn
from hangman_gui.view.widgets import theme
from hangman_gui.view.widgets.faces import Face, Mood, Who
from hangman_gui.view.widgets.factories import STRETCH, column, frame, row, set_role, text
from hangman_gui.view.widgets.painting import painting, slab

SWEATING, SMUG = 4, 10  # With so few words left, and with so many.
TAIL = 10


def show_rival(face: Face, board: HangmanBoard) -> None:
    """Its mood follows the true position. When the player hides the word, few words are good news for it."""
    size = board.possible.size
    if board.answer:
        mood = Mood.CAUGHT if board.won != board.own_word else Mood.GLOATING
    elif board.words_in_sight:  # A puzzle is over as soon as it is in any danger.
        mood = Mood.SMUG
    elif SWEATING < size < SMUG:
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

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        fill, middle = theme.current().speech, self.height() / 2
        with painting(self) as painter:
            slab(painter, QRectF(self.rect()).adjusted(TAIL, 0, 0, 0), 14, fill)
            tail = (TAIL + 1, middle - 8), (0, middle), (TAIL + 1, middle + 8)
            painter.drawPolygon([QPointF(*point) for point in tail])
        super().paintEvent(event)


class Rival(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._face, self.bubble = Face(), Bubble()
        self._count, self._counted = text(role="figure"), text(role="muted", wrap=True)
        self._tally = frame("", row(self._count, (self._counted, 1), gap=6))
        self._tally.setContentsMargins(TAIL, 0, 0, 0)
        self._talk = column(STRETCH, self.bubble, self._tally, STRETCH, gap=6)
        self.setLayout(row((self._face, 3), (self._talk, 8), gap=4))

    def show_board(self, board: HangmanBoard, speech: Speech) -> None:
        size = board.possible.size
        show_rival(self._face, board)
        self.bubble.say(speech)
        self._count.setText(number(size))
        if board.rules.opponent is Opponent.HONEST or board.own_word:
            self._counted.setText(trn("word still fits", "words still fit", size))
        else:
            self._counted.setText(trn("word left to hide behind", "words left to hide behind", size))

    def fit(self, roomy: bool, with_count: bool) -> None:
        self._tally.setVisible(with_count)
        set_role(self.bubble, "story" if roomy else "")
        set_role(self._count, "figure" if roomy else "heading")
