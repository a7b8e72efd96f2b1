"""What a Session needs of a mode: a subclass of `Round`, which deals games and is one game in play."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from random import Random
from typing import ClassVar, Generic, NamedTuple, Self, TypeVar

from msgspec import structs

from hangman_gui.model.hangman.rules import USUAL_LIVES, Opponent
from hangman_gui.model.hangman.starts import FITTED
from hangman_gui.model.hangman.teams import TWO_FRIENDS, Teams
from hangman_gui.model.play.actions import Action, Move
from hangman_gui.model.storage.games import Games, Record
from hangman_gui.model.storage.saved_games import Saved
from hangman_gui.model.wordiff.game import Match
from hangman_gui.model.words.wordlist import WordList

JUST_ENOUGH = 0  # As the chosen lives: the fewest with which the right guesses are sure to win.

B = TypeVar("B", covariant=True)


@dataclass(frozen=True)
class Choices:
    """All that a player can set up. Each mode reads its part, and passes the rest on to the next."""

    length: int | None = FITTED  # None means any length, and on a small list so does FITTED.
    own_length: int | None = None  # Of the word that the player hides. None means the commonest.
    lives: int = USUAL_LIVES
    opponent: Opponent = Opponent.CHEATER
    teams: Teams = TWO_FRIENDS
    practice_lives: int = USUAL_LIVES  # Only a flag sets them.
    backwards: bool = False  # Practice asks for the translations.
    known: bool = False  # Before one step of practice, the word of the last is marked as known.
    afresh: bool = False  # Before one step of practice, the list's cards are forgotten.
    puzzle_level: int | None = None  # None rises as puzzles are solved.
    match: Match | None = None  # None means the players of the last match.
    start: str = ""  # The first word of one game of Wordiff.
    level: int | None = None  # A ladder's par. None means that of the last ladder.
    ends: tuple[str, str] | None = None  # The start and goal of one ladder.


class Context(NamedTuple):
    """What a game is dealt from."""

    words: WordList
    choices: Choices
    rng: Random
    seeded: bool  # The game must repeat, so past games may not change it.
    games: Games
    today: date
    replaces: bool = False  # Only the choices have changed, and nobody has touched the last game.


class Result(StrEnum):
    PLAYING = ""
    WON = "won"
    LOST = "lost"
    PLAYED = "played"  # It is over, but no one person won or lost it.


class Summary(NamedTuple):
    """What the statistics keep of a game."""

    opponent: str
    word: str
    moves: int
    misses: int = 0


class Round(ABC, Generic[B]):
    """One game and its seats, replayed from its stored shape. `B` is the board that it shows.

    If the shape does not fit the list, the constructor raises ValueError or IllegalMove.
    """

    game_id: ClassVar[str]  # "hangman" or "wordiff".
    id: ClassVar[str]  # As it is stored, and as `--mode` takes it.
    shape: ClassVar[type[Saved]]
    series: ClassVar[bool] = False  # The terminal goes on to the next game.
    per_list: ClassVar[bool] = False  # A player who turns to another list goes on from where they were on it.

    has_review = True  # A finished game makes way for its ending, and can be played on from any move.
    has_hints = True
    timed = False  # A clock is in sight, so `turn_seconds` is saved.
    turn_limit: float | None = None  # The seconds after which `pass_turn` is called.

    def __init__(self, saved: Saved, words: WordList) -> None:
        self.saved, self.words, self.turn_seconds = saved, words, saved.turn_seconds
        self.helped = self.peeked = False
        self.hint: object = None  # The Session forgets it when the position changes.

    # The mode

    @staticmethod
    @abstractmethod
    def title() -> str:
        """The mode's name, as it is shown."""

    @classmethod
    @abstractmethod
    async def deal(cls, context: Context, last: Self | None) -> Self:
        """The game after `last`, which may be unfinished. Raises `CantDeal` if the list has none."""

    @classmethod
    async def replay(cls, saved: Saved, words: WordList) -> Self:
        """The constructor, with anything slow in it done by the worker."""
        return cls(saved, words)

    @classmethod
    def latest(cls, context: Context) -> Record | None:
        """The saved game that a player who turns to this mode may go on from."""
        return context.games.latest(cls.game_id, cls.id, context.words.list_id)

    def next_choices(self, choices: Choices) -> Choices:
        """These choices, with this mode's part as it is for the game after this one."""
        return choices

    def resumes(self, context: Context) -> bool:
        """Whether a player who comes back meets this game, rather than the next."""
        return not self.result

    def is_out_of_date(self, today: date) -> bool:
        """Whether a window that was left open should move on from this game."""
        return False

    def settle(self, context: Context) -> None:
        """Bring up to date what is stored beside the game, or read from there. Called before each save."""

    def abandon(self) -> None:
        """The player leaves this unfinished game for the next. A mode may end it as lost."""

    def copy_at(self, moves: int) -> Self:
        """Another game, which is this one after so many moves."""
        saved = self.to_saved()
        return type(self)(structs.replace(saved, moves=saved.moves[:moves], turn_seconds=0), self.words)

    # The game

    @property
    @abstractmethod
    def result(self) -> Result: ...

    @property
    @abstractmethod
    def begun(self) -> bool:
        """Whether a person has made a move."""

    @property
    def undoable(self) -> bool:
        return self.begun

    @property
    def day(self) -> int:
        """The date of a daily game, as `date.toordinal` counts. Any other has 0."""
        return 0

    @property
    def at_stake(self) -> bool:
        """Whether this is the one try that counts, so that nothing may spoil it unasked."""
        return False

    @property
    def computer_to_move(self) -> bool:
        return False

    @abstractmethod
    async def play(self, move: Move) -> None:
        """Make a person's move, or raise IllegalMove. One that is meant for another mode is passed over."""

    async def play_computer(self) -> None:
        """Make one move for the computer, while `computer_to_move`."""
        raise NotImplementedError

    @abstractmethod
    def undo(self) -> None: ...

    def adjust(self, action: Action) -> None:
        """Do something that takes no turn, such as showing a clue."""

    def tick(self, seconds: float) -> bool:
        """Let time pass, and return whether that changed the position."""
        self.turn_seconds = round(self.turn_seconds + seconds, 3)
        if out_of_time := self.turn_limit is not None and self.turn_seconds >= self.turn_limit:
            self.pass_turn()
        return out_of_time

    def pass_turn(self) -> None:
        """Give the turn to the next player, because `turn_limit` has run out."""
        raise NotImplementedError

    @abstractmethod
    async def find_hint(self) -> object:
        """A good move, which becomes `hint`."""

    @abstractmethod
    def board(self) -> B:
        """The position, as frozen facts."""

    @abstractmethod
    def summary(self) -> Summary: ...

    def to_saved(self) -> Saved:
        """`saved`, brought up to date with the game."""
        return self.saved
