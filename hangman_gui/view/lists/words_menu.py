"""The Words menu, and the news of what it does."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu, QWidget

from hangman_gui.controller.game import GameController
from hangman_gui.controller.list_reader import OnLoaded
from hangman_gui.controller.lists import Lists
from hangman_gui.model import WordList
from hangman_gui.model.play.actions import Switch
from hangman_gui.model.play.modes import FREE
from hangman_gui.model.storage.lists import StoredList
from hangman_gui.model.words.spelling import USUAL_KEYING
from hangman_gui.translation import tr, trn
from hangman_gui.view.lists.importer import Importer, Offers
from hangman_gui.view.widgets.menu_actions import Key, add_action
from hangman_gui.view.widgets.notice import Notice

SMALL = 500  # A list of fewer words leaves a cheater little room, so practice is offered.


class ListActions(QObject):
    """The dialogs are imported when first wanted: they bring the file readers with them."""

    def __init__(
        self,
        window: QWidget,
        lists: Lists,
        notice: Notice,
        game: Callable[[], GameController],
        practise: Callable[[WordList], None],
    ) -> None:
        super().__init__(window)
        self._window, self._lists, self._notice = window, lists, notice
        self._game, self._practise = game, practise
        self.importer = Importer(window, lists, notice, self._player, self._offers)
        lists.saved.connect(self._tell_of)
        lists.exported.connect(notice.tell)
        lists.reader.failed.connect(notice.warn)
        lists.reader.progressed.connect(lambda doing, share: notice.wait(doing, share, lists.reader.cancel))
        lists.reader.finished.connect(notice.stop_waiting)
        menu = self.menu = QMenu(tr("&Words"), window)
        add_action(menu, tr("&Open…"), self._open, Key.Open)
        add_action(menu, tr("&New list…"), self._new, "Ctrl+Shift+N")
        add_action(menu, tr("&My lists…"), self._show_my_lists, "Ctrl+Shift+L")
        menu.addSeparator()
        add_action(menu, tr("&Practise"), lambda: practise(game().words), "Ctrl+P")
        self._edit = add_action(menu, tr("&Edit list…"), self._edit_list)
        add_action(menu, tr("E&xport list…"), self._export)
        self._own_keys = add_action(
            menu, tr("&Accented letters have their own keys"), self._set_own_keys, ticked=False
        )

    def show_state(self) -> None:
        words = self._game().words
        self._own_keys.setChecked(not words.keying.fold_accents)
        for entry in self._edit, self._own_keys:
            entry.setEnabled(self._lists.is_mine(words.list_id))

    def _player(self) -> OnLoaded:
        """A new list is played in the game that it was opened for, in a mode that takes any list."""
        game = self._game()

        def play(words: WordList) -> None:
            if game.state.chosen.id in (FREE, "practice"):
                game.use(words)
            else:
                game.act(Switch(FREE, words, afresh=True))

        return play

    def _offers(self, words: WordList) -> Offers:
        return {tr("Practise"): lambda: self._practise(words)} if len(words) < SMALL else {}

    def _open(self) -> None:
        from hangman_gui.view.dialogs.files import files_to_open

        self.importer.open(files_to_open(self._window))

    def _new(self) -> None:
        self._show_editor(StoredList("", "", USUAL_KEYING, ""))

    def _edit_list(self) -> None:
        if stored := self._lists.stored(self._game().words.list_id):
            self._show_editor(stored)

    def _show_editor(self, stored: StoredList) -> None:
        from hangman_gui.view.lists.editor import ListEditor

        ListEditor(self._window, self._lists.worker, stored, self._save).show()

    def _save(self, stored: StoredList) -> None:
        game = self._game()

        def follow(words: WordList) -> None:
            if game.words.list_id == stored.list_id:
                game.use_edited(words)

        self._lists.rewrite(stored, follow if stored.list_id else self._player())

    def _export(self) -> None:
        from hangman_gui.view.dialogs.files import file_to_export

        words = self._game().words
        if path := file_to_export(self._window, words.name):
            self._lists.export([self._lists.stored(words.list_id) or StoredList.of(words)], path)

    def _set_own_keys(self, own_keys: bool) -> None:
        game = self._game()
        if stored := self._lists.stored(game.words.list_id):
            keying = stored.keying._replace(fold_accents=not own_keys)
            self._lists.rewrite(stored._replace(keying=keying), game.use)

    def _show_my_lists(self) -> None:
        from hangman_gui.view.lists.my_lists import MyListsDialog

        game = self._game()

        def leave_removed_list() -> None:
            """A game that has begun can still be finished."""
            if any(stored.list_id == game.words.list_id for stored, _ in self._lists.removed):
                self._notice.dismiss()
                if not game.state.begun:
                    game.choose_list(game.default_list)

        def play(list_id: str) -> None:
            self._notice.dismiss()
            self._lists.fetch(list_id, self._player(), game.name)

        dialog = MyListsDialog(self._window, self._lists, play, self._save, self.importer.adjust)
        dialog.rejected.connect(leave_removed_list)
        dialog.show()

    def _tell_of(self, words: WordList) -> None:
        if self._lists.library.is_saved(words.list_id):  # If not, a warning says so until it is.
            self._notice.tell(trn("Saved {n} word.", "Saved {n} words.", len(words)), self._offers(words))
