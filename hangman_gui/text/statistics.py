"""The cells of Statistics and Results: figures, and names for what a saved game stores as ids."""

from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.storage.games import Record
from hangman_gui.model.storage.results import Score
from hangman_gui.model.storage.statistics import DAILY, TOGETHER, Tally
from hangman_gui.model.words.catalogue import find_bundled
from hangman_gui.model.words.spelling import BLANK
from hangman_gui.text import solver
from hangman_gui.text.modes import mode_name
from hangman_gui.translation import tr, trc, trn


def way(tally: Tally) -> str:
    if tally.way == DAILY:
        return f"{mode_name(DAILY)} · {list_name(tally.latest)}"
    return tr("Together") if tally.way == TOGETHER else mode_name(tally.way)


def won(tally: Tally) -> str:
    if tally.percent_won is None:
        return "–"
    return tr("{count} ({percent}%)", count=tally.won, percent=tally.percent_won)


def list_name(game: Record) -> str:
    entry = find_bundled(game.list_id)
    return entry.name if entry else game.list_name


def opponents(game: Record) -> str:
    names = {opponent.value: solver.opponent_name(opponent) for opponent in Opponent} | {
        "easy": trc("computer", "Easy"),
        "medium": trc("computer", "Medium"),
        "computer": tr("Computer"),
        "friend": tr("A friend"),
        "people": tr("People"),
    }
    return ", ".join(names.get(opponent, opponent) for opponent in game.opponent.split(","))


def word(game: Record) -> str:
    """The answer, or the mask so far. Nothing is shown of a friend's word until its game is over."""
    if game.mode == "friend" and not game.finished:
        return ""
    return " ".join(game.word) if BLANK in game.word else game.word


def result(game: Record) -> str:
    names = {"won": trc("game", "won"), "lost": trc("game", "lost"), "played": trc("game", "played")}
    name = names.get(game.result, trc("game", "unfinished"))
    return tr("{result}, with help", result=name) if game.helped else name


def score(score: Score, day: str) -> str:
    """One player's games on one word, as a list of figures."""
    figures = [trn("{n} try", "{n} tries", score.tries), trn("{n} miss", "{n} misses", score.misses)]
    if score.helped:
        figures.append(trn("{n} with help", "{n} with help", score.helped))
    return " · ".join([*figures, day])
