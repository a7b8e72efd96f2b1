"""Random actions on the real window. Any exception or Qt warning fails the test."""

from random import Random

import pytest
from effort import THOROUGH
from player import LEFT
from PySide6.QtCore import QPointF
from PySide6.QtGui import QAction, QEnterEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QFileDialog, QTableView, QWidget

from hangman_gui.model.play.modes.match import WordBoard
from hangman_gui.view.keyboard import Key


def act(player, rng):
    roll, board = rng.random(), player.window.game.state.board
    if player.front is not player.window and roll < 0.25:
        player.front.reject()
    elif roll < 0.35:
        moves = isinstance(board, WordBoard) and sorted(board.graph.moves(board.path[-1], board.path))
        legal = moves and rng.random() < 0.9
        player.type(rng.choice(moves) + "\n" if legal else rng.choice("abcdefghijklmnopqrstuvwxyzeeaaé7\n"))
    elif roll < 0.5 and (keys := player.visible(Key)):
        QApplication.sendEvent(key := rng.choice(keys), QEnterEvent(QPointF(), QPointF(), QPointF()))
        QTest.mouseClick(rng.choice([key, rng.choice(keys)]), LEFT)
    elif roll < 0.68:
        QTest.mouseClick(
            rng.choice([b for b in player.visible(QAbstractButton) if not isinstance(b, Key)]), LEFT
        )
    elif roll < 0.76 and (
        pickers := [each for each in player.visible(QComboBox) if each.isEnabled() and each.count()]
    ):
        (picker := rng.choice(pickers)).setCurrentIndex(
            rng.choice([-1, rng.randrange(picker.count())]) % picker.count()
        )
    elif roll < 0.84 and (tables := player.visible(QTableView)):
        part = rng.choice([(table := rng.choice(tables)).viewport(), table.horizontalHeader().viewport()])
        QTest.mouseClick(part, LEFT, pos=QPointF(rng.uniform(0, part.width()), rng.uniform(0, 60)).toPoint())
    elif roll < 0.9 and player.front is player.window:
        entries = [a for a in player.window.findChildren(QAction) if a.text() and not a.menu()]
        rng.choice([a for a in entries if a.text() not in ("&Quit", "&Full screen")]).trigger()
    elif roll < 0.92:
        player.window.resize(rng.randint(800, 1500), rng.randint(560, 900))
    elif roll < 0.95:
        player.qtbot.wait(40)
    QApplication.processEvents()


def check_board(window, played):
    shown = {widget.accessibleName(): widget for widget in window.findChildren(QWidget) if widget.isVisible()}
    if window.game.name == "hangman":
        game = played.game
        spoken = shown["The word"].accessibleDescription().split(", ")
        assert "".join({"blank": "_", "space": " "}.get(place, place) for place in spoken) == game.mask
        keys = {key.letter: key.hit for key in window.findChildren(Key) if key.isVisible()}
        given = dict.fromkeys(game.rules.given, True)
        assert keys == dict.fromkeys(game.keys) | given | {turn.letter: turn.hit for turn in game.turns}
    else:
        assert tuple(rung.word for rung in shown["The words so far"].table.rows) == played.board().played


def check(player):
    """The window shows what the model holds, and that is what has been saved."""
    window = player.window
    if window.game.state.begun and not window.controllers.records.latest(window.game.name):
        player.settle()  # The worker may be removing this player, or clearing their games.
    played = window.game.session.round
    page = window.page
    if page.game.past:
        return
    if (
        page.isVisible()
        and not page.ending
        and not page.tray
        and not (page.mode_widget and page.mode_widget.hides_word)
    ):
        check_board(window, played)
    assert (window.windowTitle() != "Cheating Hangman") == bool(played.result)
    saved = window.controllers.records.latest(window.game.name)
    if window.game.state.begun and (saved or not played.result):  # Finished games may have been cleared.
        assert (saved.moves, saved.digest) == (played.summary().moves, played.words.digest)


@pytest.mark.qt_log_ignore("This plugin does not support")
@pytest.mark.parametrize("seed", range(3))
def test_monkey(launch, file, seed, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([], ""))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: ("", ""))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: "")
    rng = Random(seed)
    player = launch(
        file("mine.txt", "cat\ta pet\ncot\ncôte\ncoat\nsea lion\t<b>barks\nдом\nдым"), "--seed", seed
    )
    for _ in range(1500 if THOROUGH else 250):
        act(player, rng)
        check(player)
