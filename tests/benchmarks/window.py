"""The real window: on the display if QT_QPA_PLATFORM names one, and otherwise offscreen."""

import gc
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.measure import ms, of_length, paired, plain_partition, seconds, typical
from kills import kill_once
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication

from hangman_gui.app import build
from hangman_gui.options import parse

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

# Each prints a line when its window is drawn, and another when it has been played in; then it waits.
EMPTY = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([]); window = QMainWindow(); window.resize(1120, 700); window.show()
app.processEvents(); print(flush=True)
print(flush=True); input()
"""
OURS = """
import time
from hangman_gui import cli

def play():
    from PySide6.QtWidgets import QApplication as app
    [window] = [widget for widget in app.topLevelWidgets() if widget.isVisible()]
    window.resize(1120, 700); app.processEvents(); print(flush=True)
    for letter in "eaiotn":
        window.page.type_letter(letter)
        while app.processEvents() or window.controllers.worker.jobs: time.sleep(0.01)
    print(flush=True); input(); window.game.new_game(); window.close()

from hangman_gui import app
app.run = play
cli.main([])
"""


def wait(milliseconds):
    QTimer.singleShot(milliseconds, (loop := QEventLoop()).quit)
    loop.exec()


@contextmanager
def playing(*flags):
    QApplication.instance() or QApplication([])
    with TemporaryDirectory() as home:
        window = build(parse(list(map(str, flags))), Path(home))
        window.resize(1120, 700)
        window.show()
        while wait(50) or window.controllers.lists.busy:
            pass
        yield window
        window.close()
        window.deleteLater()


def megabytes(pid, field):
    return int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[1]) / 1024


def click(insane):
    with playing(insane, "--length", 9, "--seed", 1) as window:
        while (
            window.game.session.round.game.start.size < 50_000
        ):  # A shape with an apostrophe may have been drawn.
            window.game.new_game()
        words, key, times = (
            window.game.session.round.game.candidates,
            window.findChild(QAbstractButton, "key_e"),
            [],
        )
        for _ in range(61):
            wait(600)
            ours = seconds(lambda: (key.click(), QApplication.processEvents()))
            times.append((ours, seconds(lambda: plain_partition(words))))
            assert window.game.state.board.turn.letter == "e"
            window.game_menu.undo.trigger()
            assert not window.game.state.board.turns
    ours, plain = map(median, zip(*times, strict=True))
    yield (
        f"a click to the repainted window, on {len(words):,} nine-letter words",
        ms(ours),
        f"the plain partition: {ms(plain)}",
        f"{paired(times):.2f} of it (must: 0.22)",
    )


def started(script, home):
    """The seconds until the window is drawn, its megabytes in play, and those private to its children."""
    # Python may keep its bytecode, as it does for an installed program.
    folders = dict.fromkeys(["XDG_DATA_HOME", "XDG_CONFIG_HOME", "PYTHONPYCACHEPREFIX"], home)
    environment = os.environ | folders | {"PYTHONDONTWRITEBYTECODE": ""}
    if environment["QT_QPA_PLATFORM"] == "offscreen":  # Its own screen is too small for either window.
        screens = Path(home, "screens.json")
        screens.write_text('{"screens": [{"name": "usual", "width": 1920, "height": 1080}]}')
        environment["QT_QPA_PLATFORM"] += f":configfile={screens}"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    start = perf_counter()
    with subprocess.Popen([sys.executable, "-c", script], env=environment, **pipes) as process:
        process.stdout.readline()
        time = perf_counter() - start
        process.stdout.readline()
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        result = (
            time,
            megabytes(process.pid, "Rss"),
            sum(megabytes(child, "Private_Dirty") for child in children),
        )
        process.communicate(b"\n")
    return result


def launch():
    with TemporaryDirectory() as home:
        runs = [(*started(EMPTY, home), *started(OURS, home)) for _ in range(41)]
    empty_time, empty, _, time, memory, children = map(median, zip(*runs, strict=True))
    yield (
        "launch to a visible game",
        ms(time),
        f"an empty window: {ms(empty_time)}",
        f"{paired((run[3], run[0]) for run in runs):.2f} times (must: within 2.6)",
    )
    yield (
        "memory in play",
        f"{memory:.0f} MB",
        f"the same: {empty:.0f} MB",
        f"{memory / empty:.2f} times (must: within 1.7)",
    )
    yield (
        "the same with the worker's processes",
        f"{memory + children:.0f} MB",
        f"the same: {empty:.0f} MB",
        f"{(memory + children) / empty:.2f} times",
    )


def stall(enable):
    with playing(enable, "--length", 6, "--lives", 12, "--opponent", "perfect") as window:
        words, ticks = of_length(window.game.words, 8), []
        unit = typical(lambda: plain_partition(words))
        timer = QTimer(
            interval=1, timerType=Qt.TimerType.PreciseTimer, timeout=lambda: ticks.append(perf_counter())
        )
        timer.start()
        for letter in "eaio":
            window.page.type_letter(letter)
            wait(2500)
        timer.stop()
    longest = max(later - earlier for earlier, later in pairwise(ticks))
    yield (
        "the longest stall of the window in 10 s of search",
        ms(longest),
        f"the unit: {ms(unit)}",
        f"{longest / unit:.1f} units (must: 2)",
    )


def thousand_games():
    rng, sizes = Random(1), {}
    with playing() as window:
        for number in range(1, 1201):
            window.turn_to("hangman" if number % 4 else "wordiff")
            for letter in rng.sample(window.game.words.keys, 26):
                if not window.game.state.result:
                    window.page.type_letter(letter)
                    window.page.enter() if window.game.name == "wordiff" else None
                    wait(0)
            window.game.new_game()
            if number in (200, 1200):
                gc.collect()
                sizes[number] = megabytes("self", "Rss")
    yield (
        "memory after 1,000 more games",
        f"{sizes[1200]:.1f} MB",
        f"after 200: {sizes[200]:.1f} MB",
        f"{sizes[1200] / sizes[200]:.2f} times (must: flat)",
    )


def kills(times=100):
    rng = Random(1)
    with TemporaryDirectory() as home:
        results = [kill_once(Path(home), rng) for _ in range(times)]
    shown, lost = sum(shown for shown, _ in results), sum(len(lost) for _, lost in results)
    yield (
        f"{times} kills at random moments of play",
        f"{shown:,} positions shown",
        "",
        f"{lost} lost (must: 0)",
    )
