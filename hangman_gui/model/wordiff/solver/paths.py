"""Shortest ladders, by breadth-first search. Only the words that a search reaches are ever looked at."""

from collections.abc import Callable, Iterator

from hangman_gui.model.cancellation import Stop, Stopped, never
from hangman_gui.model.wordiff.solver.move_graph import Graph

Allowed = Callable[[str], bool]
Parents = dict[str, str]  # For each node reached, the one before it. The first has "".


def any_word(node: str) -> bool:
    return True


def shortest_path(
    graph: Graph, start: str, goal: str, allowed: Allowed = any_word, stop: Stop = never
) -> tuple[str, ...]:
    """A shortest path with only allowed nodes between its ends, or () if there is none.

    It searches from both ends, always extending the side with fewer nodes at its edge.
    """
    if start == goal:
        return (start,)
    sides = {start: ""}, {goal: ""}
    searches = [
        rings(graph, side, lambda node: node in (start, goal) or allowed(node), stop) for side in sides
    ]
    widths = [1, 1]
    while ring := next(searches[side := widths.index(min(widths))], None):
        if middle := next((node for node in ring if node in sides[1 - side]), None):
            return (*reversed(_way_back(middle, sides[0])), *_way_back(middle, sides[1])[1:])
        widths[side] = len(ring)
    return ()


def rings(graph: Graph, parents: Parents, allowed: Allowed, stop: Stop) -> Iterator[list[str]]:
    """The allowed nodes one step from those in `parents`, then two steps, and so on. Each joins `parents`."""
    ring = list(parents)
    while True:
        inner, ring = ring, []
        for node in inner:
            if stop():
                raise Stopped
            found = [move for move in graph.neighbours(node) if move not in parents and allowed(move)]
            parents.update(dict.fromkeys(found, node))
            ring += found
        if not ring:
            return
        yield ring


def _way_back(node: str, parents: Parents) -> list[str]:
    way = [node]
    while node := parents[node]:
        way.append(node)
    return way
