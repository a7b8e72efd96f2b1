"""Word ladders: finding one, dealing one of a wanted length, and helping a player who is on the way."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice
from random import Random
from typing import NamedTuple

from hangman_gui.model.chance import pick, shuffled
from hangman_gui.model.requests import Stop, Stopped, never
from hangman_gui.model.wordiff.graph import Graph, Rarity, graph_of, is_common_base_word, rarity, unfit
from hangman_gui.model.wordiff.rules import checked_argument, checked_end
from hangman_gui.model.words.wordlist import WordList, check_game
from hangman_gui.translation import tr

PARS = range(3, 9)
START_LENGTHS = range(3, 6)  # Longer words have few neighbours.
# After so many first words, or words reached, dealing settles for a shorter ladder than was asked for.
MOST_STARTS, MOST_VISITS = 10_000, 200_000
Allowed = Callable[[str], bool]
Parents = dict[str, str]  # For each node reached, the one before it. The first has "".


class Ladders(NamedTuple):
    """Two ways between the same words, each with both its ends. Both are empty if there is no way."""

    par: tuple[str, ...]  # The shortest by familiar words or, if they give none, by any.
    shortest: tuple[str, ...]  # The shortest by any words.


def ladder(words: WordList, start: str, goal: str) -> tuple[str, ...]:
    """A shortest ladder by Wordiff's moves, both ends included; () if there is none."""
    check_game(words, None)
    graph = graph_of(words)
    start, goal = checked_argument("start", start, words), checked_argument("goal", goal, words)
    ends = {words.in_keys(word): word for word in (goal, start)}
    path = shortest_path(graph, words.in_keys(start), words.in_keys(goal))
    return tuple(ends.get(node) or graph.word(node) for node in path)


def own_ends(words: WordList, graph: Graph, typed: Sequence[str]) -> tuple[str, str]:
    """The list's words for a start and a goal that the player typed. Raises ValueError with the reason."""
    start, goal = (checked_end(words, graph, word) for word in typed)
    if words.in_keys(start) == words.in_keys(goal):
        raise ValueError(tr("The goal must differ from the first word."))
    return start, goal


def own_ladder(words: WordList, graph: Graph, typed: Sequence[str], stop: Stop = never) -> Ladders:
    """The ladders between the player's own ends. Raises ValueError if there is none."""
    start, goal = own_ends(words, graph, typed)
    if not (found := best_ladders(graph, [words.in_keys(start)], words.in_keys(goal), stop)).par:
        raise ValueError(
            tr("No ladder joins “{start}” and “{goal}”.", start=words.shown(start), goal=words.shown(goal))
        )
    return Ladders(*((start, *way[1:-1], goal) for way in found))


def best_ladders(graph: Graph, path: Sequence[str], goal: str, stop: Stop = never) -> Ladders:
    """The ways from the end of a path to the goal by words that are new to it, and not unfit."""
    barred = unfit(graph).union(path)

    def search(rarest: Rarity) -> tuple[str, ...]:
        def allowed(node: str) -> bool:
            return node not in barred and rarity(graph, node) <= rarest

        return tuple(map(graph.word, shortest_path(graph, path[-1], goal, allowed, stop)))

    # Of equally short ladders, `min` keeps the first, which has the more familiar words.
    common, familiar, rare = map(search, [Rarity.COMMON, Rarity.UNUSUAL, Rarity.RARE])
    shortest = min(filter(None, [common, familiar, rare]), key=len, default=())
    return Ladders(min(filter(None, [common, familiar]), key=len, default=shortest), shortest)


def deal_ladder(graph: Graph, par: int, rng: Random, stop: Stop = never) -> Ladders:
    """A random ladder of `par` steps, or the longest found on a list that has none so long."""
    barred = unfit(graph)

    def is_fit(node: str) -> bool:
        return node not in barred

    @cache
    def is_familiar(node: str) -> bool:
        return rarity(graph, node) is not Rarity.RARE and is_fit(node)

    def is_good_end(node: str) -> bool:
        return len(node) in START_LENGTHS and is_common_base_word(graph, node)

    # A small list, or one in a language that we have no vocabulary for, must do with lesser words.
    found = _Ends()
    for is_end, allowed in (is_good_end, is_familiar), (is_familiar, is_familiar), (is_fit, is_fit):
        found = max(found, _draw_ends(graph, par, is_end, allowed, rng, stop), key=lambda ends: ends.steps)
        if found.steps == par:
            break
    if not found.steps:
        return Ladders((), ())
    ladders = best_ladders(graph, [found.start], found.goal, stop)
    return ladders if len(ladders.par) == found.steps + 1 else ladders._replace(par=ladders.shortest)


class _Ends(NamedTuple):
    steps: int = 0
    start: str = ""
    goal: str = ""


def _draw_ends(graph: Graph, par: int, is_end: Allowed, allowed: Allowed, rng: Random, stop: Stop) -> _Ends:
    """Two ends that are `par` steps apart by allowed words, or else the farthest apart that were found."""
    best, visits = _Ends(), 0
    for start in shuffled(rng, filter(is_end, graph))[:MOST_STARTS]:
        reached = {start: ""}
        for steps, ring in enumerate(islice(rings(graph, reached, allowed, stop), par), 1):
            if steps > best.steps and (goals := list(filter(is_end, ring))):
                best = _Ends(steps, start, pick(rng, goals))
        visits += len(reached) - 1
        if best.steps == par or visits > MOST_VISITS:
            break
    return best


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
