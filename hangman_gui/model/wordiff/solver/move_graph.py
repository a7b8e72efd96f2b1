"""Moved to hangman_gui.model.wordiff.graph."""

from hangman_gui.model.wordiff.graph import FEW_LETTERS, SHORTEST, Graph, changed_place, graph_of

__all__ = ["FEW_LETTERS", "SHORTEST", "Graph", "changed_place", "graph_of"]
