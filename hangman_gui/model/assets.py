"""Where the files that ship with the program are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]


def asset(path: str) -> Path:
    """A file of resources/ or wordlists/: inside the package once installed, beside it in a checkout."""
    return (PACKAGE if (PACKAGE / "wordlists").is_dir() else PACKAGE.parent) / path
