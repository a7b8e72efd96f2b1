"""Documents: a library turns each into HTML or text, and one walk turns HTML into lines."""

import logging
import re
from html.parser import HTMLParser
from io import BytesIO
from itertools import zip_longest
from typing import Literal
from xml.etree.ElementTree import Element, tostring
from zipfile import ZipFile

from hangman_gui.model.words.entries import GRID_COLUMNS, Choices, Unreadable
from hangman_gui.model.words.reading.containers import (
    check_depth,
    check_size,
    needs_password,
    open_zip,
    parse_xml,
    read_part,
    refusing_damage,
)
from hangman_gui.model.words.reading.table import Table, filled
from hangman_gui.model.words.reading.text import read_lines
from hangman_gui.translation import tr

MOST_MARKUP = 4 * 2**20  # The bytes of a document's text with its markup, where a library holds it all.
MOST_MARKDOWN = 2**19  # A longer one is read as plain text: markdown-it takes 300 bytes for each.
MOST_PAGES = 200
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6", "caption"}
_BLOCKS = _HEADINGS | {"p", "br", "hr", "div", "li", "dt", "dd", "ul", "ol", "dl", "pre", "blockquote"}
_BLOCKS |= {"table", "tr", "td", "th", "section", "article", "header", "main", "option", "summary"}
_BOLD = {"b", "strong"}
_ASIDES = {"title", "nav", "footer", "aside", "button", "del", "rt", "script", "style"}
_ODT_TAGS = {"p": "p", "h": "h1", "list": "ul", "list-item": "li", "line-break": "br", "table": "table"}
_ODT_TAGS |= {"table-row": "tr", "table-cell": "td", "covered-table-cell": "td"}
_ODT_TAGS |= dict.fromkeys(["note", "annotation", "tracked-changes", "ruby-text", "title", "desc"], "aside")
_ODT_TAGS |= {"binary-data": "script"}


class _Grid:
    """A table that is being read."""

    def __init__(self) -> None:
        self.cells: list[list[str]] = []  # The lines of each cell in the present row.
        self.spans: dict[int, int] = {}  # For a column, the last row that a merged cell covers.
        self.row, self.is_header = 0, True


class _Walk(HTMLParser):
    """Writes a page as the lines of a plain text: an item has an indent and a bullet, and tabs part cells."""

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table, self.lines = table, list[str]()
        self._text, self._grids, self._asides = list[str](), list[_Grid](), list[str]()
        self._lists, self._lead, self._in_heading, self._in_pre = 0, "", False, False
        self._in_bold = self._has_plain_text = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        numbers = {name: int(value) for name, value in attrs if value and re.fullmatch("[0-9]{1,7}", value)}
        is_footnote = tag == "li" and "note-" in (dict(attrs).get("id") or "")
        if self._asides or tag in _ASIDES or is_footnote:
            if not self._asides or tag == self._asides[0]:
                self._asides.append(tag)
            return
        if tag in _BLOCKS:
            self._end_line(is_blank_kept=tag == "br", is_heading=False)
        if not self._grids or tag == "tr":  # Markdown's blocks know their lines.
            self._end_row()
            self.lines += [""] * min(numbers.get("data-line", 0) - 1 - len(self.lines), 99)
        self._lists += tag in ("ul", "ol")
        self._in_heading = tag in _HEADINGS or (self._in_heading and tag != "br")
        self._in_pre |= tag == "pre"
        self._in_bold |= tag in _BOLD
        if tag in ("li", "dd"):
            self._lead = "  " * min(self._lists, 9) + "- "
        elif tag == "table":
            self.lines.append("")
            self._grids.append(_Grid())
            check_depth(len(self._grids))
        elif tag in ("td", "th") and self._grids:
            grid = self._grids[-1]
            while grid.spans.get(len(grid.cells), -1) >= grid.row:
                grid.cells.append([])
            numbers = numbers if len(grid.cells) < GRID_COLUMNS else {}  # Merging could make a page vast.
            for _ in range(min(numbers.get("colspan", 1), GRID_COLUMNS) or 1):
                grid.spans[len(grid.cells)] = grid.row + numbers.get("rowspan", 1) - 1
                grid.cells.append([])
            grid.is_header &= tag == "th"

    def handle_endtag(self, tag: str) -> None:
        if self._asides:
            if tag == self._asides[0]:
                self._asides.pop()
            return
        if tag in _BLOCKS:
            self._end_line(is_blank_kept=tag == "p", is_heading=self._in_heading)
        self._lists -= tag in ("ul", "ol") and self._lists > 0
        self._in_heading &= tag not in _HEADINGS
        self._in_pre &= tag != "pre"
        self._in_bold &= tag not in _BOLD
        if tag == "table" and self._grids:
            self._end_row()
            self._grids.pop()

    def handle_data(self, data: str) -> None:
        if self._asides:
            if data.strip() and self._asides[0] not in ("script", "style"):
                self.table.skip(len(self.lines) + 1, data.strip(), tr("not in the list"))
        else:
            self._text.append(data if self._in_pre else re.sub(r"(?<!\s)\s*\n\s*", " ", data))
            self._has_plain_text |= not (self._in_bold or data.isspace())

    def read(self, html: str) -> None:
        self.feed(html + "<hr>")
        if self.rawdata:  # A tag or a comment that never ends. `close` would take quadratic time over it.
            self.table.skip(len(self.lines) + 1, self.rawdata, tr("not in the list"))
            self.table.doubt_left_out(self.rawdata)
        while self._grids:
            self._end_row()
            self._grids.pop()

    def _end_line(self, is_blank_kept: bool, is_heading: bool) -> None:
        text, self._text = "".join(self._text).strip(), []
        if self._grids and self._grids[-1].cells:
            self._grids[-1].cells[-1] += filled(text.replace("\t", " ").split("\n"))
        elif text and is_heading:
            self.lines.append("")
            self.table.headings[len(self.lines)] = text
        elif text or is_blank_kept:
            self.lines += (self._lead * bool(text) + text).split("\n")
            if text and not self._has_plain_text:
                self.table.bold.add(len(self.lines))
        self._lead, self._has_plain_text = "" if text else self._lead, False

    def _end_row(self) -> None:
        if not (self._grids and (grid := self._grids[-1]).cells):
            return
        if grid.is_header:
            self.table.header_lines.add(len(self.lines) + 1)
        are_lists = all(len(lines) != 1 for lines in grid.cells)  # Each cell holds a column of words.
        rows = zip_longest(*grid.cells, fillvalue="") if are_lists else [map(" ".join, grid.cells)]
        self.lines += map("\t".join, rows)
        grid.cells, grid.row, grid.is_header = [], grid.row + 1, True


def read_html(html: str, choices: Choices, format_name: str = "HTML") -> Table:
    walk = _Walk(Table(format_name, is_document=True))
    with refusing_damage(b"", tr("This document is damaged or cut short.")):
        walk.read(html)
    return read_lines(walk.lines, walk.table, choices)


def read_markdown(text: str, choices: Choices) -> Table:
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("js-default", {"html": True, "breaks": True}).disable("reference")
    tokens = markdown.parse(text)
    check_depth(max((token.level + 3 for token in tokens), default=0))  # It drops what lies deeper.
    for token in tokens:
        if token.map and token.nesting == 1:
            token.attrSet("data-line", token.map[0] + 1)
    return read_html(markdown.renderer.render(tokens, markdown.options, {}), choices, "Markdown")


def read_docx(data: bytes, choices: Choices) -> Table:
    import mammoth  # type: ignore[import-untyped]

    titles = "\n".join(f"p[style-name='{style}'] => h1:fresh" for style in ("Title", "Subtitle"))
    with refusing_damage(data, tr("This is not a Word document, or it is damaged or cut short.")):
        archive, copy = open_zip(data), BytesIO()
        parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
        check_size(sum(part.file_size for part in parts), MOST_MARKUP)
        with ZipFile(copy, "w") as shown:
            for name in {part.filename for part in parts}:
                xml = read_part(archive, name)
                shown.writestr(
                    name, _as_word_shows_it(xml) if re.match(r"word/document\d*\.xml", name) else xml
                )
        html = mammoth.convert_to_html(
            copy, style_map=titles, ignore_empty_paragraphs=False, convert_image=lambda image: []
        ).value
    return read_html(re.sub(r'<a href="#\w+note-[^<]*</a>', "", html), choices, "Word")


def _as_word_shows_it(xml: bytes) -> bytes:
    """mammoth passes hidden text and unfilled placeholders on, and reads only a text box's old-style copy."""
    root, _ = parse_xml(xml)
    for element in list(root.iter()):
        hidden = element.find("{*}rPr/{*}vanish") if element.tag.endswith("}r") else None
        if element.tag.endswith("}sdt"):
            hidden = element.find("{*}sdtPr/{*}showingPlcHdr")
        if hidden is not None and not {"0", "false"} & set(hidden.attrib.values()):
            element.clear()
        elif element.tag.endswith(("}AlternateContent", "}drawing")):
            shown = next(iter(element), element) if element.tag.endswith("Content") else element
            if boxes := shown.findall(".//{*}txbxContent"):
                element.tag, element[:] = boxes[0].tag.replace("txbxContent", "pict"), boxes
    return bytes(tostring(root))


def read_odt(data: bytes, choices: Choices) -> Table:
    """OpenDocument's text is so like HTML that its tags need only be renamed."""
    with refusing_damage(data, tr("This document is damaged or cut short.")):
        archive = open_zip(data)
        check_size(archive.getinfo("content.xml").file_size, MOST_MARKUP)
        if not (xml := read_part(archive, "content.xml")).lstrip(b"\xef\xbb\xbf").startswith(b"<"):
            raise needs_password()
        body = Element("body")
        body.extend(parse_xml(xml)[0].iterfind("{*}body"))
    for element in body.iter():
        name = element.tag.rpartition("}")[2]
        is_title = name == "p" and not {"Title", "Subtitle"}.isdisjoint(element.attrib.values())
        element.tag, element.attrib = "h1" if is_title else _ODT_TAGS.get(name, "span"), {}
        element.text = {"tab": "\t", "s": " "}.get(name, element.text)
    return read_html(tostring(body, "unicode", method="html"), choices, "OpenDocument")


def read_rtf(data: bytes, choices: Choices) -> Table:
    from striprtf.striprtf import rtf_to_text

    # Without its pictures, and the links' addresses, which striprtf is very slow over and adds to the text.
    markup = re.sub(r'(?i)(?:[0-9a-f]{64,}\s*)+|HYPERLINK(?=\s")', "", data.decode("cp1252", "replace"))
    check_size(len(markup), MOST_MARKUP)
    with refusing_damage(data, tr("This document is damaged or cut short.")):
        text: str = rtf_to_text(markup)  # type: ignore[no-untyped-call]
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # Joins escaped pairs.
    # A row's last bar ends its last cell. Its first, if it has one, ends an empty cell.
    lines = ["|" + line if line.endswith("|") else line for line in text.splitlines()]
    return read_lines(lines, Table("RTF", is_document=True), choices)


def read_pdf(data: bytes, choices: Choices) -> Table:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # It would print each flaw that it gets round.
    lines, size = list[str](), 0
    with refusing_damage(data, tr("This document is damaged or cut short.")):
        pages = PdfReader(BytesIO(data)).pages
        if len(pages) > MOST_PAGES:
            raise Unreadable(tr("This file is too long: more than {most} pages.", most=MOST_PAGES))
        drawn = []
        for page in pages:
            objects = [each.get_object() for each in page.get("/Resources", {}).get("/XObject", {}).values()]
            forms = [each for each in objects if each.get("/Subtype") == "/Form"]
            if (contents := page.get_contents()) is not None:
                check_size(size := size + sum(len(s.get_data()) for s in (contents, *forms)), MOST_MARKUP)
                drawn.append((page, bool(forms)))
        for page, has_forms in drawn:  # Layout mode keeps the gaps between columns, but looks into no form.
            mode: Literal["plain", "layout"] = "plain" if has_forms else "layout"
            lines += page.extract_text(extraction_mode=mode, layout_mode_space_vertically=False).splitlines()
    if not filled(lines):
        raise Unreadable(
            tr("This PDF has pictures but no text. Export the list from the program that made it.")
        )
    table = Table("PDF", is_document=True, doubts=[tr("A PDF does not say where its lines and columns end.")])
    return read_lines(
        [re.sub(" {3,}", "\t", line.strip().replace("\t", " ")) for line in lines], table, choices
    )
