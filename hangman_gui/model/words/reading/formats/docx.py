"""Word's .docx: its paragraphs, lists and tables, written out as the lines of a Markdown text."""

from collections.abc import Iterator
from itertools import zip_longest
from xml.etree.ElementTree import Element

from hangman_gui.model.words.reading.formats.office_zip import open_zip, parse_part, refusing_damage
from hangman_gui.translation import tr

_SIGNS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Settings, tracked deletions, the second copy of a text box, and the small letters above ruby text.
_NOT_TEXT = {"pPr", "rPr", "del", "moveFrom", "Fallback", "rt"}


def text_of(data: bytes) -> str:
    with refusing_damage(data, tr("This is not a Word document, or it is damaged or cut short.")):
        archive = open_zip(data)
        relations = parse_part(archive, "_rels/.rels")
        main = next(part for part in relations if part.get("Type", "").endswith("/officeDocument"))
        styles = parse_part(archive, "word/styles.xml").iter("style")
        markers = {style.get("styleId"): _marker(style) for style in styles}
        return "\n".join(_lines(parse_part(archive, main.attrib["Target"].lstrip("/")), markers))


def _marker(element: Element) -> str:
    """How Markdown begins such a paragraph or style. A style's id is translated, but its name is not."""
    name, level = _value(element, "name").lower(), _value(element, "pPr/outlineLvl")
    if name.startswith(("heading", "title", "subtitle")) or level not in ("", "9"):
        return "# "
    if _value(element, "pPr/numPr/numId") not in ("", "0"):
        return "  " * (_value(element, "pPr/numPr/ilvl") not in ("", "0")) + "- "
    return ""


def _value(element: Element, path: str) -> str:
    return "" if (found := element.find(path)) is None else found.get("val", "")


def _lines(parent: Element, markers: dict[str | None, str]) -> Iterator[str]:
    for element in parent:
        if element.tag == "p":
            marker = _marker(element) or markers.get(_value(element, "pPr/pStyle"), "")
            yield from (line.strip() and marker + line for line in _text(element).split("\n"))
        elif element.tag == "tbl":
            yield from ("", "|---|", *_table_lines(element), "")
        elif element.tag not in _NOT_TEXT:
            yield from _lines(element, markers)


def _table_lines(table: Element) -> Iterator[str]:
    for row in [*table.findall("tr"), *table.findall("sdt/sdtContent/tr")]:
        cells: list[list[str]] = []
        for cell in [*row.findall("tc"), *row.findall("sdt/sdtContent/tc")]:
            cells.append([line for line in _text(cell).replace("\t", " ").split("\n") if line.strip()])
            cells += [[]] * (min(int(_value(cell, "tcPr/gridSpan") or 1), 64) - 1)
        are_lists = all(len(lines) != 1 for lines in cells)  # Each cell holds a column of words.
        for texts in zip_longest(*cells, fillvalue="") if are_lists else [tuple(map(" ".join, cells))]:
            yield "|" + "|".join(text.replace("|", "\\|") for text in texts) + "|"


def _text(parent: Element) -> str:
    return "".join(
        (element.text or "")
        if element.tag == "t"
        else _SIGNS.get(element.tag) or _text(element) + "\n" * (element.tag == "p")
        for element in parent
        if element.tag not in _NOT_TEXT
    )
