"""From a Session's state to its sentences, in any mode; and the names of the games and modes."""

from typing import assert_never

from hangman_gui.model.play.actions import Action, Hint, Peek
from hangman_gui.model.play.dealer import Choose, Next
from hangman_gui.model.play.modes import MODES
from hangman_gui.model.play.modes.daily import DailyBoard
from hangman_gui.model.play.modes.free import FreeBoard
from hangman_gui.model.play.modes.ladder import LadderBoard
from hangman_gui.model.play.modes.match import MatchBoard
from hangman_gui.model.play.modes.practice import PracticeBoard
from hangman_gui.model.play.modes.puzzle import PuzzleBoard
from hangman_gui.model.play.modes.reverse import ReverseBoard
from hangman_gui.model.play.modes.together import TogetherBoard
from hangman_gui.model.play.session import Busy, Session, State
from hangman_gui.text import daily, hangman, practice, puzzle, reverse, together, wordiff
from hangman_gui.text.lines import Lines, Question
from hangman_gui.translation import tr, trc


def game_name(game: str) -> str:
    return {"hangman": trc("game", "Hangman"), "wordiff": trc("game", "Wordiff")}[game]


def mode_name(mode_id: str) -> str:
    return (MODES["wordiff"] | MODES["hangman"])[mode_id].title()


def describe(state: State) -> Lines:
    lines = _of_mode(state)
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
            return daily.describe(state, board)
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


def question(session: Session, action: Action) -> Question | None:
    """What to ask first, if this action would spoil the one try that counts."""
    state = session.state
    if isinstance(action, Next | Choose) and session.forfeits(action):
        text = tr("Give up today's game? Only your first try counts, so it will stand as not solved.")
        return Question(text, tr("Give up"))
    if state.at_stake and not state.helped and isinstance(action, Hint | Peek):
        text = tr("With help, today's game will not count for your streak. Go on?")
        return Question(text, tr("Hint") if isinstance(action, Hint) else tr("Peek"))
    return None
