import pytest
from effort import examples
from hypothesis import given
from hypothesis import strategies as st

from hangman_gui.model import Hangman, IllegalMove, Wordiff, WordList, best_guess, forced_misses
from hangman_gui.model.words.languages import LANGUAGES, language_names
from hangman_gui.model.words.spelling import Keying, in_keys, label, per_key


def solved(words):
    """A game on a list of one word, after every key that hits has been pressed as its label reads."""
    game = Hangman(words, lives=1)
    for key in game.keys:
        if game.status == "playing" and game.possible.split(key)[0].reveals(key):
            assert game.guess(label(key, words.language)).hit
    return game


@pytest.mark.parametrize(
    ("language", "entry", "folded", "unfolded"),
    [
        ("es", "Pingüino añejó", "pinguino añejo", "pingüino añejó"),
        ("es-MX", "ñandú", "ñandu", "ñandú"),
        ("fr", "Cœur âgé", "coeur age", "cœur âgé"),
        ("de", "Größe Café", "größe cafe", "größe café"),
        ("it", "città", "citta", "città"),
        ("pt_BR", "coração", "coracao", "coração"),
        ("nl", "ĳsje ruïne", "ijsje ruine", "ijsje ruïne"),
        ("pl", "Zażółć gęślą jaźń", "zażółć gęślą jaźń", "zażółć gęślą jaźń"),
        ("ru", "Ёжик мой", "ежик мой", "ёжик мой"),
        ("fi", "pöytä šakki", "pöytä sakki", "pöytä šakki"),
        ("sv", "blåbär idé", "blåbär ide", "blåbär idé"),
        ("da", "rødgrød på æble", "rødgrød på æble", "rødgrød på æble"),
        ("nb", "blåbær fôr", "blåbær for", "blåbær fôr"),
        ("tr", "IŞIK İÇİN kâğıt", "ışık için kağıt", "ışık için kâğıt"),
        ("cs", "žluťoučký kůň", "žluťoučky kuň", "žluťoučký kůň"),
        ("el", "ΏΡΑΣ", "ωρασ", "ώρασ"),
        ("uk", "їжак ґанок м’який", "їжак ґанок м'який", "їжак ґанок м'який"),
        ("he", "שלום מלך", "שלומ מלכ", "שלומ מלכ"),
        ("ko", "한글 닭과 꿈", "ㅎㅏㄴㄱㅡㄹ ㄷㅏㄹㄱㄱㅗㅏ ㄲㅜㅁ", "ㅎㅏㄴㄱㅡㄹ ㄷㅏㄹㄱㄱㅗㅏ ㄲㅜㅁ"),
        (None, "añejo cœur ёж שלום 한", "anejo cœur ёж שלום 한", "añejo cœur ёж שלום 한"),
        ("tlh", "añejo", "anejo", "añejo"),
    ],
)
def test_the_language_decides_the_keys(language, entry, folded, unfolded):
    assert solved(WordList([entry], language=language)).mask == folded
    assert solved(WordList([entry], language=language, fold_accents=False)).mask == unfolded


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_whole_alphabet_is_offered_and_laid_out(code):
    alphabet, layout = LANGUAGES[code][:2]
    assert sorted(layout.replace(" ", "")) == sorted(set(alphabet))
    assert WordList([alphabet[0]], language=code).keys == tuple(sorted(alphabet))
    assert in_keys(alphabet, Keying(language=code)) == alphabet
    assert code in language_names()


def test_turkish_pairs_each_i_with_its_own_capital():
    words = WordList(["ISPARTA", "İZMİR"], language="tr")
    assert (list(words), "ISPARTA" in words, "isparta" in words) == (["izmir", "ısparta"], True, False)
    assert (label("i", "tr"), label("ı", "tr"), label("i"), label("ı")) == ("İ", "I", "I", "ı")
    game = Wordiff(WordList(["kır", "kıl", "kil"], language="tr"), ["A", "B"], start="KIR")
    game.play("KIL")
    assert game.played == ("kır", "kıl")


def test_what_takes_several_keys_is_no_single_guess():
    with pytest.raises(IllegalMove):
        Hangman(WordList(["한글"], language="ko")).guess("한")
    assert per_key("sœur", Keying(language="fr")) == tuple("soeur")


@pytest.mark.parametrize(
    ("language", "entry", "mask"),
    [
        ("de", "die Katze", "die _____"),
        ("de", "die", "___"),
        ("de", "Dienstag", "________"),
        ("de", "auf die Plätze", "___ ___ ______"),
        ("es", "El perro", "el _____"),
        ("es", "él mismo", "__ _____"),
        ("es", "la 1", "__ 1"),
        ("fr", "l’eau", "l'___"),
        ("fr", "les œufs", "les _____"),
        ("it", "un'amica", "un'_____"),
        ("el", "η γάτα", "η ____"),
        (None, "die Katze", "___ _____"),
    ],
)
def test_a_leading_article_is_shown_from_the_start(language, entry, mask):
    assert Hangman(WordList([entry], language=language), mask.count("_")).mask == mask


@pytest.mark.parametrize("opponent", ["cheater", "honest", "perfect"])
def test_an_article_makes_no_hit(opponent):
    game = Hangman(WordList(["der Hund", "der Mond"], language="de"), opponent=opponent)
    assert (game.guess("e").hit, game.lives_left) == (False, 4)
    assert game.guess("d").mask == "der ___d"


@given(st.lists(st.text("deab", min_size=3, max_size=3), min_size=1, max_size=8), st.sampled_from("dea"))
def test_an_article_changes_nothing_for_the_solver(nouns, letter):
    bare, dressed = (
        Hangman(WordList([article + noun for noun in nouns], language="de"), lives=2, opponent="perfect")
        for article in ("", "die ")
    )
    assert forced_misses(dressed) == forced_misses(bare)
    assert best_guess(dressed) == best_guess(bare)
    assert dressed.guess(letter).mask == "die " + bare.guess(letter).mask


@pytest.mark.parametrize("fold", [True, False])
@pytest.mark.parametrize(
    ("entry", "pieces"),
    [
        ("окно́", ("о", "к", "н", "о́")),
        ("всѐ", ("в", "с", "ѐ")),
        ("דָּג", ("דָּ", "ג")),
        ("قِطّ", ("قِ", "طّ")),
    ],
)
def test_a_stress_mark_or_vowel_point_is_shown_with_its_letter_and_is_no_key(entry, pieces, fold):
    words = WordList([entry, "\u05b8"], fold_accents=fold)
    game = solved(words)
    assert (len(game.mask), game.status, len(words.skipped)) == (len(pieces), "won", 1)
    assert all(key.isalpha() for key in words.keys)
    assert per_key(game.answer, words.keying) == tuple(map(words.listed, pieces))


def test_format_1_keeps_its_keys_and_its_digest():
    old = WordList.from_text("окно́\nדָּג", "Old", Keying(marks_are_keys=True))
    assert old.lengths == {4: 1, 5: 1}
    assert "\u0301" in old.keys
    assert old.digest == "14-4cb28f218d6f0daf"  # As the first release gave it.
    keyings = [
        Keying(fold, code, marks) for fold in (0, 1) for code, marks in [(None, 1), (None, 0), ("ru", 0)]
    ]
    assert len({WordList.from_text(old.text, "", keying).digest for keying in keyings}) == len(keyings)


@pytest.mark.parametrize("language", ["", "Spanish", "es\n", 3])
def test_a_language_is_a_code(language):
    with pytest.raises(ValueError, match="code"):
        WordList(["gato"], language=language)


ODD = [*"aIİıßẞΣςσéñœŒǽĳёѐйך한닭ㅘ한ᅀ\u0301\u0307\u0323\u05b8\u064e\u0958ﬁ _'-1", "die ", "l'", "el ", "η "]


@examples(1500)
@given(
    st.text(max_size=10) | st.lists(st.sampled_from(ODD), max_size=7).map("".join),
    st.sampled_from([None, *LANGUAGES]),
    st.booleans(),
)
def test_in_any_language_an_entry_that_is_accepted_can_be_won_on_the_keys_offered(entry, language, fold):
    words = WordList([entry], fold_accents=fold, language=language)
    for word in words:
        assert word in words
        assert "_" in Hangman(words).mask
        game = solved(words)
        assert (game.status, game.answer) == ("won", word)
        assert len(per_key(word, words.keying)) == len(game.mask)
