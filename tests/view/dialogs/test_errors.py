import inspect
import pkgutil
import sys
from importlib import import_module

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

import hangman_gui
from hangman_gui.view.dialogs.errors import ErrorReporter
from hangman_gui.view.hangman import picture


def test_an_unexpected_error_is_logged_and_shown_once_and_the_game_survives(classroom, home, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(sys, "excepthook", ErrorReporter(classroom.window, home / "errors.log"))
        broken.setitem(picture.PAINTERS, "gallows", lambda *_: 1 / 0)
        classroom.type("a")
        classroom.reads("Something went wrong")
        classroom.click("Copy")
        classroom.click("Close")
        classroom.type("e")
        classroom.qtbot.wait(50)
    assert "ZeroDivisionError" in QApplication.clipboard().text()
    assert (home / "errors.log").read_text().count("ZeroDivisionError") == 1
    assert (classroom.front, classroom.game.guessed) == (classroom.window, ("a", "e"))


def test_every_method_that_qt_calls_is_marked():
    """Without @override, an error in one can crash the program."""
    modules = [
        import_module(module.name) for module in pkgutil.walk_packages(hangman_gui.__path__, "hangman_gui.")
    ]
    classes = {found for module in modules for _, found in inspect.getmembers(module, inspect.isclass)}
    overrides = {
        f"{ours.__name__}.{name}": hasattr(method, "__wrapped__")
        for ours in classes
        if ours.__module__.startswith("hangman_gui") and issubclass(ours, QObject)
        for name, method in vars(ours).items()
        if inspect.isfunction(method) and not name.startswith("__")
        if any(hasattr(base, name) for base in ours.__mro__ if base.__module__.startswith("PySide6"))
    }
    assert "Mask.paintEvent" in overrides
    assert [name for name, marked in overrides.items() if not marked] == []
