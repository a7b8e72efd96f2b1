"""Dealing on unusual lists: for how long it holds the window."""

from pathlib import Path
from random import Random
from statistics import median
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from benchmarks.history import longest_hold, new_game, settle
from benchmarks.measure import ms, paired
from benchmarks.window import playing

from hangman_gui.app import build
from hangman_gui.model.hangman.lexicon import lexicon_of
from hangman_gui.options import parse

RUNS = 5


def million_words():
    rng = Random(1)
    words = ("".join(rng.choices(ascii_lowercase, k=rng.randint(6, 12))) for _ in range(1_000_000))
    with playing() as window:
        unit = median(new_game(window) for _ in range(15))
    with TemporaryDirectory() as folder:
        (file := Path(folder, "million.txt")).write_text("\n".join(words), "utf-8")
        for what, flags in ("of nine letters", ["--length", 9]), ("by default", []):
            with playing(file, *flags) as window:
                deals, guesses = zip(*[_first_deal_and_guess(window) for _ in range(RUNS)], strict=True)
            for held, times in (
                (f"a first deal on a million words, {what}", deals),
                ("its first guess", guesses),
            ):
                ratio = f"{median(times) / unit:.1f} units (must: 5)"
                yield f"the longest hold by {held}", ms(median(times)), f"a new game: {ms(unit)}", ratio


def _first_deal_and_guess(window):
    settle(window)
    lexicon_of.cache_clear()
    deal, _ = longest_hold(window, window.game.new_game)
    letter = next(letter for letter in "eai" if letter not in window.game.state.board.possible.mask)
    return deal, longest_hold(window, lambda: window.page.type_letter(letter))[0]


def idioms():
    rng = Random(1)
    words = ["".join(chr(0x4E00 + rng.randrange(2500)) for _ in range(4)) for _ in range(999)]
    with TemporaryDirectory() as folder, playing() as other:
        (file := Path(folder, "idioms.txt")).write_text("\n".join([*words, words[0][:3] + "龍"]), "utf-8")
        times = [(_opening(other, str(file), "--game", "wordiff"), _opening(other)) for _ in range(RUNS)]
    ours, usual = map(median, zip(*times, strict=True))
    what = "the longest hold by opening on Wordiff with 1,000 Chinese idioms"
    yield what, ms(ours), f"a usual start: {ms(usual)}", f"{paired(times):.1f} times"


def _opening(other, *flags):
    """The longest hold while a new window opens, in a process that has an `other` one already."""

    def open_and_close():
        window = build(parse(list(flags)), Path(home))
        window.show()
        settle(window)
        window.close()
        window.deleteLater()

    with TemporaryDirectory() as home:
        return longest_hold(other, open_and_close)[0]
