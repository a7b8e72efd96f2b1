"""Everything that is said of a position, and what is asked before an action that has a price."""

from typing import NamedTuple

from hangman_gui.model.play.round import Result
from hangman_gui.translation import tr


class Lines(NamedTuple):
    headline: str  # "You win"; empty while the game goes on.
    message: str  # What has just happened.
    onward: str  # What the button that deals the next game says.
    notes: tuple[str, ...] = ()  # Paragraphs under the message, such as the clue.
    footnote: str = ""  # The letters guessed, or whose turn it is.
    loser: str = ""  # The headline by name: "Ann loses".
    progress: str = ""  # How far a series of games has come.
    remark: str = ""  # What the solver adds to the message. The classroom view leaves it out.


class Question(NamedTuple):
    text: str
    verb: str  # On the button that agrees.


def headline(result: Result) -> str:
    return {Result.WON: tr("You win"), Result.LOST: tr("You lose")}.get(result, "")


def paragraph(*sentences: str) -> str:
    """Join those of the sentences that are not empty."""
    return " ".join(filter(None, sentences))
