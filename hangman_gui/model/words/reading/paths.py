"""What can be told of a file from its path. Unlike the readers, this is imported at every start."""

from pathlib import Path

from hangman_gui.model.errors import WordListError
from hangman_gui.model.requests import is_small
from hangman_gui.model.words.spelling import one_line

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_DOCUMENTS = (".docx", ".odt", ".pdf")
_MARKUP = (".md", ".markdown", ".html", ".htm", ".rtf")
NESTED = (".json", ".jsonl", ".yaml", ".yml", ".xml", ".kvtml")
SUFFIXES = (".txt", ".csv", ".tsv", *WORKBOOKS, *_DOCUMENTS, *_MARKUP, *NESTED, ".dic")


def is_quick(path: Path) -> bool:
    """Whether a file is so small and simple that it needs no worker."""
    suffix = path.suffix.lower()
    try:
        weight = path.stat().st_size * (10 if suffix in _MARKUP else 1)
    except OSError:
        return True
    return suffix not in (*WORKBOOKS, *_DOCUMENTS) and is_small(weight)


def name_of(path: Path) -> str:
    """A file's name as one printable line."""
    return one_line(path.name or str(path))


def refusal(path: Path, cause: str) -> WordListError:
    return WordListError(f"{name_of(path)}: {cause}")
