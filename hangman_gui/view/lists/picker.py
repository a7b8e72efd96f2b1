"""The choice of a word list, and that of a list's language."""

from collections.abc import Callable, Iterable
from itertools import groupby
from operator import itemgetter

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from hangman_gui.controller.lists import Lists
from hangman_gui.model import WordList
from hangman_gui.model.words.catalogue import catalogue, find_bundled
from hangman_gui.model.words.languages import ENGLISH, language_name, language_names
from hangman_gui.translation import tr
from hangman_gui.view.widgets.picker import MenuButton, Picker

MOST_AT_TOP = 6  # More of My lists and their groups than this get a menu of their own.


class ListPicker(MenuButton):
    """It names the list in play. The others are in a menu, which is made when it is opened."""

    most_ems = 12

    def __init__(self, lists: Lists, chosen: Callable[[str], object], open_file: Callable[[], None]) -> None:
        super().__init__(tr("Word list"), "list", self._open)
        self._lists, self._chosen, self._open_file = lists, chosen, open_file
        self._list_id, self._language = "", ENGLISH

    def show_list(self, words: WordList) -> None:
        entry, mine = find_bundled(words.list_id), self._lists.library.get(words.list_id)
        name = entry.name if entry else mine and mine.full_name
        self.show_summary(name or tr("{list} (removed)", list=words.name))
        self._list_id, self._language = words.list_id, entry.language if entry else self._language

    def _open(self) -> None:
        menu = self.make_menu()
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
        menu.setActiveAction(next(filter(QAction.isChecked, menu.actions()), menu.actions()[0]))

    def make_menu(self) -> QMenu:
        """My lists, the lists of the language last played, and a menu for each other language."""
        menu = QMenu(self)
        menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
        menu.addAction(tr("Open a file…"), self._open_file)
        menu.addSeparator()
        group = QActionGroup(menu)
        group.triggered.connect(lambda action: action.data() != self._list_id and self._chosen(action.data()))

        def add(parent: QMenu, names: Iterable[tuple[str, str]]) -> None:
            for list_id, name in names:
                action = group.addAction(name.replace("&", "&&"))
                action.setData(list_id)
                action.setCheckable(True)
                action.setChecked(list_id == self._list_id)
                parent.addAction(action)

        def add_language(parent: QMenu, code: str) -> None:
            entries = [entry for entry in catalogue() if entry.language == code]
            add(parent, ((entry.id, entry.title) for entry in entries if not entry.topic))
            parent.addSeparator()
            topics = ((entry.id, entry.title) for entry in entries if entry.topic)
            add(parent, sorted(topics, key=itemgetter(1)))

        mine = self._lists.library.all()
        is_many = len({each.group or each.id for each in mine}) > MOST_AT_TOP
        top = menu.addMenu(tr("My lists")) if is_many else menu
        for name, lists in groupby(mine, lambda each: each.group):
            parent = top.addMenu(name.replace("&", "&&")) if name else top
            add(parent, ((each.id, each.name) for each in lists))
        menu.addSeparator()
        add_language(menu, self._language)
        menu.addSeparator()
        others, bundled = menu.addMenu(tr("Other languages")), {entry.language for entry in catalogue()}
        for code, name in language_names().items():
            if code in bundled and code != self._language:
                add_language(others.addMenu(name), code)
        return menu


class LanguagePicker(Picker[str]):
    """Its value is a code, or "" for no language."""

    def __init__(self, chosen: Callable[[str], object]) -> None:
        super().__init__(tr("Language of the words"), chosen)

    def show_language(self, code: str | None) -> None:
        own = {code: language_name(code)} if code else {}
        self.offer({"": tr("No language")} | language_names() | own, code or "")
