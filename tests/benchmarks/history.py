"""Statistics and Results on a long history: for how long each holds the window."""

import sqlite3
from contextlib import closing
from itertools import pairwise
from random import Random
from statistics import median
from time import perf_counter, time

from benchmarks.measure import ms, seconds
from benchmarks.window import megabytes, playing, wait
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

GAMES, PLAYERS, RUNS = 100_000, 30, 7


def fill(window):
    """Copies of a real game, on other words: half of them the player's own, and the rest a class's."""
    records, rng, words = window.controllers.records, Random(1), list(window.game.words)
    for letter in "qzxjvwkfby":
        window.page.type_letter(letter)
    players = [records.players.add(f"Pupil {number}").id for number in range(1, PLAYERS)]
    players += [records.players.current.id] * len(players)
    rows = [
        (
            rng.getrandbits(56),
            time(),
            rng.choice(players),
            rng.choice(["won", "lost"]),
            rng.randint(0, 5),
            word,
        )
        for word in rng.choices(words, k=GAMES)
    ]
    same = "game, mode, list_id, list_name, digest, opponent, helped, moves, state, day, cleared"
    query = f"""INSERT INTO games (id, saved, player, result, misses, word, {same})
        SELECT ?, ?, ?, ?, ?, ?, {same} FROM games LIMIT 1"""
    with closing(sqlite3.connect(records.reader().path)) as db, db:
        db.executemany(query, rows)


def settle(window):
    while wait(100) or window.controllers.worker.jobs:
        pass


def longest_hold(window, action):
    """The longest time in which the window could not answer, and the time until its worker had finished."""
    ticks = [perf_counter()]
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(perf_counter()))
    timer.start()
    action()
    settle(window)
    timer.stop()
    return max(later - earlier for earlier, later in pairwise(ticks)), ticks[-1] - ticks[0]


def new_game(window):
    window.page.type_letter("e")
    settle(window)
    return seconds(lambda: (window.game.new_game(), QApplication.processEvents()))


def run():
    with playing() as window:
        unit = median(new_game(window) for _ in range(15))
        fill(window)
        actions = {action.text().replace("&", ""): action for action in window.findChildren(QAction)}
        for name, entry in ("Statistics", "Statistics"), ("Results", "Results on this list"):
            opened, resized, before = [], [], megabytes("self", "Rss")
            for _ in range(RUNS):
                opened.append(longest_hold(window, actions[entry].trigger))
                grown = megabytes("self", "Rss") - before
                resized.append(
                    longest_hold(window, lambda: window.resize(window.width() + 4, window.height()))[0]
                )
                actions["Hangman"].trigger()
                wait(50)
            held, filled = map(median, zip(*opened, strict=True))
            opening = f"the longest hold by {name} on {GAMES:,} games"
            opening += f" (filled after {ms(filled)}; the window grows by {grown:.0f} MB)"
            for what, taken in (opening, held), (f"resizing {name}", median(resized)):
                yield what, ms(taken), f"a new game: {ms(unit)}", f"{taken / unit:.1f} units (must: 5)"
