"""The review of a game of hangman, in sentences."""

from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.hangman.solver.review import Review
from hangman_gui.model.hangman.solver.verdict import Verdict
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.text import hangman, solver
from hangman_gui.translation import tr, trc, trn

DODGED = 4  # How many of the words that an answer dodged are named.


def summary(game: HangmanBoard, review: Review) -> str:
    """What decided a finished game."""
    opponent = game.rules.opponent
    if game.won:
        return tr("You won this game.")
    if review.mistake is not None:
        return _mistake(game, review, review.mistake)
    if not (review.done and (first := review.hints[0])):
        return tr("Thinking…")
    if opponent is Opponent.HONEST:
        return tr("Each of your misses was the likeliest letter. That was just bad luck.")
    if first.verdict.can_win is False:
        return tr(
            "No guess lost this game: {opponent} could not be beaten from the start.",
            opponent=solver.opponent_name(opponent),
        )
    return tr("It is not proven which guess lost the game.")


def _mistake(game: HangmanBoard, review: Review, before: int) -> str:
    hint, played = review.hints[before], game.turns[before].letter
    assert hint
    letter, better = hangman.letters(game, played), hangman.letters(game, hint.letter)
    if game.rules.opponent is not Opponent.HONEST:
        return tr(
            "Guess {number}, {letter}, lost the game. Guessing {better} would have led to a win.",
            number=before + 1,
            letter=letter,
            better=better,
        )
    return trn(
        "Guess {number} was your riskiest: {letter} was in {few} of {n} word, and {better} in {many}.",
        "Guess {number} was your riskiest: {letter} was in {few} of {n} words, and {better} in {many}.",
        hint.verdict.words,
        number=before + 1,
        letter=letter,
        few=game.positions[before].holding(played),
        better=better,
        many=hint.holders,
    )


def step(board: HangmanBoard) -> str:
    """The guess that led to this position, and the words that its answer dodged or ruled out."""
    if not (turn := board.turn):
        return tr("This is the start. The arrow keys step through the guesses.")
    news = hangman.hit_or_miss(board)
    if not (words := ", ".join(map(board.words.shown, turn.dodged(DODGED)))):
        return news
    if board.rules.opponent is Opponent.HONEST:
        return f"{news} " + tr("That ruled out words like {words}.", words=words)
    opponent = solver.opponent_name(board.rules.opponent)
    return f"{news} " + tr("{opponent} dodged words like {words}.", opponent=opponent, words=words)


def outlook(board: HangmanBoard, verdict: Verdict | None) -> str:
    """In a word or two, whether a position could be won."""
    if board.answer:
        return trc("result", "won") if board.won else trc("result", "lost")
    if not verdict:
        return "…"
    if verdict.can_win is not None:
        return tr("yes") if verdict.can_win else tr("no")
    return tr("not proven") if verdict.found is None else tr("{percent}%", percent=solver.chance(verdict))
