"""The main window: it turns between the games, and passes what is typed to the one in front."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QShowEvent

from hangman_gui.controller.controllers import Controllers
from hangman_gui.controller.game import GameController
from hangman_gui.controller.qt_override import override
from hangman_gui.model import WordList
from hangman_gui.model.assets import asset
from hangman_gui.model.play.modes import Mode
from hangman_gui.model.storage.backup import is_backup
from hangman_gui.model.words.catalogue import bundled
from hangman_gui.options import Options
from hangman_gui.translation import tr
from hangman_gui.view.dialogs.backup import ask_before_quitting
from hangman_gui.view.dialogs.help import HelpMenu
from hangman_gui.view.hangman.page import HangmanPage
from hangman_gui.view.keyboard.typing_filter import TypingFilter
from hangman_gui.view.lists.words_menu import ListActions
from hangman_gui.view.page import Page
from hangman_gui.view.widgets import screen_reader
from hangman_gui.view.widgets.painting import Animation
from hangman_gui.view.window.board import Board
from hangman_gui.view.window.game_menu import GameMenu
from hangman_gui.view.window.geometry import RememberedWindow
from hangman_gui.view.window.menu_bar_corner import Corner
from hangman_gui.view.window.toolbar import Bar
from hangman_gui.view.window.view_menu import ViewMenu
from hangman_gui.view.wordiff.page import WordiffPage

NAME = "Cheating Hangman"
FIRST_NEWS_MS = 1000  # A screen reader would break off to name the new window.


class Window(RememberedWindow):
    def __init__(self, controllers: Controllers) -> None:
        super().__init__(controllers.preferences)
        self.controllers = controllers
        controllers.setParent(self)
        self.setWindowIcon(QIcon(str(asset("resources/icon.png"))))
        self.setAcceptDrops(True)
        self.game_menu = GameMenu(self, controllers, lambda: self.game)
        self._bar, self._board = Bar(controllers.lists), Board(self.game_menu, self.dock.toggleViewAction())
        self.addToolBar(self._bar)
        self.setCentralWidget(self._board)
        hangman = controllers.games["hangman"]
        self._hangman_page = HangmanPage(hangman, self.game_menu.clue, controllers.preferences)
        self._pages: dict[str, Page] = {}
        self.page = self._add_page(self._hangman_page)
        self.list_actions = ListActions(
            self, controllers.lists, self._board.notice, lambda: self.game, self._practise
        )
        view_menu, help_menu = ViewMenu(self, controllers.preferences), HelpMenu(self)
        help_menu.example_chosen.connect(self._show_example)
        for menu in self.game_menu, self.list_actions.menu, view_menu, help_menu:
            self.menuBar().addMenu(menu)
        self._corner = Corner(self.game_menu.players, view_menu.sound)
        if self.menuBar().isNativeMenuBar():  # The menus are the desktop's, as on a Mac, and have no corner.
            self._bar.addWidget(self._corner)
        else:
            self.menuBar().setCornerWidget(self._corner)
        self._announced: list[str] = []
        self._is_making_way = self._may_lose_work = False
        self._connect()
        self._apply_preferences()
        self._board.warnings.follow(controllers)
        self._show_player()

    def _connect(self) -> None:
        controllers, board, typing = self.controllers, self._board, TypingFilter(self)
        typing.listen(self._hangman_page.word)
        for letters in typing.typed, board.keyboard.pressed:
            letters.connect(lambda typed: self.page.type_letter(typed))
        typing.entered.connect(lambda: self.page.enter())
        typing.escaped.connect(self._escape)
        board.keyboard.pointed.connect(lambda letter: self.page.point_at(letter))
        for chooser in self._bar, self.game_menu:
            chooser.page_chosen.connect(self._choose_page)
        self._bar.mode_chosen.connect(self._choose_mode)
        self._bar.list_chosen.connect(self._choose_list)
        self.dock.visibilityChanged.connect(self._remember_dock)
        for game in controllers.games.values():
            game.dealt.connect(self._forget_news)
        controllers.lists.changed.connect(self._show_state)
        controllers.lists.finished.connect(self._show_state)
        controllers.preferences.changed.connect(self._apply_preferences)
        self.list_actions.files_chosen.connect(self.open_files)
        controllers.players.changed.connect(self._show_player)
        controllers.backups.restored.connect(self._show_player)
        controllers.backups.told.connect(board.notice.tell)
        controllers.backups.failed.connect(board.notice.warn)

    def _add_page(self, page: Page) -> Page:
        self._pages[page.game.name] = page
        self._board.pages.addWidget(page)
        self.dock.panels.addWidget(page.panel)
        page.game.changed.connect(self._show_state)
        page.redrawn.connect(self._show_state)
        page.game.refused.connect(self._board.notice.warn)
        page.game.undealt.connect(self._show_refusal)
        return page

    def _add_wordiff(self) -> Page:
        return self._add_page(WordiffPage(self.controllers.games["wordiff"]))

    @property
    def game(self) -> GameController:
        return self.page.game

    def turn_to(self, name: str, options: Options | None = None) -> None:
        """Bring a game to the front. It is started when it is first wanted, with these flags."""
        self._hangman_page.close_review()
        self.page = page = self._pages.get(name) or self._add_wordiff()
        if not page.game.started:
            page.game.start(options or Options())
        else:  # It may have been begun in a window of another language.
            page.game.refresh()
        self.controllers.preferences["page"] = name
        self.dock.panels.setCurrentWidget(page.panel)
        self._show_state()
        self.fit_dock(page.panel_scale)
        page.setFocus()

    def open_files(self, paths: list[Path]) -> None:
        """Restore the backups among these, and open the others as word lists."""
        self.controllers.backups.restore([path for path in paths if is_backup(path)])
        if lists := [path for path in paths if not is_backup(path)]:
            self.list_actions.open(lists)

    def make_way(self) -> None:
        """Close, but leave the controllers running for the window that follows."""
        self._is_making_way = True
        self.close()
        self.deleteLater()

    @override
    def set_classroom(self, on: bool) -> None:
        super().set_classroom(on)
        if (page := self._hangman_page).game.started:
            page.show_state(page.game.state)
        self._show_state()

    @override
    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(FIRST_NEWS_MS, self, self._announce)

    @override
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)  # Told of a move, the source would delete the file.
            event.accept()

    @override
    def dropEvent(self, event: QDropEvent) -> None:
        if paths := [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]:
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.open_files(paths)

    @override
    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        controllers = self.controllers
        if self._is_making_way:
            return
        if not self._may_lose_work and controllers.backups.under_way:
            event.ignore()
            controllers.backups.finished.connect(self.close, Qt.ConnectionType.SingleShotConnection)
        elif not self._may_lose_work and self.isVisible() and controllers.has_unsaved_work():
            event.ignore()
            ask_before_quitting(self, controllers, self._quit_unsaved)
        else:
            controllers.close()

    def _quit_unsaved(self) -> None:
        self._may_lose_work = True
        self.close()

    def _choose_page(self, name: str) -> None:
        """Turn to a game, and drop any news about the other game's list."""
        if name != self.game.name:
            self._board.notice.drop_news()
        self.turn_to(name)

    def _choose_mode(self, mode: Mode) -> None:
        self._board.notice.dismiss()
        self.game.switch(mode)

    def _choose_list(self, list_id: str) -> None:
        self._board.notice.dismiss()
        self.game.choose_list(list_id)

    def _practise(self, words: WordList) -> None:
        self.turn_to("hangman")
        self._board.notice.dismiss()
        self.game.practise(words)

    def _escape(self) -> None:
        if self.page.hasFocus() and (self.isFullScreen() or self.controllers.preferences.classroom):
            self.toggle_full_screen()
        self.page.escape()

    def _show_example(self, name: str) -> None:
        self._choose_page("hangman")
        self._hangman_page.review_example(name)
        self.dock.show()

    def _show_state(self) -> None:
        if not self.game.started:
            return
        headline = self.game.lines.headline
        self.setWindowTitle(f"{headline} — {NAME}" if headline else NAME)
        self._bar.show_page(self.page)
        self._board.show_page(self.page)
        self.game_menu.show_state()
        self.list_actions.show_state()
        self.dock.toggleViewAction().setEnabled(bool(self.page.dock_setting))
        self.dock.setVisible(self.controllers.preferences.is_on(self.page.dock_setting))
        self._board.leave_room(for_dock=not self.dock.isHidden())
        self._announce()

    def _forget_news(self) -> None:
        self._announced = []

    def _announce(self) -> None:
        news = self.page.news() if self.isVisible() else []
        if fresh := [part for part in news if part and part not in self._announced]:
            screen_reader.announce(self, "\n".join(fresh))
        self._announced = news

    def _show_refusal(self, cause: str) -> None:
        """If no game could be dealt, offer the list on which every mode can be played."""
        game, offers = self.game, {}
        if game.started and game.words.list_id != game.default_list:
            title = tr("Play on {list}", list=bundled(game.default_list).name)
            offers[title] = lambda: self._choose_list(game.default_list)
        self._board.notice.warn(cause, offers)

    def _remember_dock(self) -> None:
        if setting := self.page.dock_setting:
            self.controllers.preferences.switch(setting, not self.dock.isHidden())
        self._board.leave_room(for_dock=not self.dock.isHidden())

    def _apply_preferences(self) -> None:
        preferences = self.controllers.preferences
        self._board.keyboard.set_layout(preferences["keys"])
        self._hangman_page.picture.set_kind(preferences["picture"])
        self._board.set_classroom(preferences.classroom)
        Animation.enabled = preferences.is_on("animations")

    def _show_player(self) -> None:
        """The name stands in the menu bar once there are names. It opens the list of players."""
        players, action = self.controllers.players, self.game_menu.players
        action.setIconText(players.current.name.replace("&", "&&"))
        self._corner.player.setHidden(not any(player.given_name for player in players.all()))
        self.menuBar().adjustSize()  # It places its corner only when it is resized.
        self.menuBar().updateGeometry()
