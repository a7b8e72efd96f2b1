"""What a player can do within a game: the arguments of `Session.act`. dealer.py has those that change it."""

from dataclasses import dataclass


class Action:
    """One that the Session does not know goes at once to `Round.adjust`."""


class Move(Action):
    """An action that takes a turn. It waits for those before it, and goes to `Round.play`."""


@dataclass
class Guess(Move):
    """Guess a letter in hangman."""

    letter: str


@dataclass
class Play(Move):
    """Enter a whole word."""

    word: str


class Accept(Play):
    """Play a word that the list lacks, even one that has just lost. It counts for the rest of the game."""


@dataclass
class Secret(Move):
    """Set a word for others to guess. Without a language it is played on the keys of the list."""

    word: str
    clue: str = ""
    language: str | None = None


@dataclass
class Answer(Move):
    """Say that the computer's letter is in these places, counted from 0, and in no other."""

    places: frozenset[int]


class AskDistance(Move):
    """Ask how far a ladder's goal still is. The game then counts as helped."""


class GiveUp(Move):
    """Lose the game on purpose."""


class Undo(Action):
    """Take back the moves that are waiting or, if there are none, the last that a person made."""


class Hint(Action):
    """Ask for a good move. The game then counts as helped."""


class Peek(Action):
    """See what gives the game away. If it is not over, it then counts as helped."""


@dataclass
class Mark(Action):
    """Mark a place as holding the letter that the computer has guessed, or unmark it."""

    place: int


class Cover(Action):
    """Cover the word that is to be written in practice."""


class ShowClue(Action):
    """Show the clue of Honest's word."""


@dataclass
class SetForgiving(Action):
    """Say whether a wrong word in Wordiff is only refused, or loses."""

    forgiving: bool


class ClearRefusal(Action):
    """Stop saying why the last move was refused, as every action does."""


@dataclass
class Tick(Action):
    """So many seconds have passed with the game in sight."""

    seconds: float
