"""What keeps the launch quick. It is timed in the benchmarks."""

import json
import os
import subprocess
import sys

import pytest

# Modules and packages that a first frame does without.
NOT_NEEDED = """
    PySide6.QtSvg argparse ctypes hashlib html locale logging miniaudio multiprocessing openpyxl
    subprocess yaml
    hangman_gui.controller.sound.speaker
    hangman_gui.controller.worker.process
    hangman_gui.model.hangman.puzzles
    hangman_gui.model.hangman.solver.review
    hangman_gui.model.play.wordiff_round
    hangman_gui.model.wordiff
    hangman_gui.model.words.definitions
    hangman_gui.model.words.reading
    hangman_gui.terminal
    hangman_gui.view.dialogs.dialog
    hangman_gui.view.hangman.review
    hangman_gui.view.wordiff
"""

FIRST_FRAME = """
import collections, gc, json, sys
from hangman_gui.cli import main
from hangman_gui.launch import quick_start
with quick_start():
    from PySide6.QtCore import QStandardPaths
    from PySide6.QtWidgets import QApplication

def report(app):
    [window] = [widget for widget in app.topLevelWidgets() if widget.isVisible()]
    window.grab()
    sys.setprofile(None)
    print(json.dumps({"modules": list(sys.modules), "calls": calls, "collects": gc.isenabled()}))
    window.page.type_letter("e")
    window.close()

QStandardPaths.writableLocation = lambda location: sys.argv[1]  # No variable moves it on Windows.
calls, QApplication.exec = collections.Counter(), report
sys.setprofile(lambda frame, event, _: event == "call" and calls.update([frame.f_code.co_name]))
main([])
if "pyside_type_init" not in dir(sys.modules["shibokensupport.signature.loader"]):
    sys.exit("PySide parses its signatures under another name.")
"""

WRONG_CALL = """
from hangman_gui.launch import quick_start
with quick_start():
    from PySide6.QtCore import QSize
try:
    QSize("wide", "tall")
except TypeError as error:
    print(error)
"""

TOOLS = """
import sys
from hangman_gui.launch import quick_start
with quick_start():
    from PySide6 import QtWidgets
for name in "layout", "parser", "lib.enum_sig", "lib.pyi_generator":
    if "__file__" not in vars(sys.modules["shibokensupport.signature." + name]):
        print(name)
"""

ENUMS = """
import enum, sys
from contextlib import nullcontext
from hangman_gui.launch import quick_start

with quick_start() if sys.argv[1] == "quick" else nullcontext():
    from PySide6 import QtCore, QtGui, QtWidgets
    classes = [getattr(module, name) for module in (QtCore, QtGui, QtWidgets) for name in dir(module)]
for found in [each for cls in classes if isinstance(cls, type) for each in vars(cls).values()]:
    if isinstance(found, enum.EnumType) and found.__members__:
        print(found.__module__, found.__qualname__, found.__bases__, list(found), found(12345))
        for name, member in found.__members__.items():
            print(name, member, repr(member), getattr(found, name) is member is found(member.value))
            if isinstance(member, enum.Flag):
                print(repr(~member), repr(member | found(1)), repr(member & found(6)))
"""


def run(script, *args):
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "LANGUAGE": "en"}
    done = subprocess.run(
        [sys.executable, "-c", script, *args], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def first_frames(tmp_path_factory):
    """Of the very first launch, and of one that takes up its game."""
    home = tmp_path_factory.mktemp("home")
    frames = [json.loads(run(FIRST_FRAME, str(home))) for _ in range(2)]
    assert (home / "games.sqlite").exists()
    return frames


def test_the_first_frame_imports_nothing_heavy(first_frames):
    for frame in first_frames:
        assert "hangman_gui.view.hangman.page" in frame["modules"]
        assert [name for name in NOT_NEEDED.split() if name in frame["modules"]] == []


def test_nothing_asks_pyside_for_a_signature(first_frames):
    """It does so for `__doc__` of a Qt method, which `functools.cache` and `wraps` read."""
    for frame in first_frames:
        assert "paintEvent" in frame["calls"]
        assert "pyside_type_init" not in frame["calls"]


def test_pysides_own_tools_are_not_run():
    assert run(TOOLS).split() == ["layout", "parser", "lib.enum_sig", "lib.pyi_generator"]


def test_the_window_is_styled_once(first_frames):
    """The offscreen screen is so small that the text is not of its usual size."""
    assert [frame["calls"]["apply_theme"] for frame in first_frames] == [1, 1]


def test_garbage_is_collected_again_once_the_window_is_shown(first_frames):
    assert all(frame["collects"] for frame in first_frames)


def test_a_wrong_call_to_qt_is_still_explained():
    assert "(w: int, h: int" in run(WRONG_CALL)


def test_quick_enums_are_as_the_usual_ones():
    quick, usual = (run(ENUMS, way).splitlines() for way in ("quick", "usual"))
    assert len(usual) > 4000
    assert [(ours, theirs) for ours, theirs in zip(quick, usual, strict=True) if ours != theirs] == []
