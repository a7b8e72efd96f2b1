"""The main window: it turns to where the rail points, and passes what is typed to the game in front."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QShowEvent
from PySide6.QtWidgets import QFrame, QStackedLayout, QWidget

from hangman_gui.controller.controllers import Controllers
from hangman_gui.controller.game import GameController
from hangman_gui.controller.qt_override import override
from hangman_gui.controller.sounds import Cue
from hangman_gui.model import WordList
from hangman_gui.model.assets import asset
from hangman_gui.model.play.modes.free import Example
from hangman_gui.model.storage.backup import is_backup
from hangman_gui.model.words.catalogue import bundled
from hangman_gui.options import Options
from hangman_gui.translation import tr
from hangman_gui.view.dialogs.backup import ask_before_quitting, ask_whose_homework
from hangman_gui.view.hangman.page import HangmanPage
from hangman_gui.view.lists.picker import ListPicker
from hangman_gui.view.lists.words_menu import ListActions
from hangman_gui.view.page import Navigator, Page
from hangman_gui.view.statistics import StatisticsScreen
from hangman_gui.view.today import ShareButton, TodayScreen
from hangman_gui.view.widgets import screen_reader
from hangman_gui.view.widgets.factories import STRETCH, action_button, button, column, frame, named, row
from hangman_gui.view.widgets.messages import Notice
from hangman_gui.view.widgets.painting import Animation, icon
from hangman_gui.view.widgets.table import TableView
from hangman_gui.view.window.board import Board, Confetti, StorageWarnings
from hangman_gui.view.window.geometry import RememberedWindow
from hangman_gui.view.window.menus import GameMenu, HelpMenu, ViewMenu
from hangman_gui.view.window.rail import Place, Rail
from hangman_gui.view.window.typing_filter import TypingFilter
from hangman_gui.view.wordiff.page import WordiffPage

NAME = "Cheating Hangman"
# The places that open on a screen of their own, and not on a game. Each is made when it is first wanted.
SCREENS: dict[Place, Callable[[Controllers, Navigator], QWidget]] = {
    Place.TODAY: TodayScreen,
    Place.STATISTICS: StatisticsScreen,
}
FIRST_NEWS_MS = 1000  # A screen reader would break off to name the new window.


class Window(RememberedWindow):
    def __init__(self, controllers: Controllers) -> None:
        super().__init__(controllers.preferences)
        self.controllers = controllers
        controllers.setParent(self)
        self.setWindowIcon(QIcon(str(asset("resources/icon.png"))))
        self.setAcceptDrops(True)
        self._rail, self.notice, warnings = Rail(), Notice(), StorageWarnings()
        self.game_menu = GameMenu(self, controllers, lambda: self.game, self._rail.places.values())
        self.list_actions = ListActions(
            self, controllers.lists, self.notice, lambda: self.game, self._practise
        )
        view_menu = ViewMenu(self, controllers.preferences)
        help_menu = HelpMenu(self, lambda: self.place.name.title())
        help_menu.example_chosen.connect(self._show_example)
        for menu in self.game_menu, self.list_actions.menu, view_menu, help_menu:
            self.menuBar().addMenu(menu)
        lists = ListPicker(controllers.lists, self._choose_list, self.ask_for_files)
        share = ShareButton(
            controllers.today, lambda: self.game.state.daily and self.game.state.daily.saved.date
        )
        self._board = Board(self.game_menu, lists, self.dock.toggleViewAction(), share)
        self._stack = QStackedLayout(stacked := QFrame())
        self._stack.addWidget(self._board)
        self._screens: dict[Place, QWidget] = {}
        middle = column(warnings, self.notice, (stacked, 1), gap=6)
        self.setCentralWidget(frame("", row(self._rail, (middle, 1))))
        self._confetti = Confetti(self._board)
        hangman = controllers.games["hangman"]
        first_page = HangmanPage(hangman, self.game_menu.clue, controllers.preferences)
        self._pages: dict[str, Page] = {}
        self.page = self._add_page(first_page)
        self._player = action_button(self.game_menu.players, "quiet")
        self._speaker = named(button("", view_menu.sound.trigger, "quiet"), view_menu.sound.iconText())
        # PySide would delete a corner widget that Python does not hold.
        self._corner = corner = frame("", row(STRETCH, self._player, self._speaker, gap=0))
        if self.menuBar().isNativeMenuBar():  # The menus are the desktop's, as on a Mac, and have no corner.
            middle.insertWidget(0, corner)
        else:
            self.menuBar().setCornerWidget(corner)
        for each in corner.findChildren(QWidget):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Like the rest of the menu bar.
        self._announced: list[str] = []
        self._dock_setting = ""
        self._is_making_way = self._may_lose_work = False
        self._connect(first_page.word)
        self._apply_preferences()
        warnings.follow(controllers)
        self._show_player()
        self._show_dot()

    def _connect(self, word: QWidget) -> None:
        controllers, board, typing = self.controllers, self._board, TypingFilter(self)
        typing.listen(word)
        for letters in typing.typed, board.keyboard.pressed:
            letters.connect(self._type_letter)
        typing.entered.connect(self._enter)
        typing.escaped.connect(self._escape)
        board.keyboard.pointed.connect(lambda letter: self.page.point_at(letter))
        self._rail.chosen.connect(self.go_to)
        self.dock.visibilityChanged.connect(self._remember_dock)
        for game in controllers.games.values():
            game.dealt.connect(self._forget_news)
        controllers.today.opened.connect(self.turn_to)
        controllers.today.returned.connect(self._return_to_today)
        controllers.today.changed.connect(self._show_dot)
        controllers.lists.changed.connect(self._show_state)
        controllers.lists.finished.connect(self._show_state)
        controllers.preferences.changed.connect(self._apply_preferences)
        self.list_actions.files_chosen.connect(self.open_files)
        controllers.players.changed.connect(self._show_player)
        controllers.backups.restored.connect(self._show_player)
        controllers.backups.told.connect(self.notice.tell)
        controllers.backups.failed.connect(self.notice.warn)
        controllers.backups.homework_opened.connect(self._ask_whose_homework)
        controllers.backups.homework_begun.connect(self._practise)
        controllers.backups.hand_in_offered.connect(self._offer_to_hand_in)
        controllers.backups.handed_in.connect(self._show_results)
        self.game_menu.results.triggered.connect(lambda: self._show_results([self.game.words.list_id]))

    def _add_page(self, page: Page) -> Page:
        self._pages[page.game.name] = page
        self._board.pages.addWidget(page)
        self.dock.panels.addWidget(page.panel)
        page.game.changed.connect(self._show_state)
        page.game.cued.connect(self._celebrate)
        page.game.refused.connect(self.notice.warn)
        page.game.undealt.connect(self._show_refusal)
        return page

    @property
    def game(self) -> GameController:
        return self.page.game

    @property
    def place(self) -> Place:
        in_front = self._stack.currentWidget()
        screens = (place for place, screen in self._screens.items() if screen is in_front)
        return next(screens, None) or Place.of(self.game.state.chosen)

    def go_to(self, place: Place) -> None:
        """Show a place's own screen if it has one, and otherwise the game that is played there."""
        self.notice.dismiss()
        if place in SCREENS:
            if place not in self._screens:
                self._screens[place] = screen = SCREENS[place](self.controllers, self)
                self._stack.addWidget(screen)
            self._stack.setCurrentWidget(self._screens[place])
            self._screens[place].setFocus()
        else:
            self.turn_to(place.modes[0].game_id, Options(mode=place.modes[0].id))
            self.game.return_to(place.modes)
        self._show_state()

    def turn_to(self, name: str, options: Options | None = None) -> None:
        """Bring a game to the front. It is started when it is first wanted, with these flags."""
        self.page = page = self._pages.get(name) or self._add_page(WordiffPage(self.controllers.games[name]))
        if page.game.started:
            page.game.look_at(None)  # It may have been begun in a window of another language.
        else:
            page.game.start(options or Options())
        self.controllers.preferences["page"] = name
        self._stack.setCurrentWidget(self._board)
        self.dock.panels.setCurrentWidget(page.panel)
        self._show_state()
        (page.ending or page).setFocus()
        self.fit_dock()

    def ask_for_files(self) -> None:
        self.list_actions.ask_for_files()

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

    def set_classroom(self, on: bool) -> None:
        super().set_classroom(on)
        self._rail.fit()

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

    def _choose_list(self, list_id: str) -> None:
        self.notice.dismiss()
        self.game.choose_list(list_id)

    def _practise(self, words: WordList) -> None:
        self.turn_to("hangman")
        self.notice.dismiss()
        self.game.practise(words)

    def _ask_whose_homework(self, list_ids: list[str]) -> None:
        ask_whose_homework(self, self.controllers, list_ids)

    def _offer_to_hand_in(self, news: str) -> None:
        self.notice.tell(news, {tr("Hand in…"): self.game_menu.hand_in})

    def _show_results(self, list_ids: list[str]) -> None:
        self.go_to(Place.STATISTICS)
        if isinstance(screen := self._stack.currentWidget(), StatisticsScreen):
            screen.show_results(tuple(list_ids))

    def _type_letter(self, typed: str) -> None:
        if not self._board.isHidden():
            self.page.type_letter(typed)

    def _enter(self) -> None:
        if not self._board.isHidden():
            self.page.enter()
        elif isinstance(table := self.focusWidget(), TableView):
            table.choose_current()
        elif screen := self._stack.currentWidget():
            screen.setFocus()

    def _escape(self) -> None:
        page = self.page
        is_at_rest = self._board.isHidden() or (page.ending or page).hasFocus()
        is_full = self.isFullScreen() or self.controllers.preferences.classroom
        if is_at_rest and is_full and not self.game.past:
            self.toggle_full_screen()
        if not self._board.isHidden():
            page.escape()

    def _show_example(self, example: Example) -> None:
        self.turn_to("hangman")
        self.game.show_example(example)

    def _show_state(self) -> None:
        if not self.game.started:
            return
        page, headline, in_sight = self.page, self.game.lines.headline, not self._board.isHidden()
        if headline and self.windowTitle() == NAME:  # The game has just ended, and its result needs the room.
            self.notice.drop_news()
        self.setWindowTitle(f"{headline} — {NAME}" if headline else NAME)
        self._rail.places[self.place].setChecked(True)
        self._dock_setting = ""  # What follows is not the player's choice, so it is not remembered.
        setting = page.dock_setting if in_sight else ""
        self.dock.toggleViewAction().setEnabled(bool(setting))
        self.dock.setVisible(self.controllers.preferences.is_on(setting))
        self._dock_setting = setting
        if in_sight:
            self._board.show_page(page, has_dock=not self.dock.isHidden())
        self.game_menu.show_state(in_sight and not self.game.past)
        self.list_actions.show_state()
        self._announce()

    def _celebrate(self, cue: Cue) -> None:
        if cue is Cue.WIN:
            self._confetti.throw()

    def _return_to_today(self) -> None:
        self.go_to(Place.TODAY)

    def _show_dot(self) -> None:
        self._rail.show_dot(self.controllers.today.has_unplayed())

    def _forget_news(self) -> None:
        self._announced = []

    def _announce(self) -> None:
        news = self.page.news() if self._board.isVisible() else []
        if fresh := [part for part in news if part and part not in self._announced]:
            screen_reader.announce(self, "\n".join(fresh))
        self._announced = news

    def _show_refusal(self, cause: str) -> None:
        """If no game could be dealt, offer the list on which every mode can be played."""
        game, offers = self.game, {}
        if game.started and game.words.list_id != game.default_list:
            title = tr("Play on {list}", list=bundled(game.default_list).name)
            offers[title] = lambda: self._choose_list(game.default_list)
        self.notice.warn(cause, offers)

    def _remember_dock(self) -> None:
        if self._dock_setting:
            self.controllers.preferences.switch(self._dock_setting, not self.dock.isHidden())

    def _apply_preferences(self) -> None:
        preferences = self.controllers.preferences
        self._board.keyboard.set_layout(preferences["keys"])
        self._speaker.setIcon(icon(f"sound-{preferences['sound']}"))
        self._speaker.setToolTip(
            tr("The sound is on") if preferences.is_on("sound") else tr("The sound is off")
        )
        Animation.enabled = preferences.is_on("animations")
        self.game.refresh()

    def _show_player(self) -> None:
        """The name stands in the menu bar once there are names. It opens the list of players."""
        players, action = self.controllers.players, self.game_menu.players
        action.setIconText(players.current.name.replace("&", "&&"))
        self._player.setHidden(not any(player.given_name for player in players.all()))
        self.menuBar().adjustSize()  # It places its corner only when it is resized.
        self.menuBar().updateGeometry()
