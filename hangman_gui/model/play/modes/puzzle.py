"""Puzzles without end, which grow harder as they are solved."""

from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar

from hangman_gui.model.cancellation import Stop
from hangman_gui.model.hangman.game import Hangman, misses_in
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.puzzles import LEVELS, MOST_WORDS, Level, Puzzle, find_puzzle, is_lost
from hangman_gui.model.play.hangman_round import HangmanBoard, HangmanRound
from hangman_gui.model.play.mode import Context, Mode, Result, Summary
from hangman_gui.model.play.worker_request import Request, as_cant_deal
from hangman_gui.model.storage.codec import Damaged, Saved, field
from hangman_gui.model.words.wordlist import WordList

SOLVED_A_LEVEL = 2
RECENT = 30  # A puzzle avoids so many of the last answers.
SECONDS = 0.7  # After these, the nearest to the level that was found is dealt.


@dataclass(frozen=True)
class Puzzles(Mode):
    id: ClassVar[str] = "puzzle"
    series: ClassVar[bool] = True

    solved: int = 0  # Those solved unaided before the one in play.
    given: int = 0  # How many of its moves were dealt with it.

    @property
    def level(self) -> int:
        """Counted from 1."""
        return min(self.solved // SOLVED_A_LEVEL + 1, len(LEVELS))

    async def deal(self, context: Context) -> HangmanRound:
        words, seed, level = context.words, context.rng.getrandbits(32), LEVELS[self.level - 1]
        recent = [] if context.seeded else context.games.last_words("hangman", RECENT)
        found = await Request(_find, words, seed, level, recent, seconds=None if context.seeded else SECONDS)
        return PuzzleRound(replace(self, given=len(found.moves)), words, Hangman.replay(words, *found))

    def after(self, played: HangmanRound) -> Mode:
        return replace(self, solved=self.solved + (played.result is Result.WON and not played.helped))

    def encode(self) -> Saved:
        return {"solved": self.solved, "given": self.given}

    @classmethod
    def decode(cls, saved: Saved, words: WordList) -> HangmanRound:
        mode = cls(field(saved, "solved", int), field(saved, "given", int))
        played = PuzzleRound.decode(mode, saved, words)
        if mode.solved < 0 or mode.given < 0 or played.game.possible.size > MOST_WORDS:
            raise Damaged("it is no puzzle")
        return played


@dataclass(frozen=True, eq=False, repr=False)
class PuzzleBoard(HangmanBoard):
    words_in_sight: ClassVar[bool] = True

    refuted: str = ""  # The first letter after which Perfect can't be beaten, if one has been played.
    refutation: Family | None = None  # The words that Perfect kept in answer to it.


class PuzzleRound(HangmanRound):
    mode: Puzzles
    has_review = False  # The refutation tells all that a review would.

    @property
    def begun(self) -> bool:
        return len(self.game.turns) > self.mode.given

    def summary(self) -> Summary:
        own = self.game.turns[self.mode.given :]
        return super().summary()._replace(moves=len(own), misses=misses_in(own))

    def board(self) -> PuzzleBoard:
        board, lives = PuzzleBoard(**vars(super().board())), self.game.rules.lives
        for number, turn in enumerate(self.game.turns):
            lives -= not turn.hit
            is_own = number >= self.mode.given
            if is_own and turn.kept.size <= MOST_WORDS and is_lost(turn.kept, lives):
                return replace(board, refuted=turn.letter, refutation=turn.kept)
        return board


def _find(words: WordList, seed: int, level: Level, recent: list[str], stop: Stop) -> Puzzle:
    with as_cant_deal():
        return find_puzzle(words, Random(seed), level, recent, stop)
