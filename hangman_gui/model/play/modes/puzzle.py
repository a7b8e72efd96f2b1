"""Puzzles without end: find the one letter, the key, that beats Perfect on a few words."""

from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Self

from hangman_gui.model.errors import IllegalMove, as_cant_deal
from hangman_gui.model.hangman.advice import Hint, Verdict
from hangman_gui.model.hangman.game import misses_in
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.puzzles import (
    LEVELS,
    MOST_WORDS,
    find_puzzle,
    is_lost,
    refutation,
    solution,
    winning_letters,
)
from hangman_gui.model.play.actions import GiveUp, Guess, Move
from hangman_gui.model.play.hangman_round import HangmanBoard, HangmanRound, saved_rules
from hangman_gui.model.play.round import Choices, Context, Result, Summary
from hangman_gui.model.requests import Request
from hangman_gui.model.storage.saved_games import SavedPosition, SavedPuzzle
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr

SOLVED_A_LEVEL = 2
RECENT = 30  # A puzzle avoids so many of the last answers.
SECONDS = 0.7  # After these, the nearest to the level that was found is dealt.
BETWEEN = 3  # The puzzles between a failed one and its return.
SHORTLIST = 3  # A hint names so many letters, of which one is the key.


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class PuzzleBoard(HangmanBoard):
    words_in_sight: ClassVar[bool] = True

    posed: Family  # The puzzle's words.
    level: int  # Counted from 1.
    solved: int  # Unaided and at the first try, this one included.
    wrong: str  # The letters that have been tried in vain.
    refuted: bool  # Perfect can't be beaten after the last guess.
    shortlist: str  # Empty until a hint is asked for.
    key: str  # Empty until it is over.
    solution: tuple[tuple[Family, str], ...]  # The key's families, each with the letter to go on with.
    is_back: bool  # It was failed before.
    to_the_end: bool  # It is won only by finishing the word.


class Puzzle(HangmanRound[PuzzleBoard]):
    id, shape, series = "puzzle", SavedPuzzle, True
    saved: SavedPuzzle

    def __init__(self, saved: SavedPuzzle, words: WordList) -> None:
        super().__init__(saved, words)
        self.peeked = True  # Its words are in sight anyway, so Study is no help.
        dealt = self.game.turns[: saved.given]
        self._posed = dealt[-1].kept if dealt else self.game.start
        self._lives = self.game.rules.lives - misses_in(dealt)
        if self._posed.size > MOST_WORDS or not (keys := winning_letters(self._posed, self._lives)):
            raise ValueError("It is no puzzle.")
        self._key = keys[0]

    @staticmethod
    def title() -> str:
        return tr("Puzzles")

    @classmethod
    async def deal(cls, context: Context, last: Self | None) -> Self:
        words, solved, level = context.words, last._solved if last else 0, context.choices.puzzle_level
        failed = [*last.saved.failed, last._failure()] if last and last.words.digest == words.digest else []
        due = failed.pop(0) if len(failed) > BETWEEN else None
        position = due or await _new_position(context, _level(level, solved))
        saved = SavedPuzzle(
            rules=position.rules,
            moves=list(position.moves),
            given=len(position.moves),
            solved=solved,
            level=level,
            failed=tuple(failed),
            is_back=bool(due),
        )
        return cls(saved, words)

    def next_choices(self, choices: Choices) -> Choices:
        return replace(choices, puzzle_level=self.saved.level)

    @property
    def _own_letters(self) -> tuple[str, ...]:
        return self.game.guessed[self.saved.given :]

    @property
    def result(self) -> Result:
        if self.saved.gave_up or self.saved.to_the_end:
            return super().result
        return Result.WON if self._key in self._own_letters else Result.PLAYING

    @property
    def answer(self) -> str:
        return self.game.possible.words[0] if self.result else ""

    @property
    def begun(self) -> bool:
        return bool(self._own_letters or self.saved.wrong or self.saved.gave_up)

    @property
    def undoable(self) -> bool:
        return bool(self._own_letters) and not self.result

    @property
    def _solved(self) -> int:
        return self.saved.solved + (self.result is Result.WON and not (self.helped or self.saved.is_back))

    def _failure(self) -> SavedPosition | None:
        """The position, if it is to come back. One that has come back does so until it is solved."""
        saved = self.saved
        if saved.wrong or self.result is Result.LOST or (saved.is_back and not self.result):
            return SavedPosition(saved.rules, self.game.moves[: saved.given])
        return None

    async def play(self, move: Move) -> None:
        """Each letter is tried on the puzzle as it was posed. After a wrong one, it counts as helped."""
        if self.saved.to_the_end:
            await super().play(move)
        elif self.result:
            raise IllegalMove(tr("The game is over."))
        elif isinstance(move, Guess | GiveUp):
            game, self.saved.gave_up = self.game, isinstance(move, GiveUp)
            game.turns = game.turns[: self.saved.given]
            letter = game.key_for(move.letter) if isinstance(move, Guess) else self._key
            kept = refutation(self._posed, self._lives, letter)
            game.apply(letter, (kept or self._posed.split(letter)[0]).mask)
            if kept and letter not in self.saved.wrong:
                self.saved.wrong += letter
                self.helped = True

    async def find_hint(self) -> Hint:
        """The board shows a shortlist in its place."""
        if self.saved.to_the_end:
            return await super().find_hint()
        return Hint.of(self._posed, self._key, Verdict(self.game.rules.opponent, self._posed.size))

    def summary(self) -> Summary:
        if self.saved.to_the_end:
            own = self.game.turns[self.saved.given :]
            return super().summary()._replace(moves=len(own), misses=misses_in(own))
        wrong = len(self.saved.wrong)
        return super().summary()._replace(moves=wrong + (self.result is Result.WON), misses=wrong)

    def board(self) -> PuzzleBoard:
        saved, game, over = self.saved, self.game, bool(self.result)
        refuted = not over and is_lost(game.possible, game.lives_left)
        hint = self.hint
        if hint and (refuted or not saved.to_the_end):
            hint = hint._replace(letter="")
        board = replace(self.position(), won=self.result is Result.WON, hint=hint, clue="", picture=b"")
        return PuzzleBoard(
            **vars(replace(board, lives=self._lives)),
            posed=self._posed,
            level=_level(saved.level, saved.solved),
            solved=self._solved,
            wrong=saved.wrong,
            refuted=refuted,
            shortlist=self._shortlist() if hint and not saved.to_the_end else "",
            key=self._key if over else "",
            solution=solution(self._posed, self._lives, self._key) if over else (),
            is_back=saved.is_back,
            to_the_end=saved.to_the_end,
        )

    def _shortlist(self) -> str:
        """The key and the likeliest others that are untried, in an order that tells nothing."""
        holders = self._posed.hidden_letters()
        others = sorted(set(holders) - {self._key, *self.saved.wrong}, key=lambda key: (-holders[key], key))
        return "".join(sorted([self._key, *others[: SHORTLIST - 1]]))


async def _new_position(context: Context, level: int) -> SavedPosition:
    recent = [] if context.seeded else context.games.last_words("hangman", RECENT)
    wanted = context.words, Random(context.rng.getrandbits(32)), LEVELS[level - 1], recent
    with as_cant_deal():
        rules, moves = await Request(find_puzzle, *wanted, seconds=None if context.seeded else SECONDS)
    return SavedPosition(saved_rules(rules), moves)


def _level(chosen: int | None, solved: int) -> int:
    return chosen or min(solved // SOLVED_A_LEVEL + 1, len(LEVELS))
