"""A good move for a person, and why it is good."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from hangman_gui.model.cancellation import Stop, never
from hangman_gui.model.wordiff.familiar_words import Rarity, rarity
from hangman_gui.model.wordiff.solver.move_graph import Graph
from hangman_gui.model.wordiff.solver.survival import longest_lasting
from hangman_gui.model.wordiff.solver.winning import winning


class Outlook(Enum):
    WINS = auto()  # Against any play.
    LOSES = auto()  # Against perfect play, as every move does.
    OPEN = auto()  # There are more than two players, so nothing is sure.


class Advice(NamedTuple):
    word: str
    outlook: Outlook
    replies: int  # How many the next player would have.


def advise(graph: Graph, path: Sequence[str], players: int, stop: Stop = never) -> Advice:
    """The most familiar move that wins or, if none is sure to, of those that last longest."""
    replies = {node: len(graph.moves(node, path)) for node in sorted(graph.moves(path[-1], path))}
    if players > 2:
        outlook, best = Outlook.OPEN, longest_lasting(graph, path, players, stop, turns=1)
    elif best := winning(graph, path, stop):
        outlook = Outlook.WINS
    else:
        outlook, best = Outlook.LOSES, longest_lasting(graph, path, players, stop)

    def preference(node: str) -> tuple[bool, bool, Rarity, int]:
        """A word that is not rare; then one that ends the game; then familiar, with few replies."""
        grade = rarity(graph, node)
        return grade is Rarity.RARE, replies[node] > 0, grade, replies[node]

    node = min(sorted(best), key=preference)
    return Advice(graph.word(node), outlook, replies[node])
