"""Puzzles: positions with a few words left, in which exactly one letter wins against Perfect."""

from collections.abc import Collection, Iterator
from itertools import count, islice
from math import isqrt
from random import Random
from typing import NamedTuple

from hangman_gui.model.chance import pick
from hangman_gui.model.hangman.game import Hangman, Turn, misses_in
from hangman_gui.model.hangman.lexicon import Family, Lexicon, lexicon_of
from hangman_gui.model.hangman.rules import MOST_LIVES, Opponent, Rules
from hangman_gui.model.hangman.search import search_of
from hangman_gui.model.requests import Stop, never
from hangman_gui.model.words.spelling import BLANK
from hangman_gui.model.words.wordlist import WordList, check_game
from hangman_gui.translation import tr

FEWEST_WORDS, MOST_WORDS = 5, 15
SHORTEST = 3  # Shorter words are dealt only from a list that has no others.
WALKS_A_SHAPE, MOST_WALKS = 40, 2000  # A walk is a random game, played until few words are left.
ENOUGH_WALKS = 1000  # After these, a puzzle of another level will do.


class Level(NamedTuple):
    sizes: range
    tricky: float | None  # The share in which the letter that most words hold loses. None if any will do.


ANY_LEVEL = Level(range(FEWEST_WORDS, MOST_WORDS + 1), None)
LEVELS = (
    Level(range(5, 7), 0),
    Level(range(5, 8), 0.6),
    Level(range(7, 10), 0.7),
    Level(range(9, 13), 0.8),
    Level(range(11, 16), 0.9),
)


class Puzzle(NamedTuple):
    rules: Rules
    moves: tuple[tuple[str, str], ...]  # Those that lead to the position.


def puzzle(words: WordList, *, seed: int | None = None) -> Hangman:
    """A game in progress against Perfect, in which exactly one letter wins."""
    check_game(words, seed)
    return Hangman.replay(words, *find_puzzle(words, Random(seed)))


def find_puzzle(
    words: WordList, rng: Random, level: Level = ANY_LEVEL, recent: Collection[str] = (), stop: Stop = never
) -> Puzzle:
    """A puzzle of this level without a `recent` word, or else the nearest found. ValueError if none is."""
    best, best_rank, seen = None, (False, False, False), set[tuple[str, ...]]()
    should_trick = None if level.tricky is None else rng.random() < level.tricky
    for walk, (position, turns) in enumerate(_positions(words, rng, level.sizes[-1])):
        if best and (all(best_rank) or walk > ENOUGH_WALKS or stop()):
            break
        if not position or (candidates := position.words) in seen:
            continue
        seen.add(candidates)
        is_new, has_size = not any(word in recent for word in candidates), position.size in level.sizes
        if best and (is_new, True, has_size) <= best_rank:  # It can't rank higher, so it is not solved.
            continue
        lives_left, letters = _solve(position)
        lives = lives_left + misses_in(turns)
        if len(letters) == 1 and lives <= MOST_LIVES:
            tricky = position.holding(letters[0]) < max(position.hidden_letters().values())
            rank = is_new, should_trick in (None, tricky), has_size
            if not best or rank > best_rank:
                moves = tuple((turn.letter, turn.mask) for turn in turns)
                best, best_rank = Puzzle(Rules(pick(rng, candidates), lives, Opponent.PERFECT), moves), rank
    if not best:
        raise ValueError(tr("{name} has too few words that are alike to make a puzzle.", name=words.name))
    return best


def is_lost(position: Family, lives_left: int) -> bool:
    """Whether Perfect is sure to win on these few words."""
    return not lives_left or not _can_win(position.apart(), lives_left)


def refutation(position: Family, lives_left: int, letter: str) -> Family | None:
    """The largest family with which Perfect answers a letter and is sure to win. None if the letter wins."""
    families = position.split(letter)
    return next((each for each in families if is_lost(each, lives_left - (not each.reveals(letter)))), None)


def winning_letters(position: Family, lives_left: int) -> list[str]:
    """Those that beat Perfect on these few words, in the order of the alphabet."""
    return sorted(_winners(position.apart(), lives_left))


def solution(position: Family, lives_left: int, key: str) -> tuple[tuple[Family, str], ...]:
    """The key's families, each with the winning letter that parts it best, or "" if it has one word."""

    def then(family: Family) -> str:
        letters = winning_letters(family, lives_left - (not family.reveals(key))) if family.size > 1 else []
        return max(letters, key=lambda letter: len(family.split(letter)), default="")

    return tuple((family, then(family)) for family in position.split(key))


def _solve(position: Family) -> tuple[int, list[str]]:
    """The fewest lives that beat Perfect on these few words, and up to two letters that win with them."""
    few = position.apart()
    lives = next(lives for lives in count(1) if _can_win(few, lives))
    return lives, list(islice(_winners(few, lives), 2))


def _winners(few: Family, lives_left: int) -> Iterator[str]:
    for letter in few.hidden_letters():
        if all(_can_win(family, lives_left - (not family.reveals(letter))) for family in few.split(letter)):
            yield letter


def _can_win(position: Family, lives_left: int) -> bool | None:
    return search_of(position.lexicon).wins(position.members, lives_left - 1, never)


def _positions(words: WordList, rng: Random, most: int) -> Iterator[tuple[Family | None, list[Turn]]]:
    """Where random games lead, a few to a shape, since a shape has to be indexed."""
    sizes = {shape: size for shape, size in sorted(words.sizes.items()) if size >= FEWEST_WORDS}
    sizes = {shape: size for shape, size in sizes.items() if shape.count(BLANK) >= SHORTEST} or sizes
    for _ in range(MOST_WALKS // WALKS_A_SHAPE if sizes else 0):
        shape = pick(rng, list(sizes), map(isqrt, sizes.values()))
        lexicon = lexicon_of(words.shapes[shape], words.keying)
        for _ in range(WALKS_A_SHAPE):
            yield _walk(lexicon, rng, pick(rng, [most, pick(rng, ANY_LEVEL.sizes)]))


def _walk(lexicon: Lexicon, rng: Random, size: int) -> tuple[Family | None, list[Turn]]:
    """Guess until at most `size` words are left and no letter is in them all, since that one can't lose.

    The position is None if the walk does not end in a puzzle's number of words.
    """
    position, turns = lexicon.whole, list[Turn]()
    while True:
        holders = position.hidden_letters()
        free = [letter for letter in holders if holders[letter] == position.size]
        if position.size <= size and not free:
            return position, turns
        if not holders:  # The words differ only in accents.
            return None, turns
        letter = free[0] if free else pick(rng, list(holders), [held**2 for held in holders.values()])
        families = position.split(letter)
        if not (large := [family for family in families if family.size >= FEWEST_WORDS]):
            return (position if position.size <= MOST_WORDS and not free else None), turns
        # Hits are preferred: they show the player something, and leave the figure undrawn.
        position = pick(rng, large, [family.size * (1 + 5 * family.reveals(letter)) for family in large])
        turns.append(Turn(letter, position, families))
