"""Builds the controllers and the window, and connects them."""

import signal
from collections.abc import Sequence
from random import Random

from PySide6.QtWidgets import QApplication, QMainWindow

from hangman_gui.controller.hangman import HangmanController
from hangman_gui.controller.lists import Lists
from hangman_gui.options import Options, parse
from hangman_gui.view.window import Window


def create_window(argv: Sequence[str]) -> QMainWindow:
    """The main window for these flags, not yet shown. The caller owns the QApplication."""
    return build(parse(argv))


def build(options: Options) -> Window:
    QApplication.setApplicationName("hangman-gui")
    lists = Lists()
    hangman = HangmanController(lists, Random(options.seed), options.setup)
    window = Window(lists, hangman)
    hangman.start(options.file)
    return window


def run(options: Options, platforms: list[str]) -> bool:
    """Show the window until it is closed. Return False at once if no display answers."""
    # Qt aborts if it can start none of its platforms, and offscreen always starts.
    application = QApplication(["hangman-gui", "-platform", ";".join([*platforms, "offscreen"])])
    if application.platformName() == "offscreen" and not platforms[0].startswith("offscreen"):
        return False
    application.setDesktopFileName("hangman-gui")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python would not see Ctrl-C until the next event.
    window = build(options)
    window.show()
    application.exec()
    return True
