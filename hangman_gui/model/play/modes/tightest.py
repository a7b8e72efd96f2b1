"""The tightest game: hangman with just the lives that flawless play needs against the opponent."""

from dataclasses import dataclass, replace
from typing import ClassVar

from hangman_gui.model.hangman.game import Hangman
from hangman_gui.model.hangman.solver import verdict
from hangman_gui.model.play.hangman_round import HangmanRound
from hangman_gui.model.play.mode import Context
from hangman_gui.model.play.modes.free import Free
from hangman_gui.model.play.worker_request import Request

SECONDS = 3.0


@dataclass(frozen=True)
class Tightest(Free):
    id: ClassVar[str] = "tightest"
    choices: ClassVar[tuple[str, ...]] = ("length", "opponent")

    found: verdict.Tightest | None = None  # What the solver proved as it dealt. It is not saved.

    async def deal(self, context: Context) -> HangmanRound:
        length = self.length if self.length in context.words.lengths else None
        game = self.draw(context, length)
        found = await Request(verdict.tightest_lives, game.start, self.opponent, seconds=SECONDS)
        game = Hangman.replay(context.words, game.rules._replace(lives=found.lives))
        mode = replace(self, length=self.length and length, found=found)
        return HangmanRound(mode, context.words, game)
