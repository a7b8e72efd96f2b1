"""Zip and XML, opened within the limits; and what a library raises about a damaged file."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from zipfile import ZipFile

from hangman_gui.model.requests import Stopped
from hangman_gui.model.words.entries import MOST_BYTES, Unreadable
from hangman_gui.translation import tr

DEEPEST = 100  # The levels of nesting that a file may have.
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")  # The stream's name, in a compound file's directory.


def check_depth(depth: int) -> None:
    if depth > DEEPEST:
        raise Unreadable(tr("This file is nested too deeply: more than {most} levels.", most=DEEPEST))


def check_size(size: int, most: int = MOST_BYTES) -> None:
    if size > most:
        raise Unreadable(tr("This file is too large: it holds more than {size} MB.", size=most >> 20))


def needs_password() -> Unreadable:
    return Unreadable(tr("This file is protected by a password. Save a copy without one."))


@contextmanager
def refusing_damage(data: bytes, message: str) -> Iterator[None]:
    """Turn whatever a library raises about this file into the message, or into one about its password."""
    try:
        yield
    except (Unreadable, Stopped, MemoryError, KeyboardInterrupt):
        raise
    except BaseException as error:  # A panic in calamine's Rust is no Exception.
        if _ENCRYPTED in data or re.search("(?i)password|decrypt|AES", str(error)):
            raise needs_password() from None
        raise Unreadable(message) from None


def open_zip(data: bytes) -> ZipFile:
    archive = ZipFile(BytesIO(data))
    if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
        raise Unreadable(
            tr("This file is too large: more than {size} MB once unzipped.", size=MOST_BYTES >> 20)
        )
    return archive


def read_part(archive: ZipFile, name: str) -> bytes:
    """A member of a zip, which is safe for any XML parser."""
    if b"<!ENTITY" in (xml := archive.read(name)) or b"<\0!\0E\0N\0T\0I\0T\0Y" in xml:
        raise Unreadable(tr("This file declares XML entities, which are not allowed."))
    return xml


def parse_xml(data: bytes, encoding: str | None = None) -> tuple[Element, dict[Element, int]]:
    """The root, and the line of each element."""
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import DefusedXMLParser

    lines: dict[Element, int] = {}

    class Builder(TreeBuilder):
        depth = 0

        def start(self, tag: str, attributes: dict[str, str], /) -> Element:
            self.depth += 1
            check_depth(self.depth)
            lines[element := super().start(tag, attributes)] = parser.parser.CurrentLineNumber
            return element

        def end(self, tag: str, /) -> Element:
            self.depth -= 1
            return super().end(tag)

    parser = DefusedXMLParser(target=Builder(), encoding=encoding)
    try:
        parser.feed(data)
        return parser.close(), lines
    except ParseError as error:
        line = str(error.position[0])
        raise Unreadable(tr("This XML is damaged or cut short at line {line}.", line=line)) from None
    except DefusedXmlException:
        raise Unreadable(tr("This file declares XML entities, which are not allowed.")) from None
    except (LookupError, ValueError):
        raise Unreadable(tr("This XML is in an encoding that can't be read.")) from None
