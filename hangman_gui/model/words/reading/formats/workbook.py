"""Spreadsheets: xlsx, xls and ods."""

import re
from collections.abc import Iterator
from decimal import Decimal
from io import BytesIO
from zipfile import ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from hangman_gui.model.words.entries import Choices, Entries, Role, Unreadable
from hangman_gui.model.words.export import HEADER, PROPERTY
from hangman_gui.model.words.list_file import NewerFormat, parse_list
from hangman_gui.model.words.read_progress import Pass, tracked
from hangman_gui.model.words.reading.cells import is_sentence
from hangman_gui.model.words.reading.column_names import is_notes_title
from hangman_gui.model.words.reading.columns import entries_of
from hangman_gui.model.words.reading.formats.office_zip import (
    open_zip,
    parse_part,
    read_part,
    refusing_damage,
)
from hangman_gui.model.words.reading.table import Table
from hangman_gui.model.words.spelling import Keying, has_letter, one_line
from hangman_gui.translation import tr

MOST_CELLS = 8_000_000  # calamine fills the whole rectangle around a sheet's cells, and aborts if it can't.


def read(data: bytes, choices: Choices) -> Entries:
    """The entries of the chosen sheet, or else of the first that looks like a list."""
    with refusing_damage(data, tr("This is not a workbook, or it is damaged or cut short.")):
        exported = None
        if data.startswith(b"PK"):  # An .xls is no zip.
            archive = open_zip(data)
            _refuse_stray_cells(archive)
            exported = _export_header(archive)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        about = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        sheets = {sheet.name: book.get_sheet_by_name(sheet.name) for sheet in about}
        if any((sheet.total_height + 1) * (sheet.total_width + 1) > MOST_CELLS for sheet in sheets.values()):
            raise _too_wide()
    doubts = []
    if choices.sheet is not None:
        name = _chosen_sheet(list(sheets), choices.sheet)
    elif sheets:
        ranks = {s.name: _rank(sheets[s.name], s.visible == SheetVisibleEnum.Visible) for s in about}
        name = min(ranks, key=ranks.__getitem__)
        if sum(rank[:3] == ranks[name][:3] for rank in ranks.values()) > 1:
            doubts = [tr("Only the sheet “{name}” was read, though others have words.", name=one_line(name))]
    else:
        raise Unreadable(tr("This file has no words."))
    table = _table(sheets[name])
    table.doubts += doubts
    if exported and table.rows and table.rows[0][1] in (HEADER, HEADER[:2]) and choices.header is not False:
        own = Table(table.rows[1:], table.format, names=HEADER, hand_typed=False)
        entries = entries_of(own, choices._replace(roles=choices.roles or tuple(Role)[:3]))._replace(
            name=exported[1], keying=exported[2]
        )
        entries = entries.with_reading(doubts=tuple(doubts))
    else:
        entries = entries_of(table, choices)
    return entries.with_reading(sheet=name, sheets=tuple(sheets))


def _chosen_sheet(names: list[str], chosen: str | int) -> str:
    for number, name in enumerate(names):
        if chosen in (number, name):
            return name
    message = tr(
        "There is no sheet {sheet}. The sheets are: {names}.", sheet=repr(chosen), names=", ".join(names)
    )
    raise Unreadable(one_line(message))


def _table(sheet: CalamineSheet, most: int | None = None) -> Table:
    grid = sheet.to_python(skip_empty_area=False, nrows=most)
    rows = [
        (line, [cell if isinstance(cell, str) else _text(cell) for cell in cells])
        for line, cells in enumerate(tracked(grid, len(grid), Pass.ROWS), 1)
        if cells.count("") < len(cells)
    ]
    return Table(rows, tr("workbook"), tabular=True, header_is_usual=True)


def _rank(sheet: CalamineSheet, is_visible: bool) -> tuple[bool, ...]:
    """Lower is likelier the list: whether a sheet is empty, hidden, a cover, or of few or long entries."""
    entries = entries_of(_table(sheet, (sheet.start or (0, 0))[0] + 200), Choices())
    texts = list(filter(has_letter, entries.texts))
    is_cover = 3 * sum(map(is_sentence, texts)) > len(texts) or is_notes_title(sheet.name)
    is_odd = len(texts) < 3 or 2 * sum(" " in text for text in texts) >= len(texts)
    has_known_header = entries.reading.header and not entries.reading.doubts
    return not texts, not is_visible, is_cover, is_odd and not has_known_header


def _text(cell: object) -> str:
    """A cell as it was typed: a spreadsheet turns "true" into a bool, and 1984 into a float."""
    if isinstance(cell, float):  # To Excel's 15 digits, and with no exponent, whose "e" would make a word.
        return format(Decimal(f"{cell:.15g}"), "f")
    return str(cell).lower() if isinstance(cell, bool) else str(cell)


def _too_wide() -> Unreadable:
    return Unreadable(tr("The cells are too far apart. Delete the stray ones far below or beside the words."))


def _refuse_stray_cells(archive: ZipFile) -> None:
    """Refuse a workbook whose cells are so far apart that calamine could not hold it."""
    for name in archive.namelist():
        xml = read_part(archive, name)
        height = width = 0
        for row, column in _ods_cells(xml) if name == "content.xml" else _xlsx_cells(xml):
            height, width = max(height, row), max(width, column)
            if height * width > MOST_CELLS:
                raise _too_wide()


def _export_header(archive: ZipFile) -> tuple[str, str, Keying] | None:
    """What `parse_list` finds in the property that our own exports have. None for any other workbook."""
    header = parse_part(archive, "docProps/custom.xml").findtext(f"property[@name='{PROPERTY}']/lpwstr", "")
    try:
        return parse_list(header.replace("\t", "\n") + "\n\n")
    except NewerFormat:
        return None


def _xlsx_cells(xml: bytes) -> Iterator[tuple[int, int]]:
    """The row and column of each cell that holds something."""
    for cell in re.finditer(rb"""\sr=["']([A-Z]{1,3})(\d{1,10})["'][^<>]*(?<!/)>""", xml):
        yield int(cell[2]), sum((letter - 64) * 26**power for power, letter in enumerate(cell[1][::-1]))


def _ods_cells(xml: bytes) -> Iterator[tuple[int, int]]:
    """The same for ods, whose rows and cells say only how often they repeat."""
    row = column = 0
    for tag in re.finditer(rb"<table:table(-row|-cell|)(?![\w-])([^<>]*)>", xml):
        repeats = int(found[1]) if (found := re.search(rb"-repeated=.(\d+)", tag[2])) else 1
        if tag[1] == b"-cell":
            column += repeats
            if b"value-type" in tag[2]:
                yield row, column
        else:
            row, column = row + repeats if tag[1] else 0, 0
