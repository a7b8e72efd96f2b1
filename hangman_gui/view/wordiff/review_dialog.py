"""The review of a finished game of Wordiff."""

from collections.abc import Callable
from math import log1p

from PySide6.QtWidgets import QWidget

from hangman_gui.controller.tables.wordiff_review import ReviewTable
from hangman_gui.translation import number, tr
from hangman_gui.view.dialogs.dialog import Dialog
from hangman_gui.view.widgets.factories import text
from hangman_gui.view.widgets.figures import Bar, Chart
from hangman_gui.view.widgets.table import TableView


class ReviewDialog(Dialog):
    def __init__(self, parent: QWidget, steps: ReviewTable, return_to: Callable[[int], None]) -> None:
        super().__init__(parent, tr("Review"))
        self._steps, self._return_to = steps, return_to
        steps.setParent(self)
        counted = tr("Replies after each move")
        self._summary, self._chart = text(role="heading", wrap=True), Chart(counted)
        table = TableView(tr("Moves"), steps)
        table.marks_are_good = False
        table.on_choice(self._choose)
        note = tr(
            "Verdicts assume a perfect opponent; any other can hand a win back. "
            "Choose a move to go back to just before it, and play on."
        )
        chart = text(counted.upper(), "caption"), (self._chart, 1)
        self.fill(self._summary, *chart, (table, 3), text(note, "muted", wrap=True))
        steps.updated.connect(self._show_review)
        self.finished.connect(steps.close)
        self._show_review()

    def _show_review(self) -> None:
        review = self._steps.review
        self._summary.setText(self._steps.summary())
        bars = [
            Bar(log1p(step.replies), number(step.replies), str(row + 1), row == review.losing)
            for row, step in enumerate(review.steps)
        ]
        self._chart.show_bars(bars, ", ".join(bar.above for bar in bars))

    def _choose(self, row: int) -> None:
        self.accept()
        self._return_to(row)
