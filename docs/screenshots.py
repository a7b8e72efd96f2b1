"""Remakes the pictures in docs/images/: `make screenshots`."""

import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from hangman_gui.app import build
from hangman_gui.model.hangman.advice import likeliest
from hangman_gui.model.play.actions import Play
from hangman_gui.model.play.dealer import Begin
from hangman_gui.model.play.modes.free import Free
from hangman_gui.model.play.round import Choices
from hangman_gui.options import Options
from hangman_gui.view.window.main_window import Window
from hangman_gui.view.window.rail import Place

IMAGES = Path(__file__).parent / "images"
SEED, OPENING = 10, "ut"


def settle(window: Window) -> None:
    """Wait for the worker, and then for the animations."""
    until = time.monotonic() + 1.5
    while window.controllers.worker.jobs or time.monotonic() < until:
        QApplication.processEvents()
        time.sleep(0.01)


def shoot(window: Window, name: str) -> None:
    settle(window)
    window.grab().save(str(IMAGES / f"{name}.png"))


def main(home: Path) -> None:
    window = build(Options(seed=SEED), home)
    games, preferences = window.controllers.games, window.controllers.preferences
    hangman, wordiff = games["hangman"], games["wordiff"]
    preferences["theme"] = "light"
    window.resize(1120, 700)
    window.show()
    hangman.act(Begin(Free, hangman.words, Choices()))  # A seed alone would give a blank word.
    for letter in OPENING:
        window.page.type_letter(letter)
    shoot(window, "hangman")
    while not hangman.state.result:
        window.page.type_letter(likeliest(hangman.state.board.possible))
    shoot(window, "ending")
    window.go_to(Place.TODAY)
    shoot(window, "today")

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
