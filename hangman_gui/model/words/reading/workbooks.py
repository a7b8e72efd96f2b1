"""Spreadsheets: xlsx, xls and ods."""

import re
from collections.abc import Iterator
from decimal import Decimal
from io import BytesIO
from itertools import cycle
from zipfile import ZipFile

from hangman_gui.model.words.entries import Choices, Entries, Reading, Row, Skipped, Unreadable
from hangman_gui.model.words.export import HEADER, PROPERTY
from hangman_gui.model.words.list_file import NewerFormat, parse_list
from hangman_gui.model.words.reading.columns import entries_of
from hangman_gui.model.words.reading.containers import open_zip, parse_xml, read_part, refusing_damage
from hangman_gui.model.words.reading.names import is_notes_title
from hangman_gui.model.words.reading.table import Table, filled, is_sentence, reported, sample, share
from hangman_gui.model.words.spelling import has_letter, one_line
from hangman_gui.translation import tr

MOST_CELLS = 8_000_000  # calamine fills the whole rectangle around a sheet's cells, and aborts if it can't.


def read(data: bytes, choices: Choices) -> Entries:
    """The entries of the chosen sheet; or else of the likeliest, with every sheet of words as its parts."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with refusing_damage(data, tr("This is not a workbook, or it is damaged or cut short.")):
        archive = open_zip(data) if data.startswith(b"PK") else None  # An .xls is no zip.
        if archive:
            _refuse_stray_cells(archive)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        about = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        hidden = {sheet.name for sheet in about if sheet.visible != SheetVisibleEnum.Visible}
        sheets, area = dict[str, list[Row]](), 0
        for sheet in (book.get_sheet_by_name(sheet.name) for sheet in about):
            _check_area(area := area + (sheet.total_height + 1) * (sheet.total_width + 1))
            grid = enumerate(reported(sheet.to_python(skip_empty_area=False), 0, 0.4), 1)
            sheets[sheet.name] = [(n, list(map(_text, row))) for n, row in grid if row.count("") < len(row)]
        own = _own_export(archive, sheets, choices) if archive else None
    if own:
        return own
    if not sheets:
        raise Unreadable(tr("This file has no words."))
    if choices.sheet is None:
        name, entries = _likeliest_sheet(sheets, hidden, choices)
    else:
        name = _chosen_sheet(list(sheets), choices.sheet)
        entries = _entries(sheets[name], choices)
    return entries._replace(reading=entries.reading._replace(sheet=name, sheets=tuple(sheets)))


def _likeliest_sheet(sheets: dict[str, list[Row]], hidden: set[str], choices: Choices) -> tuple[str, Entries]:
    ranks = {name: _rank(name, rows, name in hidden) for name, rows in sheets.items()}
    name = min(ranks, key=ranks.__getitem__)
    entries, parts = _entries(sheets[name], choices), {}
    skipped = list(entries.skipped)
    for other, rows in sheets.items():
        if ranks[other][:3] == ranks[name][:3]:
            # What was chosen for one sheet's columns holds for the others that are as wide.
            is_alike = rows and len(rows[0][1]) == len(sheets[name][0][1])
            parts[other] = entries if other == name else _entries(rows, choices if is_alike else Choices())
        if other != name and has_letter(text := ", ".join(t for _, cells in rows for t in filled(cells))):
            skipped.append(Skipped(rows[0][0], text, tr("sheet “{name}”", name=one_line(other))))
    if len(parts) > 1:
        only = tr("Only the sheet “{name}” was read, though others have words.", name=one_line(name))
        entries = entries.with_doubt(only)
    return name, entries._replace(skipped=skipped, sheets=parts)


def _chosen_sheet(names: list[str], chosen: str | int) -> str:
    for number, name in enumerate(names):
        if chosen in (number, name):
            return name
    message = tr(
        "There is no sheet {sheet}. The sheets are: {names}.", sheet=repr(chosen), names=", ".join(names)
    )
    raise Unreadable(one_line(message))


def _entries(rows: list[Row], choices: Choices) -> Entries:
    entries = entries_of(Table(tr("workbook"), rows, is_sheet=True), choices)
    for line, text in zip(cycle(entries.lines), [*entries.texts, *entries.clues]):
        if text in ("true", "false"):
            message = tr(
                "Row {line} holds the truth value “{text}”, which may have been typed as another word.",
                line=str(line),
                text=text,
            )
            return entries.with_doubt(message)
    return entries


def _rank(name: str, rows: list[Row], is_hidden: bool) -> tuple[bool, ...]:
    """Lower is likelier the list: whether a sheet is empty, hidden, a cover, or of few or long entries."""
    entries = _entries(rows[:200], Choices())
    texts = list(filter(has_letter, sample(entries.texts)))
    is_cover = share(is_sentence, texts) > 1 / 3 or is_notes_title(name)
    is_odd = len(texts) < 3 or share(lambda text: " " in text, texts) >= 0.5
    return not texts, is_hidden, is_cover, is_odd and not entries.reading.header


def _text(cell: object) -> str:
    """A cell as it was typed: a spreadsheet turns "true" into a bool, and 1984 into a float."""
    if isinstance(cell, float):  # To Excel's 15 digits, and with no exponent, whose "e" would make a word.
        return format(Decimal(f"{cell:.15g}"), "f")
    return str(cell).lower() if isinstance(cell, bool) else str(cell)


def _own_export(archive: ZipFile, sheets: dict[str, list[Row]], choices: Choices) -> Entries | None:
    """The entries of a workbook that has our property and still our header. Nothing in it is guessed."""
    if "docProps/custom.xml" not in archive.namelist() or len(sheets) > 1 or choices.roles:
        return None
    properties, _ = parse_xml(archive.read("docProps/custom.xml"))
    header = properties.findtext(f"{{*}}property[@name='{PROPERTY}']/{{*}}lpwstr", "")
    [rows] = sheets.values()
    try:
        parts = parse_list(header.replace("\t", "\n") + "\n\n")
    except NewerFormat:
        return None
    if not (parts and rows and rows[0][1] in (HEADER, HEADER[:2])):
        return None
    texts, clues, categories = ([str([*cells, ""][n]) for _, cells in rows[1:]] for n in range(3))
    reading = Reading("Cheating Hangman")
    return Entries(texts, [line for line, _ in rows[1:]], clues, categories, (), reading, parts[1], parts[2])


def _check_area(cells: int) -> None:
    if cells > MOST_CELLS:
        raise Unreadable(
            tr("The cells are too far apart. Delete the stray ones far below or beside the words.")
        )


def _refuse_stray_cells(archive: ZipFile) -> None:
    """Refuse a workbook whose cells are so far apart that calamine could not hold it."""
    for name in archive.namelist():
        xml = read_part(archive, name)
        height = width = 0
        for row, column in _ods_cells(xml) if name == "content.xml" else _xlsx_cells(xml):
            height, width = max(height, row), max(width, column)
            _check_area(height * width)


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
