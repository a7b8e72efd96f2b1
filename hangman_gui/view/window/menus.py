"""The Game, View and Help menus. Game's actions also stand behind the board's buttons."""

import sys
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QTextBrowser, QWidget

from hangman_gui import __version__, translation
from hangman_gui.controller.controllers import Controllers
from hangman_gui.controller.game import GameController
from hangman_gui.controller.preferences import Preferences
from hangman_gui.model.assets import asset
from hangman_gui.model.play.actions import Hint, ShowClue, Undo
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.play.modes.free import Example
from hangman_gui.translation import gettext, tr
from hangman_gui.view.dialogs.backup import back_up, set_homework
from hangman_gui.view.dialogs.dialog import Dialog, files_to_restore, hangman_file_to_save
from hangman_gui.view.dialogs.players import PlayersDialog
from hangman_gui.view.widgets.factories import Key, add_action, named
from hangman_gui.view.widgets.painting import icon
from hangman_gui.view.window.geometry import RememberedWindow

_HINT = "Ctrl+Shift+H" if sys.platform == "darwin" else "Ctrl+H"  # On a Mac, Cmd+H hides the program.


class GameMenu(QMenu):
    def __init__(
        self,
        window: QWidget,
        controllers: Controllers,
        game: Callable[[], GameController],
        places: Iterable[QAction],
    ) -> None:
        super().__init__(tr("&Game"), window)
        self._window, self._controllers, self._game = window, controllers, game
        self.onward = add_action(self, tr("&New game"), lambda: game().new_game(), Key.New)
        self.undo = add_action(self, tr("&Undo"), lambda: game().act(Undo()), Key.Undo)
        self.undo.setAutoRepeat(True)
        self.hint = add_action(self, tr("&Hint"), lambda: game().act(Hint()), _HINT)
        self.undo.setIcon(icon("undo"))
        self.hint.setIcon(icon("hint"))
        self.clue = add_action(self, tr("Show the &clue"), lambda: game().act(ShowClue()), "Ctrl+L")
        show_players = partial(PlayersDialog, window, controllers.players)
        self.players = add_action(self, tr("&Players…"), show_players, "Ctrl+Shift+P")
        self.addSeparator()
        self.addActions(list(places))
        self.addSeparator()
        self.results = self.addAction(tr("Results on this &list"))
        add_action(
            self, tr("Set ho&mework…"), lambda: set_homework(window, controllers, [game().words.list_id])
        )
        add_action(self, tr("Hand &in…"), self.hand_in)
        self.addSeparator()
        add_action(self, tr("&Back up…"), lambda: back_up(window, controllers))
        add_action(self, tr("Rest&ore…"), lambda: controllers.backups.restore(files_to_restore(window)))
        self.addSeparator()
        add_action(self, tr("&Quit"), window.close, "Ctrl+Q", Key.Quit).setMenuRole(QAction.MenuRole.QuitRole)

    def show_state(self, in_sight: bool) -> None:
        """Nothing is done to a game that is not in sight."""
        state = self._game().state
        self.onward.setIconText(self._game().lines.onward)
        self.onward.setEnabled(in_sight)
        self.undo.setEnabled(in_sight and state.can_undo)
        self.hint.setEnabled(in_sight and state.can_hint)
        self.clue.setEnabled(in_sight and isinstance(state.board, HangmanBoard) and state.board.has_clue)

    def hand_in(self) -> None:
        ask_for_file = partial(hangman_file_to_save, self._window, tr("Hand in"))
        self._controllers.backups.hand_in(self._game().words.list_id, ask_for_file)


class ViewMenu(QMenu):
    def __init__(self, window: RememberedWindow, preferences: Preferences) -> None:
        super().__init__(tr("&View"), window)
        self._preferences = preferences
        dock = window.dock.toggleViewAction()
        dock.setShortcut("Ctrl+B")
        dock.setIcon(icon("panel"))
        self.addAction(dock)
        add_action(self, tr("&Full screen"), window.toggle_full_screen, "F11", Key.FullScreen)
        self._classroom = add_action(
            self, tr("&Classroom"), window.set_classroom, "F5", ticked=preferences.classroom
        )
        preferences.changed.connect(self._tick_classroom)
        self.addSeparator()
        themes = {
            "system": tr("Follow the &system"),
            "light": tr("&Light"),
            "dark": tr("&Dark"),
            "contrast": tr("&High contrast"),
        }
        self._add_choice(self.addMenu(tr("&Theme")), "theme", themes)
        pictures = {"gallows": tr("&Gallows"), "balloons": tr("&Balloons")}
        self._add_choice(self.addMenu(tr("&Picture")), "picture", pictures)
        layouts = {
            "language": tr("As in the list's la&nguage"),
            "QWERTY": "&QWERTY",
            "AZERTY": "&AZERTY",
            "QWERTZ": "QWERT&Z",
        }
        self._add_choice(self.addMenu(tr("&Keys")), "keys", layouts | {"Alphabetical": tr("A&lphabetical")})
        self._add_switch(tr("St&udy: never cover the words"), "study")
        self._add_switch(tr("&Animations"), "animations")
        self.sound = self._add_switch(tr("&Sound"), "sound", "Ctrl+Shift+S")
        self._languages = self.addMenu(tr("&Language"))
        self._languages.aboutToShow.connect(self._list_languages)  # Naming them reads their catalogues.

    def _tick_classroom(self) -> None:
        self._classroom.setChecked(self._preferences.classroom)

    def _list_languages(self) -> None:
        if self._languages.isEmpty():
            names = {code: translation.own_name(code) for code in translation.languages()}
            self._add_choice(self._languages, "interface", {"": tr("Follow the &system")} | names)

    def _add_switch(self, title: str, setting: str, *keys: str) -> QAction:
        switch = partial(self._preferences.switch, setting)
        return add_action(self, title, switch, *keys, ticked=self._preferences.is_on(setting))

    def _add_choice(self, menu: QMenu, setting: str, names: dict[str, str]) -> None:
        group = QActionGroup(menu)
        for value, name in names.items():
            entry = group.addAction(name)
            entry.setData(value)
            entry.setCheckable(True)
        menu.addActions(group.actions())
        menu.aboutToShow.connect(lambda: self._tick(group, setting))
        group.triggered.connect(lambda entry: self._preferences.__setitem__(setting, entry.data()))
        self._tick(group, setting)

    def _tick(self, group: QActionGroup, setting: str) -> None:
        """Tick the setting's present value, which the classroom view may have changed."""
        for entry in group.actions():
            entry.setChecked(entry.data() == self._preferences[setting])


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
        entry = add_action(self, tr("&About Cheating Hangman"), lambda: about(window))
        entry.setMenuRole(QAction.MenuRole.AboutRole)


def how_to_play(parent: QWidget, heading: str) -> None:
    """Open at the part under this English heading."""
    path = "resources/how-to-play.md"
    browser = _show_page(parent, tr("How to play"), _translated(path))
    wanted = gettext(f"## {heading}").removeprefix("## ")
    block = browser.document().begin()
    while block.isValid() and block.text() != wanted:
        block = block.next()
    top = browser.document().documentLayout().blockBoundingRect(block).top()
    browser.verticalScrollBar().setValue(round(top))


def about(parent: QWidget) -> QTextBrowser:
    sources = sorted(asset("wordlists/licences").glob("*.txt"), key=lambda path: path.stem.lower())
    data = "\n\n".join(f"### {path.stem}\n\n{path.read_text('utf-8')}" for path in sources)
    page = _translated("resources/about.md").format(version=__version__, mit=_read("LICENSE"), data=data)
    return _show_page(parent, tr("About Cheating Hangman"), page)


def _translated(path: str) -> str:
    """A page, paragraph by paragraph, so that one that has changed falls back on English alone."""
    return "\n\n".join(map(gettext, _read(path).strip().split("\n\n")))


def _read(path: str) -> str:
    return asset(path).read_text("utf-8")


def _show_page(parent: QWidget, title: str, markdown: str) -> QTextBrowser:
    browser = named(QTextBrowser(), title)
    browser.setOpenExternalLinks(True)
    browser.setMarkdown(markdown)
    dialog = Dialog(parent, title)
    dialog.fill((browser, 1))
    dialog.show()
    return browser
