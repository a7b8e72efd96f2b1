"""The current player's statistics of one game, and their past games."""

from collections import Counter
from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QDate, QLocale

from hangman_gui.controller.game import GameController
from hangman_gui.controller.tables.table import Column, Table
from hangman_gui.model.storage.games import Record
from hangman_gui.model.storage.statistics import Tally, tallies
from hangman_gui.text import statistics as shown
from hangman_gui.text.modes import mode_name
from hangman_gui.translation import number, tr, trc

MOST_BARS = 13


class Statistics:
    """Two tables: `tallies` has a row for each kind of game, and `games` one for each game."""

    def __init__(self, game: GameController) -> None:
        self._game = game
        self.tallies: Table[Tally] = Table(
            Column(tr("Way to play"), lambda tally: mode_name(tally.games[0].mode)),
            Column(tr("Word list"), lambda tally: shown.list_name(tally.games[0])),
            Column(tr("Opponent"), lambda tally: shown.opponents(tally.games[0])),
            Column(tr("With help"), lambda tally: tr("yes") if tally.games[0].helped else tr("no")),
            _figure(trc("games", "Played"), lambda tally: len(tally.games)),
            Column(trc("games", "Won"), _won, lambda tally: tally.percent_won or 0),
            _figure(tr("Streak"), lambda tally: tally.streak),
            _figure(trc("streak", "Best"), lambda tally: tally.best_streak),
        )
        self.games: Table[Record] = Table(
            Column(tr("When"), _when, lambda game: game.revision),
            Column(tr("Word"), shown.word),
            Column(tr("Result"), shown.result),
            Column(tr("Way to play"), lambda game: mode_name(game.mode)),
            Column(tr("Word list"), shown.list_name),
            Column(tr("Opponent"), shown.opponents),
        )
        self._load()

    def histogram(self, tally: Tally | None) -> dict[str, int]:
        """How many of the games had each number of misses or moves. No tally means all without help."""
        chosen = [tally] if tally else [each for each in self.tallies.rows if not each.games[0].helped]
        hangman = self._game.name == "hangman"
        values = [game.misses if hangman else game.moves for each in chosen for game in each.games]
        step = max(values, default=0) // MOST_BARS + 1
        counts = Counter(value // step for value in values)
        return {f"{n * step}{'+' * (step > 1)}": counts[n] for n in range(max(counts, default=-1) + 1)}

    def clear(self) -> None:
        """Forget every game but the one in progress."""
        game = self._game
        game.records.clear(game.name, but=None if game.state.result else game.session.record)
        if game.state.result:
            game.new_game()
        self._load()

    def _load(self) -> None:
        playing = (record := self._game.session.record) and not record.result and record.id
        history = self._game.records.history(self._game.name)
        history = [game for game in history if (game.moves or game.finished) and game.id != playing]
        self.games.show_rows(history)
        self.tallies.show_rows(tallies(history, date.today()))


def _figure(title: str, value: Callable[[Tally], int]) -> Column[Tally]:
    return Column(title, lambda tally: number(value(tally)), value)


def _won(tally: Tally) -> str:
    if tally.percent_won is None:
        return "–"
    return tr("{count} ({percent}%)", count=tally.won, percent=tally.percent_won)


def _when(game: Record) -> str:
    return short_date(date.fromtimestamp(game.saved))


def short_date(day: date) -> str:
    """As the locale writes it. This year's dates go without the year."""
    form = "d MMM" if day.year == date.today().year else "d MMM yyyy"
    return QLocale().toString(QDate(day.year, day.month, day.day), form)
