"""Choosing a move: for each computer player, and as a hint for a person."""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from itertools import chain, count
from random import Random
from typing import NamedTuple

from hangman_gui.model.requests import Stop, Stopped, after, never
from hangman_gui.model.wordiff.graph import Graph, Rarity, base_of, is_graded, offered, rarity
from hangman_gui.model.wordiff.matching import winning

MOST_POSITIONS = 100_000  # A count and not a time, so that every computer gives the same hint.


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    PERFECT = "perfect"


_RAREST_KNOWN = {Level.EASY: Rarity.COMMON, Level.MEDIUM: Rarity.FAMILIAR}
_ALERTNESS = {Level.EASY: 0.15, Level.MEDIUM: 0.3}  # The share of moves. It sets their strength.
_SHARE_KNOWN = {Level.EASY: 0.5, Level.MEDIUM: 0.8}  # Of a list whose words are not graded.


def choose_move(graph: Graph, path: Sequence[str], level: Level, seed: int, stop: Stop = never) -> str | None:
    """The node to play, or None to give up. The same position and seed always get the same move."""
    moves = sorted(offered(graph, graph.moves(path[-1], path)))
    rng = Random(f"{seed} {len(path)}")
    rng.shuffle(moves)
    if level is Level.PERFECT:
        return _perfect_move(graph, path, moves, stop)

    def known_after(*line: str) -> list[str]:
        played = [*path, *line]
        base = base_of(graph, played[-1])  # Whoever sees "clefts" thinks of "cleft".
        follow = graph.moves(played[-1], played)
        return [node for node in follow if node == base or knows(graph, node, level, seed)]

    known = known_after()
    replies = {node: known_after(node) for node in moves if node in known}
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
    if wins := offered(graph, winning(graph, path, stop)):
        return next(node for node in moves if node in wins)
    replies = {}
    for node in moves:
        replies[node] = len(winning(graph, [*path, node], stop))
        if replies[node] == 1:  # In a lost position no move leaves fewer.
            break
    return min(replies, key=replies.__getitem__, default=None)


class Outlook(Enum):
    WINS = auto()  # Against any play.
    LOSES = auto()  # Against perfect play, as every move does.
    OPEN = auto()  # There are more than two players, so nothing is sure.


class Advice(NamedTuple):
    word: str
    outlook: Outlook
    replies: int  # How many the next player would have.


def advise(graph: Graph, path: Sequence[str], players: int, stop: Stop = never) -> Advice:
    """The most familiar move that wins or, if none is sure to, of those that last longest.

    Raises Stopped if no move may be offered.
    """
    replies = {node: len(graph.moves(node, path)) for node in offered(graph, graph.moves(path[-1], path))}
    if not replies:
        raise Stopped
    if players > 2:
        outlook, best = Outlook.OPEN, longest_lasting(graph, path, players, stop, turns=1)
    elif best := offered(graph, winning(graph, path, stop)):
        outlook = Outlook.WINS
    else:
        outlook, best = Outlook.LOSES, longest_lasting(graph, path, players, stop)

    def preference(node: str) -> tuple[bool, bool, Rarity, int]:
        """A word that is not rare; then one that ends the game; then familiar, with few replies."""
        grade = rarity(graph, node)
        return grade is Rarity.RARE, replies[node] > 0, grade, replies[node]

    node = min(sorted(best), key=preference)
    return Advice(graph.word(node), outlook, replies[node])


def longest_lasting(
    graph: Graph, path: Sequence[str], players: int, stop: Stop = never, turns: int | None = None
) -> set[str]:
    """The moves after which the others need the most turns to leave the mover without a word.

    The matching says who wins but not how soon, so this searches: one turn further at a time, up to `turns`
    or MOST_POSITIONS. In a game for two the first turn is always searched whole.
    """
    played, out_of_budget = set(path), after(MOST_POSITIONS, stop)

    def is_trapped(node: str, plies: int) -> bool:
        """Whether, once `node` is played, the mover can be left without a word within so many moves."""
        if depth * players > 2 and out_of_budget():
            raise Stopped
        played.add(node)
        moves = (move for move in graph.neighbours(node) if move not in played)
        if plies % players:
            trapped = any(is_trapped(move, plies - 1) for move in moves)
        else:
            trapped = all(plies and is_trapped(move, plies - 1) for move in moves)
        played.remove(node)
        return trapped

    best = offered(graph, graph.moves(path[-1], path))
    for depth in count(1) if turns is None else range(1, turns + 1):
        try:
            lasting = {node for node in best if not is_trapped(node, depth * players - 1)}
        except Stopped:
            if stop():
                raise
            break
        best = lasting or best
        if len(lasting) <= 1:
            break
    return best
