"""Remakes the pictures in docs/images/: `make screenshots`."""

import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from hangman_gui.app import build
from hangman_gui.model.play.actions import Play
from hangman_gui.options import parse
from hangman_gui.view.window.main_window import Window

IMAGES = Path(__file__).parent / "images"


def settle(window: Window) -> None:
    """Wait for the worker, and then for the animations."""
    until = time.monotonic() + 1
    while window.controllers.worker.jobs or time.monotonic() < until:
        QApplication.processEvents()
        time.sleep(0.01)


def shoot(window: Window, name: str) -> None:
    settle(window)
    window.grab().save(str(IMAGES / f"{name}.png"))


def main(home: Path) -> None:
    window = build(parse(["--length", "8", "--seed", "1"]), home)
    hangman, wordiff, preferences = (
        window.controllers.games["hangman"],
        window.controllers.games["wordiff"],
        window.controllers.preferences,
    )
    preferences["theme"] = "light"
    window.resize(1120, 700)
    window.show()
    for letter in "oieta":
        window.page.type_letter(letter)
    shoot(window, "hangman")

    for letter in "swfpc":
        window.page.type_letter(letter)
    shoot(window, "review")
    window.page.escape()

    preferences["theme"], preferences["wordiff_dock"] = "dark", "on"
    window.turn_to("wordiff")
    for _ in range(3):
        moves = wordiff.session.round.game.legal_moves()
        wordiff.act(Play(min(moves, key=lambda word: (word not in hangman.words, -len(word) % 3))))
        settle(window)
    shoot(window, "wordiff")
    window.close()


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        main(Path(folder))
