"""The reviews of both games, in sentences."""

from hangman_gui.model.hangman.advice import Verdict
from hangman_gui.model.hangman.review import Review
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.wordiff.game import YOU, Match
from hangman_gui.model.wordiff.review import Review as WordiffReview
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.text import hangman, solver
from hangman_gui.text.wordiff import player_name
from hangman_gui.translation import tr, trc, trn

DODGED = 4  # How many of the words that an answer dodged are named.


def summary(game: HangmanBoard, review: Review) -> str:
    """What decided a finished game."""
    opponent = game.rules.opponent
    if game.won:
        return tr("You won this game.")
    if review.mistake is not None:
        return _mistake(game, review, review.mistake)
    if not (review.done and (first := review.grades[0])):
        return tr("Thinking…")
    if opponent is Opponent.HONEST:
        return tr("Each of your misses was the likeliest letter. That was just bad luck.")
    if first.hint.verdict.can_win is False:
        return tr(
            "No guess lost this game: {opponent} could not be beaten from the start.",
            opponent=solver.opponent_name(opponent),
        )
    return tr("It is not proven which guess lost the game.")


def _mistake(game: HangmanBoard, review: Review, before: int) -> str:
    grade, played = review.grades[before], game.turns[before].letter
    assert grade
    hint = grade.hint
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
        few=grade.holders,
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


def wordiff_summary(review: WordiffReview, match: Match, words: WordList) -> str:
    """Whose move decided a finished game of Wordiff."""
    if len(match.seats) > 2:
        return tr("Verdicts are only for games between two players.")
    if review.on_time:
        return tr("The clock decided this game.")
    if not review.judged:
        return tr("Thinking…")
    is_you, name = review.loser == YOU and not match.seats[YOU], player_name(match, review.loser)
    if review.losing is None:
        if is_you:
            return tr("No move of yours lost the game: you never had a winning word.")
        return tr("No move lost the game: {name} never had a winning word.", name=name)
    number, word = review.losing + 1, words.shown(review.steps[review.losing].better[0])
    if is_you:
        return tr("Your move {number} lost the game. “{word}” was a winning word.", number=number, word=word)
    return tr(
        "Move {number}, by {name}, lost the game. “{word}” was a winning word.",
        number=number,
        name=name,
        word=word,
    )
