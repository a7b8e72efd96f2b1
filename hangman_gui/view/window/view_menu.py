"""The View menu: the panel, full screen, and the settings of how things look."""

from functools import partial

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from hangman_gui import translation
from hangman_gui.controller.preferences import Preferences
from hangman_gui.translation import tr
from hangman_gui.view.widgets.factories import Key, add_action
from hangman_gui.view.widgets.icons import icon
from hangman_gui.view.window.geometry import RememberedWindow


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
