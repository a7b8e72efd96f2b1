"""A Session as text. What is printed may come from anyone's file, and must not steer the terminal."""

import re

# Controls, but for tab and line feed; and the marks that embed, override or isolate a direction of writing.
_STEERING = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    return _STEERING.sub("", text)


def say(*lines: str) -> None:
    """Print each on a line of its own, or with none an empty line."""
    print(printable("\n".join(lines)))
