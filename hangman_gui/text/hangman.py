"""What has just happened in a game of hangman, in sentences."""

from collections.abc import Iterable, Sequence

from hangman_gui.model.hangman.game import Turn
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.hangman.starts import Fit
from hangman_gui.model.play.actions import Guess
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.play.modes.free import FreeBoard
from hangman_gui.model.play.session import Busy, State
from hangman_gui.model.words.spelling import BLANK, label
from hangman_gui.text import solver
from hangman_gui.text.lines import Lines, headline, paragraph
from hangman_gui.translation import tr, trn

OTHERS = 3  # How many other words are named that a cheater could have claimed.


def describe(state: State, board: HangmanBoard) -> Lines:
    """What every mode of hangman begins with."""
    remark = ""
    if board.hint:
        message = solver.hint(board.hint)
    elif state.busy is Busy.ANSWERING:
        message = tr("Perfect is thinking…")
    elif board.answer:
        message = _ending(board)
    elif board.turn:
        message, remark = hit_or_miss(board), _how_answered(board, board.turn)
    else:
        message = _opening(board)
    notes = tuple(filter(None, (board.clue and _clue(board), _other_words(board))))
    return Lines(
        headline(state.result), message, tr("New game"), notes, _footnote(state, board), remark=remark
    )


def describe_free(state: State, board: FreeBoard) -> Lines:
    """Before the first guess, it says how the length or the lives came about."""
    lines = describe(state, board)
    if state.can_undo or board.hint:
        return lines
    if board.tightest:
        return lines._replace(message=solver.tightest(board.tightest))
    return lines._replace(remark=_fitted(board.fit)) if board.fit else lines


def letters(board: HangmanBoard, keys: Iterable[str]) -> str:
    """Keys as they are labelled: "A E I"."""
    return " ".join(label(key, board.words.language) for key in keys)


def some_of(words: Sequence[str], total: int) -> str:
    """A few words out of so many: "cat, dog and 12 more"."""
    shown, more = ", ".join(words), total - len(words)
    return tr("{words} and {count} more", words=shown, count=more) if more else shown


def hit_or_miss(board: HangmanBoard) -> str:
    """How the last guess was answered, or "" before the first."""
    if not board.turn:
        return ""
    letter = letters(board, board.turn.letter)
    if board.turn.hit:
        return tr("{letter} is in the word.", letter=letter)
    return tr("There is no {letter}.", letter=letter)


def _fitted(fit: Fit) -> str:
    if fit.length > fit.wanted:
        return tr("A shorter word might not be fair, so the length goes no lower.")
    if fit.length < fit.last:
        return tr("You won, so this word is shorter. Short words are harder!")
    if fit.length > fit.last:
        return tr("This word is longer than the last. Long words are easier.")
    return tr("The words get shorter when you win, and longer when you lose.")


def _clue(board: HangmanBoard) -> str:
    if board.answer and not board.words.own_clue(board.answer):
        return tr("Meaning: {meaning}", meaning=board.clue)
    return tr("Clue: {clue}", clue=board.clue)


def _footnote(state: State, board: HangmanBoard) -> str:
    parts = []
    if board.turns:
        parts.append(tr("Guessed: {letters}", letters=letters(board, board.hits)))
    if waiting := [move.letter for move in state.waiting[:10] if isinstance(move, Guess)]:
        parts.append(tr("Waiting: {letters}", letters=letters(board, waiting)))
    return "  ".join(parts)


def _opening(board: HangmanBoard) -> str:
    length = board.possible.mask.count(BLANK)
    if board.rules.opponent is Opponent.HONEST:
        return trn(
            "Your opponent has picked a word of {n} letter, and will keep to it. Guess a letter.",
            "Your opponent has picked a word of {n} letters, and will keep to it. Guess a letter.",
            length,
        )
    return trn(
        "{opponent} claims to have a word of {n} letter in mind. Guess a letter.",
        "{opponent} claims to have a word of {n} letters in mind. Guess a letter.",
        length,
        opponent=solver.opponent_name(board.rules.opponent),
    )


def _how_answered(board: HangmanBoard, turn: Turn) -> str:
    opponent, kept, words = solver.opponent_name(board.rules.opponent), turn.kept.size, board.before.size
    if board.rules.opponent is Opponent.HONEST:
        how = trn("That leaves {kept} of {n} word.", "That leaves {kept} of {n} words.", words, kept=kept)
    elif len(turn.families) == 1:
        how = tr("{opponent} had no other answer.", opponent=opponent)
    else:
        how = trn(
            "{opponent} had {n} way to answer, and kept {kept} of the {words} words.",
            "{opponent} had {n} ways to answer, and kept {kept} of the {words} words.",
            len(turn.families),
            opponent=opponent,
            kept=kept,
            words=words,
        )
    return paragraph(how, tr("That answer is unproven: time ran out.") if board.unproven else "")


def _ending(board: HangmanBoard) -> str:
    word = board.words.shown(board.answer)
    if board.won:
        return trn(
            "The word was “{word}”, and you found it with {n} life left.",
            "The word was “{word}”, and you found it with {n} lives left.",
            board.lives_left,
            word=word,
        )
    return tr("The word was “{word}”.", word=word)


def _other_words(board: HangmanBoard) -> str:
    """The words that a cheater who has won could have claimed as well."""
    if not board.answer or board.won or board.rules.opponent is Opponent.HONEST:
        return ""
    others = [word for word in board.possible.examples(OTHERS + 1) if word != board.answer][:OTHERS]
    opponent = solver.opponent_name(board.rules.opponent)
    words = some_of([board.words.shown(word) for word in others], board.possible.size - 1)
    return words and tr("{opponent} could also have claimed: {words}.", opponent=opponent, words=words)
