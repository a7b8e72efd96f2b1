"""Wordiff for two, solved.

Take the played words out of the graph. A move wins exactly when some maximum matching of the rest leaves that
word unmatched: the mover can then answer every reply with its mate.
"""

from collections.abc import Callable, Sequence, Set
from functools import lru_cache
from itertools import count

from hangman_gui.model.requests import Stop, Stopped, never
from hangman_gui.model.wordiff.graph import Graph

NONE = -1
UNSEEN, EVEN, ODD = range(3)  # A vertex's depth in the forest.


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


class Matching:
    """A maximum matching, by Edmonds's blossom algorithm, that is repaired as vertices leave and come back.

    `edges[v]` lists the neighbours of v. Only `vertices`, which no edge leaves, take part.
    """

    def __init__(self, edges: Sequence[Sequence[int]], vertices: Sequence[int]) -> None:
        self.edges, self.vertices = edges, vertices
        self.mate = mate = [NONE] * len(edges)
        # A greedy start, the least connected first, leaves little to do.
        degree = list(map(len, edges)).__getitem__
        for v in sorted(vertices, key=degree):
            if mate[v] == NONE and (free := [u for u in edges[v] if mate[u] == NONE]):
                u = min(free, key=degree)
                mate[u], mate[v] = v, u

    def avoidable(self, removed: Set[int], stop: Stop) -> Callable[[int], bool]:
        """The test of whether some maximum matching of the rest leaves a vertex unmatched.

        By Gallai and Edmonds, those are the even vertices of a forest in which no two trees meet.
        """
        mate = self.mate
        for v in removed:
            if (u := mate[v]) != NONE:
                mate[u] = mate[v] = NONE
        while not stop():
            forest = _Forest(self, removed)
            if not forest.grow():
                return lambda v: forest.depth[v] == EVEN
        raise Stopped


class _Forest:
    """Alternating trees, one from each unmatched vertex."""

    def __init__(self, matching: Matching, removed: Set[int]) -> None:
        self.edges, self.mate = matching.edges, matching.mate
        self.queue = [v for v in matching.vertices if self.mate[v] == NONE and v not in removed]
        self.depth = [UNSEEN] * len(self.edges)
        self.root = [NONE] * len(self.edges)
        # The way to the root, from a vertex entered by its matched edge.
        self.parent = [NONE] * len(self.edges)
        self.blossom = [NONE] * len(self.edges)  # Union-find: a step towards the base of a vertex's blossom.
        for v in removed:
            self.depth[v] = ODD  # Nothing is ever done at an odd vertex.
        for v in self.queue:
            self.depth[v], self.root[v] = EVEN, v

    def grow(self) -> bool:
        """Grow until nothing more can be reached. Return whether the matching grew."""
        edges, mate, base = self.edges, self.mate, self._base
        depth, root, parent = self.depth, self.root, self.parent
        spent = set[int]()  # The trees that have been used to enlarge the matching.
        for v in self.queue:
            if (tree := root[v]) in spent:
                continue
            for u in edges[v]:
                if (state := depth[u]) == UNSEEN:
                    w = mate[u]
                    depth[u], depth[w], parent[u], root[u], root[w] = ODD, EVEN, v, tree, tree
                    self.queue.append(w)
                elif state == ODD:
                    continue
                elif root[u] == tree:
                    if base(u) != base(v):
                        self._shrink(u, v)
                elif root[u] not in spent:
                    self._augment(u, v)
                    spent.update([root[u], tree])
                    break
        return bool(spent)

    def _base(self, v: int) -> int:
        blossom, top = self.blossom, v
        while blossom[top] != NONE:
            top = blossom[top]
        while v != top:
            blossom[v], v = top, blossom[v]
        return top

    def _augment(self, u: int, v: int) -> None:
        """Match u with v, and swap the edges on the way from each to its root."""
        mate, parent = self.mate, self.parent
        for loose in mate[u], mate[v]:
            while loose != NONE:
                above = parent[loose]
                mate[loose], mate[above], loose = above, loose, mate[above]
        mate[u], mate[v] = v, u

    def _shrink(self, u: int, v: int) -> None:
        """The edge from u to v closes an odd cycle. Each vertex of it can be reached at an even depth."""
        mate, parent, top = self.mate, self.parent, self._meeting_point(u, v)
        bases: list[int] = []
        for at, across in (u, v), (v, u):
            while self._base(at) != top:
                parent[at], across = across, mate[at]
                if self.depth[across] == ODD:
                    self.depth[across] = EVEN
                    self.queue.append(across)
                bases += self._base(at), self._base(across)
                at = parent[across]
        for base in bases:
            self.blossom[base] = top

    def _meeting_point(self, u: int, v: int) -> int:
        """The first base on the way to the root from both u and v."""
        seen = set[int]()
        while True:
            if u != NONE:
                if (u := self._base(u)) in seen:
                    return u
                seen.add(u)
                u = NONE if self.mate[u] == NONE else self.parent[self.mate[u]]
            u, v = v, u
