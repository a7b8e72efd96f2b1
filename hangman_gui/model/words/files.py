"""From a path to the entries of the file there."""

from pathlib import Path

from hangman_gui.model.errors import WordListError
from hangman_gui.model.words.entries import Entries


def read_file(path: Path, encoding: str | None, separator: str | None, column: int | None) -> Entries:
    """Read a text file of one word a line."""
    import chardet

    try:
        data = path.read_bytes()
    except OSError as error:
        raise WordListError(f"{path.name} can't be read: {error.strerror}.") from None
    if not data:
        raise WordListError(f"{path.name} is empty.")
    pages = ["ascii", "utf-8", "utf-8-sig", "utf-16", "cp1252", "cp1251", "cp1253"]
    encoding = encoding or chardet.detect(data, max_bytes=len(data), include_encodings=pages)["encoding"]
    if not encoding:
        raise WordListError(f"{path.name} is not text.")
    lines = data.decode(encoding).splitlines()
    return Entries(lines, range(1, len(lines) + 1))
