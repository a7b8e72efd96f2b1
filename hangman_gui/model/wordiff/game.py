"""A game of Wordiff, which is a word list, its rules and its moves; and a match of such games."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from math import fsum, inf
from random import Random
from typing import NamedTuple, Self

from hangman_gui.model.errors import IllegalMove
from hangman_gui.model.wordiff.computers import Level
from hangman_gui.model.wordiff.graph import graph_of
from hangman_gui.model.wordiff.matching import winning
from hangman_gui.model.wordiff.rules import (
    Reason,
    as_listed,
    checked_argument,
    draw_start,
    fault_message,
    fault_of,
)
from hangman_gui.model.words.wordlist import WordList, check_game
from hangman_gui.translation import tr

FEWEST_PLAYERS, MOST_PLAYERS = 2, 6
YOU, PLAYER = "You", "Player"  # Stored as they stand here, and shown translated.


class Move(NamedTuple):
    """What a player entered, which is empty if they passed or gave up, and the rule that it broke, if any."""

    word: str
    seconds: float = 0.0
    fault: Reason | None = None

    @property
    def is_word(self) -> bool:
        """Whether it adds a word to those played."""
        return bool(self.word) and not self.fault

    @property
    def is_pass(self) -> bool:
        return not (self.word or self.fault)


class Wordiff:
    """Players take turns to add, remove or change one letter of the last word."""

    def __init__(
        self,
        words: WordList,
        players: Iterable[str],
        *,
        start: str | None = None,
        forgiving: bool = False,
        time_limit: float | None = None,
        seed: int | None = None,
    ) -> None:
        check_game(words, seed)
        self.players = check_players(players)
        if time_limit is not None and not (_is_seconds(time_limit) and time_limit > 0):
            raise ValueError(f"time_limit must be a number of seconds above 0, not {time_limit!r}.")
        self.words, self.graph = words, graph_of(words)
        self.forgiving, self.time_limit = forgiving, time_limit
        if start is None:
            start = draw_start(words, Random(seed))
        self._start = checked_argument("start", start, words)
        self.moves: tuple[Move, ...] = ()
        self.accepted: tuple[str, ...] = ()  # Words that count though the list lacks them.

    @property
    def played(self) -> tuple[str, ...]:
        return (self._start, *(move.word for move in self.moves if move.is_word))

    @property
    def path(self) -> tuple[str, ...]:
        """The words played, as nodes of the graph."""
        return tuple(self.words.in_keys(word) for word in self.played)

    @property
    def word(self) -> str:
        return self.played[-1]

    @property
    def to_move(self) -> str:
        return self.player(sum(not move.fault for move in self.moves))

    def player(self, move: int) -> str:
        """Whose turn a move is, counted from 0."""
        return self.players[move % len(self.players)]

    @property
    def elapsed(self) -> float:
        return fsum(move.seconds for move in self.moves if not move.fault)

    @property
    def averages(self) -> dict[str, float]:
        """The seconds a turn of each player who has moved."""
        seconds = [move.seconds for move in self.moves if not move.fault]
        turns = {name: seconds[seat :: len(self.players)] for seat, name in enumerate(self.players)}
        return {name: fsum(own) / len(own) for name, own in turns.items() if own}

    @property
    def reason(self) -> Reason | None:
        if self.moves and self.moves[-1].fault:
            return self.moves[-1].fault
        if self.elapsed > (self.time_limit or inf):
            return Reason.TOO_SLOW
        if sum(move.is_pass for move in self.moves[-len(self.players) :]) == len(self.players):
            return Reason.GAVE_UP  # Everyone has passed.
        return None if self.legal_moves() else Reason.NO_MOVE

    @property
    def loser(self) -> str | None:
        if (reason := self.reason) is Reason.TOO_SLOW:
            return max(self.averages, key=self.averages.__getitem__)
        return self.to_move if reason else None

    def legal_moves(self) -> tuple[str, ...]:
        """The words that can be played, or after a loss could have been."""
        path = self.path
        return self.graph.words(self.graph.moves(path[-1], path))

    def play(self, word: str, *, seconds: float = 0.0) -> None:
        """Enter a word. A wrong one loses the game or, if the game is forgiving, is refused."""
        if not isinstance(word, str):
            raise ValueError(f"word must be a string, not {word!r}.")
        if not _is_seconds(seconds):
            raise ValueError(f"seconds must be a number of 0 or more, not {seconds!r}.")
        self._check_playing()
        if not (word := self.words.listed(word)):
            raise IllegalMove(tr("Enter a word."))
        if (fault := fault_of(self.graph, self.path, self.words.in_keys(word))) and self.forgiving:
            raise IllegalMove(fault_message(word, fault, self.words.shown(self.word)))
        self.moves += (Move(word if fault else as_listed(self.graph, word), seconds, fault),)

    def give_up(self, seconds: float = 0.0) -> None:
        self._check_playing()
        self.moves += (Move("", seconds, Reason.GAVE_UP),)

    def pass_turn(self, seconds: float) -> None:
        """Leave the same word to the next player. If nobody follows it, the first who passed has lost."""
        self._check_playing()
        self.moves += (Move("", seconds),)

    def accept(self, words: Iterable[str]) -> None:
        """Let these listed words count from now on."""
        self.accepted = tuple(dict.fromkeys([*self.accepted, *words]))
        self.graph = graph_of(self.words, self.accepted)

    def could_accept(self, word: str) -> bool:
        """Whether a listed word's only fault is that the list lacks it."""
        node, wider = self.words.in_keys(word), graph_of(self.words, [*self.accepted, word])
        return node not in self.graph and not fault_of(wider, self.path, node)

    def apply(self, word: str | None, seconds: float = 0.0) -> None:
        """A computer's move, or a saved one. No word means giving up."""
        if word:
            self.play(word, seconds=seconds)
        else:
            self.give_up(seconds)

    def undo(self) -> None:
        """Take back the last move, a losing one too."""
        if not self.moves:
            raise IllegalMove(tr("There is nothing to undo."))
        self.moves = self.moves[:-1]

    def _check_playing(self) -> None:
        if self.reason:
            raise IllegalMove(tr("The game is over."))


def winning_moves(game: Wordiff) -> tuple[str, ...]:
    """The legal moves after which the player to move can't be beaten."""
    if not isinstance(game, Wordiff) or len(game.players) != 2:
        raise ValueError("winning_moves is for a game of Wordiff with two players.")
    return game.graph.words(winning(game.graph, game.path))


def check_players(players: Iterable[str]) -> tuple[str, ...]:
    names = tuple(players) if isinstance(players, Iterable) and not isinstance(players, str) else ()
    if not FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS:
        raise ValueError(
            tr("Wordiff takes {fewest} to {most} players.", fewest=FEWEST_PLAYERS, most=MOST_PLAYERS)
        )
    if not all(isinstance(name, str) and name.strip() for name in names):
        raise ValueError(tr("Each player needs a name."))
    if len(set(names)) < len(names):
        raise ValueError(tr("No two players may have the same name."))
    return names


def _is_seconds(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value < inf


@dataclass(frozen=True)
class Match:
    # Each player's name, with a computer's level or None for a person.
    seats: dict[str, Level | None] = field(default_factory=lambda: {YOU: None, "Easy": Level.EASY})
    forgiving: bool = False
    time_limit: float | None = None
    rounds: int = 0  # Those finished before the one in play.
    wins: dict[str, int] = field(default_factory=dict)
    turn_limit: float | None = None  # The seconds after which a turn passes.

    def __post_init__(self) -> None:
        check_players(self.seats)
        if Level.PERFECT in self.seats.values() and len(self.seats) > 2:
            raise ValueError(tr("Perfect plays only in a game for two."))
        if (self.time_limit or self.turn_limit) and any(self.seats.values()):
            raise ValueError(tr("Timed play is for games between people."))

    @property
    def people(self) -> list[str]:
        return [name for name, level in self.seats.items() if not level]

    @property
    def perfect_seat(self) -> int | None:
        """Perfect's place, if it faces a person."""
        levels = list(self.seats.values())
        return levels.index(Level.PERFECT) if set(levels) == {None, Level.PERFECT} else None

    @property
    def rival(self) -> Level | None:
        """The computer's level, if one person plays one computer."""
        levels = [level for level in self.seats.values() if level]
        return levels[0] if len(levels) == len(self.people) == 1 else None

    def seating(self, seats: dict[str, Level | None]) -> Self:
        """A new match by the same rules. A computer among its players stops the clocks."""
        match = replace(self, time_limit=None, turn_limit=None) if any(seats.values()) else self
        return replace(match, seats=seats, rounds=0, wins={})

    def against(self, level: Level) -> Self:
        """A new match against this computer. A person who was already playing alone keeps their name."""
        name = self.people[0] if self.rival and level.title() not in self.people else YOU
        return self.seating({name: None, level.title(): level})

    def turn_order(self, first: int | None) -> tuple[str, ...]:
        """The players of this round. Unless the `first` seat is given, the first move passes round."""
        names = tuple(self.seats)
        first = self.rounds % len(names) if first is None else first
        return names[first:] + names[:first]

    def after(self, loser: str | None) -> Self:
        """The match with a round counted, if it has been lost. Everyone else wins it."""
        if loser is None:
            return self
        wins = {name: self.wins.get(name, 0) + (name != loser) for name in self.seats}
        return replace(self, rounds=self.rounds + 1, wins=wins)
