"""The rows in nested lists and objects, as JSON and YAML hold them."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any, NamedTuple

from hangman_gui.model.words.read_progress import Pass, tracked
from hangman_gui.model.words.reading import column_names
from hangman_gui.model.words.reading.cells import PHRASE, mean_words
from hangman_gui.model.words.reading.column_names import (
    CATEGORY_NAMES,
    CLUE_NAMES,
    KNOWN_NAMES,
    WORD_NAMES,
    name_in,
)
from hangman_gui.model.words.reading.doubts import header_doubt, heading_doubt, quoted
from hangman_gui.model.words.reading.table import Table
from hangman_gui.model.words.spelling import has_letter
from hangman_gui.translation import tr

Member = tuple[int, str, Any]  # Its line, its key ("" in a list) and its value.
Members = Callable[[Any], list[Member]]  # Those of a list or an object. A parent's are asked for first.
Cells = list[str] | dict[str, str]  # A row's, or a record's by their fields.
Found = tuple[int, Cells, str]  # An entry's line, its cells and its category.

_LIST_KEYS = (WORD_NAMES - {"word", "term"}) | {"items", "entries", "list", "data", "cards", "answers"}
_LABEL_KEYS = CATEGORY_NAMES | {"name", "title", "label", "category name"}
_ABOUT_KEYS = _LABEL_KEYS | {"description", "language", "lang", "locale", "version", "source", "id", "level"}
_ABOUT_KEYS |= {"author", "license", "licence", "date", "count", "comment", "difficulty", "$schema"}
_ASIDE_KEYS = {"tags", "keywords", "meta", "metadata", "info", "settings", "config", "authors", "sources"}
_MANY_KEYS = 40  # An object with more has words for its keys, and not categories.


def read(root: Any, members: Members, format_name: str) -> Table:
    table = Table([], format_name, hand_typed=False)
    found = list(_Walk(members, table).rows(root, ""))
    records = (cells for _, cells, _ in found if isinstance(cells, dict))
    fields = list(dict.fromkeys(chain.from_iterable(records)))[:_MANY_KEYS]
    del table.doubts[1:]  # Each group would repeat the first one.
    # A bare word among records goes in their word column.
    lead = [""] * (column_names.word_column(fields) or 0)
    for line, cells, _ in found:
        row = [cells.get(field, "") for field in fields] if isinstance(cells, dict) else lead + cells
        table.rows.append((line, row))
    if len({category for _, _, category in found}) > 1:
        width = max(len(cells) for _, cells in table.rows)
        fields += [""] * (width - len(fields)) + ["category"]
        for (_, cells), (_, _, category) in zip(table.rows, found, strict=True):
            cells += [""] * (width - len(cells)) + [category]
    table.names = fields
    return table


class _Walk(NamedTuple):
    """An object is a record of one word, a group of lists, or a map from words to clues."""

    members: Members
    table: Table

    def rows(self, node: Any, category: str) -> Iterator[Found]:
        return self._list(node, category) if isinstance(node, list) else self._object(node, category)

    def _list(self, node: list[Any], category: str) -> Iterator[Found]:
        objects = [item for item in node[:100] if isinstance(item, dict)]
        lone_keys = {name_in(key) for item in objects if len(item) == 1 for key in item}
        are_pairs = 2 * len(lone_keys) > len(objects) and (len(lone_keys) > 1 or not lone_keys <= KNOWN_NAMES)
        for line, _, item in tracked(self.members(node), len(node), Pass.ROWS):
            if isinstance(item, str):
                yield line, [item], category
            elif not _is_nested(item):
                self.table.skip(line, "null" if item is None else str(item).lower(), tr("not text"))
            elif isinstance(item, list) and any(map(_is_nested, item)):
                yield from self._list(item, category)
            elif isinstance(item, list):
                yield line, list(map(_text, item)), category
            elif _is_group(item) or (are_pairs and len(item) == 1):
                yield from self._object(item, category, is_group=len(item) > 1)
            else:
                yield line, _record(item), category

    def _object(self, node: dict[str, Any], category: str, is_group: bool = False) -> Iterator[Found]:
        members = self.members(node)
        if len(members) > _MANY_KEYS and _keys_are_words(members):
            inner = []
        elif category and _is_record(node) and _has_word_field(node):
            yield members[0][0], _record(node), ""
            return
        else:
            inner = self._inner_lists(members, is_group)
        if not inner:
            self.table.header = False
            for line, key, value in tracked(members, len(members), Pass.ROWS):
                yield line, _cells_of_key(key, value), category
            return
        texts = {name_in(key): value for _, key, value in members if isinstance(value, str)}
        labels = [text for name, text in texts.items() if name in _LABEL_KEYS]
        label = next(chain(labels, filter(has_letter, texts.values() if is_group else ())), "")
        may_be_word = is_group and label.islower() and CATEGORY_NAMES.isdisjoint(texts)
        if may_be_word and name_in(inner[0][1]) not in _LIST_KEYS:  # The list may hold the word's forms.
            self.table.doubts.append(heading_doubt(label))
        for _, key, value in inner:
            is_category = has_letter(key) and (len(inner) > 1 or not (label or name_in(key) in _LIST_KEYS))
            yield from self.rows(value, key if is_category else label or category)

    def _inner_lists(self, members: list[Member], is_group: bool) -> list[Member]:
        """The members that hold the words; none if the keys are the words."""
        nested = [member for member in members if _is_nested(member[2])]
        nested = [member for member in nested if name_in(member[1]) not in _ASIDE_KEYS] or nested
        named = [member for member in nested if name_in(member[1]) in _LIST_KEYS]
        named = [member for member in named if not _is_record(member[2])]
        if named and len(nested) - len(named) < (3 if name_in(named[0][1]) in WORD_NAMES else 2):
            for key in [key for _, key, value in nested if name_in(key) not in _LIST_KEYS and value]:
                self.table.doubts.append(tr("The list “{name}” was left out.", name=quoted(key)))
            return named
        if is_group:
            return nested
        loose = [key for _, key, value in members if isinstance(value, str) and has_letter(value)]
        unknown = [key for key in loose if name_in(key) not in _ABOUT_KEYS | _LIST_KEYS]
        if not nested or _keys_are_words(nested):
            if len(loose) > 1 and not unknown:
                self.table.doubts.append(header_doubt(loose[0]))
            return []
        size = sum(len(value) for _, _, value in nested)
        are_lower = all(key.islower() for _, key, _ in nested)
        if unknown or (are_lower and (len(nested) > 10 or size <= 2 * len(nested) > 2)):
            self.table.doubts.append(heading_doubt(unknown[0] if unknown else nested[0][1]))
        return [] if len(unknown) > max(size, 5) else nested


def _keys_are_words(members: list[Member]) -> bool:
    """Whether the values describe their keys, as records or definitions do, or are no lists at all."""
    values = [value for _, _, value in members[:200]]
    objects = [value for value in values if isinstance(value, dict)]
    lists = [value for value in values if isinstance(value, list)]
    if 2 * (len(objects) + len(lists)) < len(values):
        return True
    if len(objects) > len(lists):
        shared = len(objects) > 1 and set(objects[0]).intersection(*objects[1:])
        is_flat = not any(_is_nested(inner) for value in objects for inner in value.values())
        return 2 * sum(map(_is_record, objects)) > len(objects) or bool(shared and is_flat)
    items = [item for value in lists for item in value]
    texts = [item for item in items if isinstance(item, str)]
    if len(members) == 1 and len(items) > 1:
        return False
    if not texts:  # Numbers, or senses such as {"definition": …}.
        return all(not _is_nested(item) or (_is_record(item) and not _has_word_field(item)) for item in items)
    are_lower = 2 * sum(key.islower() for _, key, _ in members) > len(members)
    are_clues = mean_words(texts) >= PHRASE and 2 * sum(map(str.istitle, texts)) < len(texts)
    is_thesaurus = are_lower and len(members) > _MANY_KEYS and len(texts) < 10 * len(lists)
    return is_thesaurus or (are_clues and len(texts) < (4 if are_lower else 1.5) * len(lists))


def _is_nested(value: object) -> bool:
    return isinstance(value, list | dict)


def _has_word_field(record: dict[str, Any]) -> bool:
    fields = [field for field, value in record.items() if isinstance(value, str)]
    return column_names.word_column(fields[:_MANY_KEYS]) is not None


def _is_record(value: object) -> bool:
    """Whether this is an object about one word: a few fields, of which one names it or explains it."""
    if not isinstance(value, dict) or len(value) > 20 or _is_group(value):
        return False
    fields = set(map(name_in, value))
    return bool(fields & (CLUE_NAMES | {"word", "term"})) and 4 * len(fields & KNOWN_NAMES) >= len(fields)


def _is_group(record: dict[str, Any]) -> bool:
    """Whether an object is a category with its list, and not a word with its synonyms."""
    if not (lists := {name_in(field) for field, value in record.items() if _is_nested(value)} - _ASIDE_KEYS):
        return False
    texts = {name_in(field) for field, value in record.items() if not _is_nested(value)}
    if texts & {"word", "term", "answer"} or lists <= CLUE_NAMES | {"synonyms", "examples", "category"}:
        return False
    has_clue = ((texts | lists) - {"description"}) & CLUE_NAMES
    has_word = texts & (WORD_NAMES | column_names.LANGUAGE_NAMES)
    return bool(lists & _LIST_KEYS) or not (has_clue or has_word)


def _cells_of_key(key: str, value: object) -> Cells:
    """The cells of a word that is a key, unless the key is only the id of a record."""
    if isinstance(value, list) and value:
        value = value[0]
    if isinstance(value, dict):
        return _record(value) if _has_word_field(value) else {"word": key} | _record(value)
    return [key, _text(value)] if has_letter(key) else [_text(value) or key]


def _record(value: dict[str, Any]) -> dict[str, str]:
    """A number counts only as a clue. Elsewhere it is an id or a score."""
    return {
        field: str(cell) if type(cell) in (int, float) and name_in(field) in CLUE_NAMES else _text(cell)
        for field, cell in value.items()
    }


def _text(value: object) -> str:
    """A cell's text. Of a list of hints, that is the first."""
    value = value[0] if isinstance(value, list) and value else value
    return value if isinstance(value, str) else ""
