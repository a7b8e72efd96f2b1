"""What has just happened, in words: on the card, and in a notice above it."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QProgressBar, QPushButton, QScrollArea

from hangman_gui.controller.qt_override import override
from hangman_gui.model.words.spelling import reads_from_right
from hangman_gui.translation import tr
from hangman_gui.view.widgets import screen_reader
from hangman_gui.view.widgets.factories import STRETCH, button, column, frame, named, row, set_role, text
from hangman_gui.view.widgets.panel import Panel

Offers = Mapping[str, Callable[[], object]]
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
        self.align(across)
        for label in self._headline, self._body:
            label.setMinimumWidth(1)
        self.setWidget(frame("", column(self._headline, self._body, STRETCH, gap=0)))

    def align(self, across: Qt.AlignmentFlag) -> None:
        for label in self._headline, self._body:
            label.setAlignment(across)

    def text(self) -> str:
        return f"{self._headline.text()}. {self._body.text()}".removeprefix(". ")

    def tell(self, headline: str, won: bool, *paragraphs: str) -> None:
        self._won = won
        self._headline.setText(left_to_right(headline))
        self._headline.setVisible(bool(headline))
        self._body.setText("\n".join(map(left_to_right, filter(None, paragraphs))))
        self.updateGeometry()
        self._fit()

    @override
    def minimumSizeHint(self) -> QSize:
        return QSize(100, 2 * self.fontMetrics().height() * bool(self.text()))

    @override
    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        fits, outcome = False, "win" if self._won else "loss"
        larger = [(f"great {outcome}", body) for body in ("hall", "room") if self.large]
        usual = (f"great {outcome}", "story"), (f"large {outcome}", ""), (outcome, ""), (outcome, "small")
        for headline, body in *larger, *usual:
            set_role(self._headline, headline)
            set_role(self._body, body)
            labels = [label for label in (self._headline, self._body) if label.text()]
            if fits := sum(label.heightForWidth(self.width()) for label in labels) <= self.height():
                break
        bars = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(bars.ScrollBarAlwaysOff if fits else bars.ScrollBarAsNeeded)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if fits else Qt.FocusPolicy.TabFocus)


def left_to_right(sentence: str) -> str:
    """A sentence that begins with a Hebrew letter, say, would be laid out from the right."""
    return LEFT_TO_RIGHT + sentence if reads_from_right(sentence) else sentence


class Notice(Panel):
    """A line of news or trouble above the game, which play need not wait for."""

    def __init__(self) -> None:
        super().__init__()
        self._text = text(wrap=True)
        self._text.setMinimumWidth(100)  # A long path must not widen the window.
        self._progress = named(QProgressBar(textVisible=False), tr("Progress"))
        self._progress.setFixedWidth(90)
        self._buttons: list[QPushButton] = []
        self._row = row(STRETCH, self._progress, gap=2)
        self._box = row((self._text, 1), self._row, gap=2)
        self._box.setContentsMargins(12, 3, 6, 3)
        self.setLayout(self._box)
        self.hide()

    def lines(self) -> list[str]:
        return [] if self.isHidden() else self._text.text().splitlines()

    def tell(self, news: str, offers: Offers | None = None) -> None:
        self._show(news, {**(offers or {}), tr("Close"): self.hide}, "notice")

    def warn(self, trouble: str, offers: Offers | None = None) -> None:
        self._show(trouble, {**(offers or {}), tr("Close"): self.hide}, "warning")

    def wait(self, doing: str, share: float, cancel: Callable[[], object]) -> None:
        if self.isHidden() or self._progress.isHidden() or doing != self._text.text():
            self._show(doing, {tr("Cancel"): cancel}, "notice")
        self._progress.setValue(round(share * 100))
        self._progress.show()

    def stop_waiting(self) -> None:
        if not self._progress.isHidden():
            self.hide()

    def dismiss(self) -> None:
        """Hide news or trouble, but not the progress of what is being waited for."""
        if self._progress.isHidden():
            self.hide()

    def drop_news(self) -> None:
        if self.property("role") == "notice":
            self.dismiss()

    def fit(self) -> None:
        """The buttons go under a text that they would squeeze into more than two lines."""
        room = self.width() - sum(each.sizeHint().width() for each in self._buttons) - 30
        needed = self.fontMetrics().horizontalAdvance(self._text.text())
        is_squeezed, direction = len(self._buttons) > 1 and needed > 1.8 * room, QBoxLayout.Direction
        self._box.setDirection(direction.TopToBottom if is_squeezed else direction.LeftToRight)

    def _show(self, words: str, offers: Offers, role: str) -> None:
        self._text.setText(words)
        self._progress.hide()
        for old in self._buttons:
            old.hide()
            old.deleteLater()
        self._buttons = [button(name, action, "quiet") for name, action in offers.items()]
        for new in self._buttons:
            self._row.addWidget(new)
        set_role(self, role)
        self.show()
        self.fit()
        screen_reader.announce(self, words)
