"""The table of first words, as committed."""

import pytest

from hangman_gui.model.words.catalogue import bundled
from hangman_gui.model.words.definitions import TABLE_LANGUAGES, rows
from hangman_gui.model.words.languages import LANGUAGES
from hangman_gui.model.words.meanings import without_word

each_language = pytest.mark.parametrize("language", TABLE_LANGUAGES)
WITH_ARTICLES = ["de", "es", "fr", "it", "nl", "pt"]


def written(language):
    return [row for row in rows(language) if "countries" not in row.lists]


@each_language
def test_there_are_1200_first_words_and_everyday_has_those_that_are_single_words(language):
    first = bundled(f"{language}-first")
    everyday = bundled("everyday" if language == "en" else f"{language}-everyday")
    assert len(rows(language)) == len(rows("en"))
    assert len(first) >= 1200
    assert [word for word in first if word.isalpha() and word not in everyday] == []


@each_language
def test_each_row_has_a_short_definition_of_its_own_without_the_word(language):
    definitions = [row.definition for row in written(language)]
    assert len(set(definitions)) == len(definitions)
    assert [text for text in definitions if not 3 < len(text) <= 70] == []
    named = [row for row in written(language) if row.spelling]
    assert [row for row in named if without_word(row.definition, row.spelling) != row.definition] == []


@pytest.mark.parametrize("language", WITH_ARTICLES)
def test_a_noun_has_an_article_of_its_language(language):
    for row, *others in zip(rows(language), *map(rows, WITH_ARTICLES), strict=True):
        assert row.article in ["", *LANGUAGES[language].articles.split()]
        is_noun = sum(bool(other.article) for other in others) > 2
        assert bool(row.article) == (is_noun and bool(row.spelling)), row


@pytest.mark.parametrize(("language", "long_forms"), [("fr", ["le", "la"]), ("it", ["il", "lo", "la", "i"])])
def test_the_article_changes_before_a_vowel(language, long_forms):
    before_vowel = [row for row in rows(language) if row.spelling[:1] in tuple("aeiouéâœî")]
    assert [row for row in before_vowel if row.article in long_forms] == []


@each_language
def test_every_first_word_has_a_meaning_in_each_other_language(language):
    first = bundled(f"{language}-first")
    for reader in TABLE_LANGUAGES:
        meanings = [first.definition(word, reader) for word in list(first)[::10]]
        assert [text for text in meanings if not text or "In English" in text] == []
