"""The daily game: the same for everyone on a date and a list. Only the first try counts."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Self

import msgspec

from hangman_gui.model.errors import IllegalMove
from hangman_gui.model.hangman.daily import daily_rules
from hangman_gui.model.play.hangman_round import HangmanBoard, HangmanRound, saved_rules
from hangman_gui.model.play.round import Context, Result, Summary
from hangman_gui.model.requests import Request
from hangman_gui.model.storage.games import Record
from hangman_gui.model.storage.saved_games import SavedDaily, SavedTry
from hangman_gui.model.storage.statistics import daily_streak
from hangman_gui.translation import tr

IDLE_SECONDS = 120  # Midnight does not take a game away from a player who has moved within these.


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class DailyBoard(HangmanBoard):
    day: date
    par: int
    streak: int  # The days won in a row.
    first_try: SavedTry | None  # None until it is over.
    is_first_try: bool


class Daily(HangmanRound[DailyBoard]):
    id, shape, per_list = "daily", SavedDaily, True
    saved: SavedDaily
    _seen_on = date.min  # The day of the last move or look.
    _streak_before = 0  # The days won in a row, up to the one before this game's.

    @staticmethod
    def title() -> str:
        return tr("Daily game")

    @classmethod
    async def deal(cls, context: Context, last: Self | None) -> Self:
        rules, par = await Request(daily_rules, context.words, context.today)
        dealt = cls(
            SavedDaily(rules=saved_rules(rules), moves=[], date=context.today, par=par), context.words
        )
        tries = _tries(context)
        dealt.helped = any(record.moves or record.helped or record.finished for record in tries)
        for record in tries:  # Each try that was begun carries the first, so the latest will do.
            if (record.moves or record.finished) and not dealt.saved.first_try:
                with suppress(ValueError, IllegalMove):
                    earlier = cls(msgspec.json.decode(record.state, type=SavedDaily), context.words)
                    earlier.helped = record.helped
                    dealt.saved.first_try = earlier._first_try()
        return dealt

    def resumes(self, context: Context) -> bool:
        """Today's result stays in sight all day. A first try that was left is over once another is begun."""
        overtaken = self.at_stake and sum(bool(game.moves) for game in _tries(context)) > 1
        return self.saved.date == context.today and not overtaken

    def is_out_of_date(self, today: date) -> bool:
        is_being_played = self.begun and not self.result and self.turn_seconds < IDLE_SECONDS
        return today != self._seen_on and not is_being_played

    def settle(self, context: Context) -> None:
        if context.today != self._seen_on:
            history = context.games.history("hangman", mode=self.id, list_id=self.words.list_id)
            earlier = [record for record in history if record.day < self.saved.date.toordinal()]
            self._seen_on, self._streak_before = context.today, daily_streak(earlier, self.saved.date)

    def copy_at(self, moves: int) -> Self:
        copy = super().copy_at(moves)
        copy.saved.first_try = self._first_try()
        return copy

    @property
    def at_stake(self) -> bool:
        return not (self.result or self.saved.first_try)

    @property
    def undoable(self) -> bool:
        """Neither the first try nor a result can be undone."""
        return self.begun and not (self.at_stake or self.result)

    def board(self) -> DailyBoard:
        first = None if self.at_stake else self._first_try()
        streak = self._streak_before
        if first:
            streak = streak + 1 if first.won and not first.helped else 0
        return DailyBoard(
            **vars(self.position()),
            day=self.saved.date,
            par=self.saved.par,
            streak=streak,
            first_try=first,
            is_first_try=not self.saved.first_try,
        )

    def summary(self) -> Summary:
        return super().summary()._replace(day=self.saved.date.toordinal())

    def _first_try(self) -> SavedTry:
        """The day's first try, which may be this game as it stands."""
        hits = tuple(turn.hit for turn in self.game.turns)
        return self.saved.first_try or SavedTry(hits, self.result is Result.WON, bool(self.helped))


def _tries(context: Context) -> list[Record]:
    """The player's saved tries of today's game, the latest first."""
    words, today = context.words, context.today.toordinal()
    history = context.games.history("hangman", mode=Daily.id, list_id=words.list_id)
    return [record for record in history if record.digest == words.digest and record.day == today]
