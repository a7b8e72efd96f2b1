"""How familiar a word is: what the computers know, and what hints, starts and ladders prefer."""

from enum import IntEnum
from functools import cache, lru_cache

from hangman_gui.model.assets import asset
from hangman_gui.model.wordiff.solver.move_graph import Graph
from hangman_gui.model.words.catalogue import BundledList, default_list, find_bundled
from hangman_gui.model.words.languages import ENGLISH
from hangman_gui.model.words.spelling import Keying, in_keys, lower

FAMILIAR_SHARE = 0.9  # Of a list in order of frequency.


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


def is_common_base_word(graph: Graph, node: str) -> bool:
    """Whether a word is fit to begin a game or to be a goal."""
    entry = _vocabulary_list(graph.list_id, graph.keying)
    return rarity(graph, node) is Rarity.COMMON and graph.word(node) in entry.common_words()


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
