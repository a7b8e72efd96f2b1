"""To be deleted once the review of Wordiff uses widgets/table.py."""

from hangman_gui.controller.tables.table import Row, Table
from hangman_gui.view.widgets import table


def TableView(name: str, rows: Table[Row], shares: object) -> table.TableView[Row]:
    return table.TableView(name, rows)
