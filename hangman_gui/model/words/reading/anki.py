"""Anki's "Notes in Plain Text" export, and the text files that it imports."""

import re
from collections.abc import Iterator
from html import unescape

from hangman_gui.model.words.entries import Row, Skipped
from hangman_gui.model.words.reading.table import Table
from hangman_gui.model.words.reading.text import likeliest_separator, rows_of
from hangman_gui.translation import tr

_HEADER = re.compile(
    r"\s*(?:#.*\n+){0,12}#(?:separator|html|columns|notetype|deck|\w+ column):"
    r"|\s*#tags:.*\n+.*[\t;|]",
    re.IGNORECASE,
)
# An older export has no header.
_OLD_EXPORT = re.compile(r"\{\{c\d+::|\t.{0,300}(?:<br ?/?>|<div>|&nbsp;|\[sound:)")
_DIRECTIVE = re.compile(r"#(separator|html|columns|\w+ column):(.*)", re.IGNORECASE)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
# The innermost deletion of a nest, with its hint. One deletion can be on several cards: "{{c1,2::".
_CLOZE = re.compile(r"\{\{c[\d,]+::((?:(?!::)[^{}])*)(?:::([^{}]*))?\}\}")
_CLOZE_AROUND = re.compile(r"\{\{c[\d,]+::|(?:::[^{}]*)?\}\}")
GAP = "_____"
_MOST_DELETIONS = 50  # Of one note. Each repeats its sentence.


def is_export(text: str) -> bool:
    return bool(_HEADER.match(text) or _OLD_EXPORT.search(text, 0, 5000))


def read(text: str, separator: str | None) -> Table:
    lines = text.split("\n")
    settings, skipped = {}, []
    for number, line in enumerate(lines):
        if line.startswith("#"):  # Anki quotes a field that begins so.
            lines[number] = ""
            if directive := _DIRECTIVE.match(line):
                settings[directive[1].lower()] = directive[2]
            elif not _HEADER.match(line):
                skipped.append(Skipped(number + 1, line, tr("a comment or heading")))
    declared = settings.get("separator", "")
    separator = separator or _SEPARATORS.get(declared.strip().lower(), (declared.strip(" ") or declared)[:1])
    if not separator:  # The sentence of a cloze note has commas and colons of its own.
        plain_lines = [re.sub(r"&#?\w+;", "", line) for line in lines[:200]]
        separator = likeliest_separator(plain_lines, "\t|;" if "{{c" in text else "\t|;,:")
    special = {
        int(value) - 1: name.removesuffix(" column")
        for name, value in settings.items()
        if name.endswith(" column") and re.fullmatch(r"[1-9]\d?", value.strip())
    }
    plain = str if settings.get("html", "").strip().lower() == "false" else _without_html
    first = next(number for number in range(100) if number not in special)
    rows = [
        row
        for line, cells in rows_of(lines, separator)
        if any(cells)
        for row in _cards(line, list(map(plain, cells)), first, special)
    ]
    names = [*next(rows_of([settings.get("columns", "")], separator))[1], *[""] * 100]
    for number, kind in special.items():
        names[number] = "deck" if kind == "deck" else "id"
    if "{{c" in text and any(GAP in "".join(cells[first + 1 : first + 2]) for _, cells in rows):
        names[first : first + 2] = "word", "clue"
    return Table("Anki", rows, separator, names, hand_typed=False, skipped=skipped)


def _cards(line: int, cells: list[str], first: int, special: dict[int, str]) -> Iterator[Row]:
    """A note's row; or, for a cloze note, a row for each hidden part, with the sentence as its clue."""
    for number, kind in special.items():
        if number < len(cells):
            cells[number] = cells[number].rpartition("::")[2] if kind == "deck" else ""
    sentence = "".join(cells[first : first + 1])
    deletions = [found for found in _CLOZE.finditer(sentence) if found[1].strip()]
    if not deletions or not _CLOZE.sub("", sentence).strip():
        yield line, [_CLOZE.sub(r"\1" if n == first else GAP, cell) for n, cell in enumerate(cells)]
        return
    for deletion in deletions[:_MOST_DELETIONS]:
        yield line, [*cells[:first], deletion[1], _with_gap(sentence, deletion[1]), *cells[first + 1 :]]


def _with_gap(sentence: str, word: str) -> str:
    def shown(found: re.Match[str]) -> str:
        return found[1] if found[1] != word else f"{GAP} ({found[2]})" if found[2] else GAP

    return _CLOZE_AROUND.sub("", _CLOZE.sub(shown, sentence))


def _without_html(field: str) -> str:
    field = re.sub(r"</?(?:br|div|p|li|tr|td)\b[^<>]*>|\[sound:[^][]*\]", " ", field, flags=re.IGNORECASE)
    return unescape(re.sub(r"</?[a-zA-Z!][^<>]*>", "", field))
