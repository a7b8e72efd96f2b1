"""What happens to an error that nobody expected."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from hangman_gui import __version__
from hangman_gui.model.part_files import make_private_folder
from hangman_gui.translation import tr
from hangman_gui.view.dialogs.dialog import Dialog
from hangman_gui.view.widgets.factories import named, text


class ErrorReporter(QObject):
    """As `sys.excepthook`, it logs each error once and shows it. The game goes on."""

    _caught = Signal(str)

    def __init__(self, window: QWidget, log: Path) -> None:
        super().__init__(window)
        self._window, self._log = window, log
        self._seen = set[str]()  # An error in painting comes again with every frame.
        # The error may have come in the middle of a repaint, where no dialog can open.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        if (place := f"{kind} {traceback.format_tb(trace)[-1:]}") not in self._seen:
            self._seen.add(place)
            report = f"{datetime.now():%Y-%m-%d %H:%M:%S}, version {__version__} on {sys.platform}\n{details}"
            with suppress(OSError):
                make_private_folder(self._log.parent)
                with self._log.open("a", encoding="utf-8", errors="replace") as log:
                    log.write(report + "\n")
            self._caught.emit(report)

    def _show(self, report: str) -> None:
        dialog = Dialog(self._window, tr("Something went wrong"))
        details = named(QPlainTextEdit(report, readOnly=True), tr("Details of the error"))
        sorry = tr(
            "Something went wrong, but your game is safe and you can play on. This is also in {file}.",
            file=self._log,
        )
        dialog.fill(text(sorry, wrap=True), (details, 1))
        dialog.add_button(tr("Copy"), lambda: QApplication.clipboard().setText(report))
        dialog.show()
