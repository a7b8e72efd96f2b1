"""What the computer asks when it guesses, and how that ends."""

from hangman_gui.model.play.modes.reverse import ReverseBoard
from hangman_gui.model.play.round import Result
from hangman_gui.model.play.session import Busy, State
from hangman_gui.model.words.spelling import BLANK
from hangman_gui.text import hangman
from hangman_gui.text.lines import Lines, Speech, paragraph
from hangman_gui.translation import tr, trn


def describe(state: State, board: ReverseBoard) -> Lines:
    said = _said(state, board)
    lines = hangman.describe(state, board)._replace(speech=said, remark=said.text, notes=())
    if state.result is Result.PLAYED:
        lines = lines._replace(headline=tr("A new word"))
    return lines._replace(message=_true_or_false(state, board) if board.told else "")


def _said(state: State, board: ReverseBoard) -> Speech:
    if board.won:
        word = board.shown_answer
        return Speech(tr("Found it! Your word is {word}.", word=word), word)
    if state.result is Result.WON:
        return Speech(tr("You beat me fair and square."))
    if board.told:
        return Speech(tr("That doesn't fit!") if board.false_letter else tr("I have never met that word."))
    if board.stuck:
        return Speech(tr("No word that I know fits your answers. What was your word?"))
    if board.wants_word:
        return Speech(tr("I'm out of lives. To win, name a word that fits all your answers."))
    letter, length = hangman.quoted(board, board.asked), board.possible.mask.count(BLANK)
    think = trn("Think of a word of {n} letter.", "Think of a word of {n} letters.", length)
    guess = tr("I guess {letter}. Mark each place where your word has it.", letter=letter)
    question = tr("Let me think…") if state.busy is Busy.COMPUTER else guess
    return Speech(paragraph("" if board.turns else think, question), letter)


def _true_or_false(state: State, board: ReverseBoard) -> str:
    """Whether the answers fit the word that the player has told, and if not, which was false."""
    word, letter = board.told, hangman.letters(board, board.false_letter)
    if state.result is Result.WON:
        return tr("“{word}” fits all your answers.", word=word)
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
