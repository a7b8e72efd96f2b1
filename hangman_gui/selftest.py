"""`--self-test`: does this installation play correctly?"""

import json
from collections.abc import Callable

from hangman_gui.model import Hangman, WordList
from hangman_gui.model.assets import asset
from hangman_gui.model.hangman.game import Turn
from hangman_gui.model.words.bundled import BUNDLED, CLASSROOM, bundled
from hangman_gui.options import parse


def run() -> int:
    """Run every check, print a line for each, and return the exit status."""
    checks: dict[str, Callable[[], None]] = {
        "the worked game": _worked_game,
        "masks": _masks,
        "families": _families,
        "the bundled lists": _bundled_lists,
        "the window": _window,
    }
    failures = 0
    for name, check in checks.items():
        try:
            check()
        except Exception as error:
            failures += 1
            print(f"FAILED  {name}: {error!r}")
        else:
            print(f"ok      {name}")
    print("Self-test failed." if failures else "Self-test passed.")
    return min(failures, 1)


def _expect(found: object, wanted: object) -> None:
    if found != wanted:
        raise AssertionError(f"expected {wanted!r}, found {found!r}")


def _split(turn: Turn) -> dict[str, list[str]]:
    return {family.mask: list(family.words) for family in turn.families}


def _played(words: list[str], letters: str) -> Hangman:
    game = Hangman(WordList(words))
    for letter in letters:
        game.guess(letter)
    return game


def _worked_game() -> None:
    worked = json.loads(asset("resources/worked-game.json").read_text("utf-8"))
    game = Hangman(bundled(CLASSROOM), lives=worked["lives"])
    for step in worked["turns"]:
        turn = game.guess(step["guess"])
        _expect((_split(turn), turn.mask), (step["families"], step["chosen"]))
    _expect({"status": game.status, "answer": game.answer, "lives_left": game.lives_left}, worked["result"])


def _masks() -> None:
    _expect(_played(["zymurgy"], "rstne").mask, "____r__")
    _expect(_played(["zymurgy"], "ym").mask, "_ym___y")


def _families() -> None:
    game = _played(["abcd", "abce", "abdg"], "abc")
    _expect(_split(game.turns[-1]), {"abc_": ["abcd", "abce"], "ab__": ["abdg"]})
    _expect(game.mask, "abc_")


def _bundled_lists() -> None:
    for list_id in BUNDLED:
        _expect(Hangman(bundled(list_id)).guess("e").letter, "e")


def _window() -> None:
    from PySide6.QtWidgets import QAbstractButton, QApplication, QTableView

    from hangman_gui.app import build

    _application = QApplication.instance() or QApplication(["hangman-gui", "-platform", "offscreen"])
    window = build(parse(["--length", "8"]))
    key, table = window.findChild(QAbstractButton, "key_e"), window.findChild(QTableView, "partitions")
    assert key and table
    key.click()
    _expect(table.model().rowCount(), len(Hangman(bundled("everyday"), 8).guess("e").families))
    _expect(window.grab().isNull(), False)
    window.close()
