"""A line of news or trouble above the game, which play need not wait for."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QFrame, QProgressBar, QPushButton

from hangman_gui.view.parts import button, row, text


class Notice(QFrame):
    def __init__(self) -> None:
        super().__init__(visible=False)
        self.setProperty("role", "notice")
        self._text = text(wrap=True)
        self._progress = QProgressBar(textVisible=False, accessibleName="Progress", maximumWidth=90)
        self._buttons: list[QPushButton] = []
        self._row = row((self._text, 1), self._progress, gap=2)
        self._row.setContentsMargins(12, 4, 6, 4)
        self.setLayout(self._row)

    def tell(self, news: str, offers: Mapping[str, Callable[[], object]] | None = None) -> None:
        self._show(news, {**(offers or {}), "Close": self.hide}, trouble=False)

    def warn(self, trouble: str, offers: Mapping[str, Callable[[], object]] | None = None) -> None:
        self._show(trouble, {**(offers or {}), "Close": self.hide}, trouble=True)

    def _show(self, words: str, offers: Mapping[str, Callable[[], object]], trouble: bool) -> None:
        self._text.setText(words)
        self._progress.hide()
        for old in self._buttons:
            old.hide()
            old.deleteLater()
        self._buttons = [button(name, action, "quiet") for name, action in offers.items()]
        for new in self._buttons:
            self._row.addWidget(new)
        self.setProperty("trouble", trouble)
        self.style().polish(self)
        self.show()
