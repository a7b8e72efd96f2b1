"""The Help menu, and its pages: How to play, and About."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QMenu, QTextBrowser, QWidget

from hangman_gui import __version__
from hangman_gui.model.assets import asset
from hangman_gui.model.play.worked_examples import Example
from hangman_gui.translation import gettext, tr
from hangman_gui.view.dialogs.dialog import Dialog
from hangman_gui.view.widgets.factories import Key, add_action, named


class HelpMenu(QMenu):
    example_chosen = Signal(object)

    def __init__(self, window: QWidget, heading: Callable[[], str]) -> None:
        """`heading` names the part of How to play that is about what is on screen."""
        super().__init__(tr("&Help"), window)
        add_action(self, tr("&How to play"), lambda: how_to_play(window, heading()), Key.HelpContents)
        add_action(
            self, tr("Example: how &Cheater cheats"), lambda: self.example_chosen.emit(Example.CLASSIC)
        )
        trap = tr("Example: the &largest family is not the best")
        add_action(self, trap, lambda: self.example_chosen.emit(Example.TRAP))
        entry = add_action(self, tr("&About Cheating Hangman"), lambda: about(window).show())
        entry.setMenuRole(QAction.MenuRole.AboutRole)


def how_to_play(parent: QWidget, heading: str) -> None:
    """Open at the part under this English heading."""
    path = "resources/how-to-play.md"
    dialog = _page(parent, tr("How to play"), _translated(path))
    dialog.show()
    browser, wanted = dialog.findChildren(QTextBrowser)[0], gettext(f"## {heading}").removeprefix("## ")
    block = browser.document().begin()
    while block.isValid() and block.text() != wanted:
        block = block.next()
    top = browser.document().documentLayout().blockBoundingRect(block).top()
    browser.verticalScrollBar().setValue(round(top))


def about(parent: QWidget) -> QDialog:
    sources = sorted(asset("wordlists/licences").glob("*.txt"), key=lambda path: path.stem.lower())
    data = "\n\n".join(f"### {path.stem}\n\n{path.read_text('utf-8')}" for path in sources)
    page = _translated("resources/about.md").format(version=__version__, mit=_read("LICENSE"), data=data)
    return _page(parent, tr("About Cheating Hangman"), page)


def _translated(path: str) -> str:
    """A page, paragraph by paragraph, so that one that has changed falls back on English alone."""
    return "\n\n".join(map(gettext, _read(path).strip().split("\n\n")))


def _read(path: str) -> str:
    return asset(path).read_text("utf-8")


def _page(parent: QWidget, title: str, markdown: str) -> QDialog:
    browser = named(QTextBrowser(), title)
    browser.setOpenExternalLinks(True)
    browser.setMarkdown(markdown)
    dialog = Dialog(parent, title)
    dialog.fill((browser, 1))
    return dialog
