"""How long the window is held by storage, with a history of 100,000 games."""

import sqlite3
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.measure import ms, seconds
from benchmarks.window import wait
from PySide6.QtWidgets import QApplication

from hangman_gui.app import build
from hangman_gui.options import parse

GAMES = 100_000


@contextmanager
def shown(home):
    QApplication.instance() or QApplication([])
    window = build(parse([]), Path(home))
    window.show()
    wait(500)
    yield window
    window.close()
    window.deleteLater()


@contextmanager
def long_history():
    """The window, its folder, and the time of one new game before the history was there."""
    with TemporaryDirectory() as home, shown(home) as window:
        unit = median(held_by(window.game.new_game) for _ in range(15))
        with closing(sqlite3.connect(Path(home, "games.sqlite"))) as db, db:
            _, _, saved, *rest = db.execute("SELECT * FROM games").fetchone()
            rest[7] = "won"
            rows = ((-n, n, saved - n, *rest) for n in range(1, GAMES))
            db.executemany(f"INSERT INTO games VALUES ({', '.join('?' * (3 + len(rest)))})", rows)
        yield window, Path(home), unit


def held_by(action):
    wait(100)
    return seconds(lambda: (action(), QApplication.processEvents()))


def row(what, time, unit):
    return what, ms(time), f"one new game on Everyday: {ms(unit)}", f"{time / unit:.1f} times (must: under 5)"


def guess_under_a_lock():
    with long_history() as (window, home, unit):
        times = []
        for _ in range(9):
            window.game.new_game()
            wait(300)
            with closing(sqlite3.connect(home / "games.sqlite")) as reader:
                reader.execute("BEGIN")
                reader.execute("SELECT 1 FROM games").fetchone()
                guess = held_by(lambda: window.page.type_letter("e"))
                times.append((guess, held_by(window.game.new_game)))
            assert window.controllers.unsaved
        guess, new_game = map(median, zip(*times, strict=True))
        yield row(f"a guess under another reader's lock, with {GAMES:,} games", guess, unit)
        yield row("a new game under that lock", new_game, unit)


def longest_stall(window, start):
    """The longest that the window is held from the start of some work to its end, and the whole time."""
    ticks = [perf_counter()]
    start()
    while window.controllers.worker.jobs:
        wait(1)
        ticks.append(perf_counter())
    return max(later - earlier for earlier, later in pairwise(ticks)), ticks[-1] - ticks[0]


def backup_and_restore():
    with long_history() as (window, home, unit), TemporaryDirectory() as other:
        path, backups = home / "all.hangman", window.controllers.backups
        stall, time = longest_stall(window, lambda: backups.write(path, [0], [], lambda: None))
        yield row(f"the longest stall in backing up {GAMES:,} games, which takes {ms(time)}", stall, unit)
        with shown(other) as second:
            stall, time = longest_stall(second, lambda: second.open_files([path]))
            assert len(second.controllers.records.history("hangman")) > GAMES
        yield row(f"the same in restoring them, which takes {ms(time)}", stall, unit)
