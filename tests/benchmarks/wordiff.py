"""How fast Wordiff is solved, and how beatable its computers are."""

from random import Random
from statistics import fmean
from time import process_time

import rustworkx
from benchmarks.measure import compared, percent, seconds, typical
from wordiff_rules import one_apart

from hangman_gui.model import Wordiff, WordList, ladder, winning_moves
from hangman_gui.model.wordiff.computers import Level, choose_move
from hangman_gui.model.wordiff.graph import Rarity, _graph, base_of, rarity
from hangman_gui.model.words.catalogue import bundled, catalogue, default_list

LANGUAGES = [entry.language for entry in catalogue() if entry.language in entry.locales]
TWO = "A", "B"
DOUBLETS = ("cold", "warm"), ("head", "tail"), ("ape", "man"), ("black", "white"), ("winter", "summer")


def component(game):
    """The words within reach of the game's, without it, as rustworkx wants them."""
    graph, nodes = rustworkx.PyGraph(), [game.word]
    numbers = {game.word: graph.add_node(None)}
    for node in nodes:
        for other in game.graph.moves(node):
            if other not in numbers:
                numbers[other] = graph.add_node(None)
                nodes.append(other)
            if numbers[node] < numbers[other]:
                graph.add_edge(numbers[node], numbers[other], None)
    graph.remove_node(0)
    return graph


def first_move(words):
    """The seconds from a loaded list to all winning moves from "frog", and that game."""
    games = []
    return seconds(
        lambda: games.append(game := Wordiff(words, TWO, start="frog")) or winning_moves(game)
    ), games[0]


def speed(enable, unixdict):
    first, game = first_move(WordList.load(unixdict))
    graph = component(game)
    theirs = seconds(lambda: rustworkx.max_weight_matching(graph, max_cardinality=True))
    yield compared("Wordiff: all winning moves from “frog” on unixdict", "rustworkx", [(first, theirs)], 0.2)

    rng, later = Random(1), []
    while len(later) < 100:
        game.play(rng.choice(game.legal_moves()))
        if game.loser:
            game.undo()
            game.undo()
        later.append(seconds(lambda: winning_moves(game)))
    yield compared("the slowest of 100 later moves", "the first", [(max(later), first)], 0.2)
    large, game = first_move(words := WordList.load(enable))
    yield compared("the first on ENABLE", "on unixdict", [(large, first)], 30)

    def scan():
        return tuple(word for word in words if len(word) >= 3 and one_apart(word, "frog"))

    assert scan() == game.legal_moves()
    times = typical(game.legal_moves, runs=101), typical(scan)
    yield compared("the legal moves of “frog” on ENABLE", "a scan", [times], "1/100")


def whole_graph_ladder(words, start, goal):
    """Join the words that are alike without one letter, and each to what is left; then ask rustworkx."""
    nodes = [word for word in words if len(word) >= 3]
    numbers, alike, edges = {word: number for number, word in enumerate(nodes)}, {}, []
    for number, word in enumerate(nodes):
        for place in range(len(word)):
            rest = word[:place] + word[place + 1 :]
            others = alike.setdefault((place, rest), [])
            edges += [(number, other) for other in others]
            others.append(number)
            if rest in numbers:
                edges.append((number, numbers[rest]))
    graph = rustworkx.PyGraph()
    graph.add_nodes_from(nodes)
    graph.add_edges_from_no_data(edges)
    return rustworkx.dijkstra_shortest_paths(graph, numbers[start], numbers[goal])[numbers[goal]]


def first_ladder(enable):
    def timed(search, start, goal):
        words = WordList.load(enable)
        _graph.cache_clear()
        began = process_time()
        return len(search(words, start, goal)), process_time() - began

    times = []
    for ends in DOUBLETS:
        (steps, ours), (their_steps, theirs) = timed(ladder, *ends), timed(whole_graph_ladder, *ends)
        assert steps == their_steps
        times.append((ours, theirs))
    yield compared("a first ladder on ENABLE", "the whole graph in rustworkx", times, "1/30")


def beats(level, words, seed):
    """Whether a player who moves at random among the familiar words and their forms beats this computer."""
    game, rng = Wordiff(words, TWO[:: 1 if seed % 2 else -1], seed=seed), Random(seed)
    while not game.loser:
        if game.to_move == "B":
            move = choose_move(game.graph, game.path, level, seed)
        else:
            moves = sorted(game.graph.moves(game.path[-1], game.path))
            base = base_of(game.graph, game.path[-1])
            known = [node for node in moves if node == base or rarity(game.graph, node) < Rarity.RARE]
            move = rng.choice(known or [None])
        game.apply(move)
    return game.loser == "B"


def strength():
    lists = [bundled(default_list(language, "wordiff")) for language in LANGUAGES]
    for level in Level.EASY, Level.MEDIUM:
        shares = (fmean(beats(level, words, seed) for seed in range(300)) for words in lists)
        yield level.value.title(), *map(percent, shares)
