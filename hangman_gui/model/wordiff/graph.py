"""Wordiff's words: which are one letter apart, and how familiar each is. A node is a word spelt in keys."""

import re
from collections.abc import Collection, Iterable, Iterator
from enum import IntEnum
from functools import cache, lru_cache

from hangman_gui.model.assets import asset
from hangman_gui.model.words.catalogue import BundledList, default_list, find_bundled
from hangman_gui.model.words.languages import ENGLISH
from hangman_gui.model.words.spelling import BLANK, Keying, in_keys, lower
from hangman_gui.model.words.wordlist import WordList

SHORTEST = 3
FEW_LETTERS = 80  # Up to so many, trying each letter is quicker than indexing the words.
FAMILIAR_SHARE = 0.9  # Of a list in order of frequency.


class Graph:
    """Words that differ only by a folded accent are one node. Each length is indexed when first needed."""

    def __init__(self, texts: tuple[tuple[int, str], ...], keying: Keying, list_id: str) -> None:
        self._source = texts, keying, list_id
        self._texts, self.keying, self.list_id = dict(texts), keying, list_id
        self._by_length: dict[int, dict[str, str]] = {}
        self._alphabets: dict[int, set[str]] = {}
        self._gaps: dict[int, dict[tuple[str, str], str]] = {}
        self._neighbours: dict[str, list[str]] = {}
        self.lengths = sorted(self._texts)

    def __reduce__(self) -> tuple[object, ...]:
        return _graph, self._source  # The worker finds the same graph again from move to move.

    def of_length(self, length: int) -> dict[str, str]:
        """The nodes of one length, each with its words, a line each."""
        if length not in self._by_length:
            text, nodes = self._texts.get(length, ""), dict[str, str]()
            spelt = in_keys(text, self.keying)
            for node, word in zip(spelt.splitlines(), text.splitlines(), strict=True):
                nodes[node] = f"{nodes[node]}\n{word}" if node in nodes else word
            self._by_length[length], self._alphabets[length] = nodes, set(spelt) - {"\n"}
        return self._by_length[length]

    def __iter__(self) -> Iterator[str]:
        return (node for length in self.lengths for node in self.of_length(length))

    def __contains__(self, node: str) -> bool:
        return node in self.of_length(len(node))

    def word(self, node: str) -> str:
        """The first of the list's words for this node."""
        return self.words([node])[0]

    def words(self, nodes: Iterable[str]) -> tuple[str, ...]:
        """The list's words for these nodes, sorted."""
        return tuple(sorted(word for node in nodes for word in self.of_length(len(node))[node].split("\n")))

    def moves(self, node: str, played: Collection[str] = ()) -> set[str]:
        """The unplayed nodes one letter away."""
        size = len(node)
        changed = [(node[:place], node[place + 1 :]) for place in range(size)]
        added = [(node[:place], node[place:]) for place in range(size + 1)]
        found = self.of_length(size - 1).keys() & [left + right for left, right in changed]
        found |= self.of_length(size).keys() & self._fillings(size, changed)
        found |= self.of_length(size + 1).keys() & self._fillings(size + 1, added)
        return found.difference(played, [node])

    def neighbours(self, node: str) -> list[str]:
        """All the nodes one letter away, sorted, and kept for searches that come by again."""
        if node not in self._neighbours:
            self._neighbours[node] = sorted(self.moves(node))
        return self._neighbours[node]

    def _fillings(self, length: int, gaps: list[tuple[str, str]]) -> list[str]:
        """The strings made by putting each letter that might give a node between each pair of halves."""
        if len(alphabet := self._alphabets[length]) <= FEW_LETTERS:
            return [left + letter + right for left, right in gaps for letter in alphabet]
        if length not in self._gaps:  # Chinese has thousands of letters.
            index = dict[tuple[str, str], str]()
            for node in self.of_length(length):
                for place, letter in enumerate(node):
                    gap = node[:place], node[place + 1 :]
                    index[gap] = index.get(gap, "") + letter
            self._gaps[length] = index
        return [letter.join(gap) for gap in gaps for letter in self._gaps[length].get(gap, "")]


@lru_cache(maxsize=3)
def _graph(texts: tuple[tuple[int, str], ...], keying: Keying, list_id: str) -> Graph:
    return Graph(texts, keying, list_id)


def graph_of(words: WordList, added: Iterable[str] = ()) -> Graph:
    """The graph of a list's words of letters alone, and of words that players have added to them."""
    texts = {len(shape): text for shape, text in words.shapes.items() if _is_playable(shape)}
    for word in sorted(added):
        if _is_playable(shape := words.shape_of(word)):
            texts[len(shape)] = "\n".join(dict.fromkeys([*texts.get(len(shape), "").splitlines(), word]))
    return _graph(tuple(texts.items()), words.keying, words.list_id)


def _is_playable(shape: str) -> bool:
    return len(shape) >= SHORTEST and not shape.strip(BLANK)


def changed_place(before: str, after: str) -> int:
    """The first place at which two different nodes differ."""
    return next(at for at in range(len(before) + 1) if before[at : at + 1] != after[at : at + 1])


class Rarity(IntEnum):
    COMMON = 0  # Everyone knows it.
    FAMILIAR = 1  # Most people do.
    UNUSUAL = 2  # It is familiar too, but near the end of a list in order of frequency.
    RARE = 3


def is_graded(graph: Graph) -> bool:
    """Whether rarity describes the list. Players know the words of a topic or of their own list anyway."""
    entry = find_bundled(graph.list_id)
    return entry is not None and entry.topic is None


def rarity(graph: Graph, node: str) -> Rarity:
    """An inflected form is as familiar as its base word."""
    return _rarities(_vocabulary_list(graph.list_id, graph.keying), graph.keying).get(node, Rarity.RARE)


def offered(graph: Graph, nodes: Iterable[str]) -> set[str]:
    """Those that the program may play or suggest. A person may type any."""
    return set(nodes) - unfit(graph)


def unfit(graph: Graph) -> frozenset[str]:
    """The nodes that a teacher would not show on a wall. A user's own list has none."""
    entry = find_bundled(graph.list_id)
    return _unfit(entry.language, graph.keying) if entry else frozenset()


@lru_cache(maxsize=2)
def _unfit(language: str, keying: Keying) -> frozenset[str]:
    file = asset(f"wordlists/{language}/unfit.txt")
    return frozenset(in_keys(lower(file.read_text("utf-8")), keying).split() if file.is_file() else ())


def is_common_base_word(graph: Graph, node: str) -> bool:
    """Whether a word is fit to begin a game or to be a goal."""
    entry = _vocabulary_list(graph.list_id, graph.keying)
    return rarity(graph, node) is Rarity.COMMON and graph.word(node) in entry.common_words()


def base_of(graph: Graph, node: str) -> str:
    """The node without the letter that makes it a plural or a past tense, or "" if it looks like neither."""
    entry = _vocabulary_list(graph.list_id, graph.keying)
    is_form = re.search("[^s]s$|ed$" if entry.language == ENGLISH else "[^s]s$", node)
    return node[:-1] if is_form and node not in entry.familiar_words() else ""  # "Alas" is no form of "ala".


@cache
def _vocabulary_list(list_id: str, keying: Keying) -> BundledList:
    """The bundled list whose vocabularies serve this one. A list without a language is often English."""
    entry = find_bundled(list_id) or find_bundled(default_list(keying.language or ENGLISH))
    assert entry
    return entry


@lru_cache(maxsize=2)
def _rarities(entry: BundledList, keying: Keying) -> dict[str, Rarity]:
    file, forms = asset(f"wordlists/{entry.language}/inflections.txt"), {}
    if file.is_file():
        forms = {line[0]: line for line in map(str.split, file.read_text("utf-8").splitlines())}
    familiar = lower(entry.familiar_words().text).splitlines()
    frequent = familiar if entry.common_id else familiar[: round(len(familiar) * FAMILIAR_SHARE)]
    grades = {
        Rarity.UNUSUAL: familiar[len(frequent) :],
        Rarity.FAMILIAR: frequent,
        Rarity.COMMON: list(entry.common_words()),
    }
    rarities: dict[str, Rarity] = {}
    for grade, words in grades.items():
        text = "\n".join(form for word in words for form in forms.get(word, [word]))
        rarities |= dict.fromkeys(in_keys(text, keying).splitlines(), grade)
    return rarities
