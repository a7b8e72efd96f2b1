import json
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from multiprocessing import get_context
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_gui.model import Hangman, IllegalMove, WordList
from hangman_gui.model.assets import asset
from hangman_gui.model.hangman.game import dealt
from hangman_gui.model.hangman.lexicon import Family
from hangman_gui.model.hangman.rules import Opponent, Rules, Setup
from hangman_gui.model.requests import advance
from hangman_gui.model.words.catalogue import bundled, catalogue

WORKED = json.loads(asset("resources/worked-game.json").read_text("utf-8"))


def played(words, letters, **rules):
    game = Hangman(WordList(words), **rules)
    for letter in letters:
        game.guess(letter)
    return game


def mask_of(word, guessed):
    return "".join(char if char in guessed or not char.isalpha() else "_" for char in word)


def test_the_worked_game_replays_exactly():
    game = Hangman(WordList(WORKED["words"]))
    for step in WORKED["turns"]:
        before = game.mask, game.lives_left, len(game.candidates), game.answer
        assert before == (step["mask_before"], step["lives_before"], step["words_before"], None)
        turn = game.guess(step["guess"])
        assert {family.mask: list(family.words) for family in turn.families} == step["families"]
        assert turn.mask == step["chosen"]
    assert {"status": game.status, "answer": game.answer, "lives_left": game.lives_left} == WORKED["result"]


def test_a_hit_reveals_every_place():
    assert played(["zymurgy"], "rstne").mask == "____r__"
    assert played(["zymurgy"], "Ym").mask == "_ym___y"


def test_ties_go_to_the_least_revealed_and_then_the_later_place():
    turn = Hangman(WordList(["oox", "oxx", "xox", "xxo", "xxx"])).guess("o")
    assert [family.mask for family in turn.families] == ["___", "__o", "_o_", "o__", "oo_"]


@pytest.mark.parametrize("guess", ["a", "A", "á", "bc", "", " ", "1", "_", "й", None])
def test_a_refused_guess_costs_nothing(guess):
    game = played(["dog"], "a")
    with pytest.raises(IllegalMove):
        game.guess(guess)
    assert (game.guessed, game.lives_left) == (("a",), 4)


@pytest.mark.parametrize(
    ("word", "guess", "is_layout"),
    [("dog", "я", True), ("кот", "d", True), ("dog", "þ", False), ("dog", "1", False)],
)
def test_a_letter_of_another_alphabet_is_refused_with_the_layout_as_its_cause(word, guess, is_layout):
    with pytest.raises(IllegalMove, match="not one of this list's letters") as refusal:
        played([word], guess)
    assert ("layout" in str(refusal.value)) == is_layout


def test_a_lost_game_takes_no_guess_but_can_be_undone():
    game = played(["dog"], "ab", lives=2)
    assert (game.status, game.answer) == ("lost", "dog")
    with pytest.raises(IllegalMove):
        game.guess("d")
    game.undo()
    assert (game.status, game.answer, game.lives_left) == ("playing", None, 1)
    game.undo()
    with pytest.raises(IllegalMove):
        game.undo()


@pytest.mark.parametrize(
    "rules",
    [
        {"lives": 0},
        {"lives": 27},
        {"lives": 2.0},
        {"length": 0},
        {"length": "3"},
        {"opponent": "kind"},
        {"seed": []},
    ],
)
def test_bad_arguments(rules):
    with pytest.raises(ValueError):
        Hangman(WordList(["dog"]), **rules)


def test_a_missing_length_names_those_there_are():
    with pytest.raises(ValueError, match="no word of 12 letters; it has words of 2 to 4, 7"):
        Hangman(WordList(["ox", "cat", "wren", "sea lion"]), 12)
    with pytest.raises(ValueError, match="no words"):
        Hangman(WordList([]))


def test_shapes_are_drawn_in_proportion_to_their_words():
    words = WordList(["catch-22", "otter", "heron", "stoat"])
    masks = Counter(Hangman(words, 5, seed=seed).mask for seed in range(1000))
    assert masks.keys() == {"_____", "_____-22"}
    assert 200 < masks["_____-22"] < 300


def test_a_seed_repeats_a_game():
    def answer(seed):
        return played(bundled("classroom"), "j", opponent="honest", lives=1, seed=seed).answer

    assert answer(1) == answer(1)
    assert len({answer(seed) for seed in range(20)}) > 10


def test_any_length_on_everyday_is_a_fair_one():
    lengths = {len(Setup().draw(bundled("everyday"), Random(seed)).word) for seed in range(100)}
    assert lengths == {8, 9, 10, 11}


def test_the_latest_answers_are_not_drawn_but_take_part():
    words = WordList(["cat", "dog", "emu", "fox", "wren"])

    def drawn(length, *recent):
        return {Setup(length).draw(words, Random(seed), recent).word for seed in range(40)}

    assert drawn(3, "cat", "wren", "zebra") == {"dog", "emu", "fox"}
    assert drawn(3, "fox", "fox", "cat", "dog", "emu") == {"dog", "emu"}
    assert drawn(4, "wren") == {"wren"}
    assert Hangman.replay(words, Setup(3).draw(words, Random(1), ["cat"])).start.size == 4


def test_given_letters_are_shown_and_are_no_guesses():
    game = Hangman.replay(WordList(["abba", "acca", "abca", "abcd", "bacd"]), Rules("acca", given="a"))
    assert (game.mask, game.candidates) == ("a__a", ("abba", "abca", "acca"))
    with pytest.raises(IllegalMove, match="A was given"):
        game.guess("a")
    with pytest.raises(IllegalMove):
        game.undo()
    assert (game.guessed, game.lives_left) == ((), 5)


def test_words_of_one_shape_may_differ_in_their_written_length():
    words = WordList(["boeuf", "cœur", "sœur", "poele", "vœux"], language="fr")
    assert {Hangman(words, seed=seed).rules.word for seed in range(50)} == set(words)


def test_a_large_list_is_indexed_by_the_worker_and_only_once():
    words = WordList(map("".join, product("abcdefgh", repeat=5)))
    dealing = dealt(words, Rules("badge"))
    with ProcessPoolExecutor(1, get_context("spawn")) as worker:
        answer = worker.submit(dealing.send(None).run).result()
    with pytest.raises(StopIteration) as end:
        dealing.send(answer)
    assert end.value.value.start.lexicon.is_indexed
    assert end.value.value.guess("a").kept.size == 7**5
    assert advance(dealt(words, Rules("faced"))) is None


@pytest.mark.parametrize("entry", [entry for entry in catalogue() if entry.topic][::9], ids=lambda e: e.id)
def test_a_topic_is_dealt_the_shapes_that_hold_most_words(entry):
    words = entry.load()
    dealt = {words.shape_of(Setup().draw(words, Random(seed)).word) for seed in range(300)}
    others = words.sizes.keys() - dealt
    assert others and min(map(words.sizes.get, dealt)) >= max(map(words.sizes.get, others))


def test_the_dodged_words_come_from_the_largest_families_thrown_away():
    words = ["dog", "fog", "hog", "log", "cat", "hat", "ant"]
    turn = Hangman(WordList(words)).guess("a")
    assert (turn.dodged(1), turn.dodged(5)) == (["cat"], ["cat", "ant", "hat"])


@given(st.sets(st.integers(0, 199), min_size=1), st.integers(1, 6))
def test_examples_are_different_words_of_the_family(rows, most):
    start = Hangman(WordList(map("".join, product("abcdefgh", "abcde", "abcde")))).start
    family = Family(start.mask, sum(1 << row for row in rows), start.lexicon)
    examples = family.examples(most)
    assert set(examples) <= set(family.words) and examples == sorted(set(examples))
    assert len(examples) == min(most, len(rows))


LETTERS = "abcdяあ𐐨"
LISTS = st.lists(st.text(LETTERS, min_size=4, max_size=4), min_size=1, max_size=25)


@given(LISTS, st.permutations(LETTERS))
def test_the_fast_partition_is_the_obvious_one(entries, letters):
    game = Hangman(WordList(entries), lives=26)
    for letter in letters:
        if game.status == "playing" and letter in game.keys:
            obvious = defaultdict(tuple)
            for word in game.candidates:
                obvious[mask_of(word, (*game.guessed, letter))] += (word,)
            turn = game.guess(letter)
            assert {family.mask: family.words for family in turn.families} == obvious
            assert len(game.candidates) == max(map(len, obvious.values()))


@given(
    LISTS, st.lists(st.sampled_from([*LETTERS, "undo"])), st.sampled_from(["cheater", "honest", "perfect"])
)
def test_no_opponent_ever_lies(entries, moves, opponent):
    game = Hangman(WordList(entries), lives=3, opponent=opponent, seed=0)
    for move in moves:
        try:
            game.undo() if move == "undo" else game.guess(move)
        except IllegalMove:
            continue
        assert set(game.candidates) == {word for word in entries if mask_of(word, game.guessed) == game.mask}
        assert game.lives_left == 3 - sum(letter not in game.mask for letter in game.guessed)
        assert (game.answer in game.candidates) == (game.status != "playing")
        assert opponent != "honest" or game.rules.word in game.candidates


@pytest.mark.parametrize(
    ("rules", "moves"),
    [
        (Rules("cow"), []),
        (Rules("zebra"), []),
        (Rules("cat", resting=("cow",)), []),
        (Rules("cat", resting=("cat",)), []),
        (Rules("cat", lives=0), []),
        (Rules("cat", given="o"), []),
        (Rules("cat"), [("a", "a__")]),
        (Rules("cat"), [("a", "_a_"), ("a", "_a_")]),
        (Rules("cat", opponent=Opponent.HONEST), [("a", "___")]),
    ],
)
def test_a_saved_game_that_does_not_fit_its_list_is_refused(rules, moves):
    with pytest.raises((ValueError, IllegalMove)):
        Hangman.replay(WordList(["cat", "dog"]), rules, moves)
