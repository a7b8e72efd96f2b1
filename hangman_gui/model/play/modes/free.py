"""Free play of hangman: the player chooses the lives, the opponent, and the length or to have it fitted."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from hangman_gui.model.cancellation import Stopped, never
from hangman_gui.model.hangman import fitted_length
from hangman_gui.model.hangman.fitted_length import FITTED, Fit
from hangman_gui.model.hangman.game import Hangman
from hangman_gui.model.hangman.rules import USUAL_LIVES, Opponent, Setup
from hangman_gui.model.hangman.solver.verdict import Tightest, lives_needed
from hangman_gui.model.play.hangman_round import HangmanBoard, HangmanRound
from hangman_gui.model.play.mode import Context, Result
from hangman_gui.model.play.state import State
from hangman_gui.model.play.teams import TeamMode, TeamRound, decode_teams
from hangman_gui.model.play.worker_request import Request
from hangman_gui.model.storage.codec import Saved, field, optional, parse
from hangman_gui.model.words.wordlist import WordList

RESTING = 200  # The cheater tends to end on the same few words, so this many of the last answers sit out.
LOOK_BACK = 50  # The saved games in which the last fitted one is sought.
QUICK_STEPS, SLOW_STEPS = 300, 3000  # For the proof that a fitted game can be won: at once, and if need be.


@dataclass(frozen=True)
class Free(TeamMode):
    """Any number of games, each set up as the player likes."""

    id: ClassVar[str] = "free"
    choices: ClassVar[tuple[str, ...]] = ("length", "opponent", "lives", "teams")

    length: int | None = FITTED  # None means any length, and on a small list so does FITTED.
    lives: int = USUAL_LIVES
    opponent: Opponent = Opponent.CHEATER
    fit: Fit | None = None  # How this game's length was fitted, if it was.

    async def deal(self, context: Context) -> HangmanRound:
        words = context.words
        if self.length == FITTED and fitted_length.fitting_lengths(words):
            return await self._deal_fitted(context)
        length = self.length if self.length in (FITTED, *words.lengths) else None
        return TeamRound(replace(self, length=length, fit=None), words, self.draw(context, length or None))

    def draw(self, context: Context, length: int | None) -> Hangman:
        recent = () if context.seeded else context.games.last_words("hangman", RESTING)
        rules = Setup(length, self.lives, self.opponent).draw(context.words, context.rng, recent)
        return Hangman.replay(context.words, rules)

    async def _deal_fitted(self, context: Context) -> HangmanRound:
        """The length that the last result calls for, or the next longer one that is proven winnable."""
        last, wanted = _last_and_wanted_length(context)
        for length in fitted_length.lengths_to_try(context.words, wanted):
            game = self.draw(context, length)
            if await _can_be_won(game):
                return TeamRound(replace(self, fit=Fit(length, wanted, last)), context.words, game)
        return TeamRound(replace(self, fit=None), context.words, game)

    def encode(self) -> Saved:
        setup = {"length": self.length or None, "lives": self.lives, "opponent": self.opponent.value}
        return {"setup": setup | {"fitted": self.length == FITTED, "fit": self.fit and self.fit.length}}

    @classmethod
    def decode(cls, saved: Saved, words: WordList) -> HangmanRound:
        return TeamRound.decode(replace(cls.decode_setup(saved), teams=decode_teams(saved)), saved, words)

    @classmethod
    def decode_setup(cls, saved: Saved) -> Self:
        stored = field(saved, "setup", dict)
        setup = Setup(optional(stored, "length", int), field(stored, "lives", int))
        length = setup.length or (FITTED if field(stored, "fitted", bool, True) else None)
        fit = optional(stored, "fit", int)
        opponent = Opponent(field(stored, "opponent", str))
        return cls(length, setup.lives, opponent, Fit(fit, fit, fit) if fit else None)


def lives_question(state: State[HangmanBoard]) -> Request[Tightest | None] | None:
    """The search for the lives that a chosen setup needs, if it may have too few."""
    if type(state.mode) is not Free or state.mode.fit or state.mode.opponent is Opponent.HONEST:
        return None
    return Request(lives_needed, state.board.start, state.mode.lives, state.mode.opponent)


def _last_and_wanted_length(context: Context) -> tuple[int, int]:
    """The length of the player's last fitted game on this list, and the one that its result calls for."""
    for record in context.games.history("hangman", LOOK_BACK, Free.id, context.words.list_id):
        with suppress(ValueError):  # A damaged game says nothing of the player.
            decided = record.result in (Result.WON, Result.LOST)
            if decided and (fit := Free.decode_setup(parse(record.state)).fit):
                return fit.length, fitted_length.next_length(
                    fit.length, record.result == Result.WON, record.helped
                )
    first = fitted_length.first_length(context.words)
    return first, first


async def _can_be_won(game: Hangman) -> bool:
    """Honest can always be beaten with luck. A line that beats Cheater is mostly found at once."""
    opponent = game.rules.opponent
    question = game.start, game.rules.lives, opponent
    if opponent is Opponent.HONEST:
        return True
    if opponent is Opponent.CHEATER and fitted_length.is_winnable(*question, QUICK_STEPS, never):
        return True
    with suppress(Stopped):
        return await Request(fitted_length.is_winnable, *question, SLOW_STEPS)
    return False
