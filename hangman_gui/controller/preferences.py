"""The user's settings, in an INI file. docs/formats.md has the format."""

import os
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, QSettings, QStandardPaths, Signal

from hangman_gui.model.storage.file_trouble import Unsaved, Warn, from_newer_release, set_aside

FORMAT = 1
# The values that each setting can have, its default first.
CHOICES = {
    "page": ("hangman", "wordiff"),
    "theme": ("system", "light", "dark", "contrast"),
    "picture": ("gallows", "balloons"),
    "keys": ("language", "QWERTY", "AZERTY", "QWERTZ", "Alphabetical"),
    "animations": ("on", "off"),
    "sound": ("on", "off"),
    "study": ("off", "on"),
    "hangman_dock": ("on", "off"),
    "wordiff_dock": ("off", "on"),
    "classroom": ("off", "on"),
}
# While "classroom" is on these stand in for the stored values, which are left as they are.
CLASSROOM = {"picture": "balloons"} | {name: "off" for name in CHOICES if name.endswith("_dock")}


def user_folders() -> tuple[Path, Path]:
    """Where this account keeps its games and lists, and where its settings."""
    QCoreApplication.setApplicationName("hangman-gui")
    find, location = QStandardPaths.writableLocation, QStandardPaths.StandardLocation
    return Path(find(location.AppDataLocation)), Path(find(location.AppConfigLocation))


class Preferences(QObject):
    changed = Signal()

    def __init__(self, path: Path, warn: Warn, unsaved: Unsaved | None = None) -> None:
        super().__init__()
        self._unsaved = Unsaved() if unsaved is None else unsaved
        self._path: Path | None = None  # None if the file must be left as it is.
        self._changes: dict[str, str] = {}  # Those not yet in the file.
        self._in_classroom = dict(CLASSROOM)
        file = QSettings(str(path), QSettings.Format.IniFormat)
        self._values = {name: str(file.value(name)) for name in file.allKeys()}
        version = self._values.get("format", "")
        if version.isdecimal() and int(version) > FORMAT:
            self._values = {}
            warn(from_newer_release(path))
            return
        # Qt reports bad syntax only to the first reader of a file, so a missing version counts too.
        has_content = os.access(path, os.R_OK) and path.stat().st_size > 0
        if file.status() == QSettings.Status.FormatError or (has_content and not version.isdecimal()):
            self._values = {}
            warn(set_aside(path))
            if path.exists():  # It could not be moved, so it must not be written over.
                return
        self._path = path

    @property
    def classroom(self) -> bool:
        return self.is_on("classroom")

    def is_on(self, name: str) -> bool:
        return self[name] == "on"

    def switch(self, name: str, on: bool) -> None:
        self[name] = "on" if on else "off"

    def __getitem__(self, name: str) -> str:
        if name in CLASSROOM and self.classroom:
            return self._in_classroom[name]
        value = self._values.get(name, "")
        return value if name not in CHOICES or value in CHOICES[name] else CHOICES[name][0]

    def __setitem__(self, name: str, value: str) -> None:
        """Save at once. QSettings merges, so another copy of the program loses none of its changes."""
        if value == self[name]:
            return
        if name in CLASSROOM and self.classroom:
            self._in_classroom[name] = value
        else:
            self._values[name] = self._changes[name] = value
            if self._path:
                self._unsaved.write(self._path, self._write)
        if name == "classroom":
            self._in_classroom = dict(CLASSROOM)
        self.changed.emit()

    def _write(self) -> None:
        file = QSettings(str(self._path), QSettings.Format.IniFormat)  # An old one keeps its first error.
        for name, value in (self._changes | {"format": str(FORMAT)}).items():
            file.setValue(name, value)
        file.sync()
        if file.status() == QSettings.Status.AccessError:
            raise OSError(self._path)
        self._changes = {}
