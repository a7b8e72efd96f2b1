"""JSON, YAML and XML: each becomes a tree of nodes, and one walk turns that into rows."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple
from xml.etree.ElementTree import Element

from hangman_gui.model.words.entries import Skipped, Unreadable
from hangman_gui.model.words.reading import names
from hangman_gui.model.words.reading.containers import check_depth, parse_xml
from hangman_gui.model.words.reading.names import name_in
from hangman_gui.model.words.reading.table import (
    BREAK,
    PHRASE,
    Table,
    filled,
    mean_words,
    reported,
    share,
)
from hangman_gui.model.words.spelling import has_letter
from hangman_gui.translation import tr

_MANY_KEYS = 40  # An object with more has words for its keys, and not categories or fields.
_STRING, _COMMENT = r'"(?:[^"\\]++|\\.)*+"?', r"//.*|```.*"
_JSON_TOKEN = re.compile(rf'{_STRING}|{_COMMENT}|[^\s,:"\[\]{{}}/`]+|[][{{}}\n]')
# Comments, and a comma after the last item.
_TYPED_EXTRAS = re.compile(rf"({_STRING})|{_COMMENT}|,(?=(?:\s|//.*+)*+[]}}])")
# For each version of KVTML: the entries, and in each the word and then the places where its clue may be.
_KVTML = {
    "entries/entry": [
        "translation[@id='0']/text",
        "translation[@id='0']/comment",
        "translation[@id='1']/text",
    ],
    "e": ["o", "h", "t"],
}


class Node(NamedTuple):
    """A text, a list or an object, with the key that it has in its parent."""

    line: int
    key: str = ""
    text: str = ""
    children: "list[Node] | None" = None  # None for a text.
    is_object: bool = False

    @property
    def members(self) -> "list[Node]":
        return self.children or []

    def texts(self) -> list[str]:
        """Every text in it."""
        return filled([self.text]) + [text for child in self.members for text in child.texts()]


class _Tree:
    """Builds nodes from what a parser meets, in the order of the file."""

    def __init__(self) -> None:
        self.root = Node(1, children=[])
        self._open, self._key = [self.root], list[str]()

    def add(
        self, line: int, text: str = "", children: list[Node] | None = None, is_object: bool = False
    ) -> None:
        parent = self._open[-1]
        if parent.is_object and not self._key and children is None:
            self._key.append(text)
            return
        node = Node(line, self._key.pop() if self._key else "", text, children, is_object)
        assert parent.children is not None
        parent.children.append(node)
        if children is not None:
            check_depth(len(self._open))
            self._open.append(node)

    def close(self) -> None:
        self._open.pop()


def read_json(text: str, one_a_line: bool = False) -> Table:
    """The library checks the text. It gives no lines, so the tree is built from the tokens."""
    bare = _TYPED_EXTRAS.sub(r"\1", text)
    for number, part in enumerate(bare.split("\n") if one_a_line else [bare]):
        try:
            json.loads(part if part.strip() else "0", parse_int=str, strict=False)
        except json.JSONDecodeError as error:
            line = str(number + error.lineno)
            raise Unreadable(tr("This is not valid JSON at line {line}.", line=line)) from None
        except RecursionError:
            break  # The tree refuses it by its depth.
    tree, at, comments = _Tree(), 1, []
    for token in map(re.Match.group, _JSON_TOKEN.finditer(text)):
        if token == "\n":
            at += 1
        elif token in "[{":
            tree.add(at, children=[], is_object=token == "{")
        elif token in "]}":
            tree.close()
        elif token[0] == '"':
            tree.add(at, json.loads(token, strict=False) if "\\" in token else token[1:-1])
        elif token[0] == "/":
            comments.append(Skipped(at, token, tr("a comment or heading")))
        elif token[0] != "`":
            tree.add(at, "" if token == "null" else token)
    table = _table_of(tree.root if one_a_line or not tree.root.members else tree.root.members[0], "JSON")
    table.skipped += comments
    return table


def read_yaml(text: str) -> Table | None:
    """None if the text is no list or mapping. Values stay text, so "no" is a word. No alias is expanded."""
    import yaml

    tree = _Tree()
    try:
        for event in yaml.parse(text.replace("\xa0", " "), yaml.CBaseLoader):
            line = event.start_mark.line + 1 if event.start_mark else 1
            if isinstance(event, yaml.CollectionStartEvent):
                tree.add(line, children=[], is_object=isinstance(event, yaml.MappingStartEvent))
            elif isinstance(event, yaml.CollectionEndEvent):
                tree.close()
            elif isinstance(event, yaml.NodeEvent):
                tree.add(line, event.value if isinstance(event, yaml.ScalarEvent) else "")
    except yaml.YAMLError:
        return None
    documents = [node for node in tree.root.members if node.text or node.children]
    if not documents or any(node.text for node in documents):
        return None
    items = [item for node in documents for item in ([node] if node.is_object else node.members)]
    return _table_of(Node(1, children=items) if documents[1:] else documents[0], "YAML")


def read_xml(data: bytes, encoding: str | None) -> Table:
    """Plain XML, or the KVTML of KHangMan and Parley."""
    root, lines = parse_xml(data, encoding)
    if root.tag == "kvtml":
        rows = [
            (lines[entry], [word, next(filter(str.strip, clues), "")])
            for path, fields in _KVTML.items()
            for entry in root.iterfind(path)
            for word, *clues in [[entry.findtext(field, "") for field in fields]]
        ]
        return Table("KVTML", rows, names=["word", "clue"], hand_typed=False)
    counts = Counter((parent, child.tag) for parent in root.iter() for child in parent)
    repeated = {tag for (_, tag), count in counts.items() if count > 1}

    def node_of(element: Element) -> Node:
        """Attributes and children are an object's members. The children of a tag that repeats are a list."""
        line, tag = lines[element], element.tag.rpartition("}")[2]
        members = [Node(line, key.rpartition("}")[2], value) for key, value in element.attrib.items()]
        if filled([element.text or "", *(child.tail or "" for child in element)]) or not len(element):
            text = "".join(element.itertext()).strip()
            if not members or name_in(tag) in names.CLUES:
                return Node(line, tag, text)
            return Node(line, tag, "", [Node(line, "word", text)] * bool(text) + members, True)
        by_tag = defaultdict[str, list[Node]](list)
        for child in element:
            by_tag[child.tag].append(node_of(child))
        for name, nodes in by_tag.items():
            key = nodes[0].key if name_in(nodes[0].key) in names.CLUES else "items"
            members += [Node(nodes[0].line, key, "", nodes)] if name in repeated else nodes
        return Node(line, tag, "", members, True)

    return _table_of(node_of(root), "XML")


def _table_of(root: Node, format_name: str) -> Table:
    table = Table(format_name, hand_typed=False)
    found = list(_walk(root, "", table))
    fields = list(dict.fromkeys(chain.from_iterable(record for _, record, _ in found)))
    if "0" in fields and (word := names.word_column(fields)) is not None:  # Bare words among records.
        found = [(n, {fields[word] if k == "0" else k: v for k, v in r.items()}, c) for n, r, c in found]
        fields.remove("0")
    if len(found) == 1 and "0" not in fields and names.word_column(fields) is None:
        table.doubt_header(", ".join(fields))  # They may be words, each with its clue.
    del fields[_MANY_KEYS:], table.doubts[1:]  # Each group would repeat the first doubt.
    groups = {category for _, _, category in found}
    has_groups = len(groups) > 1
    for line, record, category in found:
        table.rows.append((line, [record.pop(field, "") for field in fields] + [category] * has_groups))
        if record:
            table.skip(line, " ".join(record.values()), tr("too many fields"))
    table.skipped = [entry for entry in table.skipped if not (has_groups and entry.text in groups)]
    table.names = ["" if field.isdigit() else field for field in fields] + ["category"] * has_groups
    return table


def _walk(node: Node, category: str, table: Table) -> Iterator[tuple[int, dict[str, str], str]]:
    """The entries in a node: for each its line, its cells by their field or place, and its category."""
    if node.children is None:  # Under a key such as "words", one text holds them all.
        run = BREAK.split(node.text) if BREAK.search(node.text.strip()) else node.text.split()
        yield from ((node.line, {"0": word}, category) for word in filled(run))
    elif not node.is_object:
        keys = Counter(member.key for item in node.children[:100] for member in item.members if member.key)
        are_alike = max(keys.values(), default=0) > 1 or (len(node.children) == 1 < len(keys) < 5)
        for item in reported(node.children, 0, 0.4):
            if not item.is_object and not any(cell.children for cell in item.members):
                cells = item.members or [item]
                yield item.line, {str(n): cell.text for n, cell in enumerate(cells)}, category
            elif item.is_object and (_is_record(item) or (are_alike and not _is_group(item))):
                yield item.line, _record(item), category
            else:
                yield from _walk(item, category, table)
    elif _is_record(node) and _word_field(node) is not None and (category or node.members[1:]):
        yield node.line, _record(node), category
    elif _keys_are_words(node):
        yield from ((member.line, _keyed(member), category) for member in reported(node.children, 0, 0.4))
    else:
        for member, own in _groups(node, table):
            yield from _walk(member, own or category, table)


def _groups(node: Node, table: Table) -> Iterator[tuple[Node, str]]:
    """The members of an object that hold words, each with its category, if any. The others are left out."""
    nested = [m for m in node.members if m.children is not None and name_in(m.key) not in names.ASIDE_KEYS]
    named = [m for m in node.members if name_in(m.key) in names.LIST_KEYS and m.children != []]
    inner = named if named and len(nested) - len(named) < 2 else nested
    texts = [member for member in node.members if has_letter(member.text) and member not in named]
    label = next((member for member in texts if name_in(member.key) in names.LABEL_KEYS), None)
    label = label or (texts[0] if len(texts) == len(inner) == 1 else None)
    places = set(map(id, inner))
    for member in node.members:
        if id(member) in places:
            key = member.key if has_letter(member.key) and name_in(member.key) not in names.LIST_KEYS else ""
            if key:
                table.skip(member.line, key, tr("a heading"))  # Unless it ends as a category.
            yield member, label.text if label and not (key and len(inner) > 1) else key
        elif member is label:
            table.skip(member.line, member.text, tr("a heading"))
            if name_in(member.key) not in names.LABEL_KEYS:
                table.doubt_left_out(member.text)
        elif has_letter(text := ", ".join(member.texts())):
            table.skip(member.line, f"{member.key}: {text}", tr("not in the list"))
            if name_in(member.key) not in names.ABOUT_KEYS | names.ASIDE_KEYS:
                table.doubt_left_out(member.key)


def _word_field(node: Node) -> int | None:
    return names.word_column([member.key for member in node.members[:_MANY_KEYS] if member.children is None])


def _is_record(node: Node) -> bool:
    """Whether this is an object about one word: a few fields, of which one names it or explains it."""
    if not node.is_object or len(node.members) > 20 or _is_group(node):
        return False
    fields = {name_in(member.key) for member in node.members}
    is_named = _word_field(node) is not None or bool(fields & names.CLUES)
    return is_named and 4 * len(fields & (names.KNOWN | names.LANGUAGES.keys())) >= len(fields)


def _is_group(node: Node) -> bool:
    """Whether an object is a category with its list, and not a word with its synonyms."""
    lists = {name_in(m.key) for m in node.members if m.children and _word_field(m) is None} - names.ASIDE_KEYS
    texts = {name_in(member.key) for member in node.members if member.children is None}
    if texts & {"word", "term", "answer"}:
        return False
    if lists & names.LIST_KEYS or (texts & names.LIST_KEYS and texts & names.LABEL_KEYS):
        return True
    is_word = ((texts | lists) - {"description"}) & names.CLUES or texts & {*names.WORDS, *names.LANGUAGES}
    return bool(lists - {"synonyms", "examples", "category"}) and not is_word


def _keys_are_words(node: Node) -> bool:
    """Whether an object's values describe their keys, as clues, records or definitions do."""
    members = node.members[:200]
    if len(members) <= _MANY_KEYS:
        members = [m for m in members if m.children or name_in(m.key) not in names.ABOUT_KEYS] or members
        if any(name_in(m.key) in names.LIST_KEYS and (m.children or len(members) == 1) for m in members):
            return False
    objects = [member for member in members if member.is_object]
    lists = [member for member in members if member.children and not member.is_object]
    items = [item for member in lists for item in member.members[:200]]
    if len(members) - len(objects) - len(lists) > max(len(items) + len(objects), 5 * bool(objects)):
        return True
    if len(objects) > len(lists):
        return share(_is_record, objects) > 0.5
    if not (texts := [item.text for item in items if has_letter(item.text)]):  # Numbers, or senses.
        return all(not item.children or (_is_record(item) and _word_field(item) is None) for item in items)
    return mean_words(texts) >= PHRASE and share(str.istitle, texts) < 0.5 and len(texts) < 3 * len(lists)


def _keyed(member: Node) -> dict[str, str]:
    """The cells of a word that is a key. The key may prove to be only the id of a record."""
    if not any(node.is_object for node in [member, *member.members]):
        return {"0": member.key, "1": "; ".join(member.texts())}
    return {"id" if _word_field(member) is not None else "word": member.key} | _record(member)


def _record(node: Node) -> dict[str, str]:
    """Every text in a node, by the innermost key that it stands under."""
    fields, waiting = defaultdict[str, list[str]](list), [(node, "")]
    while waiting:
        node, key = waiting.pop()
        fields[key] += filled([node.text])
        waiting += [(child, child.key if node.is_object else key) for child in reversed(node.members)]
    return {key: "; ".join(texts) for key, texts in fields.items() if texts}
