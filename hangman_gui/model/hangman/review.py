"""The review of a game of hangman: each guess graded against the best play on the opponent in play."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from hangman_gui.model.hangman import against_cheater
from hangman_gui.model.hangman.advice import Hint, Verdict, fewest_misses, judge, likeliest
from hangman_gui.model.hangman.game import Turn, misses_in
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.rules import Opponent, Rules
from hangman_gui.model.hangman.search import Bounds, bounds, search_of
from hangman_gui.model.requests import Stop, deadline

SECONDS = 3  # For each guess.


class Mark(Enum):
    BEST = auto()  # No letter was better.
    COSTLY = auto()  # Against a cheater, it cost a life or more.
    RISKY = auto()  # Against Honest, another letter was likelier to hit.
    UNPROVEN = auto()


class Grade(NamedTuple):
    """What is proven about one guess."""

    mark: Mark
    cost: Bounds  # The lives that it cost against the best play. Against Honest only the odds count.
    holders: int  # How many of the possible words held the letter.
    hint: Hint  # For the position before. Its letter is the one guessed, if that is proven as good.
    better: str = ""  # A letter that is proven to have been better, if there is one.

    @property
    def harm(self) -> float:
        """To compare a game's guesses: the lives surely lost, or the chance of a hit that was given up."""
        if self.mark is Mark.RISKY:
            return (self.hint.holders - self.holders) / self.hint.verdict.words
        return self.cost.low


class Review(NamedTuple):
    """Guesses are numbered from 0. All but the grades is None until every guess has one."""

    grades: tuple[Grade | None, ...]  # One for each guess. None until it is worked out.
    best: Bounds | None = None  # The misses of the best play. Against Honest, of the likeliest letters.
    mistake: int | None = None  # The guess that lost the game. Against Honest, the riskiest miss of a loss.
    mattered: int | None = None  # The mistake, or else the first of the worst guesses, if any was not best.

    @property
    def done(self) -> bool:
        return self.best is not None


def review(start: Family, turns: Sequence[Turn], rules: Rules, stop: Stop) -> Iterator[Review]:
    """Ever fuller reviews of a finished game, with one more grade each, from the last guess back."""
    positions, opponent = [start, *(turn.kept for turn in turns)], rules.opponent
    grades: list[Grade] = []
    if opponent is not Opponent.HONEST:
        needed = fewest_misses(positions[-1], opponent, deadline(SECONDS, stop))
    for number in reversed(range(len(turns))):
        position, turn, in_time = positions[number], turns[number], deadline(SECONDS, stop)
        lives_left = rules.lives - misses_in(turns[:number])
        if opponent is Opponent.HONEST:
            grade = _by_odds(position, turn, lives_left, in_time)
        else:
            grade, needed = _by_lives(position, turn, lives_left, opponent, needed, in_time)
        grades.insert(0, grade)
        yield Review((None,) * number + tuple(grades))
    if opponent is Opponent.HONEST:
        needed = _misses_by_odds(start, rules.word)
    mistake = _mistake(turns, grades) if misses_in(turns) == rules.lives else None
    yield Review(
        tuple(grades), needed, mistake, _worst(dict(enumerate(grades))) if mistake is None else mistake
    )


def _by_lives(
    position: Family, turn: Turn, lives_left: int, opponent: Opponent, after: Bounds, stop: Stop
) -> tuple[Grade, Bounds]:
    """A guess's grade against a cheater, and the misses needed before it, given those needed `after` it."""
    miss = not turn.hit
    played = Bounds(after.low + miss, after.high + miss)
    if played.high >= lives_left:  # Whether the game could be won matters most, so that is settled first.
        fewest_misses(position, opponent, stop, lives_left)
    fewest_misses(position, opponent, stop)
    if opponent is Opponent.CHEATER:
        low, high, letter = against_cheater.known(position)
    else:
        low, high, letter = search_of(position.lexicon).known(position.members)
        played = _worst_answer(turn, played, stop)
    letter = letter or likeliest(position)
    if turn.kept.members == position.members:  # It told nothing, so its cost is plain without a search.
        cost, letter = Bounds(int(miss), int(miss)), letter if miss else turn.letter
    else:
        high, letter = (played.high, turn.letter) if played.high <= high else (high, letter)
        cost = Bounds(max(played.low - high, 0), played.high - low)
    mark = Mark.COSTLY if cost.low else Mark.UNPROVEN if cost.high else Mark.BEST
    can_win = True if high < lives_left else False if low >= lives_left else None
    hint = Hint.of(position, letter, Verdict(opponent, position.size, can_win, high))
    grade = Grade(mark, cost, position.holding(turn.letter), hint, letter if high < played.low else "")
    return grade, Bounds(low, min(high, played.high))


def _worst_answer(turn: Turn, kept: Bounds, stop: Stop) -> Bounds:
    """The misses that a guess allows. Perfect stops looking once it has won, so it may have forced fewer."""
    low, high = kept
    for family in turn.families:
        miss = not family.reveals(turn.letter)
        if family is not turn.kept and bounds(family, stop, low - miss + 1).high + miss > low:
            found = bounds(family, stop)
            low, high = max(low, found.low + miss), max(high, found.high + miss)
    return Bounds(low, high)


def _by_odds(position: Family, turn: Turn, lives_left: int, stop: Stop) -> Grade:
    """A guess's grade against Honest."""
    holders, best = position.holding(turn.letter), likeliest(position)
    verdict = judge(position, lives_left, Opponent.HONEST, stop)
    if holders == position.holding(best):
        return Grade(Mark.BEST, Bounds(0, 0), holders, Hint.of(position, turn.letter, verdict))
    return Grade(Mark.RISKY, Bounds(0, 0), holders, Hint.of(position, best, verdict), best)


def _misses_by_odds(position: Family, word: str) -> Bounds:
    """The misses of always guessing the likeliest letter, on this word. A lucky player has fewer."""
    secret, misses = position.lexicon.members([word]), 0
    while letter := likeliest(position):
        position = next(family for family in position.split(letter) if family.members & secret)
        misses += not position.reveals(letter)
    return Bounds(misses, misses)


def _mistake(turns: Sequence[Turn], grades: Sequence[Grade]) -> int | None:
    """The guess that turned a proven win into a proven loss. Against Honest no loss is ever certain."""
    if grades[0].hint.verdict.opponent is Opponent.HONEST:
        return _worst({number: grade for number, grade in enumerate(grades) if not turns[number].hit})
    wins = [*(grade.hint.verdict.can_win for grade in grades), False]
    last = max((number for number, can_win in enumerate(wins) if can_win), default=None)
    return last if last is not None and wins[last + 1] is False else None


def _worst(grades: dict[int, Grade]) -> int | None:
    """The first of the guesses that did the most harm, if any did."""
    harmful = [number for number, grade in grades.items() if grade.harm]
    return max(harmful, key=lambda number: grades[number].harm, default=None)
