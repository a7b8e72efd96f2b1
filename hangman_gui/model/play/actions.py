"""What a player can do: the arguments of `Session.act`. A mode may define more beside itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from hangman_gui.model.storage.games import Record
from hangman_gui.model.words.wordlist import WordList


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
    """Play a word in Wordiff."""

    word: str


class GiveUp(Move):
    """Lose the game on purpose."""


class Undo(Action):
    """Take back the moves that are waiting or, if there are none, the last that a person made."""


class Hint(Action):
    """Ask for a good move. The game then counts as helped."""


class TakeHelp(Action):
    """Count the game as helped, because something that gives it away has been shown."""


@dataclass
class Mark(Action):
    """Mark a place as holding the letter that the computer has guessed, or unmark it."""

    place: int


class ShowClue(Action):
    """Show the clue of Honest's word."""


@dataclass
class Tick(Action):
    """So many seconds have passed with the game in sight."""

    seconds: float


@dataclass
class Next(Action):
    """Deal the game that follows this one, on another list if one is given."""

    words: WordList | None = None


@dataclass
class Choose(Action):
    """Change some of the mode's `choices`, as in `Choose({"lives": 3})`, and deal again."""

    choices: Mapping[str, Any]
    words: WordList | None = None


@dataclass
class Switch(Action):
    """Turn to a mode. Unless `afresh`, it goes on from where it was left on this list.

    A `stand_in` fills the board while another game is being read, and is saved only once it is begun.
    """

    mode: str
    words: WordList | None = None
    choices: Mapping[str, Any] = field(default_factory=dict)
    afresh: bool = False
    stand_in: bool = False


class ChangePlayer(Action):
    """Someone else goes on with their own game of this mode and list. The last game stays as it was saved."""


@dataclass
class TakeUp(Action):
    """Go on with a saved game; or, given `moves`, with a copy cut to so many, which counts as helped."""

    record: Record
    words: WordList
    moves: int | None = None
