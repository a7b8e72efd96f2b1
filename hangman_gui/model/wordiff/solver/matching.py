"""A maximum matching, by Edmonds's blossom algorithm, that is repaired as vertices leave and come back."""

from collections.abc import Callable, Sequence, Set

from hangman_gui.model.cancellation import Stop, Stopped

NONE = -1
UNSEEN, EVEN, ODD = range(3)  # A vertex's depth in the forest.


class Matching:
    """`edges[v]` lists the neighbours of v. Only `vertices`, which no edge leaves, take part."""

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
