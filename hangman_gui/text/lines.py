"""Everything that is said of a position."""

from typing import NamedTuple


class Lines(NamedTuple):
    headline: str  # "You win"; empty while the game goes on.
    message: str  # What has just happened.
    onward: str  # What the button that deals the next game says.
    notes: tuple[str, ...] = ()  # Paragraphs under the message, such as the clue.
    footnote: str = ""  # The letters guessed, or whose turn it is.
    loser: str = ""  # The headline by name: "Ann loses".
    progress: str = ""  # How far a series of games has come.
    talk: tuple[str, ...] = ()  # The solver's remarks among the message and the notes.

    def without_talk(self) -> "Lines":
        message = self.message
        for remark in self.talk:
            message = message.removesuffix(remark).rstrip()
        notes = tuple(note for note in self.notes if note not in self.talk)
        return self._replace(message=message, notes=notes)


def paragraph(*sentences: str) -> str:
    """Join those of the sentences that are not empty."""
    return " ".join(filter(None, sentences))
