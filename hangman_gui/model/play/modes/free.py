"""Free play of hangman, with the lives, opponent and length of one's choice; and its worked examples."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Self

from hangman_gui.model.hangman import starts
from hangman_gui.model.hangman.advice import Tightest, lives_needed, tightest_lives
from hangman_gui.model.hangman.game import Hangman, dealt
from hangman_gui.model.hangman.rules import USUAL_LIVES, Opponent, Rules, Setup
from hangman_gui.model.hangman.starts import FITTED
from hangman_gui.model.play.hangman_round import HangmanBoard, HangmanRound, rules_of, saved_rules
from hangman_gui.model.play.round import JUST_ENOUGH, Choices, Context, Result
from hangman_gui.model.requests import Request
from hangman_gui.model.storage.saved_games import SavedFree, SavedSetup
from hangman_gui.model.words.catalogue import bundled
from hangman_gui.model.words.spelling import BLANK
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr

TIGHTEST_SECONDS = 3.0  # For the proof of how many lives are just enough.


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class FreeBoard(HangmanBoard):
    is_fitted: bool  # The length follows the player's results.
    tightest: Tightest | None  # What was proven of the lives, if just enough were asked for.

    def lives_question(self) -> Request[Tightest | None] | None:
        """The search for the lives that a chosen setup needs, if it may have too few."""
        if self.rules.given or self.tightest or self.rules.opponent is Opponent.HONEST:
            return None
        return Request(lives_needed, self.start, self.rules.lives, self.rules.opponent)


class Free(HangmanRound[FreeBoard]):
    id, shape = "free", SavedFree
    saved: SavedFree
    tightest: Tightest | None = None  # It tells how the game was dealt, and is not saved.

    @staticmethod
    def title() -> str:
        return tr("Free play")

    @classmethod
    async def deal(cls, context: Context, last: Self | None) -> Self:
        setup, tightest = setup_for(context), None
        started = await _head_start(context) if setup.length == FITTED else None
        rules = started.rules if started else draw(context, setup.length or None)
        is_fitted = started and starts.fitting_lengths(context.words)
        fit = context.words.shape_of(rules.word).count(BLANK) if is_fitted else None
        if setup.lives == JUST_ENOUGH:
            start = (await dealt(context.words, rules)).start
            tightest = await Request(tightest_lives, start, rules.opponent, seconds=TIGHTEST_SECONDS)
            rules = rules._replace(lives=tightest.lives)
        saved = SavedFree(rules=saved_rules(rules), moves=[], setup=setup, fit=fit)
        game = await cls.replay(saved, context.words)
        game.tightest = tightest
        return game

    def next_choices(self, choices: Choices) -> Choices:
        setup = self.saved.setup
        return replace(choices, length=setup.length, lives=setup.lives, opponent=setup.opponent)

    def board(self) -> FreeBoard:
        return FreeBoard(**vars(self.position()), is_fitted=bool(self.saved.fit), tightest=self.tightest)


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
    recent = context.games.last_words("hangman", starts.RECENT) if avoids else []
    return setup.draw(context.words, context.rng, recent)


async def _head_start(context: Context) -> Hangman | None:
    """A start that the player has not met lately, at the length that their last result calls for."""
    words, choices = context.words, context.choices
    recent, lengths = list[Rules](), list[int]()
    for record in context.games.history("hangman", starts.RECENT, Free.id, words.list_id):
        if saved := record.decoded(SavedFree):
            recent.append(rules_of(saved))
            if saved.fit and record.result in (Result.WON, Result.LOST):
                lengths.append(starts.next_length(saved.fit, record.result == Result.WON, record.helped))
    length = [*lengths, starts.first_length(words)][0] if starts.fitting_lengths(words) else None
    wanted = starts.Wanted(
        length, choices.lives or USUAL_LIVES, choices.opponent, () if context.seeded else recent
    )
    return await starts.head_start(words, wanted, context.rng.getrandbits(32))


class Example(StrEnum):
    CLASSIC = auto()  # The classic rule, on the Classroom list.
    TRAP = auto()  # The largest family, six anagrams, is told apart for nothing. Five rhymes are not.


def example_board(example: Example) -> FreeBoard:
    if example is Example.CLASSIC:
        words, rules, guesses = bundled("classroom"), Rules("knows"), "aeioknlws"
    else:
        words = WordList(
            ["opts", "post", "pots", "spot", "stop", "tops", "best", "nest", "rest", "vest", "west"]
        )
        rules, guesses = Rules("west", 4, Opponent.PERFECT), "estbnrv"
    game = Hangman.replay(words, rules)
    for letter in guesses:
        game.guess(letter)
    saved = SavedFree(rules=saved_rules(rules), moves=list(game.moves), setup=SavedSetup(None))
    return Free(saved, words).board()
