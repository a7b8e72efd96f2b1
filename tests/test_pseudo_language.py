"""No text is left out of translation.

The pseudo-language writes each Latin letter in full width, and the lists are Greek, so any plain Latin letter
that is shown or spoken has not been through gettext.
"""

import io
import re
from gettext import NullTranslations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QFileDialog, QTabBar, QTableView, QWidget

from hangman_gui import translation
from hangman_gui.cli import main
from hangman_gui.model.play.actions import GiveUp
from hangman_gui.model.play.modes import MODES

GREEK = "\n".join(
    a + b + c + "\tνόημα" for a in "βγδκλμ" for b in "αεο" for c in "νπρτ" if ord(a) * ord(b) * ord(c) % 7 < 5
)
KEYS = "αεοβγδκλμνπρτ"
# Names, markup and keys are alike in every language, and Qt writes the months.
NAMES = r"Cheating Hangman|QWERT&?[YZ]|AZERTY|(?i:utf)-\d+|\.txt|\d+ [A-Z][a-z]{2}\b|^[A-Z]$"
NAMES += r"|</?(p|b|span)\b[^>]*>|&#x27;"
PROPERTIES = "text title windowTitle toolTip placeholderText accessibleName accessibleDescription"


def widen(text):
    return re.sub(
        r"\{\w*\}|%\(\w+\)\w|[A-Za-z]", lambda it: it[0] if it[0][1:] else chr(ord(it[0]) + 0xFEE0), text
    )


class Pseudo(NullTranslations):
    def gettext(self, message):
        return widen(message)

    def pgettext(self, context, message):
        return widen(message)

    def ngettext(self, singular, plural, n):
        return widen(singular if n == 1 else plural)


@pytest.fixture(autouse=True)
def pseudo(monkeypatch):
    monkeypatch.setattr(translation, "_translations", Pseudo())


def left_out(texts):
    return sorted(
        {text for text in texts if isinstance(text, str) and re.search("[A-Za-z]", re.sub(NAMES, "", text))}
    )


def texts_of(window):
    window.grab()
    for part in window, *window.findChildren(QWidget), *window.findChildren(QAction):
        if not part.objectName().startswith(("qt_", "Scroll")):  # Qt translates its own.
            yield from map(part.property, PROPERTIES.split())
        if isinstance(part, QTabBar):
            yield from map(part.tabText, range(part.count()))
        if isinstance(part, QComboBox | QAbstractItemView) and (model := part.model()):
            for x in range(part.horizontalHeader().count() if isinstance(part, QTableView) else 1):
                if isinstance(part, QTableView):
                    yield model.headerData(x, Qt.Orientation.Horizontal, Qt.ItemDataRole.DisplayRole)
                for y in range(min(model.rowCount(), 30)):
                    for role in Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleDescriptionRole:
                        yield model.index(y, x).data(role)


@pytest.mark.parametrize(("game", "mode"), [(game, mode) for game in MODES for mode in MODES[game]])
def test_the_window(launch, file, monkeypatch, game, mode):
    seen, draw = [], QPainter.drawText
    monkeypatch.setattr(QPainter, "drawText", lambda *args: (seen.append(args[-1]), draw(*args))[1])
    for dialog in "getOpenFileNames", "getSaveFileName", "getExistingDirectory":
        monkeypatch.setattr(QFileDialog, dialog, lambda *args, **_: seen.append(args[1]) or ("", ""))
    player = launch(file("ζώα.txt", GREEK), "--language", "el", "--game", game, "--seed", 1)
    window = player.window
    window.game.switch(MODES[game][mode])
    window.dock.show()

    def look():
        player.settle()
        seen.extend(texts_of(window))

    look()
    assert window.game.state.mode.id == mode
    for typed in "βαν\n", "7\n", "", KEYS + "\n" * (mode == "reverse") * 9:
        player.type(typed) if typed else window.game_menu.hint.trigger()
        look()
    if mode == "free":
        menus = [menu.menu() for menu in window.menuBar().actions()]
        for action in (action for menu in menus for action in menu.actions() if action.text().endswith("…")):
            action.trigger()
            look()
            while player.front is not window:
                player.front.grab()
                player.front.reject()
    window.game.confirm(GiveUp())
    look()
    assert len(seen) > 100
    assert not (missed := left_out(seen)), "\n".join(missed)


@pytest.mark.parametrize(("game", "mode"), [(game, mode) for game in MODES for mode in MODES[game]])
def test_the_terminal(file, monkeypatch, capsys, game, mode):
    names = ["Άννα", "Άννα", "Βίκυ", ""] if (game, mode) == ("wordiff", "free") else []
    typed = [*names, "3", "βαν", "", "?", "undo", "7", *KEYS, "!"]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed)))
    assert main([str(file("ζώα.txt", GREEK)), "--text", "--game", game, "--mode", mode, "--seed", "1"]) == 0
    printed = capsys.readouterr().out.splitlines()
    assert len(printed) > 5
    assert left_out(printed) == []


def test_the_report_on_a_file_and_its_refusal(file, capsys):
    main([str(file("ζώα.txt", f"{GREEK}\n12")), "--check"])
    main([str(file("κενό.txt", "")), "--check"])
    printed = capsys.readouterr()
    assert left_out([*printed.out.splitlines(), printed.err]) == []


def test_a_text_that_is_left_out_is_found():
    assert left_out([translation.tr("You win"), "You lose"]) == ["You lose"]
