"""To be deleted once `Grid` is imported from table.py."""

from hangman_gui.view.tables.table import Grid

__all__ = ["Grid"]
