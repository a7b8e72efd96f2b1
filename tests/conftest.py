import os

import pytest
from hypothesis import HealthCheck, settings
from player import Player
from PySide6.QtGui import QFont

from hangman_gui import translation

os.environ["QT_QPA_PLATFORM"] = "offscreen"
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--monkey-steps", type=int, default=250, help="random actions in each run of the monkey")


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
def launch(qtbot, qapp, home):
    """Start the program with these flags, and give a player at its window."""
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
