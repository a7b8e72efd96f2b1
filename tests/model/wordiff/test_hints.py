from functools import cache
from math import inf

import pytest
from effort import examples
from hypothesis import assume, given
from hypothesis import strategies as st
from wordiff_rules import scan

from hangman_gui.model import Wordiff, WordList, winning_moves
from hangman_gui.model.requests import Stopped
from hangman_gui.model.wordiff.computers import Advice, Level, Outlook, advise, choose_move
from hangman_gui.model.wordiff.graph import graph_of, unfit
from hangman_gui.model.wordiff.ladders import best_ladders
from hangman_gui.model.words.catalogue import bundled


def advice(words, path, players=2):
    return advise(graph_of(words), path, players)


@examples(300)
@given(st.lists(st.text("abc", min_size=3, max_size=3), min_size=3, max_size=11))
def test_a_hint_wins_or_lasts_as_long_as_exhaustive_search_finds(entries):
    words = WordList(["abc", *entries])

    @cache
    def lasts(word, used):
        """How many more words the player who played this one gets to play, against the quickest defeat."""
        return min(
            (
                max(
                    (1 + lasts(move, used | {reply, move}) for move in scan(words, [*used, reply])), default=0
                )
                for reply in scan(words, [*used, word])
            ),
            default=inf,
        )

    assume(lengths := {move: lasts(move, frozenset(["abc", move])) for move in scan(words, ["abc"])})
    found = advice(words, ["abc"])
    assert lengths[found.word] == max(lengths.values())
    assert (found.outlook is Outlook.WINS) == (lengths[found.word] == inf)


def test_on_large_a_hint_never_walks_into_an_immediate_loss():
    large = bundled("large")
    for start in "can", "cat", "frog", "lamp":
        game = Wordiff(large, ["A", "B"], start=start)
        for move in winning_moves(game)[:1]:
            game.play(move)
        found = advice(large, game.path)
        assert found.outlook is Outlook.LOSES
        game.play(found.word)
        for reply in game.legal_moves():
            game.play(reply)
            assert game.legal_moves()
            game.undo()


def test_of_the_winning_moves_a_familiar_one_is_given():
    assert advice(WordList(["cat", "caz", "hat", "cqt"]), ["cat"]) == Advice("hat", Outlook.WINS, 0)


def test_among_three_a_hint_avoids_a_word_that_comes_back_as_a_dead_end():
    words = WordList(["aaa", "baa", "bba", "bbc", "aad", "aed", "fed", "fedg"])
    assert advice(words, ["aaa"], 3) == Advice("aad", Outlook.OPEN, 1)


def test_no_unfit_word_is_offered_though_a_player_may_type_one():
    words = bundled("large")
    graph, rude = graph_of(words), {"suck", "sucks", "sucked", "dumb", "ugly", "scum", "scums"}
    assert rude <= unfit(graph)
    assert best_ladders(graph, ["sack"], "sulk").shortest[1] != "suck"
    game = Wordiff(words, ["Ann", "Bo"], start="sack")
    game.play("suck")
    assert game.word == "suck"


def test_a_computer_gives_up_and_no_hint_is_found_where_only_an_unfit_word_follows():
    graph = graph_of(bundled("large"))
    path = [*sorted(graph.moves("dump") - {"dumb"}), "dump"]
    assert graph.moves("dump", path) == {"dumb"}
    assert [choose_move(graph, path, level, 1) for level in Level] == [None] * 3
    with pytest.raises(Stopped):
        advise(graph, path, 2)
