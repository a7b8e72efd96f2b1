"""A match: who plays, by which rules, and the score over rematches."""

from dataclasses import dataclass, field, replace
from typing import Self

from hangman_gui.model.wordiff.computers import Level
from hangman_gui.model.wordiff.game import check_players
from hangman_gui.translation import tr

YOU, PLAYER = "You", "Player"  # Stored as they stand here, and shown translated.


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
