"""What the endings of both games share: the result with the rival's face, above the story of the game."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame

from hangman_gui.controller.qt_override import override
from hangman_gui.translation import tr
from hangman_gui.view.widgets.faces import Face
from hangman_gui.view.widgets.factories import STRETCH, column, row, set_role, text
from hangman_gui.view.widgets.painting import Card


class Ending(QFrame):
    """`prize` is laid out beside the result, and `story` on the card below."""

    def __init__(self, prize: QBoxLayout, story: QBoxLayout) -> None:
        super().__init__()
        self.is_past = False  # It is not of the game in play, but of an earlier one or a worked example.
        self.face, self.score = Face(), text(role="story", wrap=True)
        self._headline, self._quote, self._won = text(wrap=True), text(role="muted", wrap=True), False
        words = column(STRETCH, self._headline, self.score, self._quote, STRETCH, gap=2)
        self._top = Card(row((self.face, 2), (words, 5), (prize, 8), gap=14))
        self.story = Card(story)
        self.setLayout(column((self._top, 4), (self.story, 7)))

    def show_result(self, headline: str, won: bool, quote: str) -> None:
        self._won = won
        self._headline.setText(headline)
        self._quote.setText(quote and tr("“{text}”", text=quote))
        self._fit()

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        roomy = self.window().height() > 38 * self.fontInfo().pixelSize()
        set_role(self._headline, ("great win" if self._won else "title") if roomy else "heading")
        set_role(self.score, "story" if roomy else "")
        for card in self._top, self.story:
            card.setContentsMargins(*(20, 14, 20, 14) if roomy else (10, 6, 10, 6))
