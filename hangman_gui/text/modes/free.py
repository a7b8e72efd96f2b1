"""Free play: the teams' sentences, or the line that says how the length was fitted to the player."""

from hangman_gui.model.hangman.fitted_length import Fit
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.play.modes.free import Free
from hangman_gui.model.play.state import State
from hangman_gui.text import hangman, teams
from hangman_gui.text.lines import Lines
from hangman_gui.translation import tr


def describe(state: State[HangmanBoard]) -> Lines:
    if state.board.scores:
        return teams.describe(state, state.board.scores)
    lines, mode = hangman.describe(state), state.mode
    assert isinstance(mode, Free)
    if mode.fit and not (state.can_undo or state.hint):
        note = _fitted(mode.fit)
        return lines._replace(notes=(*lines.notes, note), talk=(note,))
    return lines


def _fitted(fit: Fit) -> str:
    if fit.length > fit.wanted:
        return tr("A shorter word might not be fair, so the length goes no lower.")
    if fit.length < fit.last:
        return tr("You won, so this word is shorter. Short words are harder!")
    if fit.length > fit.last:
        return tr("This word is longer than the last. Long words are easier.")
    return tr("The words get shorter when you win, and longer when you lose.")
