"""Head starts."""

from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest

from hangman_gui.model import Hangman, WordList, best_guess
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.hangman.starts import Wanted, head_start, starts_of
from hangman_gui.model.requests import Stopped
from hangman_gui.model.words.catalogue import bundled, catalogue


def deal(words, wanted, seed=0, worker=lambda request: request.run()):
    dealing, answer = head_start(words, wanted, seed), None
    try:
        while True:
            request = dealing.throw(answer) if isinstance(answer, Stopped) else dealing.send(answer)
            answer = worker(request)
    except StopIteration as end:
        return end.value


@cache
def in_a_row(list_id, length, count):
    games = []
    for seed in range(count):
        recent = [game.rules for game in reversed(games)]
        games.append(deal(bundled(list_id), Wanted(length, 5, Opponent.CHEATER, recent), seed))
    return games


def mask_of(word, given):
    return "".join(letter if letter in given else "_" for letter in word)


def test_the_starts_are_all_the_masks_of_one_or_two_letters_that_leave_enough_words():
    start = Hangman(bundled("everyday"), 6).start
    letters = ((word, given) for word in start.words for n in (1, 2) for given in combinations(set(word), n))
    sizes = Counter(mask_of(word, given) for word, given in letters)
    expected = {mask for mask, size in sizes.items() if 20 <= size <= 200 and mask.count("_") >= 3}
    assert sorted(found.family.mask for found in starts_of(start.lexicon, 20)) == sorted(expected)


@pytest.mark.parametrize("opponent", [Opponent.CHEATER, Opponent.PERFECT])
@pytest.mark.parametrize(("length", "lives"), [(3, 5), (6, 5), (6, 2), (30, 5)])
def test_a_head_start_leaves_every_word_that_fits_and_can_be_won(opponent, length, lives):
    words = bundled("everyday")
    game = deal(words, Wanted(length, lives, opponent), seed=length)
    assert (len(game.rules.given) in (1, 2), game.rules.lives, game.rules.opponent) == (True, lives, opponent)
    assert game.candidates == tuple(word for word in words if mask_of(word, game.rules.given) == game.mask)
    assert len(game.candidates) >= 20
    while game.status == "playing":
        game.guess(best_guess(game))
    assert game.status == "won"


def test_games_in_a_row_keep_their_length_and_no_start_or_opening_serves_twice():
    games = in_a_row("everyday", 7, 60)
    assert {len(game.mask) for game in games} == {7}
    assert len({game.mask for game in games}) == 60
    vowels = [next(vowel for vowel in "eai" if vowel not in game.rules.given) for game in games]
    hits = [game.start.split(v)[0].reveals(v) for game, v in zip(games, vowels, strict=True)]
    assert 15 < sum(hits) < 45


def test_a_length_with_few_starts_gives_way_to_another_rather_than_repeat_one():
    assert len({game.mask for game in in_a_row("everyday", 13, 25)}) == 25


def test_one_opening_on_a_topic_ends_on_many_words():
    answers = set()
    for game in in_a_row("en-animals", None, 30):
        assert len(game.candidates) >= 3
        for letter in "eaiorstnlucdpmhgbfywkvxzjq":
            if game.status == "playing" and letter not in game.rules.given:
                game.guess(letter)
        answers.add(game.answer)
    assert len(answers) >= 18


def test_every_bundled_list_has_a_head_start_but_the_classroom_example():
    wanted = Wanted(8, 5, Opponent.CHEATER)
    assert [entry.id for entry in catalogue() if not deal(entry.load(), wanted)] == ["classroom"]


def test_a_users_list_has_a_head_start_from_a_thousand_words():
    words = ["".join(letters) for letters in product("abc", "def", "ghij", "klmn", "opqrstu")]
    wanted = Wanted(5, 9, Opponent.CHEATER)
    assert deal(WordList(words[:999]), wanted) is None
    assert deal(WordList(words[:1000]), wanted).rules.given


def test_without_a_worker_a_large_list_has_no_head_start():
    assert deal(bundled("large"), Wanted(8, 5, Opponent.CHEATER), worker=lambda request: Stopped()) is None
