"""Pieces of English that many messages need."""

from collections.abc import Sequence


def counted(number: int, one: str, many: str = "") -> str:
    """'1 word', '2,000 words'."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def first_few(words: Sequence[str], most: int) -> str:
    """'cat, dog and 12 more'."""
    shown = ", ".join(words[:most])
    return shown if len(words) <= most else f"{shown} and {len(words) - most:,} more"
