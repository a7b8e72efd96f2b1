"""JSON, YAML and XML: each becomes a tree of nodes, and one walk turns that into rows."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from hangman_gui.model.words.entries import Unreadable
from hangman_gui.model.words.reading import names
from hangman_gui.model.words.reading.containers import check_depth, parse_xml
from hangman_gui.model.words.reading.names import name_in
from hangman_gui.model.words.reading.table import BREAK, PHRASE, Table, filled, mean_words, reported, share
from hangman_gui.model.words.spelling import has_letter
from hangman_gui.translation import tr

_MANY_KEYS = 40  # An object with more has words for its keys, and not categories or fields.
_STRING, _COMMENT = r'"(?:[^"\\]++|\\.)*+"?', r"//.*|```.*"
_JSON_TOKEN = re.compile(rf'{_STRING}|{_COMMENT}|[^\s,:"\[\]{{}}/`]+|[][{{}}\n]')
_FILLED = re.compile(r"\S")
# Comments, and a comma after the last item.
_TYPED_EXTRAS = re.compile(rf"({_STRING})|{_COMMENT}|,(?=(?:\s|//.*+)*+[]}}])")
# For each version of KVTML: the entries, and in each the word, its comment and its translation.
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
    members: "Sequence[Node]" = ()
    is_object: bool = False
    is_list: bool = False

    def texts(self) -> list[str]:
        """Every text in it."""
        return filled([self.text]) + [text for member in self.members for text in member.texts()]


class _Tree:
    """Builds nodes from what a parser meets, in the order of the file."""

    def __init__(self) -> None:
        self.documents: list[Node] = []
        self._open = [(self.documents, False)]  # The members of each open node, and whether it is an object.
        self._key: str | None = None  # One that waits for its value.

    def add_text(self, line: int, text: str) -> None:
        members, is_object = self._open[-1]
        if is_object and self._key is None:
            self._key = text
        else:
            members.append(Node(line, self._key or "", text))
            self._key = None

    def open(self, line: int, is_object: bool) -> None:
        check_depth(len(self._open))
        members: list[Node] = []
        self._open[-1][0].append(Node(line, self._key or "", "", members, is_object, not is_object))
        self._open.append((members, is_object))
        self._key = None

    def close(self) -> None:
        self._open.pop()


def read_json(text: str) -> Table:
    """One value, or one a line. The library gives no lines, so the tree is built from the tokens."""
    _check_json(_TYPED_EXTRAS.sub(r"\1", text))
    table, tree, line = Table("JSON", hand_typed=False), _Tree(), 1
    for token in map(re.Match.group, _JSON_TOKEN.finditer(text)):
        if token == "\n":
            line += 1
        elif token in "[{":
            tree.open(line, is_object=token == "{")
        elif token in "]}":
            tree.close()
        elif token[0] == '"':
            tree.add_text(line, json.loads(token, strict=False) if "\\" in token else token[1:-1])
        elif token[0] == "/":
            table.skip(line, token, tr("a comment or heading"))
        elif token[0] != "`":
            tree.add_text(line, "" if token == "null" else token)
    return _fill(table, tree.documents)


def _check_json(text: str) -> None:
    decoder, end = json.JSONDecoder(parse_int=str, strict=False), 0
    try:
        while start := _FILLED.search(text, end):
            _, end = decoder.raw_decode(text, start.start())
    except json.JSONDecodeError as error:
        raise Unreadable(tr("This is not valid JSON at line {line}.", line=str(error.lineno))) from None
    except RecursionError:
        pass  # The tree refuses it by its depth.


def read_yaml(text: str) -> Table | None:
    """None if the text is no list or mapping. Values stay text, so "no" is a word. No alias is expanded."""
    import yaml

    tree = _Tree()
    try:
        for event in yaml.parse(text.replace("\xa0", " "), yaml.CBaseLoader):
            line = event.start_mark.line + 1 if event.start_mark else 1
            if isinstance(event, yaml.CollectionStartEvent):
                tree.open(line, is_object=isinstance(event, yaml.MappingStartEvent))
            elif isinstance(event, yaml.CollectionEndEvent):
                tree.close()
            elif isinstance(event, yaml.NodeEvent):
                tree.add_text(line, event.value if isinstance(event, yaml.ScalarEvent) else "")
    except yaml.YAMLError:
        return None
    documents = [node for node in tree.documents if node.text or node.members]
    if not documents or any(node.text for node in documents):
        return None
    if len(documents) > 1:  # The items of their lists are one list.
        documents = [item for node in documents for item in (node.members if node.is_list else [node])]
    return _fill(Table("YAML", hand_typed=False), documents)


def read_xml(data: bytes, encoding: str | None) -> Table:
    """Plain XML, or the KVTML of KHangMan and Parley."""
    root, lines = parse_xml(data, encoding)
    if root.tag == "kvtml":
        rows = []
        for path, fields in _KVTML.items():
            for entry in root.iterfind(path):
                word, comment, translation = (entry.findtext(field, "") for field in fields)
                rows.append((lines[entry], [word, comment.strip() or translation]))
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
            word = [Node(line, "word", text)] if text else []
            return Node(line, tag, "", word + members, is_object=True)
        by_tag = defaultdict[str, list[Node]](list)
        for child in element:
            by_tag[child.tag].append(node_of(child))
        for name, nodes in by_tag.items():
            key = nodes[0].key if name_in(nodes[0].key) in names.CLUES else "items"
            members += [Node(nodes[0].line, key, "", nodes, is_list=True)] if name in repeated else nodes
        return Node(line, tag, "", members, is_object=True)

    return _fill(Table("XML", hand_typed=False), [node_of(root)])


def _fill(table: Table, documents: list[Node]) -> Table:
    """Give the table a row for each entry, and a column for each field."""
    root = documents[0] if len(documents) == 1 else Node(1, members=documents, is_list=True)
    found = list(_walk(root, "", table))
    fields = list(dict.fromkeys(field for _, record, _ in found for field in record))
    word = names.word_column(fields)
    if "0" in fields and word is not None:  # Bare words among records.
        for _, record, _ in found:
            if "0" in record:
                record[fields[word]] = record.pop("0")
        fields.remove("0")
    elif len(found) == 1 and "0" not in fields and word is None:
        table.doubt_header(", ".join(fields))  # They may be words, each with its clue.
    del fields[_MANY_KEYS:], table.doubts[1:]  # Each group would repeat the first doubt.
    categories = {category for _, _, category in found}
    for line, record, category in found:
        cells = [record.pop(field, "") for field in fields]
        table.rows.append((line, [*cells, category] if len(categories) > 1 else cells))
        if record:
            table.skip(line, " ".join(record.values()), tr("too many fields"))
    table.names = ["" if field.isdigit() else field for field in fields]
    if len(categories) > 1:
        table.names.append("category")
        table.skipped = [entry for entry in table.skipped if entry.text not in categories]
    elif len(found) > 1 and not any(table.names) and names.is_header(table.rows[0][1], table.rows[1][1]):
        line, table.names = table.rows.pop(0)  # Rows, as of a sheet, under their header.
        table.skip(line, ", ".join(table.names), tr("a header"))
        table.doubt_header(", ".join(table.names))
    return table


def _walk(node: Node, category: str, table: Table) -> Iterator[tuple[int, dict[str, str], str]]:
    """The entries in a node: for each its line, its cells by their field or place, and its category."""
    if not (node.is_list or node.is_object):  # Under a key such as "words", one text holds them all.
        run = BREAK.split(node.text) if BREAK.search(node.text.strip()) else node.text.split()
        yield from ((node.line, {"0": word}, category) for word in filled(run))
    elif node.is_list:
        keys = Counter(member.key for item in node.members[:100] for member in item.members if member.key)
        are_alike = max(keys.values(), default=0) > 1 or (len(node.members) == 1 < len(keys) < 5)
        for item in reported(node.members, 0, 0.4):
            if not item.is_object and not any(cell.members for cell in item.members):
                cells = item.members or [item]
                yield item.line, {str(n): cell.text for n, cell in enumerate(cells)}, category
            elif _is_record(item) or (item.is_object and are_alike and not _is_group(item)):
                yield item.line, _record(item), category
            else:
                yield from _walk(item, category, table)
    elif _is_record(node) and _has_word_field(node) and (category or node.members[1:]):
        yield node.line, _record(node), category
    elif _keys_are_words(node):
        if node.members and name_in(first := node.members[0].key) in names.ABOUT_KEYS:
            table.doubt_played(first)
        yield from ((member.line, _keyed(member), category) for member in reported(node.members, 0, 0.4))
    else:
        for member, own in _groups(node, table):
            yield from _walk(member, own or category, table)


def _groups(node: Node, table: Table) -> Iterator[tuple[Node, str]]:
    """The members of an object that hold words, each with its category, if any. The others are left out."""
    nested = [m for m in node.members if m.is_list or m.is_object]
    nested = [m for m in nested if name_in(m.key) not in names.ASIDE_KEYS]
    named = [m for m in node.members if name_in(m.key) in names.LIST_KEYS and (m.members or m.text)]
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


def _has_word_field(node: Node) -> bool:
    fields = [member.key for member in node.members[:_MANY_KEYS] if not member.members]
    return names.word_column(fields) is not None


def _is_record(node: Node) -> bool:
    """Whether this is an object about one word: a few fields, of which one names it or explains it."""
    if not node.is_object or len(node.members) > 20 or _is_group(node):
        return False
    fields = {name_in(member.key) for member in node.members}
    is_named = _has_word_field(node) or bool(fields & names.CLUES)
    return is_named and 4 * len(fields & (names.KNOWN | names.LANGUAGES.keys())) >= len(fields)


def _is_group(node: Node) -> bool:
    """Whether an object is a category with its list, and not a word with its synonyms."""
    lists = {name_in(m.key) for m in node.members if m.members and not _has_word_field(m)} - names.ASIDE_KEYS
    texts = {name_in(member.key) for member in node.members if not member.members}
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
        members = [m for m in members if m.members or name_in(m.key) not in names.ABOUT_KEYS] or members
        if any(name_in(m.key) in names.LIST_KEYS and (m.members or len(members) == 1) for m in members):
            return False
    objects = [member for member in members if member.is_object]
    lists = [member for member in members if member.is_list and member.members]
    items = [item for member in lists for item in member.members[:200]]
    plain = len(members) - len(objects) - len(lists)
    if plain > len(items) + len(objects) and (plain > 5 or not objects):  # A few may be about an object.
        return True
    if len(objects) > len(lists):
        return share(_is_record, objects) > 0.5
    if not (texts := [item.text for item in items if has_letter(item.text)]):  # Numbers, or senses.
        return all(not item.members or (_is_record(item) and not _has_word_field(item)) for item in items)
    return mean_words(texts) >= PHRASE and share(str.istitle, texts) < 0.5 and len(texts) < 3 * len(lists)


def _keyed(member: Node) -> dict[str, str]:
    """The cells of a word that is a key. The key may prove to be only the id of a record."""
    if not any(node.is_object for node in [member, *member.members]):
        return {"0": member.key, "1": "; ".join(member.texts())}
    return {"id" if _has_word_field(member) else "word": member.key} | _record(member)


def _record(node: Node) -> dict[str, str]:
    """Every text in a node, by the innermost key that it stands under."""
    fields, waiting = defaultdict[str, list[str]](list), [(node, "")]
    while waiting:
        node, key = waiting.pop()
        fields[key] += filled([node.text])
        waiting += [(child, child.key if node.is_object else key) for child in reversed(node.members)]
    return {key: "; ".join(texts) for key, texts in fields.items() if texts}
