"""Reverse: the player thinks of a word and may cheat, and the computer guesses."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from hangman_gui.model.errors import IllegalMove
from hangman_gui.model.hangman.advice import advise, likeliest
from hangman_gui.model.hangman.game import Status
from hangman_gui.model.hangman.rules import USUAL_LIVES, Opponent
from hangman_gui.model.play.actions import Action, Answer, Guess, Mark, Move, Play
from hangman_gui.model.play.hangman_round import HangmanBoard, HangmanRound
from hangman_gui.model.play.round import Choices, Context, Result, Summary
from hangman_gui.model.requests import Request, Stop, Stopped
from hangman_gui.model.storage.saved_games import SavedReverse, SavedRules
from hangman_gui.model.words.catalogue import bundled, default_list
from hangman_gui.model.words.spelling import BLANK
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr, trc, trn

SECONDS = 0.9


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class ReverseBoard(HangmanBoard):
    own_word: ClassVar[bool] = True

    stuck: bool  # No word of the list fits the last answer.
    wants_word: bool  # For that reason, or since the computer has no lives left, the player must name theirs.
    told: str  # The word that the player then gave.
    false_letter: str  # The first letter that was answered falsely, if that was the word.
    true_places: tuple[int, ...]  # Where that letter is in it.

    @property
    def is_good_news(self) -> bool:
        return bool(self.answer) and not self.won


class Reverse(HangmanRound[ReverseBoard]):
    id, shape = "reverse", SavedReverse
    has_review = has_hints = False  # The side panel shows what each answer would leave.
    saved: SavedReverse

    def __init__(self, saved: SavedReverse, words: WordList) -> None:
        super().__init__(saved, words)
        saved.asked = saved.asked and self.game.key_for(saved.asked)
        if saved.told:
            saved.told = self._fitted(saved.told)

    @staticmethod
    def title() -> str:
        return trc("mode", "Reverse")

    @classmethod
    async def deal(cls, context: Context, last: Self | None) -> Self:
        words, choices = context.words, context.choices
        shapes = [shape for shape, _ in words.sizes.most_common()]
        shape = next((shape for shape in shapes if shape.count(BLANK) == choices.own_length), shapes[0])
        # Any word gives the shape. The answers are the player's, who can cheat as Perfect can.
        word = words.shapes[shape].partition("\n")[0]
        rules = SavedRules(word, choices.lives or USUAL_LIVES, Opponent.PERFECT)
        return await cls.replay(SavedReverse(rules=rules, moves=[]), words)

    def next_choices(self, choices: Choices) -> Choices:
        return replace(choices, own_length=self.game.start.mask.count(BLANK), lives=self.game.rules.lives)

    @property
    def result(self) -> Result:
        """The player's, who wins by outlasting the computer with a real word that fits every answer."""
        if self.saved.won:
            return Result.WON
        if self.saved.told:
            return Result.LOST if self._false_letter() else Result.PLAYED
        return Result.LOST if self.game.status is Status.WON else Result.PLAYING

    @property
    def _wants_word(self) -> bool:
        return not self.result and (self.saved.stuck or not self.game.lives_left)

    @property
    def begun(self) -> bool:
        return bool(self.game.turns or self.saved.stuck)

    @property
    def computer_to_move(self) -> bool:
        return not (self.saved.asked or self.result or self._wants_word)

    async def play_computer(self) -> None:
        position = self.game.possible
        try:
            hint = await Request(advise, position, self.game.lives_left, Opponent.PERFECT, seconds=SECONDS)
            self.saved.asked = hint.letter
        except Stopped:
            self.saved.asked = likeliest(position)

    def adjust(self, action: Action) -> None:
        is_open = self.saved.asked and not self.saved.stuck
        if isinstance(action, Mark) and is_open and self.game.mask[action.place :][:1] == BLANK:
            self.saved.marked ^= {action.place}

    async def play(self, move: Move) -> None:
        saved = self.saved
        if self._wants_word and isinstance(move, Play):
            word = self._fitted(move.word)
            is_real = word in self.words or await _is_in_largest(word, self.words.dictionary)
            saved.told = word
            saved.won = is_real and not self._false_letter()
        elif self._wants_word or self.result:
            raise IllegalMove(tr("Type your whole word."))
        elif isinstance(move, Guess):
            raise IllegalMove(tr("The computer guesses. Mark the places of its letter, then press Enter."))
        elif isinstance(move, Answer):
            saved.marked = move.places
            masks = [family.mask for family in self.game.possible.split(saved.asked)]
            saved.stuck = self._answered() not in masks
            if not saved.stuck:
                self.game.apply(saved.asked, self._answered())
                saved.asked, saved.marked = "", frozenset()

    def undo(self) -> None:
        if not (self.saved.stuck or self.saved.told):
            self.saved.asked, self.saved.marked = self.game.turns[-1].letter, frozenset()
            super().undo()
        self.saved.stuck, self.saved.told, self.saved.won = False, "", False

    def board(self) -> ReverseBoard:
        saved, false_letter = self.saved, self._false_letter()
        board = self.position()
        if not saved.won:
            board = replace(board, asked=saved.asked, marked=saved.marked)
        if not board.won:  # The word is the player's own, and the computer has not found it.
            board = replace(board, answer=saved.told * saved.won, clue="", picture=b"")
        places = self._places(self.words.in_keys(saved.told), false_letter)
        return ReverseBoard(
            **vars(board),
            stuck=saved.stuck,
            wants_word=self._wants_word,
            told=saved.told,
            false_letter=false_letter,
            true_places=places,
        )

    def summary(self) -> Summary:
        game = self.game
        word = self.saved.told or (self.answer if game.status is Status.WON else game.mask)
        return Summary(Opponent.PERFECT.value, word, len(game.turns) + self.saved.stuck, game.misses)

    def _fitted(self, word: str) -> str:
        """The player's word, if it has the game's shape. An article that is shown may be left out."""
        shape = self.game.start.mask
        if self.words.shape_of(word) != shape:
            word = shape.partition(BLANK)[0] + word.strip()
        if self.words.shape_of(word) != shape:
            n = shape.count(BLANK)
            raise IllegalMove(trn("Your word must have {n} letter.", "Your word must have {n} letters.", n))
        return self.words.listed(word)

    def _answered(self) -> str:
        """The mask with the computer's letter in the places marked."""
        asked, marked = self.saved.asked, self.saved.marked
        return "".join(asked if place in marked else char for place, char in enumerate(self.game.mask))

    def _places(self, text: str, letter: str) -> tuple[int, ...]:
        """Where a letter stands in a word or mask, but for an article that was shown from the start."""
        shape = self.game.start.mask
        return tuple(place for place, char in enumerate(text) if char == letter and shape[place] == BLANK)

    def _false_letter(self) -> str:
        spelt, mask = self.words.in_keys(self.saved.told), self._answered()
        letters = (*self.game.guessed, self.saved.asked) if self.saved.told else ()
        return next((key for key in letters if self._places(spelt, key) != self._places(mask, key)), "")


async def _is_in_largest(word: str, language: str | None) -> bool:
    """Whether the largest bundled list of a language has a word. It is the one that Wordiff begins on."""
    with suppress(Stopped):
        return bool(language) and await Request(_is_in, word, default_list(language or "", "wordiff"))
    return False


def _is_in(word: str, list_id: str, stop: Stop) -> bool:
    return word in bundled(list_id)
