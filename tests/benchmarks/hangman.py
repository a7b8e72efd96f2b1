"""How fast a whole game is, beside the classroom method in C++."""

import subprocess
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.measure import OPENING, ms, of_length, paired, seconds, typical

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
        for what, entries in (
            ("ENABLE's eight-letter words", of_length(everything, 8)),
            ("ENABLE", everything),
        ):
            rounds = [_round(program, entries) for _ in range(ROUNDS)]
            first, later, guess = zip(*rounds, strict=True)
            what = f"a list of {what} ({len(entries):,})"
            yield _row(f"the first game on {what}", first, "at most 4 times as slow")
            yield _row("each later game", later, "twice as fast")
        yield _row("the guess `e` alone, once the words are indexed", guess, "3 times as fast")


def _round(program, entries):
    """Our seconds and C++'s for a first game, a later one and a guess, taken side by side."""
    words = WordList(entries)
    lexicon_of.cache_clear()
    first, later, game = seconds(lambda: play(words)), typical(lambda: play(words)), play(words)
    output = subprocess.check_output([program, "8", "".join(game.guessed)], input=words.text, text=True)
    left, their_guess, their_game = map(float, output.split())
    assert left == len(game.candidates)
    return (first, their_game), (later, their_game), (typical(lambda: game.start.split("e")), their_guess)


def _row(what, times, aim):
    ours, theirs = map(median, zip(*times, strict=True))
    ratio = paired(times)
    result = f"{ratio:.1f} times as slow" if ratio > 1 else f"{1 / ratio:.1f} times as fast"
    return what, ms(ours), f"C++ `std::map`: {ms(theirs)}", f"{result} (aim: {aim})"
