"""The texts of Statistics: figures, and names for what a saved game stores as ids."""

from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.play.modes import FREE, MODES
from hangman_gui.model.play.modes.together import Together
from hangman_gui.model.storage.games import Record
from hangman_gui.model.storage.statistics import Tally, Way
from hangman_gui.model.words.catalogue import find_bundled
from hangman_gui.model.words.spelling import BLANK
from hangman_gui.text import solver
from hangman_gui.text.modes import game_name
from hangman_gui.translation import number, tr, trc, trn


def way_name(way: Way) -> str:
    mode = MODES.get(way.game, {}).get(way.mode)
    name = way.mode if not mode else game_name(way.game) if way.mode == FREE else mode.title()
    return f"{name} · {Together.title()}" if way.is_shared and mode is not Together else name


def figures(tally: Tally) -> list[tuple[str, str]]:
    """Played, the share won, the streak and the best, each with its caption. A dash stands for none."""
    won, percent = trc("share of games", "won"), tally.percent_won
    if tally.won_with_help:
        won = trn("won, {n} with help", "won, {n} with help", tally.won_with_help)
    in_a_row = trn("win in a row", "wins in a row", tally.streak)
    if tally.is_daily:
        in_a_row = trn("day in a row", "days in a row", tally.streak)
    return [
        (number(tally.played), trc("games", "played")),
        ("–" if percent is None else tr("{percent}%", percent=percent), won),
        ("–" if percent is None else number(tally.streak), in_a_row),
        ("–" if percent is None else number(tally.best_streak), tr("best streak")),
    ]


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
