"""The everyday lists and meanings of the languages other than English, as committed."""

import re
from functools import cache
from pathlib import Path

import pytest

from hangman_gui.model.words.catalogue import bundled, catalogue

WORDLISTS = Path(__file__).parents[2] / "wordlists"
SPELLINGS = {
    "de": "[A-ZÄÖÜa-zäöü][a-zäöüß]+",
    "es": "[a-záéíñóúü]{2,}",
    "fr": "[a-zàâæçéèêëîïôœùûüÿ]{2,}",
    "it": "[a-zàèéìòù]{2,}",
    "nl": "[a-zéèêëïöü]{2,}",
    "pl": "[a-pr-uwyząćęłńóśźż]{2,}",
    "pt": "[a-záàâãçéêíóôõú]{2,}",
    "ru": "[а-яё]{2,}",
}
each_language = pytest.mark.parametrize("language", SPELLINGS)


def text(path):
    return re.sub("#.*", "", (WORDLISTS / path).read_text(encoding="utf-8"))


@cache
def words(language):
    return text(f"{language}/everyday.txt").splitlines()


@cache
def meanings(language):
    everyday = bundled(f"{language}-everyday")
    return {word: meaning for word in everyday if (meaning := everyday.definition(word))}


@each_language
def test_a_list_has_4000_different_words_in_the_languages_own_letters(language):
    assert len({word.lower() for word in words(language)}) == len(words(language)) >= 4000
    assert [word for word in words(language) if not re.fullmatch(SPELLINGS[language], word)] == []


@each_language
def test_the_committed_files_follow_the_rules(language):
    removed = " ".join(
        text(f"rules/{language}/{name}.txt") for name in ("unfit", "nonwords", "peoples")
    ).split()
    assert len(removed) > 100
    assert set(removed).isdisjoint(words(language))
    for word, meaning in re.findall("(.+): (.+)", text(f"rules/{language}/meanings.txt")):
        assert word in words(language)
        assert meanings(language)[word.lower()] == meaning


@each_language
def test_nearly_every_word_has_a_short_fit_meaning(language):
    assert len(meanings(language)) > 0.9 * len(words(language))
    assert max(map(len, meanings(language).values())) <= 60
    english = " ".join(meanings(language).values()).lower()
    unfit = (text("rules/en/offensive.txt") + text("rules/meanings/unfit.txt")).split()
    assert set(re.findall("[a-z]+", english)) & set(unfit) == set()
    assert re.findall(r"\bto (?:can|must|it)\b", english) == []


@pytest.mark.parametrize(
    ("language", "common", "rare", "meaning"),
    [
        ("de", "Hund", "Pinguin", "dog"),
        ("de", "schwarz", "violett", "black"),
        ("es", "año", "pingüino", "year"),
        ("fr", "cœur", "scorpion", "heart"),
        ("it", "città", "pinguino", "city"),
        ("nl", "hond", "pinguïn", "dog"),
        ("pl", "książka", "pingwin", "book"),
        ("pt", "coração", "pinguim", "heart"),
        ("ru", "ребёнок", "пингвин", "child"),
    ],
)
def test_familiar_words_come_first_and_the_program_finds_their_meaning(language, common, rare, meaning):
    assert words(language).index(common) < words(language).index(rare)
    assert meaning in bundled(f"{language}-everyday").definition(common).split(", ")


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("de", "und ist war hat Häuser große Straße"),
        ("es", "que los una tiene casas están"),
        ("fr", "pas oui très les sont aux où maisons"),
        ("it", "che non sono case più ciò"),
        ("nl", "het niet zijn huizen was genoeg"),
        ("pl", "nie się jest domu były wtedy"),
        ("pt", "que não uma casas foi dela"),
        ("ru", "что это был дома меня её"),
    ],
)
def test_large_has_everyday_and_the_small_words_and_forms_that_people_type(language, typed):
    large = bundled(f"{language}-large")
    assert [large.spelling(word) for word in typed.split()] == typed.split()
    assert set(bundled(f"{language}-everyday")) < set(large)
    assert len(large) > 20_000


@each_language
def test_large_has_nothing_offensive_and_its_unfit_words_are_not_familiar(language):
    large = set(bundled(f"{language}-large"))
    offensive = re.compile("|".join(text(f"rules/{language}/offensive.txt").split()))
    everyday = {word.lower() for word in words(language)}
    assert [word for word in large - everyday if offensive.fullmatch(word)] == []
    unfit = set(text(f"{language}/unfit.txt").split())
    assert (large - everyday) & set(text(f"rules/{language}/unfit.txt").lower().split()) <= unfit <= large
    assert unfit.isdisjoint([*everyday, *text(f"{language}/inflections.txt").split()])


@pytest.mark.parametrize(
    ("language", "peoples"),
    [
        ("de", "Jude Juden Christ Türke Russe Franzosen Muslim Zigeuner"),
        ("en", "atheist pagan pagans catholic christian protestant gypsy aborigine"),
        ("es", "judío judíos musulmán cristiano gitano chinos"),
        ("fr", "juif juive juifs musulman arabe chrétien français"),
        ("it", "ebreo ebrei cristiano zingaro cinese musulmani"),
        ("nl", "jood joden moslim christen zigeuner"),
        ("pl", "żyd żydzi katolik muzułmanin polak cygan"),
        ("pt", "judeu judeus cristão muçulmano cigano índio"),
        ("ru", "еврей евреи немец мусульманин цыган христиане"),
    ],
)
def test_no_list_has_a_word_for_a_people_or_a_faiths_members(language, peoples):
    lists = [entry.load() for entry in catalogue() if entry.language == language]
    assert [word for word in peoples.split() if any(word in found for found in lists)] == []
