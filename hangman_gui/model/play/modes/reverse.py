"""Reverse: the player thinks of a word and may cheat, and the computer guesses."""

from dataclasses import dataclass, replace
from typing import ClassVar

from hangman_gui.model.cancellation import Stopped
from hangman_gui.model.errors import IllegalMove
from hangman_gui.model.hangman.game import Hangman, Status
from hangman_gui.model.hangman.rules import USUAL_LIVES, Opponent, Rules
from hangman_gui.model.hangman.solver.against_honest import likeliest
from hangman_gui.model.hangman.solver.hints import advise
from hangman_gui.model.play.actions import Action, Mark, Move, Play
from hangman_gui.model.play.hangman_round import HangmanBoard, HangmanRound
from hangman_gui.model.play.mode import Context, Mode, Result, Summary
from hangman_gui.model.play.modes.free import Free
from hangman_gui.model.play.worker_request import Request
from hangman_gui.model.storage.codec import Saved, field, items
from hangman_gui.model.words.spelling import BLANK
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr, trn

SECONDS = 0.9


@dataclass
class Answer(Move):
    """Say that the computer's letter is in these places, counted from 0, and in no other."""

    places: frozenset[int]


@dataclass(frozen=True)
class Reverse(Mode):
    id: ClassVar[str] = "reverse"
    choices: ClassVar[tuple[str, ...]] = ("length", "lives")
    own_choices: ClassVar[tuple[str, ...]] = ("length",)

    length: int | None = None  # None: the commonest. A game is always dealt with a number.
    lives: int = USUAL_LIVES

    async def deal(self, context: Context) -> HangmanRound:
        words = context.words
        shapes = [shape for shape, _ in words.sizes.most_common()]
        shape = next((shape for shape in shapes if shape.count(BLANK) == self.length), shapes[0])
        # Any word gives the shape. The answers are the player's, who can cheat as Perfect can.
        rules = Rules(words.shapes[shape].partition("\n")[0], self.lives, Opponent.PERFECT)
        return ReverseRound(replace(self, length=shape.count(BLANK)), words, Hangman.replay(words, rules))

    def encode(self) -> Saved:
        return Free(self.length, self.lives).encode()

    @classmethod
    def decode(cls, saved: Saved, words: WordList) -> HangmanRound:
        setup = Free.decode_setup(saved)
        played = ReverseRound.decode(cls(setup.length, setup.lives), saved, words)
        played.marked, played.stuck = frozenset(items(saved, "marked", int)), field(saved, "stuck", bool)
        if asked := field(saved, "asked", str):
            played.asked = played.game.key_for(asked)
        if told := field(saved, "told", str):
            played.tell(told)
        return played


@dataclass(frozen=True, eq=False, repr=False)
class ReverseBoard(HangmanBoard):
    own_word: ClassVar[bool] = True

    stuck: bool = False  # No word of the list fits the last answer, so the word is asked for.
    told: str = ""  # The word that the player then gave.
    false_letter: str = ""  # The first letter that was answered falsely, if that was the word.
    true_places: tuple[int, ...] = ()  # Where that letter is in it.


class ReverseRound(HangmanRound):
    has_review = False
    asked = ""
    marked: frozenset[int] = frozenset()
    stuck = False
    told = ""

    @property
    def result(self) -> Result:
        """The player's, who wins when the computer runs out of lives."""
        if self.told:
            return Result.LOST if self._false_letter() else Result.PLAYED
        return {Status.WON: Result.LOST, Status.LOST: Result.WON}.get(self.game.status, Result.PLAYING)

    @property
    def begun(self) -> bool:
        return bool(self.game.turns or self.stuck)

    @property
    def computer_to_move(self) -> bool:
        return not (self.asked or self.result)

    async def play_computer(self) -> None:
        position = self.game.possible
        question = position, self.game.lives_left, Opponent.PERFECT
        try:
            self.asked = (await Request(advise, *question, seconds=SECONDS)).letter
        except Stopped:
            self.asked = likeliest(position)

    def adjust(self, action: Action) -> None:
        mask = self.game.mask
        if isinstance(action, Mark) and self.asked and not self.stuck and mask[action.place :][:1] == BLANK:
            self.marked ^= {action.place}

    async def play(self, move: Move) -> None:
        if self.stuck and isinstance(move, Play) and not self.told:
            self.tell(move.word)
        elif self.stuck or self.result:
            raise IllegalMove(tr("Type your whole word."))
        elif not isinstance(move, Answer):
            raise IllegalMove(tr("The computer guesses. Mark the places of its letter, then press Enter."))
        else:
            self.marked = move.places
            masks = [family.mask for family in self.game.possible.split(self.asked)]
            self.stuck = self._answered() not in masks
            if not self.stuck:
                self.game.apply(self.asked, self._answered())
                self.asked, self.marked = "", frozenset()

    def tell(self, word: str) -> None:
        """Take the player's word, once no word of the list fits. An article that is shown may be left out."""
        shape = self.game.start.mask
        if self.words.shape_of(word) != shape:
            word = shape.partition(BLANK)[0] + word.strip()
        if self.words.shape_of(word) != shape:
            n = shape.count(BLANK)
            raise IllegalMove(trn("Your word must have {n} letter.", "Your word must have {n} letters.", n))
        self.told = self.words.listed(word)

    def undo(self) -> None:
        if not self.stuck:
            self.asked, self.marked = self.game.turns[-1].letter, frozenset()
            super().undo()
        self.stuck, self.told = False, ""

    def hint(self) -> None:
        """There are no hints: the side panel shows what each answer would leave."""

    def board(self) -> ReverseBoard:
        board, false_letter = ReverseBoard(**vars(super().board())), self._false_letter()
        if not board.won:  # The word is the player's own, and the computer has not found it.
            board = replace(board, answer="", clue="", picture=b"")
        return replace(
            board,
            asked=self.asked,
            marked=self.marked,
            stuck=self.stuck,
            told=self.told,
            false_letter=false_letter,
            true_places=self._places(self.words.in_keys(self.told), false_letter),
        )

    def summary(self) -> Summary:
        game = self.game
        word = self.told or (game.answer if game.status is Status.WON else game.mask)
        return Summary(Opponent.PERFECT.value, word or "", len(game.turns) + self.stuck, game.misses)

    def encode(self) -> Saved:
        turn = {"asked": self.asked, "marked": sorted(self.marked), "stuck": self.stuck, "told": self.told}
        return super().encode() | turn

    def _answered(self) -> str:
        """The mask with the computer's letter in the places marked."""
        mask = self.game.mask
        return "".join(self.asked if place in self.marked else char for place, char in enumerate(mask))

    def _places(self, text: str, letter: str) -> tuple[int, ...]:
        """Where a letter stands in a word or mask, but for an article that was shown from the start."""
        shape = self.game.start.mask
        return tuple(place for place, char in enumerate(text) if char == letter and shape[place] == BLANK)

    def _false_letter(self) -> str:
        spelt, mask = self.words.in_keys(self.told), self._answered()
        letters = (*self.game.guessed, self.asked) if self.told else ()
        return next((key for key in letters if self._places(spelt, key) != self._places(mask, key)), "")
