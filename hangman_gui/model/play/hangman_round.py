"""A game of hangman in a Session: a person guesses, and Cheater, Honest or Perfect sets the word."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from msgspec import structs

from hangman_gui.model.errors import IllegalMove
from hangman_gui.model.hangman.advice import Hint, advise
from hangman_gui.model.hangman.game import Hangman, Status, Turn, dealt, misses_in
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.rules import Opponent, Rules
from hangman_gui.model.hangman.search import perfect_answer
from hangman_gui.model.hangman.teams import Scores
from hangman_gui.model.play.actions import Action, GiveUp, Guess, Move, ShowClue
from hangman_gui.model.play.round import B, Result, Round, Summary
from hangman_gui.model.requests import Request, Stop, Stopped
from hangman_gui.model.storage.saved_games import Saved, SavedHangman, SavedRules
from hangman_gui.model.words import meanings
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr

REPLY_SECONDS, HINT_SECONDS = 0.9, 5.0
FEW_WORDS = 4
_RESULTS = {Status.PLAYING: Result.PLAYING, Status.WON: Result.WON, Status.LOST: Result.LOST}


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class HangmanBoard:
    """A game of hangman as it stands. Each mode's board adds its own facts."""

    own_word: ClassVar[bool] = False  # The player sets the word, so there is nothing to keep from them.
    words_in_sight: ClassVar[bool] = False  # The board itself lists the possible words.

    words: WordList  # Those that the game is played on.
    rules: Rules
    start: Family
    turns: tuple[Turn, ...]
    lives: int  # Those that the player began with.
    lives_left: int
    won: bool
    answer: str  # Empty until the game is over.
    unproven: bool  # Perfect ran out of time on the last guess.
    hint: Hint | None
    clue: str  # Empty until it is asked for. Once the game is over, it is the word's meaning.
    has_clue: bool  # There is a clue to ask for.
    picture: bytes = b""  # The word as SVG, shown with the clue.
    asked: str = ""  # The letter that a computer has guessed, while a person marks its places.
    marked: frozenset[int] = frozenset()
    scores: Scores | None = None
    private: bool = False  # A person has set the word, so it is the only possible one: don't show those.

    @property
    def turn(self) -> Turn | None:
        return self.turns[-1] if self.turns else None

    @property
    def positions(self) -> tuple[Family, ...]:
        """The words possible at the start, and after each guess."""
        return self.start, *(turn.kept for turn in self.turns)

    @property
    def possible(self) -> Family:
        return self.turns[-1].kept if self.turns else self.start

    @property
    def before(self) -> Family:
        """The words possible before the last guess."""
        return self.positions[-2:][0]

    @property
    def is_tight(self) -> bool:
        """Whether so few words are left that the guesser has a life to try each."""
        return self.possible.size <= min(self.lives_left, FEW_WORDS)

    @property
    def shown_answer(self) -> str:
        """With its capitals and its article."""
        return self.answer and meanings.with_article(self.words, self.answer)

    @property
    def hits(self) -> Mapping[str, bool]:
        """For each key that has been played, whether it hit."""
        return {turn.letter: turn.hit for turn in self.turns}

    def after(self, guesses: int) -> "HangmanBoard":
        """This finished game as it stood after so many guesses."""
        turns = self.turns[:guesses]
        return replace(self, turns=turns, lives_left=self.rules.lives - misses_in(turns))

    @property
    def is_good_news(self) -> bool:
        """Whether the game has ended in a win for a person, or for a team of a match."""
        return self.won or bool(self.scores and self.scores.is_final)

    def follows(self, before: "HangmanBoard | None") -> bool:
        """Whether one guess leads from that board to this."""
        return bool(before and self.turns and self.before is before.possible)


def saved_rules(rules: Rules) -> SavedRules:
    return SavedRules(**rules._asdict())


def rules_of(saved: SavedHangman) -> Rules:
    return Rules(**structs.asdict(saved.rules))


class HangmanRound(Round[B]):
    game_id = "hangman"
    saved: SavedHangman
    hint: Hint | None

    def __init__(self, saved: SavedHangman, words: WordList, played_on: WordList | None = None) -> None:
        """`played_on` is the game's list, if that is not the Session's."""
        super().__init__(saved, words)
        self.game = Hangman.replay(played_on or words, rules_of(saved), saved.moves)

    @classmethod
    async def replay(cls, saved: Saved, words: WordList) -> Self:
        if isinstance(saved, SavedHangman):
            with suppress(ValueError):  # A friend's word is not of the list.
                await dealt(words, rules_of(saved))
        return await super().replay(saved, words)

    @property
    def result(self) -> Result:
        return Result.LOST if self.saved.gave_up else _RESULTS[self.game.status]

    @property
    def begun(self) -> bool:
        return bool(self.game.turns) or self.saved.gave_up

    @property
    def answer(self) -> str:
        """The word, once the game is over."""
        game = self.game
        if not self.saved.gave_up:
            return game.answer or ""
        return game.rules.word if game.rules.opponent is Opponent.HONEST else game.possible.examples(1)[0]

    async def play(self, move: Move) -> None:
        if self.result:
            raise IllegalMove(tr("The game is over."))
        if isinstance(move, Guess):
            await self._guess(self.game.key_for(move.letter))
        elif isinstance(move, GiveUp):
            self.saved.gave_up = True

    async def _guess(self, key: str) -> None:
        game = self.game
        if game.rules.opponent is not Opponent.PERFECT or len(families := game.possible.split(key)) == 1:
            game.guess(key)
            return
        try:
            mask, proven = await Request(_reply, game.possible, key, game.lives_left, seconds=REPLY_SECONDS)
        except Stopped:
            mask, proven = families[0].mask, False
        self.saved.unproven += () if proven else (len(game.turns),)
        game.apply(key, mask)

    def undo(self) -> None:
        if self.saved.gave_up:
            self.saved.gave_up = False
        else:
            self.game.undo()
            self.saved.unproven = tuple(turn for turn in self.saved.unproven if turn < len(self.game.turns))

    def adjust(self, action: Action) -> None:
        self.saved.clue_shown |= isinstance(action, ShowClue)

    async def find_hint(self) -> Hint:
        question = self.game.possible, self.game.lives_left, self.game.rules.opponent
        return await Request(advise, *question, seconds=HINT_SECONDS)

    def copy_at(self, moves: int) -> Self:
        copy = super().copy_at(moves)
        copy.saved.gave_up = False
        copy.saved.unproven = tuple(turn for turn in self.saved.unproven if turn < moves)
        return copy

    def position(self) -> HangmanBoard:
        """What every mode's `board` begins with."""
        game, answer = self.game, self.answer
        word = answer or (game.rules.word if game.rules.opponent is Opponent.HONEST else "")
        clue = (word and (meanings.meaning if answer else meanings.clue)(game.words, word)) or ""
        shown = bool(answer) or self.saved.clue_shown
        return HangmanBoard(
            words=game.words,
            rules=game.rules,
            start=game.start,
            turns=game.turns,
            lives=game.rules.lives,
            lives_left=game.lives_left,
            won=game.status is Status.WON,
            answer=answer,
            unproven=len(game.turns) - 1 in self.saved.unproven,
            hint=self.hint,
            clue=clue if shown else "",
            has_clue=bool(clue) and not shown,
            picture=(shown and word and meanings.picture(game.words, word)) or b"",
        )

    def summary(self) -> Summary:
        game = self.game
        return Summary(game.rules.opponent.value, self.answer or game.mask, len(game.turns), game.misses)

    def to_saved(self) -> SavedHangman:
        self.saved.moves = list(self.game.moves)
        return self.saved


def _reply(position: Family, letter: str, lives_left: int, stop: Stop) -> tuple[str, bool]:
    """Perfect's mask, and whether it is proven best."""
    family, proven = perfect_answer(position.split(letter), letter, lives_left, stop)
    return family.mask, proven
