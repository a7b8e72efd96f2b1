"""How much of the list is known, how far the round has come, and at its end what to work on."""

from hangman_gui.model.play.modes.practice import PracticeBoard
from hangman_gui.model.play.session import State
from hangman_gui.model.words.meanings import meaning
from hangman_gui.text import hangman
from hangman_gui.text.lines import Lines, paragraph
from hangman_gui.translation import tr, trn


def describe(state: State, board: PracticeBoard) -> Lines:
    lines, size = hangman.describe(state, board), len(state.words)
    known = trn("You know {known} of {n} word.", "You know {known} of {n} words.", size, known=board.known)
    notes = list(lines.notes)
    # The clue matters here, not the opponent or the words that are left.
    if not (state.result or board.hint):
        lines = lines._replace(message=hangman.hit_or_miss(board) or tr("Which word is it? Guess a letter."))
    if board.won and board.graded is False:
        notes.append(tr("A word counts as known only when you find it without help."))
    if board.round_is_over:
        place, onward = tr("The round is over."), tr("Next round")
        if board.known == size:
            notes.append(tr("Come back another day to see if you still know them."))
    else:
        place = (
            trn("{n} to go in this round.", "{n} to go in this round.", board.to_go) if board.to_go else ""
        )
        onward = tr("Next word") if state.result else tr("Skip word")
    return lines._replace(progress=paragraph(known, place), onward=onward, notes=tuple(notes), remark="")


def words_to_work_on(board: PracticeBoard) -> list[tuple[str, str]]:
    """Once the round is over, each word that was missed in it, with its clue or meaning."""
    missed = board.missed if board.round_is_over else ()
    return [(board.words.shown(word), meaning(board.words, word) or "") for word in missed]
