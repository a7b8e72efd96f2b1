"""For how long slow work holds the window, beside one new game on Everyday."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from time import perf_counter, time

from benchmarks.measure import compared, figure, ms, seconds
from benchmarks.window import megabytes, playing, settle, until_dealt, wait
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from hangman_gui.app import build
from hangman_gui.model.hangman.lexicon import lexicon_of
from hangman_gui.model.play.actions import GiveUp, Peek
from hangman_gui.options import parse
from hangman_gui.view.lists.editor import ListEditor
from hangman_gui.view.window.rail import Place

GAMES, PLAYERS, RUNS = 100_000, 30, 5


def longest_hold(action, finish):
    """The longest gap between the ticks of a 1 ms timer, from an action until `finish` returns."""
    ticks = [perf_counter()]
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(perf_counter()))
    timer.start()
    action()
    finish()
    timer.stop()
    return max(later - earlier for earlier, later in pairwise(ticks))


def hold(window, action, *args):
    """The longest hold until the window's worker has nothing left to do."""
    return longest_hold(lambda: action(*args), lambda: settle(window))


def guess(window):
    window.page.type_letter(next(key for key in "eai" if key not in window.game.state.board.possible.mask))


def new_game():
    """The unit: the seconds from asking for a new game on Everyday to its being drawn."""
    times = []
    with playing() as window:
        for _ in range(15):
            guess(window)
            settle(window)
            times.append(seconds(lambda: (window.game.new_game(), QApplication.processEvents())))
    return median(times)


def row(what, times, unit):
    return what, ms(median(times)), figure(median(times) / unit)


def million_words():
    rng, unit = Random(1), new_game()
    yield row("a new game on Everyday", [unit], unit)
    words = ("".join(rng.choices(ascii_lowercase, k=rng.randint(6, 12))) for _ in range(1_000_000))
    with TemporaryDirectory() as folder:
        (file := Path(folder, "million.txt")).write_text("\n".join(words), "utf-8")
        for what, flags in ("of nine letters", ["--length", 9]), ("with a head start", []):
            deals, guesses = [], []
            with playing(file, *flags) as window:
                for _ in range(RUNS):
                    lexicon_of.cache_clear()
                    deals.append(longest_hold(window.game.new_game, lambda: until_dealt(window)))
                    guesses.append(longest_hold(lambda: guess(window), lambda: wait(500)))
            yield row(f"a first deal on a million words, {what}", deals, unit)
            yield row("its first guess", guesses, unit)
        with playing(file, "--length", 9) as window:
            yield row("peeking at those of nine letters", [_held(window.game.act, Peek())], unit)
            opened, saved = zip(*(_edit(window) for _ in range(RUNS)), strict=True)
        yield row("opening them all in the editor", opened, unit)
        yield row("saving them", saved, unit)


def _held(action, *args):
    return longest_hold(lambda: action(*args), lambda: wait(2000))


def _edit(window):
    [edit] = (action for action in window.list_actions.menu.actions() if action.text() == "&Edit list…")
    opened = _held(edit.trigger)
    saved = longest_hold(window.findChild(ListEditor).accept, lambda: until_dealt(window))
    return opened, saved


def ending():
    unit, times = new_game(), []
    with playing() as window:
        for _ in range(RUNS):
            guess(window)
            settle(window)
            times.append(hold(window, window.game.act, GiveUp()))
            window.game.new_game()
    yield row("a game's ending", times, unit)


def wordiff(insane):
    unit = new_game()
    with playing(insane, "--game", "wordiff") as window:
        times = [hold(window, window.game.choose, replace(window.game.state.choices, start="planet"))]
    yield row("Wordiff on wamerican-insane, from a word of six letters", times, unit)


def search(enable):
    unit = new_game()
    with playing(enable, "--length", 6, "--lives", 12, "--opponent", "perfect") as window:
        times = [longest_hold(lambda k=key: window.page.type_letter(k), lambda: wait(2500)) for key in "eaio"]
    yield row("10 s of Perfect's search on ENABLE", [max(times)], unit)


def large_list():
    unit = new_game()
    with playing() as window:
        yield row("choosing Large for the first time", [hold(window, window.game.choose_list, "large")], unit)


def fill(window):
    """Copies of a real game, on other words: half of them the player's own, and the rest a class's."""
    records, rng, words = window.controllers.records, Random(1), list(window.game.words)
    for letter in "qzxjvwkfby":
        window.page.type_letter(letter)
    settle(window)
    players = [records.players.add(f"Pupil {number}").id for number in range(1, PLAYERS)]
    players += [records.players.current.id] * len(players)
    rows = [
        (
            rng.getrandbits(56),
            time(),
            rng.choice(players),
            rng.choice(["won", "lost"]),
            rng.randrange(6),
            word,
        )
        for word in rng.choices(words, k=GAMES)
    ]
    same = "game, mode, list_id, list_name, digest, opponent, helped, moves, state, day, cleared"
    query = f"""INSERT INTO games (id, saved, player, result, misses, word, {same})
        SELECT ?, ?, ?, ?, ?, ?, {same} FROM games WHERE result != '' LIMIT 1"""
    with closing(sqlite3.connect(records.reader().path)) as db, db:
        assert db.executemany(query, rows).rowcount == GAMES


def long_history():
    unit = new_game()
    with playing() as window:
        fill(window)
        for measure in _statistics, _under_a_lock, _backup:
            for what, times in measure(window):
                yield row(what, times, unit)


def _statistics(window):
    pages = {
        "Statistics": lambda: window.go_to(Place.STATISTICS),
        "Results": window.game_menu.results.trigger,
    }
    for name, show in pages.items():
        opened, resized, before = [], [], megabytes("self", "Rss")
        for _ in range(RUNS):
            opened.append(hold(window, show))
            grown = megabytes("self", "Rss") - before
            resized.append(hold(window, window.resize, window.width() + 4, window.height()))
            window.go_to(Place.HANGMAN)
            settle(window)
        yield f"{name} on {GAMES:,} games (the window grows by {grown:.0f} MB)", opened
        yield "resizing it", resized


def _under_a_lock(window):
    times = []
    for _ in range(RUNS):
        window.game.new_game()
        settle(window)
        with closing(sqlite3.connect(window.controllers.records.reader().path)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT 1 FROM games").fetchone()
            times.append(longest_hold(lambda: guess(window), lambda: wait(500)))
            assert window.controllers.unsaved
        assert not window.controllers.has_unsaved_work()
    yield "a guess under another reader's lock", times


def _backup(window):
    players = [player.id for player in window.controllers.records.players.all()]
    with TemporaryDirectory() as folder, playing() as other:
        path = Path(folder, "all.hangman")
        yield (
            "backing up those games",
            [hold(window, window.controllers.backups.write, path, players, [], list)],
        )
        yield "restoring them", [hold(other, other.open_files, [path])]
        with closing(sqlite3.connect(other.controllers.records.reader().path)) as db:
            assert db.execute("SELECT count(*) FROM games").fetchone()[0] > GAMES


def idioms():
    rng, times = Random(1), []
    with TemporaryDirectory() as folder, playing():
        for _ in range(RUNS):  # Other words each time, so that no cache has them.
            words = ["".join(chr(0x4E00 + rng.randrange(2500)) for _ in range(4)) for _ in range(999)]
            (file := Path(folder, "idioms.txt")).write_text("\n".join([*words, words[0][:3] + "龍"]), "utf-8")
            times.append((_opening(str(file), "--game", "wordiff"), _opening()))
    yield compared("opening on Wordiff with 1,000 Chinese idioms", "a usual start", times)


def _opening(*flags):
    """The longest hold while a window opens, in a process that has one already."""

    def open_and_close():
        window = build(parse(list(flags)), Path(home))
        window.show()
        settle(window)
        window.close()
        window.deleteLater()

    with TemporaryDirectory() as home:
        return longest_hold(open_and_close, lambda: wait(100))
