"""The review of a game of hangman, in sentences."""

from collections.abc import Sequence

from hangman_gui.model.hangman.game import misses_in
from hangman_gui.model.hangman.review import Grade, Mark, Review
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.play.modes.free import Example
from hangman_gui.text import hangman, solver
from hangman_gui.text.lines import paragraph
from hangman_gui.translation import tr, trc, trn

DODGED = 3  # How many of the words that an answer dodged are named.


def title(board: HangmanBoard) -> str:
    if board.rules.opponent is Opponent.HONEST:
        return tr("How the words narrowed")
    return tr("How you cornered it") if board.won and not board.own_word else tr("How the chase went")


def score(board: HangmanBoard, review: Review) -> str:
    """The misses, against those of the best play."""
    misses = trn("{n} miss.", "{n} misses.", misses_in(board.turns))
    if not (best := review.best) or board.private or board.own_word:
        return misses
    if board.rules.opponent is Opponent.HONEST:
        needed = tr("The likeliest letters would have made {count}.", count=best.high)
    elif best.low >= board.rules.lives:
        needed = tr("No play could have won this game.")
    elif best.exact:
        needed = tr("Best play needs {count}.", count=best.low)
    else:
        needed = tr("Best play needs {low} to {high}.", low=best.low, high=best.high)
    return paragraph(misses, needed)


def grade(graded: Grade | None) -> str:
    """In a word or three."""
    if not graded:
        return "…"
    if graded.mark is not Mark.COSTLY:
        names = {Mark.BEST: trc("grade", "best"), Mark.RISKY: trc("grade", "risky")}
        return names.get(graded.mark, tr("not proven"))
    if graded.cost.exact:
        return trn("cost a life", "cost {n} lives", graded.cost.low)
    return trn("cost a life or more", "cost {n} lives or more", graded.cost.low)


def chase(board: HangmanBoard, grades: Sequence[Grade | None]) -> str:
    """Each guess, its grade and the words that it left."""
    steps = (
        f"{hangman.letters(board, turn.letter)}: {grade(graded)}, "
        + trn("{n} word left", "{n} words left", turn.kept.size)
        for turn, graded in zip(board.turns, grades, strict=True)
    )
    return "; ".join([trn("{n} word", "{n} words", board.start.size), *steps])


def step(board: HangmanBoard, review: Review, number: int) -> str:
    """One guess: its answer, the words that were dodged, and what would have been better."""
    turn, opponent = board.turns[number], board.rules.opponent
    gone = board.positions[number].size - turn.kept.size
    named = [tr("“{text}”", text=board.words.shown(word)) for word in turn.dodged(DODGED)]
    words = hangman.some_of(named, gone)
    if opponent is Opponent.HONEST:
        dodged = tr("That ruled out {words}.", words=words)
    else:
        dodged = tr("{opponent} gave up {words}.", opponent=solver.opponent_name(opponent), words=words)
    news = hangman.hit_or_miss(board.after(number + 1))
    return paragraph(news, words and dodged, _judged(board, review.grades[number], number == review.mistake))


def _judged(board: HangmanBoard, graded: Grade | None, lost_the_game: bool) -> str:
    if not graded:
        return ""
    if graded.mark is Mark.BEST:
        return tr("No letter was better.")
    better = hangman.letters(board, graded.better)
    if graded.mark is Mark.RISKY:
        return trn(
            "It was in {few} of {n} word, and “{better}” was in {many}.",
            "It was in {few} of {n} words, and “{better}” was in {many}.",
            graded.hint.verdict.words,
            few=graded.holders,
            better=better,
            many=graded.hint.holders,
        )
    if lost_the_game:
        winner = hangman.letters(board, graded.hint.letter)
        return tr("This guess lost the game: “{better}” would have led to a win.", better=winner)
    if graded.mark is Mark.UNPROVEN:
        return tr("It is not proven whether another letter was better.")
    if not better:
        return tr("That miss told you nothing new.")
    return trn(
        "“{better}” would have saved a life.",
        "“{better}” would have saved {n} lives.",
        graded.cost.low,
        better=better,
    )


def example_title(example: Example) -> str:
    return tr("How Cheater cheats") if example is Example.CLASSIC else tr("Largest is not best")


def lesson(example: Example, number: int) -> str:
    """The point of a worked example at one of its guesses, if it has one to make there."""
    if example is Example.CLASSIC:
        rule = tr(
            "Cheater never picks a word. Each guess sorts the words into families, "
            "by where the letter stands, and Cheater keeps the largest."
        )
        return "" if number else rule
    if number == 0:
        return tr(
            "The six words without E all have the same letters, so no later guess would miss. "
            "Perfect keeps the five with an E instead."
        )
    return tr("The five words differ only in their first letter, so each guess can test just one of them.")
