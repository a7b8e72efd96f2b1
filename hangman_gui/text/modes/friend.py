"""Who sets the word, who guesses, and who gets the point. Nothing here gives the word away."""

from hangman_gui.model.play.hangman_round import HangmanBoard
from hangman_gui.model.play.modes.friend import Friend
from hangman_gui.model.play.state import State
from hangman_gui.text import hangman, teams
from hangman_gui.text.lines import Lines
from hangman_gui.translation import tr, trn


def describe(state: State[HangmanBoard]) -> Lines:
    mode, scores = state.mode, state.board.scores
    assert isinstance(mode, Friend) and scores
    lines = teams.describe(state, scores) if mode.teams else _describe_pair(state, mode, teams.names(scores))
    if mode.teams and not mode.secret:
        lines = lines._replace(message=tr("Type a secret word or phrase for the teams to guess."))
    return lines._replace(onward=tr("Next word"), progress=teams.standing(scores) if state.result else "")


def _describe_pair(state: State[HangmanBoard], mode: Friend, names: tuple[str, ...]) -> Lines:
    board, lines = state.board, hangman.describe(state)
    guesser, setter = names[mode.guesser], names[1 - mode.guesser]
    if state.result:
        headline = tr("You win, {name}", name=guesser) if board.won else tr("You lose, {name}", name=guesser)
        winner = guesser if board.won else setter
        point = trn("{n} point for {name}.", "{n} points for {name}.", 1, name=winner)
        return lines._replace(headline=headline, message=f"{lines.message} {point}")
    if mode.secret:
        news = hangman.hit_or_miss(board) or tr("{name}, guess a letter.", name=guesser)
        return lines._replace(message=news)
    ask = tr("{setter}, type a secret word or phrase for {guesser} to guess.", setter=setter, guesser=guesser)
    return lines._replace(message=ask)
