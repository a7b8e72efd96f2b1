"""A day's three games on a list, which grow harder from Monday to Sunday.

They are the same on every system, Python and speed of machine: chance comes from the date, effort is counted
in steps, and no memo has a say. A search that is stopped raises `Stopped`, rather than give another game.
"""

from datetime import date
from random import Random
from typing import NamedTuple

from hangman_gui.model.chance import pick, shuffled
from hangman_gui.model.hangman.against_cheater import beam_line
from hangman_gui.model.hangman.lexicon import lexicon_of
from hangman_gui.model.hangman.puzzles import LEVELS, Puzzle, find_puzzle
from hangman_gui.model.hangman.rules import MOST_LIVES, USUAL_LIVES, Rules
from hangman_gui.model.hangman.starts import FEWEST_LEFT, FEWEST_LEFT_IN_TOPIC, Start, starts_of
from hangman_gui.model.requests import Stop, Stopped, never
from hangman_gui.model.wordiff.graph import graph_of
from hangman_gui.model.wordiff.ladders import Ladders, deal_ladder
from hangman_gui.model.words.spelling import BLANK
from hangman_gui.model.words.wordlist import WordList

# From Monday to Sunday.
SPARE_LIVES = 4, 4, 3, 3, 3, 2, 2  # Beyond par.
PUZZLE_LEVELS = 0, 1, 1, 2, 3, 3, 4
PUZZLE_TRIES = 1, 1, 1, 1, 2, 2, 2
LADDER_STEPS = 3, 4, 4, 5, 5, 6, 7

MOST_SHAPES = 8  # Only a list's commonest shapes are dealt.
ENOUGH_STARTS = 91  # With fewer, one must come twice within 90 days, so the floor of words is lowered.
WEEKS = 45  # A weekday goes round at least so many starts, if it has them.


class DailyHangman(NamedTuple):
    rules: Rules
    par: int  # The misses of the best line that was found.


class DailyPuzzle(NamedTuple):
    puzzle: Puzzle
    par: int  # The tries in which to find its key.


def daily_hangman(words: WordList, day: date, stop: Stop = never) -> DailyHangman | None:
    """A game against Cheater with a head start, if the list has any. None if no number of lives wins it."""
    turn = _starts_in_turn(words, day.weekday())
    start = turn[day.toordinal() // 7 % len(turn)]
    few = start.family.apart()
    line = beam_line(few.lexicon, few.members, MOST_LIVES - 1, stop)
    if stop():
        raise Stopped
    if line is None:
        return None
    par = sum(missed for _, _, missed in line)
    lives = min(max(par + SPARE_LIVES[day.weekday()], USUAL_LIVES), MOST_LIVES)
    word = pick(Random(f"hangman {day}"), few.words)
    return DailyHangman(Rules(word, lives, given=start.given), par)


def daily_puzzle(words: WordList, day: date, stop: Stop = never) -> DailyPuzzle | None:
    """None if the list has no puzzle."""
    try:
        found = find_puzzle(words, Random(f"puzzle {day}"), LEVELS[PUZZLE_LEVELS[day.weekday()]], (), stop)
    except ValueError:
        return None
    if stop():
        raise Stopped
    return DailyPuzzle(found, PUZZLE_TRIES[day.weekday()])


def daily_ladder(words: WordList, day: date, stop: Stop = never) -> Ladders | None:
    """None if the list has no ladder. Words that a player has accepted have no part in the choice."""
    dealt = deal_ladder(graph_of(words), LADDER_STEPS[day.weekday()], Random(f"ladder {day}"), stop)
    return dealt if dealt.par else None


def _starts_in_turn(words: WordList, weekday: int) -> list[Start]:
    """The starts that a weekday goes round, one a week. Each weekday has its own seventh of them all."""
    starts = sorted(_all_starts(words), key=lambda start: -start.family.lexicon.shape.count(BLANK))
    first, last = (len(starts) * day // 7 for day in (weekday, weekday + 1))
    own = shuffled(rng := Random(weekday), starts[first : max(last, first + 1)])
    hitting = [start for start in own if start.vowel_hits]
    ducking = [start for start in own if not start.vowel_hits]
    return shuffled(rng, hitting + ducking[: max(len(hitting), WEEKS - len(hitting))])


def _all_starts(words: WordList) -> list[Start]:
    """The head starts on the commonest shapes or, on a list that has none, their blank words."""
    shapes = sorted(words.sizes, key=lambda shape: (-words.sizes[shape], shape))[:MOST_SHAPES]
    lexicons = [lexicon_of(words.shapes[shape], words.keying) for shape in shapes]
    for fewest in FEWEST_LEFT, FEWEST_LEFT // 2, *FEWEST_LEFT_IN_TOPIC:
        starts = [start for lexicon in lexicons for start in starts_of(lexicon, fewest)]
        if len(starts) >= ENOUGH_STARTS:
            break
    return starts or [Start("", lexicon.whole, False) for lexicon in lexicons]
