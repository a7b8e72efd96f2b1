"""Everything that is said of a position, and what is asked before an action that has a price."""

from typing import NamedTuple

from hangman_gui.model.play.round import Result
from hangman_gui.translation import tr


class Speech(NamedTuple):
    """What an opponent says."""

    text: str
    stress: str = ""  # The part of it that stands out.


class Lines(NamedTuple):
    headline: str  # "You win"; empty while the game goes on.
    message: str  # What has just happened.
    onward: str  # What the button that deals the next game says.
    notes: tuple[str, ...] = ()  # Paragraphs under the message, such as the clue.
    footnote: str = ""  # In Wordiff: whose turn it is, or the steps so far.
    loser: str = ""  # The headline by name: "Ann loses".
    progress: str = ""  # How far a series of games has come.
    speech: Speech | None = None  # With none, no opponent is shown.
    remark: str = ""  # What the terminal adds to the message, since no opponent speaks there.


class Question(NamedTuple):
    text: str
    verb: str  # On the button that agrees.


def headline(result: Result) -> str:
    return {Result.WON: tr("You win"), Result.LOST: tr("You lose")}.get(result, "")


def paragraph(*sentences: str) -> str:
    """Join those of the sentences that are not empty."""
    return " ".join(filter(None, sentences))
