"""The Help menu, and its pages: How to play, and About."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QMenu, QTextBrowser, QWidget

from hangman_gui import __version__
from hangman_gui.model.assets import asset
from hangman_gui.translation import gettext, tr
from hangman_gui.view.dialogs.dialog import Dialog
from hangman_gui.view.widgets.factories import Key, add_action, named


class HelpMenu(QMenu):
    example_chosen = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(tr("&Help"), window)
        add_action(self, tr("&How to play"), lambda: how_to_play(window).show(), Key.HelpContents)
        add_action(self, tr("Example: how &Cheater cheats"), lambda: self.example_chosen.emit("classic"))
        trap = tr("Example: the &largest family is not the best")
        add_action(self, trap, lambda: self.example_chosen.emit("trap"))
        entry = add_action(self, tr("&About Cheating Hangman"), lambda: about(window).show())
        entry.setMenuRole(QAction.MenuRole.AboutRole)


def how_to_play(parent: QWidget) -> QDialog:
    return _page(parent, tr("How to play"), _translated("resources/how-to-play.md"))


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
