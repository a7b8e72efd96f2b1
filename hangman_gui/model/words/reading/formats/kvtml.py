"""KVTML 1 and 2, the XML of KHangMan and Parley."""

from hangman_gui.model.words.entries import Unreadable
from hangman_gui.model.words.reading.table import Table
from hangman_gui.translation import tr

# For each version: the entries, and in each the word and then the places where its clue may be.
_VERSIONS = {
    "entries/entry": [
        "translation[@id='0']/text",
        "translation[@id='0']/comment",
        "translation[@id='1']/text",
    ],
    "e": ["o", "h", "t"],
}


def read(data: bytes, encoding: str | None) -> Table:
    from xml.etree.ElementTree import Element, ParseError, TreeBuilder
    from xml.parsers.expat import ExpatError

    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import DefusedXMLParser

    def element(tag: str, attributes: dict[str, str]) -> Element:
        return Element(tag, attributes, line=str(parser.parser.CurrentLineNumber))

    parser = DefusedXMLParser(target=TreeBuilder(element), encoding=encoding)
    # A first pass with no handlers finds the damage in a large file at expat's own speed.
    checker = DefusedXMLParser(encoding=encoding).parser
    checker.StartElementHandler = checker.EndElementHandler = checker.CharacterDataHandler = None
    checker.DefaultHandlerExpand = None
    try:
        checker.Parse(data, True)
        parser.feed(data)
        root = parser.close()
    except (ExpatError, ParseError) as error:
        line = error.lineno if isinstance(error, ExpatError) else error.position[0]
        raise Unreadable(tr("This XML is damaged or cut short at line {line}.", line=str(line))) from None
    except DefusedXmlException:
        raise Unreadable(tr("This file declares XML entities, which are not allowed.")) from None
    except (LookupError, ValueError):
        raise Unreadable(tr("This XML is in an encoding that can't be read.")) from None
    rows = []
    for path, fields in _VERSIONS.items():
        for entry in root.iterfind(path):
            word, *clues = (entry.findtext(field, "").strip() for field in fields)
            rows.append((int(entry.attrib["line"]), [word, next(filter(None, clues), "")]))
    return Table(rows, "KVTML", names=["word", "clue"], hand_typed=False)
