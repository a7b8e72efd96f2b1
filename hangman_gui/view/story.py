"""What has just happened, in words."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea

from hangman_gui.controller.override import override
from hangman_gui.view.parts import set_role, text


class Story(QScrollArea):
    """Text of any length, as large as fits. What does not fit even when small scrolls."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName("What has happened")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumSize(100, 20)
        self._label = text(role="story", wrap=True)
        self._label.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._label.setMinimumWidth(1)
        self.setWidget(self._label)

    def text(self) -> str:
        return self._label.text()

    def tell(self, *paragraphs: str) -> None:
        self._label.setText("\n".join(filter(None, paragraphs)))
        self._fit()

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        fits = False
        for role in "story", "", "small":
            set_role(self._label, role)
            if fits := self._label.heightForWidth(self.width()) <= self.height():
                break
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if fits else Qt.FocusPolicy.TabFocus)
