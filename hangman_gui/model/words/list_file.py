"""The program's own file format for a word list. docs/formats.md describes it."""

import json
import re
from pathlib import Path

import msgspec

from hangman_gui.model.words.entries import Choices, Role
from hangman_gui.model.words.spelling import Keying

FORMAT = 3
LONGEST_HEADER = 8192  # In characters.
_FIRST_LINE = re.compile(r"Cheating Hangman word list, format (\d{1,9})\n")
_HEADER = re.compile(
    r"name: (?P<name>.+)\naccents: (?P<accents>folded|own keys)\n(?:language: (?P<language>.+)\n)?"
    r"(?:group: (?P<group>.+)\n)?(?:source: (?P<source>.+)\n)?\n"
)


class NewerFormat(Exception):
    """A later release of the program wrote this file."""


class Source(msgspec.Struct, frozen=True, omit_defaults=True):
    """The file that one of My lists came from, what was chosen in reading it, and what that gave."""

    path: str
    encoding: str | None = None
    separator: str | None = None
    sheet: str | int | None = None
    header: bool | None = None
    roles: tuple[Role, ...] | None = None
    category: str | None = None  # The category or sheet that the list holds, if the file gave a list of each.
    sheet_read: str | None = None  # Whether it was chosen or found.
    checksum: int | None = None  # Of the words as they were read, which tells whether they have been edited.

    @property
    def file(self) -> Path:
        return Path(self.path)

    def choices(self, keying: Keying) -> Choices:
        """How to read the file again, for a list that now has these keys."""
        return Choices(
            encoding=self.encoding,
            separator=self.separator,
            sheet=self.sheet,
            header=self.header,
            roles=self.roles,
            language=keying.language or "",
            fold_accents=keying.fold_accents,
        )


def format_list(text: str, name: str, keying: Keying, group: str = "", source: Source | None = None) -> str:
    """The file for a list whose `WordList.text` this is."""
    # msgspec's own JSON would refuse a path that is not valid Unicode.
    encoded = json.dumps(msgspec.to_builtins(source)) if source else ""
    values = {
        "name": name,
        "accents": "folded" if keying.fold_accents else "own keys",
        "language": keying.language,
        "group": group,
        "source": encoded if len(encoded) < LONGEST_HEADER // 2 else "",
    }
    header = "".join(f"{key}: {value}\n" for key, value in values.items() if value)
    return f"Cheating Hangman word list, format {FORMAT}\n{header}\n{text}\n"


def parse_list(content: str) -> tuple[str, str, Keying] | None:
    """The text, name and keys that `format_list` was given, or None for no list file. Lines end in LF."""
    if not (header := _header(content)):
        return None
    keying = Keying(header["accents"] == "folded", header["language"])
    return content[header.end() :].removesuffix("\n"), header["name"], keying


def parse_origin(content: str) -> tuple[str, Source | None]:
    """The group and source that `format_list` was given. A list is of use without a damaged source."""
    if not (header := _header(content)):
        return "", None
    try:
        source = msgspec.convert(json.loads(header["source"] or ""), Source)
        "".encode(source.encoding or "utf-8")
    except (ValueError, LookupError, RecursionError, msgspec.ValidationError):
        return header["group"] or "", None
    return header["group"] or "", source


def _header(content: str) -> re.Match[str] | None:
    if not (first := _FIRST_LINE.match(content)):
        return None
    if int(first[1]) > FORMAT:
        raise NewerFormat
    return _HEADER.match(content, first.end())
