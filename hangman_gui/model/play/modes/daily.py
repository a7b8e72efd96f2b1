"""The daily game: the same for everyone on a date and a list. Only the first try counts."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import ClassVar, NamedTuple, Self

from hangman_gui.model.errors import IllegalMove
from hangman_gui.model.hangman.daily import daily_rules
from hangman_gui.model.hangman.game import Hangman, Turn
from hangman_gui.model.play.hangman_round import HangmanRound
from hangman_gui.model.play.mode import Context, Mode, Result, Round
from hangman_gui.model.play.worker_request import Request
from hangman_gui.model.storage.codec import Saved, field, items, optional, parse
from hangman_gui.model.storage.games import Record
from hangman_gui.model.storage.statistics import daily_streak, day_of
from hangman_gui.model.words.wordlist import WordList


class Try(NamedTuple):
    """What Share copies of a game: no letter or word."""

    hits: tuple[bool, ...]
    won: bool
    helped: bool


@dataclass(frozen=True)
class Daily(Mode):
    id: ClassVar[str] = "daily"
    per_list: ClassVar[bool] = True

    day: date = date.min
    par: int = 0
    streak: int = 0  # The days won in a row: before today or, once there is a `first_try`, with it.
    first_try: Try | None = None  # None while the game in play is the first try.

    async def deal(self, context: Context) -> HangmanRound:
        words, today = context.words, context.today
        rules, par = await Request(daily_rules, words, today)
        history = _history(context)
        tries = _tries(history, context)
        mode = _mode_after(tries, words) or Daily(today, par, daily_streak(history, today))
        played = DailyRound(mode, words, Hangman.replay(words, rules))
        played.helped = any(record.moves or record.helped for record in tries)
        return played

    def after_try(self, turns: Sequence[Turn], result: Result, helped: bool) -> Self:
        """The mode once a try is over. The first is kept, and lengthens or ends the streak."""
        if self.first_try:
            return self
        won = result is Result.WON
        streak = self.streak + 1 if won and not helped else 0
        return replace(self, streak=streak, first_try=Try(tuple(turn.hit for turn in turns), won, helped))

    def again(self, played: HangmanRound) -> Self:
        return self.after_try(played.game.turns, played.result, played.helped)

    def resumes(self, played: Round, context: Context) -> bool:
        """Today's result stays in sight all day. A first try that was left is over once another is begun."""
        is_open = not (played.result or self.first_try)
        overtaken = is_open and sum(bool(game.moves) for game in _tries(_history(context), context)) > 1
        return self.day == context.today and not overtaken

    def encode(self) -> Saved:
        first = self.first_try
        tried = first and {"hits": first.hits, "won": first.won, "helped": first.helped}
        return {"date": self.day.isoformat(), "par": self.par, "streak": self.streak, "first_try": tried}

    @classmethod
    def decode(cls, saved: Saved, words: WordList) -> "DailyRound":
        day, first = date.fromisoformat(field(saved, "date", str)), None
        if tried := optional(saved, "first_try", dict):
            first = Try(items(tried, "hits", bool), field(tried, "won", bool), field(tried, "helped", bool))
        mode = cls(day, field(saved, "par", int), field(saved, "streak", int), first)
        return DailyRound.decode(mode, saved, words)


class DailyRound(HangmanRound):
    mode: Daily

    @property
    def undoable(self) -> bool:
        """A finished daily game can't be undone."""
        return self.begun and not self.result


def _history(context: Context) -> list[Record]:
    return context.games.history("hangman", mode=Daily.id, list_id=context.words.list_id)


def _tries(history: list[Record], context: Context) -> list[Record]:
    """The player's saved tries of today's game, the latest first."""
    words, today = context.words, context.today.toordinal()
    return [record for record in history if record.digest == words.digest and day_of(record) == today]


def _mode_after(tries: list[Record], words: WordList) -> Daily | None:
    """The mode of another try, if one has been begun. Each carries the first, so the latest will do."""
    for record in tries:
        if record.moves:
            with suppress(ValueError, IllegalMove):
                played = Daily.decode(parse(record.state), words)
                return played.mode.after_try(played.game.turns, played.result, bool(record.helped))
    return None
