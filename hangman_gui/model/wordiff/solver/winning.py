"""Wordiff for two, solved.

Take the played words out of the graph. A move wins exactly when some maximum matching of the rest leaves that
word unmatched: the mover can then answer every reply with its mate.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count

from hangman_gui.model.cancellation import Stop, Stopped, never
from hangman_gui.model.wordiff.game import Wordiff
from hangman_gui.model.wordiff.solver.matching import Matching
from hangman_gui.model.wordiff.solver.move_graph import Graph


def winning_moves(game: Wordiff) -> tuple[str, ...]:
    """The legal moves after which the player to move can't be beaten."""
    if not isinstance(game, Wordiff) or len(game.players) != 2:
        raise ValueError("winning_moves is for a game of Wordiff with two players.")
    return game.graph.words(winning(game.graph, game.path))


def winning(graph: Graph, path: Sequence[str], stop: Stop = never) -> set[str]:
    """The nodes that win from the end of this path."""
    return _solver(graph).winning(path, stop)


class _Solver:
    """Numbers and links a graph's words once, and keeps their matching from move to move."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._nodes = list(graph)
        self._numbers = dict(zip(self._nodes, count()))
        self._edges: list[list[int]] = [[] for _ in self._nodes]
        self._unlinked = [(length, place) for length in graph.lengths for place in range(length)]
        self._component = set[int]()

    def winning(self, path: Sequence[str], stop: Stop) -> set[str]:
        while self._unlinked:
            if stop():
                raise Stopped
            self._link(*self._unlinked.pop())
        played = [self._numbers[node] for node in path]
        if played[-1] not in self._component:
            self._match_component(played[-1])
        avoidable = self._matching.avoidable(set(played), stop)
        return {self._nodes[v] for v in self._edges[played[-1]] if avoidable(v)}

    def _link(self, length: int, place: int) -> None:
        """Join the words that are alike without their letter at this place, and each to what is left."""
        edges, numbers, nodes = self._edges, self._numbers, self._graph.of_length(length)
        alike: dict[str, list[int]] = {}
        for v, node in enumerate(nodes, numbers[next(iter(nodes))]):
            rest = node[:place] + node[place + 1 :]
            if others := alike.get(rest):
                edges[v] += others
                for u in others:
                    edges[u].append(v)
                others.append(v)
            else:
                alike[rest] = [v]
        for rest in alike.keys() & self._graph.of_length(length - 1).keys():
            for v in alike[rest]:
                if (u := numbers[rest]) not in edges[v]:  # Either "l" of "fell" leaves "fel".
                    edges[u].append(v)
                    edges[v].append(u)

    def _match_component(self, start: int) -> None:
        """Start a matching of the words that can be reached from this one. No others matter."""
        self._component, rim = {start}, {start}
        while rim := {u for v in rim for u in self._edges[v]} - self._component:
            self._component |= rim
        self._matching = Matching(self._edges, sorted(self._component))


_solver = lru_cache(maxsize=1)(_Solver)
