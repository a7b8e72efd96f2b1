"""Asking for the files to open, and for where to export lists, results and backups."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from hangman_gui.model.storage import backup
from hangman_gui.model.words.export import unused_path
from hangman_gui.model.words.reading.paths import SUFFIXES
from hangman_gui.translation import tr


def files_to_open(parent: QWidget) -> list[Path]:
    # Dictionaries often have no extension, so every file is shown at first.
    filters = f"{tr('All files')} (*);;{tr('Word lists')} ({' '.join('*' + suffix for suffix in SUFFIXES)})"
    return _ask_to_open(parent, tr("Open word lists"), filters)


def files_to_restore(parent: QWidget) -> list[Path]:
    return _ask_to_open(parent, tr("Restore"), f"{tr('Backups')} (*{backup.SUFFIX});;{tr('All files')} (*)")


def _ask_to_open(parent: QWidget, title: str, filters: str) -> list[Path]:
    paths = QFileDialog.getOpenFileNames(parent, title, "", filters)[0]
    _take_focus_back(parent)
    return [Path(path) for path in paths]


def file_to_export(parent: QWidget, name: str, suffixes: tuple[str, ...] = (".txt", ".xlsx")) -> Path | None:
    return _ask_to_save(parent, tr("Export"), name, suffixes)


def hangman_file_to_save(parent: QWidget, title: str, name: str) -> Path | None:
    return _ask_to_save(parent, title, name, (backup.SUFFIX,))


def _ask_to_save(parent: QWidget, title: str, name: str, suffixes: tuple[str, ...]) -> Path | None:
    kinds = {".txt": tr("Text files"), ".xlsx": tr("Workbooks"), backup.SUFFIX: "Cheating Hangman"}
    filters = ";;".join(f"{kinds[suffix]} (*{suffix})" for suffix in suffixes)
    offered = unused_path(_documents(), name, "")
    chosen, kind = QFileDialog.getSaveFileName(parent, title, str(offered), filters)
    _take_focus_back(parent)
    if not chosen:
        return None
    if (path := Path(chosen)).suffix.lower() in suffixes:
        return path
    # The dialog has asked about replacing a file of the name as typed, and not of this one.
    return unused_path(path.parent, path.name, ".xlsx" if "xlsx" in kind else suffixes[0])


def folder_to_export(parent: QWidget) -> Path | None:
    chosen = QFileDialog.getExistingDirectory(parent, tr("Export"), str(_documents()))
    _take_focus_back(parent)
    return Path(chosen) if chosen else None


def _documents() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))


def _take_focus_back(parent: QWidget) -> None:
    """A system's own dialog may leave no window active when it closes."""
    parent.activateWindow()
