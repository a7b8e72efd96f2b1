"""The choice of a first word."""

from random import Random

from hangman_gui.model.cancellation import Stop, Stopped, never
from hangman_gui.model.wordiff.familiar_words import is_common_base_word, is_graded
from hangman_gui.model.wordiff.rules import checked_end
from hangman_gui.model.wordiff.solver.move_graph import Graph, graph_of
from hangman_gui.model.words.wordlist import WordList
from hangman_gui.translation import tr

ENOUGH_MOVES, ENOUGH_WORDS = 4, 30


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
    for node in reached:
        if len(reached) >= ENOUGH_WORDS:
            break
        reached += graph.moves(node, reached)
    lasts = bool(first) and all(graph.moves(node, [start]) for node in first)
    return min(len(reached), ENOUGH_WORDS), lasts, min(len(first), ENOUGH_MOVES)
