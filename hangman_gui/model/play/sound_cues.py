"""Which of the four sounds a change of state calls for."""

from enum import Enum, auto

from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.play.modes.match import MatchBoard, WordBoard
from hangman_gui.model.play.modes.puzzle import PuzzleBoard
from hangman_gui.model.play.round import Result
from hangman_gui.model.play.session import Busy, State


class Cue(Enum):
    HIT = auto()
    MISS = auto()
    WIN = auto()
    LOSS = auto()


def cue(before: State, after: State) -> Cue | None:
    """None unless a move, or the clock, led from one to the other. Do not ask about an undo."""
    if after is before or after.number != before.number:
        return None
    old, new = before.board, after.board
    if after.result and not before.result:
        # When several people play, one of them has won, unless all were guessing and the lives ran out.
        hanged = (
            after.result is Result.PLAYED
            and isinstance(new, HangmanBoard)
            and not (new.lives_left or new.is_good_news)
        )
        return Cue.LOSS if after.result is Result.LOST or hanged else Cue.WIN
    if isinstance(new, PuzzleBoard) and new.refuted and isinstance(old, PuzzleBoard):
        return Cue.MISS if new.turns is not old.turns else None
    if isinstance(old, HangmanBoard) and isinstance(new, HangmanBoard):
        if len(new.turns) > len(old.turns):
            return Cue.HIT if new.turns[-1].hit else Cue.MISS
        return Cue.MISS if new.scores and new.scores.passed and new.scores != old.scores else None
    if isinstance(old, WordBoard) and isinstance(new, WordBoard) and len(new.played) > len(old.played):
        return None if before.busy is Busy.COMPUTER else Cue.HIT
    if (
        isinstance(old, MatchBoard)
        and isinstance(new, MatchBoard)
        and new.passed
        and new.to_move != old.to_move
    ):
        return Cue.MISS
    return Cue.MISS if after.refusal else None
