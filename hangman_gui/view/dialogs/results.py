"""To be deleted once the Game menu opens `statistics.ResultsDialog(window, game)`."""

from typing import Any

from hangman_gui.view.dialogs import statistics


def ResultsDialog(parent: Any, *_: object) -> statistics.ResultsDialog:
    return statistics.ResultsDialog(parent, parent.game)
