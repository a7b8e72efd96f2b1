"""Exporting a list, as text or as a workbook that opens again exactly."""

import re
from io import BytesIO
from itertools import count
from pathlib import Path

from hangman_gui.model.errors import WordListError
from hangman_gui.model.part_files import write_whole
from hangman_gui.model.words.entries import Entries
from hangman_gui.model.words.list_file import format_list
from hangman_gui.model.words.spelling import Keying, one_line
from hangman_gui.translation import tr

HEADER = ["Word", "Clue", "Category"]
PROPERTY = "Cheating Hangman"  # The workbook's custom property. It holds a list file's header, as one line.


def write_list(path: Path, text: str, name: str, keying: Keying) -> None:
    """Write a `WordList.text`. A file that is there already is replaced only by a whole one."""
    name = one_line(name) or tr("My list")
    if path.suffix.lower() == ".txt":
        data = format_list(text, name, keying).encode()
    elif path.suffix.lower() == ".xlsx":
        data = _workbook(text, name, keying)
    else:
        raise ValueError(f"path must end in .txt or .xlsx, not be {path.name!r}.")
    write_file(path, data)


def write_file(path: Path, data: bytes) -> None:
    """Raises WordListError, with the cause in words for the user."""
    try:
        write_whole(path, data)
    except OSError as error:
        message = tr("{name} can't be written: {cause}.", name=one_line(path.name), cause=error.strerror)
        raise WordListError(message) from None


def unused_path(folder: Path, name: str, suffix: str) -> Path:
    """A path for a list of this name that every system allows, and that no file has."""
    stem = re.sub(r'[<>:"/\\|?*]', "-", one_line(name)).strip(". ") or "-"
    # Windows keeps these names for devices.
    stem = re.sub(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)", r"\1-", stem)
    paths = (folder / (f"{stem} ({n}){suffix}" if n > 1 else stem + suffix) for n in count(1))
    return next(path for path in paths if not path.exists())


def _workbook(text: str, name: str, keying: Keying) -> bytes:
    from xlsxwriter import Workbook  # type: ignore[import-untyped]

    entries, file = Entries.of_text(text), BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        book.set_custom_property(PROPERTY, format_list("", name[:100], keying).strip().replace("\n", "\t"))
        sheet, as_text = book.add_worksheet(), book.add_format({"num_format": "@"})
        sheet.write_row(
            0, 0, HEADER if any(entries.categories) else HEADER[:2], book.add_format({"bold": True})
        )
        sheet.freeze_panes(1, 0)
        for column, (cells, width) in enumerate(
            [(entries.texts, 28), (entries.clues, 70), (entries.categories, 20)]
        ):
            sheet.set_column(column, column, width, as_text)
            for row, cell in enumerate(cells, 1):
                # XlsxWriter takes "<r>…</r>" for its own markup. The space is tidied away on reading.
                if cell and sheet.write_string(row, column, cell + " " * cell.endswith("</r>")):
                    raise WordListError(tr("{name} is too large for a workbook. Save it as text.", name=name))
    return file.getvalue()
