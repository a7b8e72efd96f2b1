"""Puzzles without end, which grow harder as they are solved."""

from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Self

from hangman_gui.model.errors import as_cant_deal
from hangman_gui.model.hangman.game import Turn, misses_in
from hangman_gui.model.hangman.puzzles import LEVELS, MOST_WORDS, find_puzzle, is_lost
from hangman_gui.model.play.hangman_round import HangmanBoard, HangmanRound, saved_rules
from hangman_gui.model.play.round import Context, Result, Summary
from hangman_gui.model.requests import Request
from hangman_gui.model.storage.saved_games import SavedPuzzle
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr

SOLVED_A_LEVEL = 2
RECENT = 30  # A puzzle avoids so many of the last answers.
SECONDS = 0.7  # After these, the nearest to the level that was found is dealt.


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class PuzzleBoard(HangmanBoard):
    words_in_sight: ClassVar[bool] = True

    level: int  # Counted from 1.
    solved: int  # Unaided, this one included.
    refuted: Turn | None  # The first guess after which Perfect can't be beaten, if there is one.


class Puzzle(HangmanRound[PuzzleBoard]):
    id, shape, series = "puzzle", SavedPuzzle, True
    has_review = False  # The refutation tells all that a review would.
    saved: SavedPuzzle

    def __init__(self, saved: SavedPuzzle, words: WordList) -> None:
        super().__init__(saved, words)
        if self.game.possible.size > MOST_WORDS:
            raise ValueError("It is no puzzle.")

    @staticmethod
    def title() -> str:
        return tr("Puzzles")

    @classmethod
    async def deal(cls, context: Context, last: Self | None) -> Self:
        solved, rng = last._solved if last else 0, Random(context.rng.getrandbits(32))
        recent = [] if context.seeded else context.games.last_words("hangman", RECENT)
        wanted = context.words, rng, LEVELS[_level(solved) - 1], recent
        with as_cant_deal():
            rules, moves = await Request(find_puzzle, *wanted, seconds=None if context.seeded else SECONDS)
        saved = SavedPuzzle(rules=saved_rules(rules), moves=list(moves), solved=solved, given=len(moves))
        return cls(saved, context.words)

    @property
    def begun(self) -> bool:
        return len(self.game.turns) > self.saved.given or self.saved.gave_up

    @property
    def _solved(self) -> int:
        return self.saved.solved + (self.result is Result.WON and not self.helped)

    def summary(self) -> Summary:
        own = self.game.turns[self.saved.given :]
        return super().summary()._replace(moves=len(own), misses=misses_in(own))

    def board(self) -> PuzzleBoard:
        """Once it is lost no letter helps, so the hint names none."""
        board, refuted, level = self.position(), self._refuted(), _level(self.saved.solved)
        if refuted and board.hint:
            board = replace(board, hint=board.hint._replace(letter=""))
        return PuzzleBoard(**vars(board), level=level, solved=self._solved, refuted=refuted)

    def _refuted(self) -> Turn | None:
        lives = self.game.rules.lives
        for number, turn in enumerate(self.game.turns):
            lives -= not turn.hit
            if number >= self.saved.given and turn.kept.size <= MOST_WORDS and is_lost(turn.kept, lives):
                return turn
        return None


def _level(solved: int) -> int:
    return min(solved // SOLVED_A_LEVEL + 1, len(LEVELS))
