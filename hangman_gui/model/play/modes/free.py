"""Free play of hangman: the player chooses the lives, the opponent, and the length or to have it fitted."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

import msgspec

from hangman_gui.model.cancellation import Stopped, never
from hangman_gui.model.hangman import starts
from hangman_gui.model.hangman.advice import Tightest, lives_needed, tightest_lives
from hangman_gui.model.hangman.game import Hangman, dealt
from hangman_gui.model.hangman.rules import USUAL_LIVES, Opponent, Rules, Setup
from hangman_gui.model.hangman.starts import FITTED, Fit
from hangman_gui.model.play.hangman_round import HangmanBoard, HangmanRound, saved_rules
from hangman_gui.model.play.round import JUST_ENOUGH, Choices, Context, Control, Result
from hangman_gui.model.requests import Request
from hangman_gui.model.storage.saved_games import SavedFree, SavedSetup
from hangman_gui.translation import tr

RECENT = 200  # Honest avoids so many of the last answers.
LOOK_BACK = 50  # The saved games in which the last fitted one is sought.
QUICK_STEPS, SLOW_STEPS = 300, 3000  # For the proof that a fitted game can be won: at once, and if need be.
TIGHTEST_SECONDS = 3.0  # For the proof of how many lives are just enough.


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class FreeBoard(HangmanBoard):
    fit: Fit | None  # How the length was fitted, if it was.
    tightest: Tightest | None  # What was proven of the lives, if just enough were asked for.

    def lives_question(self) -> Request[Tightest | None] | None:
        """The search for the lives that a chosen setup needs, if it may have too few."""
        if self.fit or self.tightest or self.rules.opponent is Opponent.HONEST:
            return None
        return Request(lives_needed, self.start, self.rules.lives, self.rules.opponent)


class Free(HangmanRound[FreeBoard]):
    id, shape = "free", SavedFree
    saved: SavedFree
    fit: Fit | None = None  # These two tell how the game was dealt, and are not saved.
    tightest: Tightest | None = None

    @staticmethod
    def title() -> str:
        return tr("Free play")

    @staticmethod
    def controls(choices: Choices) -> Control:
        return Control.LENGTH | Control.OPPONENT | Control.LIVES

    @classmethod
    async def deal(cls, context: Context, last: Self | None) -> Self:
        setup, fit, tightest = setup_for(context), None, None
        if setup.length == FITTED and starts.fitting_lengths(context.words):
            rules, fit = await _fitted_rules(context)
        else:
            rules = draw(context, setup.length or None)
        if setup.lives == JUST_ENOUGH:
            start = (await dealt(context.words, rules)).start
            tightest = await Request(tightest_lives, start, rules.opponent, seconds=TIGHTEST_SECONDS)
            rules = rules._replace(lives=tightest.lives)
        saved = SavedFree(rules=saved_rules(rules), moves=[], setup=setup, fit=fit.length if fit else None)
        game = await cls.replay(saved, context.words)
        game.fit, game.tightest = fit, tightest
        return game

    def next_choices(self, choices: Choices) -> Choices:
        setup = self.saved.setup
        return replace(choices, length=setup.length, lives=setup.lives, opponent=setup.opponent)

    def board(self) -> FreeBoard:
        length = self.saved.fit
        fit = self.fit or (Fit(length, length, length) if length else None)
        return FreeBoard(**vars(self.position()), fit=fit, tightest=self.tightest)


def setup_for(context: Context) -> SavedSetup:
    """The player's choices, with any length in place of one that the list lacks."""
    choices = context.choices
    length = choices.length if choices.length in (FITTED, *context.words.lengths) else None
    return SavedSetup(length, choices.lives, choices.opponent)


def draw(context: Context, length: int | None) -> Rules:
    """Every word of the shape takes part. Only Honest, whose word is its own, avoids recent answers."""
    choices = context.choices
    setup = Setup(length, choices.lives or USUAL_LIVES, choices.opponent)
    avoids = choices.opponent is Opponent.HONEST and not context.seeded
    recent = context.games.last_words("hangman", RECENT) if avoids else []
    return setup.draw(context.words, context.rng, recent)


async def _fitted_rules(context: Context) -> tuple[Rules, Fit | None]:
    """The length that the last result calls for, or the next longer one that is proven winnable."""
    last, wanted = _last_and_wanted_length(context)
    for length in starts.lengths_to_try(context.words, wanted):
        rules = draw(context, length)
        if context.choices.lives == JUST_ENOUGH or await _can_be_won(await dealt(context.words, rules)):
            return rules, Fit(length, wanted, last)
    return rules, None


def _last_and_wanted_length(context: Context) -> tuple[int, int]:
    """The length of the player's last fitted game on this list, and the one that its result calls for."""
    for record in context.games.history("hangman", LOOK_BACK, Free.id, context.words.list_id):
        with suppress(msgspec.DecodeError):  # A damaged game says nothing of the player.
            decided = record.result in (Result.WON, Result.LOST)
            if decided and (fit := msgspec.json.decode(record.state, type=SavedFree).fit):
                return fit, starts.next_length(fit, record.result == Result.WON, record.helped)
    first = starts.first_length(context.words)
    return first, first


async def _can_be_won(game: Hangman) -> bool:
    """Honest can always be beaten with luck. A line that beats Cheater is mostly found at once."""
    opponent = game.rules.opponent
    question = game.start, game.rules.lives, opponent
    if opponent is Opponent.HONEST:
        return True
    if opponent is Opponent.CHEATER and starts.is_winnable(*question, QUICK_STEPS, never):
        return True
    with suppress(Stopped):
        return await Request(starts.is_winnable, *question, SLOW_STEPS)
    return False
