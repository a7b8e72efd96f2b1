"""The everyday lists and meanings of the languages other than English, as committed."""

import re
from functools import cache
from pathlib import Path

import pytest

from hangman_gui.model.words.catalogue import bundled

WORDLISTS = Path(__file__).parents[2] / "wordlists"
SPELLINGS = {
    "de": "[A-ZÄÖÜa-zäöü][a-zäöüß]{2,}",
    "es": "[a-záéíñóúü]{3,}",
    "fr": "[a-zàâæçéèêëîïôœùûüÿ]{3,}",
    "it": "[a-zàèéìòù]{3,}",
    "nl": "[a-zéèêëïöü]{3,}",
    "pl": "[a-pr-uwyząćęłńóśźż]{3,}",
    "pt": "[a-záàâãçéêíóôõú]{3,}",
    "ru": "[а-яё]{3,}",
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
    removed = (text(f"rules/{language}/unfit.txt") + text(f"rules/{language}/nonwords.txt")).split()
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
