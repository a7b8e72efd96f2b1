"""What the computer asks when it guesses, and how that ends."""

from hangman_gui.model.play.modes.reverse import ReverseBoard
from hangman_gui.model.play.round import Result
from hangman_gui.model.play.session import Busy, State
from hangman_gui.model.words.spelling import BLANK
from hangman_gui.text import hangman
from hangman_gui.text.lines import Lines
from hangman_gui.translation import tr, trn


def describe(state: State, board: ReverseBoard) -> Lines:
    lines = hangman.describe(state, board)._replace(message=_message(state, board), remark="")
    return lines._replace(headline=tr("A new word")) if state.result is Result.PLAYED else lines


def _message(state: State, board: ReverseBoard) -> str:
    if board.told:
        return _true_or_false(board)
    if board.stuck:
        return tr("No word that the computer knows fits your answers. What was your word?")
    if board.won:
        return tr("The computer has found your word: “{word}”.", word=board.words.shown(board.answer))
    if state.result:
        words = ", ".join(map(board.words.shown, board.possible.examples(5)))
        return tr("The computer has run out of lives. You could still claim: {words}.", words=words)
    if state.busy is Busy.COMPUTER:
        question = tr("The computer is thinking…")
    else:
        question = tr(
            "The computer guesses {letter}. Mark each place where your word has it.",
            letter=hangman.letters(board, board.asked),
        )
    if board.turns:
        return question
    length = board.possible.mask.count(BLANK)
    think = trn(
        "Think of a word of {n} letter. You may cheat.",
        "Think of a word of {n} letters. You may cheat.",
        length,
    )
    return f"{think} {question}"


def _true_or_false(board: ReverseBoard) -> str:
    """Whether the answers fit the word that the player has told, and if not, which was false."""
    word, letter = board.told, hangman.letters(board, board.false_letter)
    if not board.false_letter:
        return tr("Your answers were true, but “{word}” is not in this list.", word=word)
    if not board.true_places:
        return tr(
            "Your answer to {letter} was false: there is no {letter} in “{word}”.", letter=letter, word=word
        )
    return trn(
        "Your answer to {letter} was false: “{word}” has it in place {places}.",
        "Your answer to {letter} was false: “{word}” has it in places {places}.",
        len(board.true_places),
        letter=letter,
        word=word,
        places=", ".join(str(place + 1) for place in board.true_places),
    )
