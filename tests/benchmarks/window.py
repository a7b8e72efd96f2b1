"""The real window: on the display if QT_QPA_PLATFORM names one, and otherwise offscreen."""

import gc
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.measure import compared, plain_partition, seconds, sizes
from kills import kill_once
from PySide6.QtCore import QEventLoop, QTimer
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
import sys, time
sys.modules["numpy"] = None  # Only the tests install it, and miniaudio would import it.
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
        until_dealt(window)
        yield window
        window.close()
        window.deleteLater()


def megabytes(pid, field):
    return int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[1]) / 1024


def until_dealt(window):
    while wait(300) or window.controllers.lists.busy or window.game.state.busy:
        pass


def settle(window):
    """Wait for the panel's analysis too, which can take 15 seconds."""
    while wait(100) or window.controllers.worker.jobs or window.controllers.lists.busy:
        pass


def click(insane):
    with playing(insane, "--length", 9, "--seed", 1) as window:
        while until_dealt(window) or window.game.state.board.possible.size < 50_000:
            window.game.new_game()  # A shape with an apostrophe was drawn.
        words, times = window.game.state.board.possible.words, []
        key = window.findChild(QAbstractButton, "key_e")
        for _ in range(31):
            wait(600)
            ours = seconds(lambda: (key.click(), QApplication.processEvents()))
            times.append((ours, seconds(lambda: plain_partition(words))))
            assert window.game.state.board.turn.letter == "e"
            window.game_menu.undo.trigger()
            assert not window.game.state.board.turns
    yield compared(
        f"a click to the repainted window, on {len(words):,} words", "their partition", times, 0.22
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
        runs = [(*started(EMPTY, home), *started(OURS, home)) for _ in range(16)][1:]  # The first compiles.
    _, empty, _, _, memory, children = map(median, zip(*runs, strict=True))
    yield compared("launch to a visible game", "an empty window", [(run[3], run[0]) for run in runs], 2.6)
    yield sizes("memory after six guesses", memory, "the same", empty, 1.7)
    yield sizes("with the worker's own pages", memory + children, "the same", empty)


def many_games():
    """A quarter of the games are Wordiff. By the 200th, the caches and the recent games are full."""
    rng, memory = Random(1), {}
    with playing() as window:
        for number in range(1, 501):
            window.turn_to("hangman" if number % 4 else "wordiff")
            for letter in rng.sample(window.game.words.keys, 26 if number % 4 else 3):
                if not window.game.state.result:
                    window.page.type_letter(letter)
                    window.page.enter() if window.game.name == "wordiff" else None
                    wait(0)
            window.game.new_game()
            if number in (200, 500):
                gc.collect()
                memory[number] = megabytes("self", "Rss")
    yield sizes("memory after 500 games", memory[500], "after 200", memory[200], "flat")


def kills(times=30):
    rng = Random(1)
    with TemporaryDirectory() as home:
        results = [kill_once(Path(home), rng) for _ in range(times)]
    shown, lost = sum(shown for shown, _ in results), sum(len(lost) for _, lost in results)
    yield f"positions lost in {times} kills at random moments", lost, f"shown: {shown:,}", "", 0
