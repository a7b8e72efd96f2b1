"""The computer players."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import chain
from random import Random

from hangman_gui.model.cancellation import Stop, never
from hangman_gui.model.wordiff.familiar_words import Rarity, is_graded, rarity
from hangman_gui.model.wordiff.solver.move_graph import Graph
from hangman_gui.model.wordiff.solver.winning import winning


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    PERFECT = "perfect"


_RAREST_KNOWN = {Level.EASY: Rarity.COMMON, Level.MEDIUM: Rarity.FAMILIAR}
_ALERTNESS = {Level.EASY: 0.5, Level.MEDIUM: 0.3}  # The share of moves. It sets their strength.
_SHARE_KNOWN = {Level.EASY: 0.5, Level.MEDIUM: 0.8}  # Of a list whose words are not graded.


def choose_move(graph: Graph, path: Sequence[str], level: Level, seed: int, stop: Stop = never) -> str | None:
    """The node to play, or None to give up. The same position and seed always get the same move."""
    moves = sorted(graph.moves(path[-1], path))
    rng = Random(f"{seed} {len(path)}")
    rng.shuffle(moves)
    if level is Level.PERFECT:
        return _perfect_move(graph, path, moves, stop)

    def known_after(*line: str) -> list[str]:
        return [node for node in graph.moves(line[-1], [*path, *line]) if knows(graph, node, level, seed)]

    replies = {node: known_after(node) for node in moves if knows(graph, node, level, seed)}
    alert = rng.random() < _ALERTNESS[level]
    if level is Level.EASY:  # It plays at random but, when alert, notices a word to which it knows no reply.
        return min(replies, key=lambda node: alert and bool(replies[node]), default=None)
    # Medium leaves the fewest replies and, when alert, none that it could not answer.
    ranked = sorted(replies, key=lambda node: len(replies[node]))
    safe = (node for node in ranked if alert and all(known_after(node, reply) for reply in replies[node]))
    return next(chain(safe, ranked), None)


def perfect_opening(graph: Graph, path: Sequence[str], seed: int, stop: Stop = never) -> str | None:
    """Perfect's first move against a person, or None if the first move wins and so must be the person's."""
    return None if winning(graph, path, stop) else choose_move(graph, path, Level.PERFECT, seed, stop)


def knows(graph: Graph, node: str, level: Level, seed: int) -> bool:
    """Whether Easy or Medium has this word in its vocabulary."""
    if is_graded(graph):
        return rarity(graph, node) <= _RAREST_KNOWN[level]
    return Random(f"{seed} {node}").random() < _SHARE_KNOWN[level]


def _perfect_move(graph: Graph, path: Sequence[str], moves: list[str], stop: Stop) -> str | None:
    """The most familiar of the moves that leave the fewest winning replies."""
    moves = sorted(moves, key=lambda node: rarity(graph, node))
    if wins := winning(graph, path, stop):
        return next(node for node in moves if node in wins)
    replies = {}
    for node in moves:
        replies[node] = len(winning(graph, [*path, node], stop))
        if replies[node] == 1:  # In a lost position no move leaves fewer.
            break
    return min(replies, key=replies.__getitem__, default=None)
