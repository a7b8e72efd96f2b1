"""YAML. Every value stays text, so that "no" and "on" are words."""

from typing import Any

from hangman_gui.model.words.entries import Unreadable
from hangman_gui.model.words.reading.formats import nested_data
from hangman_gui.model.words.reading.table import Table
from hangman_gui.translation import tr

_DEEPEST = 50


def read(text: str) -> Table | None:
    """None if the text is no list or mapping in YAML. It is built from events, so no alias is expanded."""
    import yaml

    members: dict[int, tuple[Any, list[nested_data.Member]]] = {}
    open_nodes: list[tuple[int, list[nested_data.Member]]] = [(1, [])]  # The first holds the documents.
    try:
        for event in yaml.parse(text.replace("\xa0", " "), getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            line = event.start_mark.line + 1 if event.start_mark else 1
            if isinstance(event, yaml.ScalarEvent | yaml.AliasEvent):
                open_nodes[-1][1].append((line, "", getattr(event, "value", "")))
            elif isinstance(event, yaml.CollectionStartEvent):
                open_nodes.append((line, []))
                if len(open_nodes) > _DEEPEST:
                    raise Unreadable(tr("This file is nested too deeply."))
            elif isinstance(event, yaml.CollectionEndEvent):
                line, inner = open_nodes.pop()
                node: Any = [value for _, _, value in inner]
                if isinstance(event, yaml.MappingEndEvent):
                    pairs = zip(inner[::2], node[1::2], strict=True)
                    inner = [(at, key, value) for (at, _, key), value in pairs if isinstance(key, str)]
                    node = {key: value for _, key, value in inner}
                members[id(node)] = node, inner
                open_nodes[-1][1].append((line, "", node))
    except yaml.YAMLError:
        return None
    documents = [member for member in open_nodes[0][1] if member[2]]
    if not documents or any(isinstance(node, str) for _, _, node in documents):
        return None
    root = documents[0][2]
    if len(documents) > 1:  # They are read as one list.
        parts = [members[id(doc[2])][1] if isinstance(doc[2], list) else [doc] for doc in documents]
        root = [value for part in parts for _, _, value in part]
        members[id(root)] = root, [member for part in parts for member in part]
    return nested_data.read(root, lambda node: members[id(node)][1], "YAML")
