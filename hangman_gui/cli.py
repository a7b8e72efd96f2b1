"""The `hangman-gui` command. Qt is imported only on the way to a window."""

import argparse
import errno
import gc
import gettext
import io
import os
import sys
from collections.abc import Sequence
from multiprocessing import freeze_support
from pathlib import Path

from hangman_gui import selftest, translation
from hangman_gui.model import WordListError
from hangman_gui.model.errors import CantDeal
from hangman_gui.model.requests import never
from hangman_gui.model.storage import backup
from hangman_gui.model.storage.database import Reader
from hangman_gui.model.storage.lists import MyLists
from hangman_gui.model.words.catalogue import find_bundled
from hangman_gui.options import Options, parse
from hangman_gui.terminal import printable, start
from hangman_gui.translation import tr


def main(argv: Sequence[str] | None = None) -> int:
    freeze_support()  # The packaged program starts its worker as a copy of itself.
    # Windows would give a pipe or a file its code page, which lacks most alphabets.
    encoding = "utf-8" if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING") else None
    for stream in sys.stdin, sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    flags, locale = sys.argv[1:] if argv is None else argv, system_locale()
    options = _parse_in_language(flags, locale)._replace(locale=locale)
    try:
        try:
            return _run(options)
        except (EOFError, KeyboardInterrupt):
            print()
        finally:
            print(end="", flush=True)  # A closed pipe is met here, and not as Python exits.
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes again as it exits.
    return 0


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _parse_in_language(flags: Sequence[str], locale: str) -> Options:
    """Look for `--interface` first, since the help and the errors of the other flags are in that language."""
    early = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    early.add_argument("--interface", nargs="?")
    translation.use(translation.match(early.parse_known_args(flags)[0].interface or locale))
    # argparse takes its own texts from gettext's default domain, in the language that this variable names.
    gettext.bindtextdomain(gettext.textdomain(translation.DOMAIN), translation.FOLDER)
    before, os.environ["LANGUAGE"] = os.environ.get("LANGUAGE", ""), translation.current()
    try:
        return parse(flags)
    finally:
        os.environ["LANGUAGE"] = before


def system_locale() -> str:
    """The first of the user's languages that the interface has, such as "pt_BR", or else "C"."""
    ours = translation.languages()
    return next((name for name in _preferred_locales() if translation.language_in(name) in ours), "C")


def _preferred_locales() -> list[str]:
    """The languages that the user reads, best first: from gettext's variables, or else from the system."""
    for variable in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        if value := os.environ.get(variable):
            return value.split(":")
    if sys.platform == "linux":  # It has no other setting.
        return []
    from PySide6.QtCore import QLocale, QSettings

    if sys.platform == "darwin":  # There PySide makes QLocale.system() from the variables alone.
        tags = QSettings().value("AppleLanguages") or []
    else:  # The system's locale itself is only the format of numbers and dates.
        tags = QLocale.system().uiLanguages()
    return [QLocale(tag).name() for tag in tags]


def _run(options: Options) -> int:
    if options.self_test:
        return selftest.run()
    has_console = sys.stdin is not None and sys.stdout is not None  # The program for Windows has none.
    if not ((options.text and has_console) or options.check or options.backup):
        if (platforms := _platforms()) and _in_a_window(options, platforms):
            return 0
        print(tr("There is no display, so the game is played as text."))
    try:
        return _as_text(options)
    except (WordListError, CantDeal, backup.BackupError) as error:
        print(printable(str(error)), file=sys.stderr)
        return 1


def _in_a_window(options: Options, platforms: list[str]) -> bool:
    """Show the window until it is closed. Return False at once if no display answers."""
    gc.disable()  # Nearly all that is made now lasts, so no collection need look at it.
    from hangman_gui import app

    window = app.show(options, platforms)
    gc.freeze()
    gc.enable()
    if window:
        app.run()
    return bool(window)


def _platforms() -> list[str]:
    """The Qt platforms to try, best first. There are none if there is no display."""
    native = {"win32": "windows", "darwin": "cocoa"}.get(sys.platform)
    if chosen := os.environ.get("QT_QPA_PLATFORM") or native:
        return chosen.split(";")
    variables = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}
    return [name for name, variable in variables.items() if os.getenv(variable)]


def _as_text(options: Options) -> int:
    if options.backup:
        _back_up(options.backup)
    elif options.check and options.restore:
        print(backup.check(options.restore))
    else:
        if options.restore:
            options = _restore(options.restore, options)
        return 0 if start.run(options) else selftest.run()
    return 0


def _restore(path: Path, options: Options) -> Options:
    """Return the flags to play by: for homework, those that practise its first list."""
    added, homework, _ = backup.restore(path, data := _data_folder(), never)
    print(backup.added(added))
    if not homework:
        return options
    file = None if find_bundled(homework[0]) else data / "lists" / f"{homework[0]}.txt"
    return options._replace(game="hangman", mode="practice", file=file, list_id=homework[0])


def _back_up(path: Path) -> None:
    data = _data_folder()
    lists = MyLists(data / "lists", lambda trouble: print(trouble, file=sys.stderr))
    print(backup.written(path, backup.write(path, Reader(data / "games.sqlite"), None, lists.all(), never)))


def _data_folder() -> Path:
    from hangman_gui.controller.preferences import user_folders  # It needs Qt, but no display.

    return user_folders()[0]
