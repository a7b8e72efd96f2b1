"""What has just happened, in words."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea

from hangman_gui.controller.qt_override import override
from hangman_gui.model.words.spelling import reads_from_right
from hangman_gui.translation import tr
from hangman_gui.view.widgets.factories import STRETCH, column, frame, set_role, text

LEFT_TO_RIGHT = "\u200e"


class MessageArea(QScrollArea):
    """Text of any length, as large as fits. What does not fit even when small scrolls."""

    def __init__(self, across: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(tr("What has happened"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._headline, self._body = text(wrap=True), text(wrap=True)
        self._won = False
        self.large = False  # It is read from the back of a room.
        for label in self._headline, self._body:
            label.setAlignment(across)
            label.setMinimumWidth(1)
        self.setWidget(frame("", column(self._headline, self._body, STRETCH, gap=0)))

    def text(self) -> str:
        return f"{self._headline.text()}. {self._body.text()}".removeprefix(". ")

    def tell(self, headline: str, won: bool, *paragraphs: str) -> None:
        self._won = won
        self._headline.setText(_left_to_right(headline))
        self._headline.setVisible(bool(headline))
        self._body.setText("\n".join(map(_left_to_right, filter(None, paragraphs))))
        self._fit()

    @override
    def minimumSizeHint(self) -> QSize:
        return QSize(100, 2 * self.fontMetrics().height())

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        fits, outcome = False, "win" if self._won else "loss"
        larger = [(f"great {outcome}", body) for body in ("hall", "room") if self.large]
        for headline, body in *larger, (f"great {outcome}", "story"), (outcome, ""), (outcome, "small"):
            set_role(self._headline, headline)
            set_role(self._body, body)
            labels = [label for label in (self._headline, self._body) if label.text()]
            if fits := sum(label.heightForWidth(self.width()) for label in labels) <= self.height():
                break
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if fits else Qt.FocusPolicy.TabFocus)


def _left_to_right(sentence: str) -> str:
    """A sentence that begins with a Hebrew letter, say, would be laid out from the right."""
    return LEFT_TO_RIGHT + sentence if reads_from_right(sentence) else sentence
