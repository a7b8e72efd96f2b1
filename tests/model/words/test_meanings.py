import re
from collections import Counter

import pytest
from effort import THOROUGH

from hangman_gui import translation
from hangman_gui.model import WordList, catalogue
from hangman_gui.model.words.catalogue import bundled
from hangman_gui.model.words.definitions import read_member, rows
from hangman_gui.model.words.meanings import article, clue, meaning, picture, with_article, without_word
from hangman_gui.model.words.spelling import Keying


def test_a_users_english_word_has_a_definition_but_its_own_clue_comes_first():
    words = WordList.from_text("Elephant\tJumbo was one\nelephants\nxqzt", "Mine")
    assert words.definition("ELEPHANT") == bundled("large").definition("elephant") is not None
    assert meaning(words, "elephants") == words.definition("elephant")
    assert meaning(words, "elephant") == clue(words, "elephant") == "Jumbo was one"
    assert words.definition("xqzt") is words.definition("tiger") is words.definition(3) is None


def test_a_word_is_looked_up_in_its_lists_language_without_article_or_stress():
    assert "bread" in WordList(["el pan"], language="es").definition("el pan")
    assert "dog" in WordList(["соба́ка"], language="ru").definition("соба́ка")
    assert WordList(["pan"], language="fi").definition("pan") is None


def test_a_foreign_list_without_a_language_gets_no_english_definitions():
    spanish = "pan red agua perro gato leche queso libro silla ventana puerta cocina"
    assert WordList(spanish.split()).definition("pan") is None


def test_a_topic_gives_a_word_its_own_sense():
    assert "insect" in bundled("en-animals").definition("cricket")
    assert "stumps" in bundled("en-sports").definition("cricket")
    assert picture(bundled("en-animals"), "cricket") != picture(bundled("en-sports"), "cricket")
    assert bundled("de-animals").definition("Katze") == "cat"


def test_a_word_of_any_list_has_the_picture_of_its_usual_sense():
    cat = picture(bundled("en-animals"), "cat")
    assert cat.startswith(b"<svg")
    assert (
        picture(WordList(["Cat"]), "cat")
        == picture(WordList(["die Katze"], language="de"), "die katze")
        == cat
    )
    assert picture(WordList(["idea"]), "idea") is None


@pytest.mark.parametrize(
    ("word", "definition", "shown"),
    [
        ("teacher", "one who teaches, or is teaching", "one who ____, or is ____"),
        ("happiness", "being happy, not unhappy", "being ____, not ____"),
        ("unkind", "not kind", "not ____"),
        ("sunset", "when the Sun sets", "when the ____ ____"),
        ("seal", "a sea animal", "a sea animal"),
        ("unfit", "not fit", "not ____"),
        ("runner", "one who runs", "one who ____"),
        ("cat", "cats, but not cattle", "____, but not cattle"),
        ("theory", "the idea and the reason", "the idea and the reason"),
        ("polar bear", "a white bear of polar seas", "a white ____ of ____ seas"),
        ("éléphant", "elephant; giant", "____; giant"),
        ("ox", "an ox in a box", "an ____ in a box"),
    ],
)
def test_a_clue_blanks_the_word_and_its_stem(word, definition, shown):
    assert without_word(definition, word) == shown


def test_a_translation_that_is_the_word_gives_way_to_a_definition_of_the_same_sense():
    assert clue(bundled("fr-sports"), "cricket") == clue(bundled("en-sports"), "cricket") is not None
    assert clue(bundled("fr-countries"), "canada") == "____, a country in North America"
    french = bundled("fr-everyday")
    assert clue(french, "accepter") == bundled("everyday").definition("accept")
    assert clue(french, "tableau") == "painting, board, chart"
    assert clue(french, "concret") == "real and definite"
    assert clue(french, "attaque") != bundled("everyday").definition("attack")  # A noun, not the verb.
    assert clue(WordList(["xqzt"]), "xqzt") is None


def test_a_category_is_the_clue_only_of_a_word_without_a_meaning():
    words = WordList.from_text("cat\t\tWeek 1\nxqzt\t\tWeek 1", "Mine")
    assert clue(words, "cat") == meaning(words, "cat") == words.definition("cat")
    assert clue(words, "xqzt") == "Week 1"


@pytest.mark.parametrize("entry", catalogue(), ids=lambda entry: entry.id)
def test_every_clue_tells_something_and_hides_its_answer(entry):
    words = entry.load()
    sample = list(words)[:: 1 + len(words) // (6000 if THOROUGH else 1000)]
    clues = {word: text for word in sample if (text := clue(words, word))}
    empty = re.compile(r"((to|an?|the|not|in|way|someone|who|having|do|with|____)\W*)+")
    assert [word for word, text in clues.items() if "____" in text and empty.fullmatch(text)] == []
    assert [
        word for word, text in clues.items() if word[3:] and word in re.findall(r"\w+", text.lower())
    ] == []
    if not entry.id.endswith(("large", "classroom")):
        assert len(clues) > 0.9 * len(sample)


@pytest.mark.parametrize("list_id", ["common", "everyday", "everyday-gb"])
def test_every_familiar_english_word_has_a_clue(list_id):
    words = bundled(list_id)
    assert [word for word in words if not clue(words, word)] == []


@pytest.mark.parametrize(
    ("list_id", "word", "sense"),
    [
        ("it-everyday", "calcio", "soccer"),
        ("fr-everyday", "avocat", "lawyer"),
        ("pl-everyday", "małpa", "monkey"),
    ],
)
def test_a_word_with_two_senses_has_the_picture_of_the_one_that_is_given(list_id, word, sense):
    assert meaning(bundled(list_id), word) == sense
    assert picture(bundled(list_id), word) == picture(WordList([sense]), sense) is not None


def test_a_word_whose_usual_sense_has_no_picture_gets_none():
    assert picture(bundled("es-sports"), "remo") is not None
    assert picture(bundled("es-everyday"), "remo") is None


@pytest.mark.parametrize("entry", catalogue(), ids=lambda entry: entry.id)
def test_every_picture_shows_the_meaning_beside_it(entry):
    words = entry.load()
    shown = {text: row.picture for row in rows("en") for text in (row.translation, row.definition)}
    twice = {text for text, count in Counter(row.translation for row in rows("en")).items() if count > 1}
    for word in sorted({row.spelling.lower() for row in rows(entry.language)}):
        if word in words and meaning(words, word) not in twice and (svg := picture(words, word)):
            assert svg == read_member("pictures.zip", f"{shown[meaning(words, word)]}.svg"), word


def test_a_lists_own_clue_has_a_picture_only_if_it_names_what_is_shown():
    words = WordList.from_text("avocat\tavocado\nchat\tthe cat", "Mine", Keying(language="fr"))
    assert picture(words, "avocat") is None
    assert picture(words, "chat") == picture(bundled("en-animals"), "cat")


@pytest.fixture
def in_german():
    translation.use("de")
    yield
    translation.use("en")


def test_the_meaning_is_a_definition_in_the_lists_language_and_a_translation_in_any_other():
    german = bundled("de-everyday")
    assert german.definition("Hund") == "dog"
    assert german.definition("Hund", "de") == "Haustier, das bellt und mit dem Schwanz wedelt"
    assert german.definition("Hund", "pt_BR") == "cachorro"
    assert german.definition("essen") == "to eat"
    assert bundled("everyday").definition("dog", "ru") == "собака"
    assert bundled("large").definition("dogs", "ru") == "собака"
    assert bundled("fr-countries").definition("Canada", "de") == "Kanada, ein Land in Nordamerika"


def test_beyond_the_first_words_a_dictionary_translates_or_the_english_is_marked():
    german = bundled("de-everyday")
    assert german.definition("Regierung", "fr") == "gouvernement"
    assert (
        german.definition("Regierung", "it")
        == german.definition("Regierung", "de")
        == "In English: government"
    )
    assert german.definition("Hund", "fi") == "In English: dog"


def test_meanings_and_clues_follow_the_interface(in_german):
    assert meaning(bundled("everyday"), "dog") == clue(bundled("fr-first"), "chien") == "Hund"
    assert clue(bundled("de-first"), "hund") == bundled("de-first").definition("Hund", "de")
    assert clue(bundled("en-animals"), "zebra") == "afrikanisches Wildpferd mit Streifen"
    assert bundled("de-first").definition("Hund") == "dog"


def test_a_bundled_noun_is_bare_and_has_its_article_apart():
    assert bundled("de-everyday").spelling("hund") == "Hund"
    assert article(bundled("de-everyday"), "hund") == article(bundled("de-animals"), "Hund") == "der"
    assert with_article(bundled("de-first"), "hund") == "der Hund"
    assert with_article(bundled("fr-first"), "eau") == "l'eau"
    assert with_article(bundled("de-first"), "essen") == "essen"
    assert with_article(bundled("ru-first"), "собака") == "собака"


def test_a_users_noun_gets_no_article():
    assert with_article(WordList(["Hund", "die Katze"], language="de"), "hund") == "Hund"
