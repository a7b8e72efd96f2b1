"""How a game of hangman starts: the length that fits the player, and the letters that are given.

Shorter words are harder, so the length falls after a win. From a blank word Cheater answers the usual opening
alike in every game, so one or two letters are given as a head start.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from heapq import nlargest
from itertools import combinations, islice, product
from random import Random
from typing import NamedTuple

from hangman_gui.model.chance import pick, shuffled
from hangman_gui.model.hangman.advice import judge
from hangman_gui.model.hangman.game import Hangman, dealt
from hangman_gui.model.hangman.lexicon import Family, Lexicon, lexicon_of
from hangman_gui.model.hangman.rules import Opponent, Rules
from hangman_gui.model.requests import Request, Stop, Stopped, after, is_small
from hangman_gui.model.words.catalogue import find_bundled
from hangman_gui.model.words.spelling import BLANK, Keying, in_keys, shape
from hangman_gui.model.words.wordlist import WordList

FITTED = 0  # As a chosen length: fit it to the player.
FEWEST_WORDS, FEWEST_LENGTHS = 30, 4  # A list with less has too little to choose from.
FIRST_SHARE = 0.85  # Without a figure in the catalogue, so many words are no longer than the first game's.

SMALLEST_LIST = 1000  # A user's list of fewer words is played from a blank word.
FEWEST_LEFT, MOST_LEFT = 20, 200  # The words that a head start leaves.
FEWEST_LEFT_IN_TOPIC = 3, 2  # The second floor is for when the starts above the first are used up.
FEWEST_BLANKS = 3
MOST_LETTERS, MOST_STARTS = 40, 400  # A shape's commonest letters are tried, until it has so many starts.
RECENT = 200  # So many of a player's last starts are avoided, if a length has others.
BARRED = 30, 3, 0  # Rather than repeat one of the last 30, the length changes; failing that, the last 3.
HITTING_SHARE = 0.45  # Of the deals, those that prefer a start at which the first vowel hits.
MOST_TRIES, STEPS_A_LIFE = 10, 400  # The starts tried for each shape, and the steps to prove one winnable.
QUICK_SECONDS = 0.02  # Most starts are chosen on the spot in this time. The rest are left to the worker.
VOWELS = {"es": "aeoi", "it": "aeio", "pl": "aeio", "pt": "aeoi", "ru": "аоеи"}  # In the order of guessing.
USUAL_VOWELS = "eaio"


def fitting_lengths(words: WordList) -> list[int]:
    """The lengths that a fitted game may have, shortest first. A small list has none."""
    lengths = [length for length, size in words.lengths.items() if size >= FEWEST_WORDS]
    return lengths if len(lengths) >= FEWEST_LENGTHS else []


def first_length(words: WordList) -> int:
    """The length for a player of whom nothing is known."""
    if (entry := find_bundled(words.list_id)) and entry.fair_lengths:
        return entry.fair_lengths[len(entry.fair_lengths) // 2]
    remaining = len(words) * FIRST_SHARE
    return next(length for length, size in words.lengths.items() if (remaining := remaining - size) <= 0)


def next_length(length: int, won: bool, helped: bool) -> int:
    """A letter more after a loss, and a letter fewer after a win without help."""
    return length + 1 if not won else length if helped else length - 1


class Start(NamedTuple):
    given: str
    family: Family  # The words that show the given letters in the same places.
    vowel_hits: bool  # Whether Cheater lets the first vowel that is not given hit.


class Wanted(NamedTuple):
    """What a head start is chosen for."""

    length: int | None  # None for a list that has no fitting lengths.
    lives: int
    opponent: Opponent
    recent: Sequence[Rules] = ()  # Of the player's last games on the list, latest first.


async def head_start(words: WordList, wanted: Wanted, seed: int) -> Hangman | None:
    """A new game with a head start. None if the list is too small for one, or none can be won."""
    entry = find_bundled(words.list_id)
    if not entry and len(words) < SMALLEST_LIST:
        return None
    floors = FEWEST_LEFT_IN_TOPIC if entry and entry.topic else (FEWEST_LEFT,)
    question = words.shapes, words.keying, floors, wanted, seed
    rules = None
    with suppress(Stopped):
        try:
            seconds = QUICK_SECONDS if is_small(len(words.text)) else 0
            rules = await Request(choose_start, *question, seconds=seconds, quick=True)
        except Stopped:
            rules = await Request(choose_start, *question)
    return await dealt(words, rules) if rules else None


def choose_start(
    shapes: dict[str, str], keying: Keying, floors: Sequence[int], wanted: Wanted, seed: int, stop: Stop
) -> Rules | None:
    """A start that is proven winnable and leaves a floor's number of words: the least recent at its length.

    The wanted length is tried first, then the longer ones, then the shorter. Honest needs no proof, since
    the letters of its word always win.
    """
    rng, lives, opponent = Random(seed), wanted.lives, wanted.opponent
    masks = [_first_mask(rules, keying) for rules in wanted.recent[:RECENT]]
    ages = {mask: age for age, mask in reversed(list(enumerate(masks)))}
    should_hit, steps = rng.random() < HITTING_SHARE, lives * STEPS_A_LIFE

    def age(start: Start) -> int:
        return ages.get(start.family.mask, RECENT)

    for barred, fewest, blank in product(BARRED, floors, _in_order(shapes, wanted.length, rng)):
        if stop():
            raise Stopped
        starts = shuffled(rng, starts_of(lexicon_of(shapes[blank], keying), fewest))
        starts = [start for start in starts if age(start) >= barred]
        starts.sort(key=lambda start: (-age(start), start.vowel_hits != should_hit))
        for start in starts[:MOST_TRIES]:
            few = start.family.apart()
            if opponent is Opponent.HONEST or judge(few, lives, opponent, after(steps, stop)).can_win:
                return Rules(pick(rng, few.words), lives, opponent, given=start.given)
            if stop():
                raise Stopped
    return None


@lru_cache(maxsize=16)
def starts_of(lexicon: Lexicon, fewest: int) -> tuple[Start, ...]:
    """A shape's starts that leave so many words or more. They are always the same, in the same order."""
    return tuple(islice(_find_starts(lexicon, fewest), MOST_STARTS)) if lexicon.size >= fewest else ()


def _find_starts(lexicon: Lexicon, fewest: int) -> Iterator[Start]:
    def showing(letter: str, families: Sequence[Family]) -> list[Family]:
        large = [family for family in families if family.holding(letter) >= fewest]
        parts = [part for family in large for part in family.split(letter)]
        return [part for part in parts if part.size >= fewest and part.reveals(letter)]

    letters = sorted(nlargest(MOST_LETTERS, lexicon.holders, key=lexicon.whole.holding))
    alone = {letter: showing(letter, [lexicon.whole]) for letter in letters}
    vowels = VOWELS.get(lexicon.keying.language or "", USUAL_VOWELS)
    for given in shuffled(Random(0), [*letters, *map("".join, combinations(letters, 2))]):
        vowel = next(vowel for vowel in vowels if vowel not in given)
        for family in showing(given[1], alone[given[0]]) if given[1:] else alone[given]:
            if family.size <= MOST_LEFT and family.mask.count(BLANK) >= FEWEST_BLANKS:
                yield Start(given, family, family.split(vowel)[0].reveals(vowel))


def _in_order(shapes: dict[str, str], length: int | None, rng: Random) -> list[str]:
    """The shapes to try: longer before shorter, the nearest length first, and then by chance and size."""

    def order(blank: str) -> tuple[bool, int, float]:
        longer_by = blank.count(BLANK) - length if length else 0
        return longer_by < 0, abs(longer_by), rng.expovariate(len(shapes[blank]))

    return sorted(shapes, key=order)


def _first_mask(rules: Rules, keying: Keying) -> str:
    keys, blank = in_keys(rules.word, keying), shape(rules.word, keying)
    return "".join(key if key in rules.given else char for key, char in zip(keys, blank, strict=True))
