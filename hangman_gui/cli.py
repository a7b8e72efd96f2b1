"""The `hangman-gui` command. Qt is imported only on the way to a window."""

import errno
import io
import os
import sys
from collections.abc import Sequence

from hangman_gui import translation
from hangman_gui.launch import quick_start
from hangman_gui.model import WordListError
from hangman_gui.model.play.worker_request import CantDeal
from hangman_gui.options import Options, parse
from hangman_gui.translation import tr


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):  # The packaged program starts its worker as a copy of itself.
        from multiprocessing import freeze_support

        freeze_support()
    # Windows would give a pipe or a file its code page, which lacks most alphabets.
    encoding = "utf-8" if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING") else None
    for stream in sys.stdin, sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    flags, locale = sys.argv[1:] if argv is None else argv, system_locale()
    _choose_language(flags, locale)
    options = parse(flags)._replace(locale=locale)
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


def _choose_language(flags: Sequence[str], locale: str) -> None:
    """Look for `--interface` first, since the help and the errors of the other flags are in that language."""
    if not flags:
        translation.use(translation.match(locale))
        return
    import argparse  # The usual start has no flags, and need not wait for it.

    from hangman_gui.text.argparse_texts import argparse_text

    early = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    early.add_argument("--interface", nargs="?")
    translation.use(translation.match(early.parse_known_args(flags)[0].interface or locale))
    if translation.current() != translation.ENGLISH:
        vars(argparse)["_"] = argparse_text


def system_locale() -> str:
    """The user's language, such as "pt_BR": from the variables that gettext reads, or else from Qt."""
    for variable in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        if value := os.environ.get(variable):
            return value.partition(":")[0]
    if sys.platform == "linux":  # It has no other setting.
        return "C"
    from PySide6.QtCore import QLocale

    return QLocale.system().name()


def _run(options: Options) -> int:
    if options.self_test:
        return _self_test()
    has_console = sys.stdin is not None and sys.stdout is not None  # The program for Windows has none.
    if not ((options.text and has_console) or options.check):
        if (platforms := _platforms()) and _in_a_window(options, platforms):
            return 0
        print(tr("There is no display, so the game is played as text."))
    return _as_text(options)


def _in_a_window(options: Options, platforms: list[str]) -> bool:
    """Show the window until it is closed. Return False at once if no display answers."""
    with quick_start():
        from hangman_gui import app

        window = app.show(options, platforms)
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
    from hangman_gui.terminal import start

    try:
        return 0 if start.run(options) else _self_test()
    except (WordListError, CantDeal) as error:
        print(error, file=sys.stderr)
        return 1


def _self_test() -> int:
    from hangman_gui import selftest

    return selftest.run()
