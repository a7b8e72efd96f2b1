"""From a Session's state to its sentences, in any mode; and the names of the games."""

from typing import assert_never

from hangman_gui.model.play.modes.daily import DailyBoard
from hangman_gui.model.play.modes.free import FreeBoard
from hangman_gui.model.play.modes.ladder import LadderBoard
from hangman_gui.model.play.modes.match import MatchBoard
from hangman_gui.model.play.modes.practice import PracticeBoard
from hangman_gui.model.play.modes.puzzle import PuzzleBoard
from hangman_gui.model.play.modes.reverse import ReverseBoard
from hangman_gui.model.play.modes.together import TogetherBoard
from hangman_gui.model.play.session import Busy, State
from hangman_gui.text import daily, hangman, practice, puzzle, reverse, together, wordiff
from hangman_gui.text.lines import Lines
from hangman_gui.translation import tr, trc


def game_name(game: str) -> str:
    return {"hangman": trc("game", "Hangman"), "wordiff": trc("game", "Wordiff")}[game]


def describe(state: State) -> Lines:
    lines = _of_mode(state)
    if state.daily:
        lines = daily.describe(state, state.daily, lines)
    if state.refusal:
        return lines._replace(message=state.refusal, remark="")
    if state.busy is Busy.DEALING:
        return lines._replace(message=tr("Preparing the game…"), notes=(), remark="")
    if state.busy is Busy.HINTING:
        return lines._replace(message=tr("Looking for a hint…"), remark="")
    return lines


def _of_mode(state: State) -> Lines:
    match board := state.board:
        case FreeBoard():
            return hangman.describe_free(state, board)
        case DailyBoard():
            return hangman.against_rival(state, board)
        case PuzzleBoard():
            return puzzle.describe(state, board)
        case ReverseBoard():
            return reverse.describe(state, board)
        case TogetherBoard():
            return together.describe(state, board)
        case PracticeBoard():
            return practice.describe(state, board)
        case MatchBoard():
            return wordiff.describe_match(state, board)
        case LadderBoard():
            return wordiff.describe_ladder(state, board)
        case _:
            assert_never(board)
