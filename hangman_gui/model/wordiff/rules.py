"""Which word may begin a game of Wordiff or a ladder, and which may follow which."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import islice
from random import Random

from hangman_gui.model.errors import IllegalMove
from hangman_gui.model.requests import Stop, Stopped, never
from hangman_gui.model.wordiff.graph import SHORTEST, Graph, graph_of, is_common_base_word, is_graded
from hangman_gui.model.words.spelling import in_keys
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr

ENOUGH_MOVES, ENOUGH_WORDS = 4, 30


class Reason(StrEnum):
    TOO_SHORT = "too short"
    NOT_IN_LIST = "not in the list"
    ALREADY_PLAYED = "already played"
    NOT_ONE_AWAY = "not one letter away"
    NO_MOVE = "no move left"
    GAVE_UP = "gave up"
    TOO_SLOW = "too slow"


def fault_of(graph: Graph, path: Sequence[str], node: str) -> Reason | None:
    """The rule that a node breaks if it follows this path, which may be empty."""
    if len(node) < SHORTEST:
        return Reason.TOO_SHORT
    if node not in graph:
        return Reason.NOT_IN_LIST
    if node in path:
        return Reason.ALREADY_PLAYED
    return None if not path or node in graph.moves(path[-1]) else Reason.NOT_ONE_AWAY


def fault_message(word: str, fault: Reason, last: str) -> str:
    """Why a word can't follow the last one."""
    if fault is Reason.TOO_SHORT:
        return tr("“{word}” is too short: a word needs three letters or more.", word=word)
    if fault is Reason.NOT_IN_LIST:
        return tr("“{word}” is not in the list.", word=word)
    if fault is Reason.ALREADY_PLAYED:
        return tr("“{word}” is already played.", word=word)
    return tr("“{word}” is not one letter away from “{last}”.", word=word, last=last)


def checked_move(words: WordList, graph: Graph, played: Sequence[str], typed: str) -> str:
    """The list's word for what was typed. Raises IllegalMove if it can't follow the words played."""
    word = words.listed(typed)
    if fault := fault_of(graph, list(map(words.in_keys, played)), words.in_keys(word)):
        raise IllegalMove(fault_message(word, fault, words.shown(played[-1]) if played else ""))
    return as_listed(graph, word)


def checked_end(words: WordList, graph: Graph, typed: str) -> str:
    """The list's word for a start or a goal that was typed. Raises ValueError if it can't be played."""
    try:
        return checked_move(words, graph, (), typed)
    except IllegalMove as refusal:
        raise ValueError(str(refusal)) from None


def as_listed(graph: Graph, word: str) -> str:
    """The list's word for one in lower case that may lack its accents."""
    spellings = graph.words([in_keys(word, graph.keying)])
    return word if word in spellings else spellings[0]


def checked_argument(name: str, word: object, words: WordList) -> str:
    """The list's word for an argument that must be a word which can be played."""
    if not isinstance(word, str) or words.in_keys(word) not in (graph := graph_of(words)):
        raise ValueError(f"{name} must be a word of the list, of three letters or more, not {word!r}.")
    return as_listed(graph, words.listed(word))


def draw_start(words: WordList, rng: Random, stop: Stop = never) -> str:
    """A random word of three or four letters with room for a real game or, on a small list, the most."""
    graph = graph_of(words)
    nodes = [*graph.of_length(3), *graph.of_length(4)]
    rng.shuffle(nodes)
    best, most = "", (1, False, 0)
    for node in nodes:
        if stop():
            raise Stopped
        if is_graded(graph) and not is_common_base_word(graph, node):
            continue  # Nobody should have to start from a word that they don't know.
        if (quality := start_quality(graph, node)) > most:
            best, most = node, quality
        if most == (ENOUGH_WORDS, True, ENOUGH_MOVES):
            break
    if not best:
        raise ValueError(
            tr(
                "{name} has no word of three or four letters that can begin a game of Wordiff. "
                "The bundled list Large has plenty.",
                name=words.name,
            )
        )
    return graph.word(best)


def own_start(words: WordList, typed: str) -> str:
    """The list's word for a start that the players typed. Raises ValueError if it can't begin a game."""
    graph = graph_of(words)
    start = checked_end(words, graph, typed)
    if not graph.moves(words.in_keys(start)):
        raise ValueError(tr("No word can follow “{word}”.", word=words.shown(start)))
    return start


def start_quality(graph: Graph, start: str) -> tuple[int, bool, int]:
    """Rank a start word: higher means a longer game.

    First come the words within reach, then whether every first move has a reply, then the first moves.
    Each count is capped.
    """
    first = graph.moves(start)
    reached = [start, *first]
    for node in islice(reached, 1, None):  # The list grows as it is walked.
        if len(reached) >= ENOUGH_WORDS:
            break
        reached += graph.moves(node, reached)
    lasts = bool(first) and all(graph.moves(node, [start]) for node in first)
    return min(len(reached), ENOUGH_WORDS), lasts, min(len(first), ENOUGH_MOVES)
