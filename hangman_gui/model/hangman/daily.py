"""The daily game: a pool of words drawn from the date, alike on every system, Python and speed of machine."""

from collections.abc import Callable
from datetime import date
from random import Random

from hangman_gui.model.cancellation import Stop, never
from hangman_gui.model.hangman.against_cheater import beam_line
from hangman_gui.model.hangman.lexicon import Lexicon
from hangman_gui.model.hangman.rules import MOST_LIVES, USUAL_LIVES, Rules, shapes_to_deal
from hangman_gui.model.words.wordlist import WordList

MOST_WORDS = 200


def daily_rules(words: WordList, day: date, stop: Stop = never) -> tuple[Rules, int]:
    """The day's game against Cheater, and its par: the fewest misses found. There is a life to spare.

    It ignores `stop`, since a search that is cut short would give a slow machine another game.
    """
    chance = Random(day.isoformat()).random  # Of Random's methods, Python keeps only this one the same.
    sizes = shapes_to_deal(words, None)
    shape = _pick([shape for shape in sorted(sizes) for _ in range(sizes[shape])], chance)
    rest = words.shapes[shape].split("\n")
    # Leaving words out makes Cheater answer the same letters in another way each day.
    pool = [_pick(rest, chance) for _ in range(min(MOST_WORDS, (2 * len(rest) + 2) // 3))]
    while (par := _par(words, pool)) is None:
        del pool[len(pool) // 2 :]
    return Rules(pool[0], max(USUAL_LIVES, par + 2), pool=tuple(sorted(pool))), par


def _pick(items: list[str], chance: Callable[[], float]) -> str:
    """Take an item out at random."""
    return items.pop(int(chance() * len(items)))


def _par(words: WordList, pool: list[str]) -> int | None:
    """The misses of a good line on these words, or None if none is found within the most lives."""
    lexicon = Lexicon("\n".join(sorted(pool)), words.keying)
    line = beam_line(lexicon, lexicon.everything, MOST_LIVES - 2, never)
    return None if line is None else sum(missed for _, _, missed in line)
