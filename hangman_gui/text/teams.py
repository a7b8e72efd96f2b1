"""Whose turn it is and who has scored, when several people play hangman."""

from hangman_gui.model.play.hangman_round import HangmanBoard, Scores
from hangman_gui.model.play.state import State
from hangman_gui.model.play.teams import BONUS
from hangman_gui.text import hangman
from hangman_gui.text.lines import Lines, paragraph
from hangman_gui.translation import tr, trn


def names(scores: Scores) -> tuple[str, ...]:
    return scores.names or tuple(tr("Player {number}", number=number) for number in (1, 2))


def standing(scores: Scores) -> str:
    """Everyone's points in a line."""
    points = [trn("{n} point", "{n} points", count) for count in scores.points]
    return " · ".join(f"{name}: {score}" for name, score in zip(names(scores), points, strict=True))


def describe(state: State[HangmanBoard], scores: Scores) -> Lines:
    """A team game, against any setter."""
    board, lines, team = state.board, hangman.describe(state), scores.names[scores.to_move]
    if state.result:
        headline = tr("{team} found the word", team=team) if board.won else tr("Nobody found the word")
        word = tr("The word was “{word}”.", word=board.words.shown(board.answer))
        bonus = trn("Bonus: {n} point.", "Bonus: {n} points.", BONUS) if board.won else ""
        return lines._replace(headline=headline, message=paragraph(word, bonus))
    if state.hint or state.busy:
        return lines
    news = tr("Time is up.") if scores.passed else hangman.hit_or_miss(board)
    if board.turn and board.turn.hit and not scores.passed:
        gain = trn("{n} point for {name}.", "{n} points for {name}.", scores.gain, name=team)
        return lines._replace(message=paragraph(news, gain, tr("Guess again.")))
    return lines._replace(message=paragraph(news, tr("{name}, guess a letter.", name=team)))
