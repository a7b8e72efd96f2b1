"""JSON, and JSON Lines."""

import json
import re
from typing import Any

from hangman_gui.model.words.entries import Unreadable
from hangman_gui.model.words.reading.formats import nested_data
from hangman_gui.model.words.reading.table import Table
from hangman_gui.translation import tr

_GAP = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()


def read(text: str, one_a_line: bool = False) -> Table:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if one_a_line:
        text = "[" + re.sub(r"(?<=\S)([ \t]*\n\s*)(?=\S)", r",\1", text) + "]"
    try:
        root = json.loads(text)
        if not isinstance(root, list | dict):
            raise Unreadable(tr("This file has no words."))
        start = len(text) - len(text.lstrip())
        places = {id(root): (start, text.count("\n", 0, start) + 1, root)}
        return nested_data.read(root, lambda node: _members(text, node, places), "JSON")
    except json.JSONDecodeError as error:
        raise Unreadable(tr("This is not valid JSON at line {line}.", line=str(error.lineno))) from None
    except RecursionError:
        raise Unreadable(tr("This file is nested too deeply.")) from None
    except ValueError:
        raise Unreadable(tr("This file has a number too long to read.")) from None


def _members(text: str, node: Any, places: dict[int, tuple[int, int, Any]]) -> list[nested_data.Member]:
    """Read a list or an object again, since `json` gives no lines. `places` learns where its members are."""
    counted, line, _ = places[id(node)]
    end, members, key = counted + 1, [], None
    is_object, skip, decode = isinstance(node, dict), _GAP.match, _DECODER.scan_once  # type: ignore[attr-defined]
    while (gap := skip(text, end)) and (sign := text[start := gap.end()]) not in "]}":
        value, end = decode(text, start)
        line, counted = line + text.count("\n", counted, start), start
        if sign in "[{":
            places[id(value)] = start, line, value
        if is_object and key is None:
            key = value
        else:
            members.append((line, key or "", value))
            key = None
    return members
