import pickle

import pytest
from effort import examples
from hypothesis import given
from hypothesis import strategies as st

from hangman_gui.model import Hangman, IllegalMove, WordList
from hangman_gui.model.words.spelling import label, per_key


def test_words_are_lower_case_unique_and_sorted_but_keep_their_spelling():
    words = WordList(["Wednesday", "crème  brûlée", "WEDNESDAY", "Apple"])
    assert list(words) == ["apple", "crème brûlée", "wednesday"]
    assert words.spelling("wednesday") == "Wednesday"
    assert "APPLE" in words
    assert "pear" not in words
    assert words.clue("apple") is None


@pytest.mark.parametrize(
    ("entry", "word"),
    [
        ("Cafe\u0301", "café"),
        ("didn’t", "didn't"),
        (" polar_\xa0bear\n", "polar bear"),
        ("two\nlines", "two lines"),
        ("hy\xadphen\u200b", "hyphen"),
        ("İZMİR", "izmir"),
        ("ΟΔΟΣ", "οδος"),
        ("ﬁsh", "fish"),
        ("a, b", "a, b"),
    ],
)
def test_an_entry_is_tidied_and_never_split(entry, word):
    assert list(WordList([entry])) == [word]


@pytest.mark.parametrize(
    ("entry", "fold", "mask"),
    [
        ("Élève", True, "eleve"),
        ("año", False, "año"),
        ("Fuß-øłıœ", True, "fuß-øłıœ"),
        ("ώρας", True, "ωρασ"),
        ("ώρας", False, "ώρασ"),
        ("йод", True, "йод"),
        ("किताब", True, "किताब"),
        ("ẹ́kọ́", True, "eko"),
    ],
)
def test_the_keys_that_spell_a_word(entry, fold, mask):
    game = Hangman(WordList([entry], fold_accents=fold), len(mask.replace("-", "")))
    for key in set(mask) - {"-"}:
        assert game.guess(label(key)).hit
    assert (game.mask, game.answer) == (mask, entry.lower())


def test_keys_hold_all_of_a_to_z_only_for_latin():
    assert "".join(WordList(["Fuß"]).keys) == "abcdefghijklmnopqrstuvwxyzß"
    assert WordList(["да"]).keys == ("а", "д")


def test_an_accented_guess_plays_its_base_key_unless_the_list_says_otherwise():
    assert Hangman(WordList(["año"])).guess("Ñ").mask == "_n_"
    strict = Hangman(WordList(["año"], fold_accents=False))
    assert not strict.guess("n").hit
    with pytest.raises(IllegalMove):
        strict.guess("é")


def test_possessives_are_dropped_only_from_a_dictionary():
    filler = [f"w{number}" for number in range(998)]
    assert "it's" in WordList([*filler, "it", "it's"])
    large = WordList([*filler, "it", "It’s", "let's"])
    assert "it's" not in large
    assert "let's" in large
    assert [(entry.line, entry.text) for entry in large.skipped] == [(1000, "it's")]


@pytest.mark.parametrize("entries", ["cat", None, ["cat", 3]])
def test_entries_must_be_strings(entries):
    with pytest.raises(ValueError, match="strings"):
        WordList(entries)


ODD = "aIİıßẞΣςσéñйǰẖ\u0301\u0307\u0323\u0344\u0345\u093c\u0958\u1fef\u2001\u200d한ﬁŉ _'-1\n≠"


@examples(2000)
@given(st.text(max_size=12) | st.text(ODD, max_size=8), st.booleans())
def test_any_entry_that_is_accepted_can_be_won_on_the_keys_offered(entry, fold):
    words = WordList([entry], fold_accents=fold)
    for word in words:
        assert word in words
        game = Hangman(words, lives=1)
        for key in game.keys:
            if key in words.in_keys(word):
                game.guess(label(key))
        assert (game.status, game.answer) == ("won", word)
        assert len(per_key(word, words.keying)) == len(game.mask)


@given(st.lists(st.text(ODD, max_size=6)))
def test_a_list_comes_back_whole_from_its_text_and_from_the_worker(entries):
    words = WordList(entries)
    for copy in WordList.from_text(words.text, "copy"), pickle.loads(pickle.dumps(words)):
        assert [(word, copy.spelling(word)) for word in copy] == [
            (word, words.spelling(word)) for word in words
        ]
