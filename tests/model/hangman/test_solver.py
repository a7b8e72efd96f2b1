"""The solver and the hints, against a plain minimax that prunes nothing."""

from functools import cache
from itertools import product
from random import Random

import pytest
from effort import examples
from hypothesis import example, given
from hypothesis import strategies as st

from hangman_gui.model import Hangman, IllegalMove, WordList, best_guess, forced_misses
from hangman_gui.model.hangman import against_cheater, search
from hangman_gui.model.hangman.advice import advise, likeliest
from hangman_gui.model.hangman.lexicon import Family, Lexicon
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.hangman.search import Bounds, bounds, memo, perfect_answer
from hangman_gui.model.requests import after, deadline
from hangman_gui.model.words.spelling import BLANK, Keying, in_keys

TRAP = ["abbc", "abcb", "abcc", "dddd", "eeee"]


@cache
def minimax(words):
    """The forced misses of a frozenset of spellings."""
    costs = [cost(words, letter) for letter in set("".join(words)) if len(parted(words, letter)) > 1]
    return min(costs, default=0)


def parted(words, letter):
    families = {}
    for word in words:
        families.setdefault(tuple(char == letter for char in word), set()).add(word)
    return families


def cost(words, letter):
    return max(minimax(frozenset(rest)) + (not any(at)) for at, rest in parted(words, letter).items())


def spellings(position):
    return frozenset(in_keys(word, Keying()) for word in position.words)


def value(position):
    return minimax(spellings(position))


def hidden_letters(position):
    return sorted(set(filter(str.isalpha, "".join(spellings(position)))) - set(position.mask))


@cache
def fewest_against_cheater(position, lexicon):
    kept = {letter: position.split(letter)[0] for letter in hidden_letters(position)}
    costs = [fewest_against_cheater(kept[c], lexicon) + (c not in kept[c].mask) for c in kept]
    return min(costs, default=0)


def start(words):
    """The first position on a lexicon of its own, of which nothing is known yet."""
    lexicon = Lexicon("\n".join(sorted(set(words))), Keying())
    return Family(lexicon.shape, lexicon.everything, lexicon)


def random_position(seed):
    """Rhymes make cliques, few letters make free guesses, and accents make words that are spelt alike."""
    rng = Random(seed)
    alphabet = rng.choice(["abc", "abcdeé", "abcdefg", "aáeébcdfg", "abcdefghi", "αάβγδжя", "abcdefghijkl"])
    length, words = rng.randint(1, 5), []
    for _ in range(rng.randint(1, 4)):
        columns = [alphabet if rng.random() < 0.55 else rng.choice(alphabet) for _ in range(length)]
        words += ["".join(map(rng.choice, columns)) for _ in range(rng.randint(1, 16))]
    if rng.random() < 0.2:
        words = [f"{word[0]}-{word[1:]}2" for word in words]
    whole = start(words)
    members = whole.members if rng.random() < 0.7 else rng.randint(1, whole.members)
    return Family(whole.mask, members, whole.lexicon)


def crowded_position(seed):
    """Two rhymes among many words that sit out, so that the search moves to a smaller lexicon."""
    rng = Random(seed)
    rhymes = [
        "".join(rng.choices("abcdefgéh", k=3)) + rng.choice("zzzya") for _ in range(rng.randint(15, 40))
    ]
    whole = start(rhymes + ["".join(letters) for letters in product("pqrs", repeat=4)])
    return Family(whole.mask, whole.lexicon.members(rhymes[3:]), whole.lexicon)


def follow_hints(position, lives, opponent, stop=lambda: False):
    """Whether the hints win. Each must be a letter that can be played."""
    while lives and BLANK in position.mask:
        hint = advise(position, lives, opponent, stop)
        assert hint.letter in hidden_letters(position)
        families = position.split(hint.letter)
        perfect = opponent is Opponent.PERFECT
        position = perfect_answer(families, hint.letter, lives)[0] if perfect else families[0]
        lives -= hint.letter not in position.mask
    return lives > 0


seeds = st.integers(0, 10**9)
positions = seeds.map(random_position)


@pytest.fixture(autouse=True)
def every_rule_applies_to_small_lists(monkeypatch):
    monkeypatch.setattr(search, "WIDE", 0)
    monkeypatch.setattr(search, "FEW_LETTERS", 0)


@examples(400)
@given(positions)
def test_the_value_is_that_of_plain_minimax(position):
    assert bounds(position) == Bounds(value(position), value(position))


@examples(150)
@given(positions)
@example(start(["bat", "cat", "hat", "dog"]))
def test_the_value_is_the_same_with_no_clique_to_help(position):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search, "MOST_CLIQUES", 0)
        patch.setattr(search, "FEW_LETTERS", 26)
        assert bounds(position) == Bounds(value(position), value(position))


@examples(150)
@given(positions, st.permutations(range(9)))
def test_a_limit_is_settled_whatever_was_asked_before(position, limits):
    for limit in limits:
        found = bounds(position, limit=limit)
        assert found.low <= value(position) <= found.high
        assert found.low >= limit or found.high < limit


@given(positions, st.integers(1, 9))
def test_short_slices_give_honest_bounds_that_close_in_on_the_value(position, steps):
    found = bounds(position, after(0))
    for _ in range(2000):
        assert found.low <= value(position) <= found.high
        earlier, found = found, bounds(position, after(steps + 1))
        assert earlier.low <= found.low and found.high <= earlier.high
        if found.exact:
            break
    assert bounds(position, after(0)) == Bounds(value(position), value(position))


@examples(60)
@given(st.one_of(positions, seeds.map(crowded_position)))
def test_everything_in_the_memo_is_true(position):
    memo.clear()
    assert bounds(position).low == value(position)
    serial = search.search_of(position.lexicon).serial
    for (numbering, members), (low, core, high, letter) in memo.entries.items():
        if numbering == serial:
            words = spellings(Family(position.mask, members, position.lexicon))
            assert low <= minimax(words) <= high
            assert core & members == core
            assert value(Family(position.mask, core, position.lexicon)) >= low
            assert not letter or cost(words, letter) <= high


def best_letter(position):
    """The letter that the search keeps with its proof, once the value is exact."""
    assert bounds(position).exact
    return search.search_of(position.lexicon).known(position.members)[2] or likeliest(position) or None


def test_a_hard_set_moves_to_a_smaller_lexicon():
    search._search_of_text.cache_clear()
    for position in map(crowded_position, range(40)):
        assert cost(spellings(position), best_letter(position)) == value(position) == bounds(position).low
    assert search._search_of_text.cache_info().misses > 10


@examples(60)
@given(positions, st.sampled_from([0, 2_000, 20_000]))
def test_a_full_memo_keeps_to_its_cap_and_changes_no_answer(position, cap):
    memo.clear()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search, "MEMO_BYTES", cap)
        assert bounds(position) == Bounds(value(position), value(position))
        assert follow_hints(position, value(position) + 1, Opponent.PERFECT)
        assert follow_hints(position, value(position) + 1, Opponent.CHEATER)
    assert len(memo.entries) <= max(cap // 400, 1)


def test_the_next_move_builds_on_the_last():
    position = start(WordList(map("".join, product("bcdfg", "aeiou", "lmnp"))))
    letter = best_letter(position)
    miss = next(family for family in position.split(letter) if letter not in family.mask)
    assert bounds(miss, after(0)).high == bounds(position).high - 1


@examples(150)
@given(positions, st.integers(1, 7))
def test_perfect_keeps_the_first_family_that_forces_the_most(position, lives):
    for letter in [*hidden_letters(position), "z"]:
        families = position.split(letter)
        best = max(families, key=lambda family: min(value(family) + (letter not in family.mask), lives))
        hasty, proven = perfect_answer(families, letter, lives, after(3))
        assert hasty == best if proven else hasty in families
        assert perfect_answer(families, letter, lives) == (best, True)


def test_perfect_gives_up_the_largest_family_to_force_two_misses():
    families = start(TRAP).split("a")
    assert perfect_answer(families, "a", 5, after(0)) == (families[0], False)
    assert perfect_answer(families, "a", 5)[0].words == ("dddd", "eeee")


@examples(150)
@given(positions)
def test_the_best_letter_achieves_the_value(position):
    assert cost(spellings(position), best_letter(position)) == value(position)


@examples(150)
@given(positions)
def test_hints_beat_perfect_with_no_life_to_spare(position):
    assert follow_hints(position, value(position) + 1, Opponent.PERFECT)


@given(positions, st.integers(1, 6))
def test_a_hint_against_perfect_concedes_the_least_and_tells_the_verdict(position, lives):
    hint = advise(position, lives, Opponent.PERFECT)
    assert cost(spellings(position), hint.letter) == value(position)
    assert hint.verdict.can_win == (value(position) < lives)


@pytest.mark.parametrize("beam", [against_cheater.BEAM, 0])
@examples(120)
@given(position=positions)
def test_hints_beat_cheater_whenever_any_line_does(beam, position):
    fewest = fewest_against_cheater(position, position.lexicon)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(against_cheater, "BEAM", beam)
        if fewest:
            advise(position, fewest + 1, Opponent.CHEATER, after(2))
            assert advise(position, fewest, Opponent.CHEATER).verdict.can_win is False
        assert follow_hints(position, fewest + 1, Opponent.CHEATER)


@given(positions)
def test_a_line_once_found_is_followed_without_more_thought(position):
    lives = fewest_against_cheater(position, position.lexicon) + 1
    advise(position, lives, Opponent.CHEATER)
    memo.clear()
    assert follow_hints(position, lives, Opponent.CHEATER, after(0))


@given(positions)
def test_the_hint_against_honest_is_the_likeliest_to_hit(position):
    def holders(letter):
        return sum(letter in in_keys(word, Keying()) for word in position.words)

    assert advise(position, 5, Opponent.HONEST).letter == max(hidden_letters(position), key=holders)


@given(positions, st.sampled_from(Opponent))
def test_a_hint_with_no_time_is_still_a_letter_to_play(position, opponent):
    assert follow_hints(position, 26, opponent, after(0))


@pytest.mark.parametrize("opponent", [Opponent.CHEATER, Opponent.PERFECT])
def test_a_hint_with_no_time_claims_no_verdict(opponent):
    assert advise(start(TRAP), 1, opponent, after(0)).verdict.can_win is None


def test_words_spelt_alike_force_no_miss():
    assert bounds(start(["cote", "côte", "côté", "coté"])) == Bounds(0, 0)


def test_words_that_share_no_letter_are_ruled_out_one_at_a_time():
    pairs = start(chr(0x4E00 + number) + chr(0x6E00 + number) for number in range(1500))
    assert bounds(pairs, after(10), limit=1499) == Bounds(1499, 1499)


def test_a_line_of_a_thousand_guesses_does_not_overflow_the_stack():
    pairs = [chr(0x4E00 + number) + chr(0x6E00 + number) for number in range(1010)]
    assert bounds(start(pairs + [pair[::-1] for pair in pairs]), limit=1010).high == 1009


def test_sixty_letter_words_are_solved():
    letters = "".join(chr(0x4E00 + number) for number in range(61))
    position = start(letters[:cut] + letters[60] * (60 - cut) for cut in range(61))
    assert bounds(position) == Bounds(1, 1)
    assert follow_hints(position, 2, Opponent.CHEATER)


@pytest.mark.parametrize("opponent", list(Opponent))
def test_forced_misses_depends_only_on_the_candidates(opponent):
    game = Hangman(WordList(["bat", "cat", "hat", "mat"]), lives=1, opponent=opponent)
    assert forced_misses(game) == Bounds(3, 3)
    game.guess("z")
    assert game.status == "lost"
    assert forced_misses(game, limit=2, seconds=0) == Bounds(3, 3)
    with pytest.raises(IllegalMove, match="over"):
        best_guess(game)


def test_best_guess_plays_a_game_to_its_end():
    game = Hangman(WordList(TRAP), lives=1)
    while game.status == "playing":
        game.guess(best_guess(game, seconds=60))
    assert game.status == "won"


def test_a_deadline_comes_with_the_time_or_with_its_stop():
    assert deadline(0)() and deadline(60, after(0))() and deadline(None, after(0))()
    assert not deadline(60)() and not deadline(None)()


@pytest.mark.parametrize("seconds", [-1, "1", True, float("nan")])
@pytest.mark.parametrize("ask", [forced_misses, best_guess])
def test_bad_seconds_are_refused(ask, seconds):
    with pytest.raises(ValueError, match="seconds"):
        ask(Hangman(WordList(TRAP)), seconds=seconds)


@pytest.mark.parametrize("limit", [-1, 1.5, "3", True])
def test_a_bad_limit_is_refused(limit):
    with pytest.raises(ValueError, match="limit"):
        forced_misses(Hangman(WordList(TRAP)), limit=limit)


@pytest.mark.parametrize("ask", [forced_misses, best_guess])
def test_only_a_game_of_hangman_is_taken(ask):
    with pytest.raises(ValueError, match="Hangman"):
        ask(WordList(TRAP))
