"""The review of a game of hangman: the hint and the verdict before each guess, against its opponent."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hangman_gui.model.cancellation import Stop, deadline
from hangman_gui.model.hangman.game import Turn, misses_in
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.rules import Opponent, Rules
from hangman_gui.model.hangman.solver import against_cheater
from hangman_gui.model.hangman.solver.hints import Hint, advise
from hangman_gui.model.hangman.solver.verdict import judge

SECONDS = 3  # For each position.


class Review(NamedTuple):
    hints: tuple[Hint | None, ...]  # One for each guess. None until it is worked out.
    mistake: int | None = None  # How many guesses came before the one that lost the game.

    @property
    def done(self) -> bool:
        return None not in self.hints


def review(start: Family, turns: Sequence[Turn], rules: Rules, stop: Stop) -> Iterator[Review]:
    """Ever fuller reviews of a finished game. The small, late positions are solved first."""
    positions = [start, *(turn.kept for turn in turns)]
    lost = misses_in(turns) == rules.lives
    if rules.opponent is Opponent.CHEATER and not lost:  # The game itself is a line that wins.
        useful = [(at, turn) for at, turn in zip(positions, turns, strict=False) if turn.families[1:]]
        against_cheater.learn(
            start.lexicon, tuple((at.members, turn.letter, not turn.hit) for at, turn in useful)
        )
    hints: list[Hint | None] = [None] * len(turns)
    for number in reversed(range(len(turns))):
        position, lives_left = positions[number], rules.lives - misses_in(turns[:number])
        hint = advise(position, lives_left, rules.opponent, in_time := deadline(SECONDS, stop))
        if is_honest := rules.opponent is Opponent.HONEST:
            hint = hint._replace(verdict=judge(position, lives_left, rules.opponent, in_time))
        hints[number] = hint
        mistake = _riskiest_miss(positions, turns, hints) if is_honest else _losing_guess(hints)
        yield Review(tuple(hints), mistake if lost else None)


def _losing_guess(hints: Sequence[Hint | None]) -> int | None:
    """The guess of a lost game that turned a proven win into a proven loss."""
    wins = [*(hint and hint.verdict.can_win for hint in hints), False]
    last = max((number for number, can_win in enumerate(wins) if can_win), default=None)
    return last if last is not None and wins[last + 1] is False else None


def _riskiest_miss(
    positions: Sequence[Family], turns: Sequence[Turn], hints: Sequence[Hint | None]
) -> int | None:
    """The miss that fell furthest short of the best odds. Against Honest no loss is ever certain."""
    gaps = {
        number: (hint.holders - positions[number].holding(turns[number].letter)) / hint.verdict.words
        for number, hint in enumerate(hints)
        if hint and not turns[number].hit
    }
    return max(gaps, key=gaps.__getitem__) if None not in hints and any(gaps.values()) else None
