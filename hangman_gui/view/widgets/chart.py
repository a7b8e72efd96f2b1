"""To be deleted once the review of Wordiff uses figures.py."""

from hangman_gui.view.widgets.figures import Bar, Chart

__all__ = ["Bar", "Chart"]
