"""A game of hangman in a Session: a person guesses, and Cheater, Honest or Perfect sets the word."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Self

from hangman_gui.model.cancellation import Stop, Stopped
from hangman_gui.model.hangman.game import Hangman, Status, Turn
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.rules import Opponent, Rules
from hangman_gui.model.hangman.solver.bounds import perfect_answer
from hangman_gui.model.hangman.solver.hints import advise
from hangman_gui.model.play.actions import Action, Guess, Move, ShowClue
from hangman_gui.model.play.mode import Mode, Result, Round, Summary
from hangman_gui.model.play.worker_request import Request
from hangman_gui.model.storage.codec import Saved, field, items, pairs
from hangman_gui.model.words import meanings
from hangman_gui.model.words.wordlist import WordList

REPLY_SECONDS, HINT_SECONDS = 0.9, 5.0
_RESULTS = {Status.PLAYING: Result.PLAYING, Status.WON: Result.WON, Status.LOST: Result.LOST}


class Scores(NamedTuple):
    """How things stand when several people play."""

    names: tuple[str, ...]  # The teams'. Two friends have none.
    points: tuple[int, ...]
    to_move: int  # Once a word is found, who found it.
    gain: int = 0  # The points of the last guess.
    passed: bool = False  # The last turn ran out of time.
    turn_limit: int | None = None


@dataclass(frozen=True, eq=False, repr=False)
class HangmanBoard:
    """A game of hangman as it stands."""

    own_word: ClassVar[bool] = False  # The player sets the word, so there is nothing to keep from them.
    words_in_sight: ClassVar[bool] = False  # The board itself lists the possible words.

    words: WordList  # Those that the game is played on.
    rules: Rules
    start: Family
    turns: tuple[Turn, ...]
    lives_left: int
    won: bool
    answer: str  # Empty until the game is over.
    unproven: bool  # Perfect ran out of time on the last guess.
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
    def hits(self) -> Mapping[str, bool]:
        """For each key that has been played, whether it hit."""
        return {turn.letter: turn.hit for turn in self.turns}

    def follows(self, before: "HangmanBoard | None") -> bool:
        """Whether one guess leads from that board to this."""
        return bool(before and self.turns and self.before is before.possible)


class HangmanRound(Round):
    has_review = True

    def __init__(self, mode: Mode, words: WordList, game: Hangman) -> None:
        super().__init__(mode, words)
        self.game = game
        self.clue_shown = False
        self._unproven: list[int] = []  # The turns at which Perfect ran out of time.

    @property
    def result(self) -> Result:
        return _RESULTS[self.game.status]

    @property
    def begun(self) -> bool:
        return bool(self.game.turns)

    async def play(self, move: Move) -> None:
        assert isinstance(move, Guess)
        game, key = self.game, self.game.key_for(move.letter)
        if game.rules.opponent is not Opponent.PERFECT or len(families := game.possible.split(key)) == 1:
            game.guess(key)
            return
        try:
            mask, proven = await Request(_reply, game.possible, key, game.lives_left, seconds=REPLY_SECONDS)
        except Stopped:
            mask, proven = families[0].mask, False
        self._unproven += [] if proven else [len(game.turns)]
        game.apply(key, mask)

    def undo(self) -> None:
        self.game.undo()
        self._unproven = [turn for turn in self._unproven if turn < len(self.game.turns)]

    def adjust(self, action: Action) -> None:
        self.clue_shown |= isinstance(action, ShowClue)

    def hint(self) -> Request[Any] | None:
        game = self.game
        return Request(advise, game.possible, game.lives_left, game.rules.opponent, seconds=HINT_SECONDS)

    def board(self) -> HangmanBoard:
        game, answer = self.game, self.game.answer or ""
        word = answer or (game.rules.word if game.rules.opponent is Opponent.HONEST else "")
        clue = (word and (meanings.meaning if answer else meanings.clue)(game.words, word)) or ""
        shown = bool(answer) or self.clue_shown
        return HangmanBoard(
            words=game.words,
            rules=game.rules,
            start=game.start,
            turns=game.turns,
            lives_left=game.lives_left,
            won=game.status is Status.WON,
            answer=answer,
            unproven=len(game.turns) - 1 in self._unproven,
            clue=clue if shown else "",
            has_clue=bool(clue) and not shown,
            picture=(shown and word and meanings.picture(game.words, word)) or b"",
        )

    def summary(self) -> Summary:
        game = self.game
        return Summary(game.rules.opponent.value, game.answer or game.mask, len(game.turns), game.misses)

    def encode(self) -> Saved:
        rules = self.game.rules
        return {
            "rules": {
                "word": rules.word,
                "lives": rules.lives,
                "opponent": rules.opponent.value,
                "resting": rules.resting,
                "pool": rules.pool,
            },
            "moves": self.game.moves,
            "unproven": self._unproven,
        }

    @classmethod
    def decode(cls, mode: Mode, saved: Saved, words: WordList, played_on: WordList | None = None) -> Self:
        """`played_on` is the game's list, if that is not the Session's."""
        stored = field(saved, "rules", dict)
        rules = Rules(
            field(stored, "word", str),
            field(stored, "lives", int),
            Opponent(field(stored, "opponent", str)),
            items(stored, "resting", str),
            items(stored, "pool", str),
        )
        played = cls(mode, words, Hangman.replay(played_on or words, rules, pairs(saved, "moves", str, str)))
        played._unproven = [turn for turn in items(saved, "unproven", int) if turn < len(played.game.turns)]
        return played


def _reply(position: Family, letter: str, lives_left: int, stop: Stop) -> tuple[str, bool]:
    """Perfect's mask, and whether it is proven best."""
    family, proven = perfect_answer(position.split(letter), letter, lives_left, stop)
    return family.mask, proven
