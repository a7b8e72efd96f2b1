"""Which moves put off a loss the longest. The matching says who wins but not how soon, so this searches."""

from collections.abc import Sequence
from itertools import count

from hangman_gui.model.cancellation import Stop, Stopped, after, never
from hangman_gui.model.wordiff.solver.move_graph import Graph

MOST_POSITIONS = 100_000  # A count and not a time, so that every computer gives the same hint.


def longest_lasting(
    graph: Graph, path: Sequence[str], players: int, stop: Stop = never, turns: int | None = None
) -> set[str]:
    """The moves after which the others need the most turns to leave the mover without a word.

    It looks one turn further at a time, up to `turns` or MOST_POSITIONS. In a game for two the first
    turn is always searched whole.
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

    best = graph.moves(path[-1], path)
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
