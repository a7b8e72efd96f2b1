"""How much of the list is known, how far the round has come, and at its end what to work on."""

from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.play.modes.practice import Practice
from hangman_gui.model.play.state import State
from hangman_gui.model.words.meanings import meaning
from hangman_gui.text import hangman
from hangman_gui.text.lines import Lines, paragraph
from hangman_gui.translation import tr, trn


def describe(state: State[HangmanBoard]) -> Lines:
    lines, practice = hangman.describe(state), state.mode
    assert isinstance(practice, Practice)
    size = len(state.words)
    known = trn("You know {known} of {n} word.", "You know {known} of {n} words.", size, known=practice.known)
    notes, board = list(lines.notes), state.board
    # The clue matters here, not the opponent or the words that are left.
    if not (state.result or state.hint):
        lines = lines._replace(message=hangman.hit_or_miss(board) or tr("Which word is it? Guess a letter."))
    if board.won and practice.graded is False:
        notes.append(tr("A word counts as known only when you find it without help."))
    if state.result and practice.round_is_over:
        place, onward = tr("The round is over."), tr("Next round")
        if practice.known == size:
            notes.append(tr("Come back another day to see if you still know them."))
    else:
        left = len(practice.to_come) + (not state.result)
        place = trn("{n} to go in this round.", "{n} to go in this round.", left) if practice.day else ""
        onward = tr("Next word") if state.result else tr("Skip word")
    return lines._replace(progress=paragraph(known, place), onward=onward, notes=tuple(notes))


def words_to_work_on(state: State[HangmanBoard]) -> list[tuple[str, str]]:
    """Once the round is over, each word that was missed in it, with its clue or meaning."""
    words, practice = state.words, state.mode
    assert isinstance(practice, Practice)
    missed = practice.missed if state.result and practice.round_is_over else ()
    return [(words.shown(word), meaning(words, word) or "") for word in missed]
