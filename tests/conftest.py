import multiprocessing
import os

import pytest
from effort import THOROUGH
from hypothesis import HealthCheck, settings
from player import Player
from PySide6.QtGui import QFont

from hangman_gui import translation
from hangman_gui.controller import worker_process

PRELOADED = [worker_process.__name__, "hangman_gui.text.statistics", "hangman_gui.model.words.reading.files"]
os.environ["QT_QPA_PLATFORM"] = "offscreen"
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def file(tmp_path):
    """Write a file of this name and content, and give its path."""

    def write(name, content):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def home(tmp_path):
    """Where this test's games, lists and settings are stored."""
    return tmp_path / "home"


@pytest.fixture
def launch(qtbot, qapp, home, monkeypatch):
    """Start the program with these flags, and give a player at its window.

    Its workers are forked from a server that has imported the model, which saves a fifth of a second each.
    A thorough run spawns them, as the program does.
    """
    if not THOROUGH and "forkserver" in multiprocessing.get_all_start_methods():
        multiprocessing.set_forkserver_preload(PRELOADED)
        monkeypatch.setattr(worker_process, "START_METHOD", "forkserver")
    qapp.setFont(QFont(qapp.font().family(), 9))  # Text follows the system's size, where that is large.
    players = []

    def start(*flags):
        players.append(Player(qtbot, home, [str(flag) for flag in flags]))
        return players[-1]

    yield start
    for player in players:
        player.leave()


@pytest.fixture
def classroom(launch):
    """A player at the start of the worked game."""
    player = launch("--seed", 1)
    player.pick("Word list", "Classroom example")
    return player


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Every test starts in English, whatever the computer's language and the test before."""
    monkeypatch.setenv("LANGUAGE", "en_US")
    translation.use("en")
