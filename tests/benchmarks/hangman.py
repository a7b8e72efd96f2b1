"""How fast a whole game is, beside the classroom method in C++."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import OPENING, compared, of_length, seconds, typical

from hangman_gui.model import Hangman, WordList
from hangman_gui.model.hangman.lexicon import lexicon_of

ROUNDS = 9


def play(words):
    """A game on eight letters, from the loaded list to the last letter of the word."""
    game = Hangman(words, 8, lives=26)
    for letter in OPENING:
        if game.status == "playing":
            game.guess(letter)
    return game


def whole_game(enable):
    everything = enable.read_text("utf-8").split()
    with TemporaryDirectory() as folder:
        program = Path(folder, "partition")
        subprocess.run(["g++", "-O2", "-o", program, Path(__file__).with_name("partition.cpp")], check=True)
        eights = [_round(program, of_length(everything, 8)) for _ in range(ROUNDS)]
        whole = [_round(program, everything) for _ in range(ROUNDS)]
    first, _, later, guess = zip(*eights, strict=True)
    yield compared("a first game, on ENABLE's 28,420 eight-letter words", "C++", first, 4)
    yield compared("each later game", "C++", later, 0.5)
    yield compared("the guess E alone", "C++", guess, 0.33)
    first, opened, later, _ = zip(*whole, strict=True)
    yield compared("a first game, on all of ENABLE", "C++", first, 4)
    yield compared("the same once sorted by length, as the window opens it", "C++", opened, 4)
    yield compared("each later game", "C++", later, 0.5)


def _round(program, entries):
    """Our seconds and C++'s for a first game, one on a list in shapes, a later one and a guess."""
    words, games = WordList(entries), []
    for _ in range(2):  # Only the first sorts the list into shapes.
        lexicon_of.cache_clear()
        games.append(seconds(lambda: play(words)))
    games.append(typical(lambda: play(words)))
    game = play(words)
    output = subprocess.check_output([program, "8", "".join(game.guessed)], input=words.text, text=True)
    left, their_guess, their_game = map(float, output.split())
    assert left == len(game.candidates)
    return *((ours, their_game) for ours in games), (typical(lambda: game.start.split("e")), their_guess)
