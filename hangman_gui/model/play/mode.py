"""What a Session needs of a way to play: a `Mode` deals games, and each game in play is a `Round`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from random import Random
from typing import Any, ClassVar, NamedTuple, Self

from hangman_gui.model.play.actions import Action, Move
from hangman_gui.model.play.worker_request import Request
from hangman_gui.model.storage.codec import Saved
from hangman_gui.model.storage.games import Games
from hangman_gui.model.words.wordlist import WordList


class Context(NamedTuple):
    """What a game is dealt from."""

    words: WordList
    rng: Random
    seeded: bool  # The game must repeat, so past games may not change it.
    games: Games
    today: date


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


@dataclass(frozen=True)
class Mode(ABC):
    """Its fields are what the player has chosen, and what is carried from one game to the next."""

    id: ClassVar[str]
    choices: ClassVar[tuple[str, ...]] = ()  # The fields that the player chooses, each with a control.
    own_choices: ClassVar[tuple[str, ...]] = ()  # Those of them that no other mode begins with.
    series: ClassVar[bool] = False  # The terminal goes on to the next game.
    per_list: ClassVar[bool] = False  # A player who turns to another list goes on from where they were on it.

    @classmethod
    def first(cls, context: Context) -> Self:
        """The mode as it is when there is no game of it to go on from."""
        return cls()

    @abstractmethod
    async def deal(self, context: Context) -> "Round":
        """A new game. Raises `CantDeal` if the list has none."""

    def settle(self, played: Any, context: Context) -> Self:
        """Store what outlasts this round, and return the mode as it is then. Called before each save."""
        return self

    def after(self, played: Any) -> "Mode":
        """The mode that deals the game after this round, which may be unfinished."""
        return self

    def again(self, played: Any) -> Self:
        """The mode of a copy of this round, in which the player goes back to an earlier move."""
        return self

    def resumes(self, played: "Round", context: Context) -> bool:
        """Whether a player who comes back meets this round, rather than the next."""
        return not played.result

    def with_choices(self, choices: Mapping[str, Any]) -> Self:
        """The mode with those of these choices that it has."""
        return replace(self, **{name: choices[name] for name in self.choices if name in choices})

    @abstractmethod
    def encode(self) -> Saved:
        """Its part of a saved game. docs/formats.md has the format."""

    @classmethod
    @abstractmethod
    def decode(cls, saved: Saved, words: WordList) -> "Round":
        """The round, with its mode, that the two `encode`s wrote. Raises ValueError or IllegalMove."""


class Round(ABC):
    """One game and its seats. A move that the rules refuse raises IllegalMove."""

    has_review = False  # A finished game can be gone through with the solver.
    timed = False  # A clock is in sight, so `turn_seconds` is saved.
    turn_limit: float | None = None  # The seconds after which `pass_turn` is called.

    def __init__(self, mode: Mode, words: WordList) -> None:
        self.mode, self.words = mode, words
        self.helped = False
        self.turn_seconds = 0.0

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
    def computer_to_move(self) -> bool:
        return False

    @abstractmethod
    async def play(self, move: Move) -> None:
        """Make a person's move."""

    async def play_computer(self) -> None:
        """Make one move for the computer, while `computer_to_move`."""
        raise NotImplementedError

    @abstractmethod
    def undo(self) -> None: ...

    def adjust(self, action: Action) -> None:  # noqa: B027  Most rounds have no such action.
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

    def hint(self) -> Request[Any] | None:
        """The search for a good move, if hints are given here."""
        return None

    @abstractmethod
    def board(self) -> Any:
        """The position, as frozen facts."""

    @abstractmethod
    def summary(self) -> Summary: ...

    @abstractmethod
    def encode(self) -> Saved:
        """Its part of a saved game. The key "moves" holds a list that can be cut to an earlier position."""
