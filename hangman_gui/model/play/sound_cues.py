"""Which of the four sounds a change of state calls for."""

from enum import Enum, auto
from typing import Any

from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.play.mode import Result
from hangman_gui.model.play.state import Busy, State


class Cue(Enum):
    HIT = auto()
    MISS = auto()
    WIN = auto()
    LOSS = auto()


def cue(before: State[Any], after: State[Any]) -> Cue | None:
    """None unless a move, or the clock, led from one to the other. Do not ask about an undo."""
    if after is before or after.number != before.number:
        return None
    old, new = before.board, after.board
    in_hangman = isinstance(new, HangmanBoard)
    if after.result and not before.result:
        # When several people play, one of them has won, unless all were guessing and the lives ran out.
        hanged = after.result is Result.PLAYED and in_hangman and not new.lives_left
        return Cue.LOSS if after.result is Result.LOST or hanged else Cue.WIN
    if in_hangman:
        if len(new.turns) > len(old.turns):
            return Cue.HIT if new.turns[-1].hit else Cue.MISS
        return Cue.MISS if new.scores and new.scores.passed and new.scores != old.scores else None
    if len(new.played) > len(old.played):
        return None if before.busy is Busy.COMPUTER else Cue.HIT
    out_of_time = getattr(new, "passed", "") and new.to_move != old.to_move
    return Cue.MISS if after.refusal or out_of_time else None
