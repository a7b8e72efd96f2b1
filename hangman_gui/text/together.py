"""Whose turn it is and who has scored, when several people play. Nothing here gives the word away."""

from hangman_gui.model.hangman.teams import BONUS, Hider, Scores
from hangman_gui.model.play.modes.together import TogetherBoard
from hangman_gui.model.play.session import State
from hangman_gui.text import hangman
from hangman_gui.text.lines import Lines, paragraph
from hangman_gui.translation import tr, trn


def standing(scores: Scores) -> str:
    """Everyone's points in a line."""
    points = [trn("{n} point", "{n} points", count) for count in scores.points]
    return " · ".join(f"{name}: {score}" for name, score in zip(scores.names, points, strict=True))


def place(board: TogetherBoard) -> str:
    """How far a match through the list has come."""
    number, count = len(board.teams.played) + 1, board.match_length
    return tr("Word {number} of {count}", number=number, count=count) if count else ""


def rules(hider: Hider) -> str:
    if hider is Hider.FRIENDS:
        return tr("A word that is found is the guesser's point, and any other is the hider's.")
    return trn(
        "Each letter found is a point, and the team guesses again. A miss passes the turn. "
        "Finishing the word earns {n} point more.",
        "Each letter found is a point, and the team guesses again. A miss passes the turn. "
        "Finishing the word earns {n} points more.",
        BONUS,
    )


def describe(state: State, board: TogetherBoard) -> Lines:
    lines = (hangman.describe if board.private else hangman.against_rival)(state, board)
    lines = lines._replace(onward=tr("Next word") if state.result else tr("Skip word"), remark="")
    lines = (_of_pair if board.teams.hider is Hider.FRIENDS else _of_teams)(state, board, lines)
    if board.scores.is_final:
        lines = lines._replace(headline=_winner(board.scores), onward=tr("New match"))
    return lines._replace(progress=standing(board.scores) if state.result else place(board))


def _winner(scores: Scores) -> str:
    *others, last = scores.leaders
    if others:
        return tr("{teams} and {team} share the win", teams=", ".join(others), team=last)
    return tr("The winner is {team}", team=last)


def _of_pair(state: State, board: TogetherBoard, lines: Lines) -> Lines:
    guesser, setter = board.scores.names[1 - board.teams.first], board.scores.names[board.teams.first]
    if state.result:
        headline = tr("You win, {name}", name=guesser) if board.won else tr("You lose, {name}", name=guesser)
        winner = guesser if board.won else setter
        point = trn("{n} point for {name}.", "{n} points for {name}.", 1, name=winner)
        return lines._replace(headline=headline, message=f"{lines.message} {point}")
    if not board.wants_word:
        news = hangman.hit_or_miss(board) or tr("{name}, guess a letter.", name=guesser)
        return lines._replace(message=news)
    ask = tr("{setter}, type a secret word or phrase for {guesser} to guess.", setter=setter, guesser=guesser)
    return lines._replace(message=ask)


def _of_teams(state: State, board: TogetherBoard, lines: Lines) -> Lines:
    scores, team = board.scores, board.scores.names[board.scores.to_move]
    if board.wants_word:
        return lines._replace(message=tr("Type a secret word or phrase for the teams to guess."))
    if state.result:
        headline = tr("{team} found the word", team=team) if board.won else tr("Nobody found the word")
        word = tr("The word was “{word}”.", word=board.shown_answer)
        bonus = trn("Bonus: {n} point.", "Bonus: {n} points.", BONUS) if board.won else ""
        return lines._replace(headline=headline, message=paragraph(word, bonus))
    if board.hint or state.busy:
        return lines
    news = tr("Time is up.") if scores.passed else hangman.hit_or_miss(board)
    if board.turn and board.turn.hit and not scores.passed:
        gain = trn("{n} point for {name}.", "{n} points for {name}.", scores.gain, name=team)
        return lines._replace(message=paragraph(news, gain, tr("Guess again.")))
    return lines._replace(message=paragraph(news, tr("{name}, guess a letter.", name=team)))
