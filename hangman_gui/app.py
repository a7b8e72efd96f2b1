"""Builds the controllers and the window, and connects them."""

import signal
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from PySide6.QtCore import QEvent, QLibraryInfo, QLocale, QSettings, QTimer, QTranslator
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from hangman_gui import translation
from hangman_gui.controller.controllers import Controllers
from hangman_gui.controller.preferences import user_folders
from hangman_gui.controller.qt_override import override
from hangman_gui.options import Options, parse
from hangman_gui.view.dialogs.errors import ErrorReporter
from hangman_gui.view.window.main_window import Window

_reopened: list[Window] = []  # Nobody else holds the window that follows a change of language.


def create_window(argv: Sequence[str]) -> QMainWindow:
    """The main window for these flags, not yet shown. The caller owns the QApplication."""
    return build(parse(argv))


def build(options: Options, home: Path | None = None) -> Window:
    """With `home`, everything is stored there, apart from the user's own games and settings."""
    data, config = (home, home) if home else user_folders()
    chosen = str(QSettings(str(config / "settings.ini"), QSettings.Format.IniFormat).value("interface", ""))
    _use_language(options.interface or (options.locale and (chosen or options.locale)))
    controllers = Controllers(data, config, options.seed, options.locale)
    asked = options.sets_up_a_game or options.file or options.list_id
    game = options.game or ("hangman" if asked else controllers.preferences["page"])
    window = _window(controllers, game, options, data)
    if options.restore:
        controllers.backups.restore([options.restore])
    return window


def _window(controllers: Controllers, game: str, options: Options, data: Path) -> Window:
    """Texts are translated as their widgets are made, so a new language gets a new window."""

    def follow_language() -> None:
        if window.isVisible() and preferences["interface"] != chosen:
            window.make_way()
            _use_language(preferences["interface"] or options.locale)
            _reopened[:] = [_window(controllers, preferences["page"], Options(locale=options.locale), data)]
            _reopened[0].show()
            if isinstance(sys.excepthook, ErrorReporter):
                sys.excepthook = ErrorReporter(_reopened[0], data / "errors.log")

    window, preferences = Window(controllers), controllers.preferences
    chosen = preferences["interface"]
    window.turn_to(game, options)
    window.apply_theme()
    later = QTimer(window, singleShot=True)  # The menu that was used must have closed.
    later.timeout.connect(follow_language)
    preferences.changed.connect(later.start)
    return window


def _use_language(locale_name: str) -> None:
    """Widgets that are made from now on speak this language, in our texts and in Qt's own."""
    translation.use(language := translation.match(locale_name))
    system, own = QLocale.system(), QLocale(language)
    QLocale.setDefault(system if system.language() == own.language() else own)
    QApplication.removeTranslator(_translator())
    # A bare "pt" means Brazil to Qt, which has no texts for Portugal.
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if language != translation.ENGLISH and _translator().load(own, "qtbase", "_", folder):
        QApplication.installTranslator(_translator())


@cache
def _translator() -> QTranslator:
    return QTranslator()


class _Application(QApplication):
    @override
    def event(self, event: QEvent) -> bool:
        """On a Mac, a file that is double-clicked or dropped on the Dock comes as an event."""
        if isinstance(event, QFileOpenEvent):
            for window in self.topLevelWidgets():
                if isinstance(window, Window) and window.isVisible():
                    window.open_files([Path(event.file())])
            return True
        return super().event(event)


def show(options: Options, platforms: list[str]) -> Window | None:
    """Start Qt and show the window, unless no display answers."""
    # Qt aborts if it can start none of its platforms, and offscreen always starts.
    platform = ";".join([*platforms, "offscreen"])
    # A Mac also sends the command's own arguments as files to open. Qt drops those that it was given too.
    given = [word for word in sys.argv if sys.platform == "darwin" and not word.startswith("-")]
    # Fusion is the one style that obeys a palette on every system.
    application = _Application(["hangman-gui", "-platform", platform, "-style", "fusion", *given])
    fell_back = application.platformName() == "offscreen" and not platforms[0].startswith("offscreen")
    if fell_back or not application.screens():  # With no screen, Qt aborts as a window is shown.
        return None
    application.setDesktopFileName("hangman-gui")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python would not see Ctrl-C until the next event.
    window = build(options)
    sys.excepthook = ErrorReporter(window, user_folders()[0] / "errors.log")
    window.show()
    return window


def run() -> None:
    """Return when the last window is closed."""
    if application := QApplication.instance():
        application.exec()
