"""Usable by everyone: keyboard alone, screen readers, contrast and small screens."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import screens
from effort import THOROUGH
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTextBrowser

from hangman_gui import translation
from hangman_gui.view.keyboard import LAYOUTS, arrange
from hangman_gui.view.widgets import screen_reader
from hangman_gui.view.widgets.theme import THEMES
from hangman_gui.view.window.board import Confetti
from hangman_gui.view.window.rail import Place

ROOT = Path(__file__).parents[3]


def luminance(colour):
    red, green, blue = (
        v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in QColor(colour).getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_meets_wcag_aa_and_the_focus_stands_out(theme):
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    for ground in theme.window, theme.card, theme.sunken, theme.tint, theme.miss_tint:
        for ink in theme.ink, theme.muted, theme.accent, theme.miss:
            assert contrast(ink, ground) >= 4.5, (ink, ground)
        assert contrast(theme.focus, ground) >= 3
    for ink, ground in [
        (theme.on_accent, theme.accent),
        (theme.on_highlight, theme.highlight),
        (theme.on_speech, theme.speech),
        (theme.highlight, theme.speech),
        (theme.ink, theme.tile),
        (theme.ink, theme.key),
        (theme.muted, theme.spent_key),
    ]:
        assert contrast(ink, ground) >= 4.5, (ink, ground)
    assert contrast(theme.faint, theme.card) >= 3


def tab_stops(player):
    stops = []
    while (name := QApplication.focusWidget().accessibleName()) not in stops:
        stops.append(name)
        player.press("Tab")
    return stops


def test_tab_follows_the_layout(classroom):
    classroom.type("a")
    rail = ["Hangman", "Today", "Puzzles", "Ladders", "Wordiff", "Together", "Practice", "Statistics"]
    bar, dock = ["Word list", "Setup", "Undo", "Hint", "New game"], ["Hide", "Families of words", "Peek"]
    assert tab_stops(classroom) == ["The word", "Q", *dock, *rail, *bar]


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_the_setup_works_without_a_mouse(classroom):
    classroom.find("Setup").setFocus()
    classroom.press("Space")
    for key in Qt.Key.Key_Down, Qt.Key.Key_Escape:
        QTest.keyClick(QApplication.activePopupWidget().focusWidget(), key)
    assert (classroom.game.rules.opponent, QApplication.activePopupWidget()) == ("honest", None)


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_the_setup_opens_on_its_first_field_and_tab_stays_in_it(classroom):
    for _ in range(2):
        classroom.click("Setup")
        popup, stops = QApplication.activePopupWidget(), []
        for _ in range(5):
            stops.append(popup.focusWidget().accessibleName())
            QTest.keyClick(popup.focusWidget(), Qt.Key.Key_Tab)
        assert stops == ["Who hides the word", "Word length", "Number of lives", *stops[:2]]
        popup.close()


@pytest.mark.parametrize("place", [place for place in Place if place.modes])
def test_help_opens_at_the_rules_of_what_is_in_sight(launch, place):
    player = launch()
    player.window.go_to(place)
    player.settle()
    player.front.resize(800, 430)
    player.menu("How to play")
    [page] = player.visible(QTextBrowser)
    in_sight = {page.cursorForPosition(QPoint(9, y)).block().text() for y in range(0, page.height(), 5)}
    assert (place.title in in_sight, "Hangman" in in_sight) == (True, place is Place.HANGMAN)


def test_keys_and_sorting_work_without_a_mouse(classroom):
    for keys in "Tab", "Down", "Space":
        classroom.press(keys)
    assert classroom.game.guessed == ("a",)
    classroom.find("partitions").setFocus()
    for keys in "Left", "Space", "Down":
        classroom.press(keys)
    masks = [row[0] for row in classroom.cells("partitions")]
    assert masks == sorted(masks)
    assert "This family" in classroom.text()
    classroom.press("Esc")
    assert QApplication.focusWidget() is classroom.find("mask")


@pytest.fixture
def heard(monkeypatch):
    monkeypatch.setattr(screen_reader, "announce", lambda widget, news: said.append(news))
    said = []
    return said


def unspoken(player):
    """A line for each control with no name, and each painted part with a role that screen readers skip."""
    for widget in player.visible():
        is_control = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
        if is_control and not widget.accessibleName():
            yield f"{widget} has no name"
        paints = type(widget).__module__.startswith("hangman_gui") and "paintEvent" in vars(type(widget))
        role = (
            paints
            and not isinstance(widget, Confetti)
            and QAccessible.queryAccessibleInterface(widget).role()
        )
        if role == QAccessible.Role.Client:
            yield f"{widget} has no role"


def test_a_notification_is_there_for_orca_and_not_for_the_eye(classroom):
    screen_reader.notify(classroom.window, "There is no E.")
    note = classroom.find("There is no E.")
    assert QAccessible.queryAccessibleInterface(note).role() == QAccessible.Role.Notification
    assert note.size().isEmpty()


def test_a_puzzles_words_are_announced(launch, heard):
    player = launch("--mode", "puzzle", "--seed", 1)
    player.until(lambda: heard)
    assert ", ".join(player.game.possible.words) in heard[0]


def test_each_move_is_announced_with_what_it_changed(classroom, heard):
    classroom.type("aeio")
    assert len(heard) == 4
    assert heard[-1] == classroom.find("speech").accessibleDescription() + "\nblank, blank, o, blank, blank"
    assert heard[-2].endswith("\nLives: 2 of 5 left") and "blank" not in heard[-2]
    assert classroom.find("gallows").accessibleDescription() == "3 of 5 parts of the figure drawn"


@pytest.mark.parametrize("layout", [*LAYOUTS, "Alphabetical", "language"])
@pytest.mark.parametrize("others", [0, 1, 7, 34, 200])
def test_every_key_has_one_place(layout, others):
    keys = [*"abcdefghijklmnopqrstuvwxyz", *map(chr, range(0x4E00, 0x4E00 + others))]
    for some in filter(None, [keys, keys[26:]]):
        assert sorted(key for row in arrange(some, layout) for key in row) == some


@pytest.mark.parametrize("language", translation.languages() if THOROUGH else ["de"])
@pytest.mark.parametrize("tour", screens.TOURS)
def test_nothing_clips_overlaps_or_lacks_a_name_in_the_smallest_window(launch, file, tour, language):
    player, found = launch("--seed", 1, "--interface", language), []
    player.window.resize(1, 1)
    assert player.window.size() == QSize(800, 430)
    for name in tour(player, file):
        for _ in range(2):
            player.settle()
            found += [f"{name}: {fault}" for fault in (*screens.faults(player), *unspoken(player))]
            player.window.dock.toggleViewAction().trigger()
    assert not found, "\n".join(found)


def test_the_window_and_its_dialogs_open_within_a_screen_that_has_shrunk(file, tmp_path):
    program = """
import sys, pathlib
from PySide6.QtWidgets import QApplication
from hangman_gui.app import build
from hangman_gui.options import parse
from hangman_gui.view.window.menus import about

application = QApplication([])
window = build(parse([]), pathlib.Path(sys.argv[1]))
for part in window, about(window).window():
    part.show()
    application.processEvents()
    assert part.screen().availableGeometry().contains(part.frameGeometry()), part.frameGeometry()
print(window.width(), window.height())
window.close()
"""
    sizes = []
    for width, height in (1920, 1080), (1600, 600), (910, 464):  # Qt itself restores the second.
        screen = {"name": "only", "x": 0, "y": 0, "width": width, "height": height}
        file("screens.json", json.dumps({"screens": [screen]}))
        variables = {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json", "PYTHONPATH": str(ROOT)}
        done = subprocess.run(
            [sys.executable, "-c", program, tmp_path],
            capture_output=True,
            text=True,
            cwd=tmp_path,
            env=os.environ | variables,
            timeout=60,
        )
        assert done.returncode == 0, done.stderr
        sizes.append(done.stdout.split())
    assert (sizes[0], sizes[2]) == (["1120", "700"], ["902", "430"])


def test_text_grows_with_the_window(classroom):
    classroom.window.resize(1120, 700)
    size = classroom.find("Undo").fontInfo().pixelSize()
    classroom.window.resize(1920, 1080)
    assert classroom.find("Undo").fontInfo().pixelSize() == round(size * 1.5)
