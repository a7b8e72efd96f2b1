"""What Office's files share: a zip of XML, or with a password an encrypted package."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring

from hangman_gui.model.cancellation import Stopped
from hangman_gui.model.words.entries import MOST_BYTES, Unreadable
from hangman_gui.translation import tr

_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")  # The stream's name, in a compound file's directory.


@contextmanager
def refusing_damage(data: bytes, message: str) -> Iterator[None]:
    """Turn whatever a library raises about this file into the message, or into one about its password."""
    try:
        yield
    except (Unreadable, Stopped, MemoryError, KeyboardInterrupt):
        raise
    except BaseException as error:  # A panic in calamine's Rust is no Exception.
        if _ENCRYPTED in data or "password" in str(error).lower():
            message = tr("This file is protected by a password. Save a copy without one.")
        raise Unreadable(message) from None


def open_zip(data: bytes) -> ZipFile:
    archive = ZipFile(BytesIO(data))
    if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
        raise Unreadable(
            tr("This file is too large: more than {size} MB once unzipped.", size=MOST_BYTES >> 20)
        )
    return archive


def read_part(archive: ZipFile, name: str) -> bytes:
    if b"<!ENTITY" in (xml := archive.read(name))[:10_000]:
        raise Unreadable(tr("This file declares XML entities, which are not allowed."))
    return xml


def parse_part(archive: ZipFile, name: str) -> Element:
    """A part's XML, without namespaces. A missing part is an empty element."""
    if name not in archive.namelist():
        return Element("")
    root: Element = fromstring(read_part(archive, name))
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {key.rpartition("}")[2]: value for key, value in element.attrib.items()}
    return root
