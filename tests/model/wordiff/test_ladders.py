from itertools import combinations, pairwise
from random import Random

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from wordiff_rules import one_apart

from hangman_gui.model import WordList, ladder
from hangman_gui.model.requests import Stopped
from hangman_gui.model.wordiff.graph import Rarity, graph_of, rarity, unfit
from hangman_gui.model.wordiff.ladders import PARS, best_ladders, deal_ladder
from hangman_gui.model.words.catalogue import bundled


def network(words):
    graph = networkx.Graph(pair for pair in combinations(words, 2) if one_apart(*pair))
    graph.add_nodes_from(words)
    return graph


def check_against_networkx(words, graph, start, goal):
    found = ladder(words, start, goal)
    if networkx.has_path(graph, start, goal):
        assert (found[0], found[-1]) == (start, goal)
        assert networkx.is_path(graph, found)
        assert len(found) - 1 == networkx.shortest_path_length(graph, start, goal)
    else:
        assert found == ()


@given(st.lists(st.text("abc", min_size=3, max_size=5), min_size=1, max_size=40), st.randoms())
def test_a_ladder_is_as_short_as_networkx_finds(entries, rng):
    check_against_networkx(WordList(entries), network(entries), rng.choice(entries), rng.choice(entries))


def test_ladders_of_real_words_are_as_short_as_networkx_finds():
    entries = [word for word in bundled("common") if len(word) in (3, 4)]
    words, graph, rng = WordList(entries), network(entries), Random(1)
    for _ in range(200):
        check_against_networkx(words, graph, *rng.sample(entries, 2))


def test_the_ends_are_taken_as_people_type_them():
    words = WordList(["cot", "cote", "côté", "Côtés", "at"])
    assert ladder(words, " COT ", "cotes") == ("cot", "cote", "côtés")
    assert ladder(words, "côté", "cot") == ("côté", "cot")
    assert ladder(words, "cot", "cot") == ("cot",)


@pytest.mark.parametrize("word", ["cut", "at", "", None, 3])
def test_an_end_must_be_a_playable_word(word):
    words = WordList(["at", "cat"])
    for name, ends in ("start", (word, "cat")), ("goal", ("cat", word)):
        with pytest.raises(ValueError, match=name):
            ladder(words, *ends)


@pytest.mark.parametrize("par", PARS)
def test_par_is_the_shortest_ladder_of_familiar_words(par):
    graph = graph_of(large := bundled("large"))
    familiar = WordList(word for word in large if rarity(graph, word) is not Rarity.RARE)
    for seed in range(3):
        dealt = deal_ladder(graph, par, Random(seed))
        start, goal = dealt.par[0], dealt.par[-1]
        assert all(word in bundled("common") for word in (start, goal))
        assert all(word in familiar for word in dealt.par)
        assert all(one_apart(*pair) for pair in pairwise(dealt.par))
        assert len(dealt.par) == len(ladder(familiar, start, goal)) == par + 1
        fit = WordList(set(large) - unfit(graph_of(large)))
    assert len(dealt.shortest) == len(ladder(fit, start, goal))


def test_a_rare_word_can_beat_par_and_played_words_are_not_used_again():
    graph = graph_of(WordList(["cat", "hat", "hot", "hog", "cog", "cag", "pig"]))
    assert best_ladders(graph, ["cat"], "cog") == (("cat", "hat", "hot", "hog", "cog"), ("cat", "cag", "cog"))
    assert best_ladders(graph, ["hat", "cat"], "cog").par == ("cat", "cag", "cog")
    assert best_ladders(graph, ["cat"], "pig") == ((), ())


@pytest.mark.parametrize(
    ("entries", "steps"),
    [
        (["qqq", "qqz", "qzz", "zzz", "cat", "cot"], 3),
        (["stalactite", "stalactites", "zebra"], 1),
        (["cat", "dog", "at"], -1),
    ],
)
def test_a_small_list_gives_its_longest_ladder_or_none(entries, steps):
    assert len(deal_ladder(graph_of(WordList(entries)), 8, Random(1)).par) - 1 == steps


def test_dealing_can_be_stopped():
    with pytest.raises(Stopped):
        deal_ladder(graph_of(bundled("large")), 5, Random(1), lambda: True)
