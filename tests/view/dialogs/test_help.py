import re
from pathlib import Path

from PySide6.QtWidgets import QWidget

from hangman_gui.view.window.menus import about

ROOT = Path(__file__).parents[3]


def test_about_credits_qt_every_library_and_every_source_of_data(qtbot):
    qtbot.addWidget(parent := QWidget())
    shown = about(parent).toPlainText()
    assert "The Qt Company" in shown
    assert "GNU Lesser General Public License, version 3" in shown
    for library in re.findall(r"(?m)^([\w-]+?)(?:_Essentials)?==", read("packaging/requirements-run.txt")):
        assert library.lower() in shown.lower()
    for licence in ROOT.glob("wordlists/licences/*"):
        assert set(re.findall(r"[A-Za-z]+", read(licence))) - set(re.findall(r"[A-Za-z]+", shown)) == set()


def read(path):
    return (ROOT / path).read_text("utf-8")
