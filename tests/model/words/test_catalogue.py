import subprocess
import sys
from pathlib import Path

import pytest

from hangman_gui import translation
from hangman_gui.model import catalogue
from hangman_gui.model.words.catalogue import default_list, find_bundled, topic_names
from hangman_gui.model.words.definitions import row_numbers, rows
from hangman_gui.model.words.languages import LANGUAGES
from hangman_gui.model.words.meanings import picture

NINE = ["de", "en", "es", "fr", "it", "nl", "pl", "pt", "ru"]
TOPICS = [entry for entry in catalogue() if entry.topic]


def test_each_language_has_a_general_list_and_every_topic():
    assert {(entry.language, entry.topic) for entry in catalogue()} == {
        (language, topic) for language in NINE for topic in [None, *topic_names()]
    }
    assert len({entry.id for entry in catalogue()}) == len({e.name for e in catalogue()}) == len(catalogue())
    assert {"everyday", "common", "large", "classroom"} <= {entry.id for entry in catalogue()}


def test_each_language_has_first_words_and_a_large_list():
    ids = {entry.id for entry in catalogue()}
    assert {f"{language}-first" for language in NINE} <= ids
    assert {f"{language}-large" for language in NINE} - ids == {"en-large"}


def test_a_name_says_the_language_unless_it_is_the_interfaces():
    assert find_bundled("en-animals").name == "Animals"
    assert find_bundled("de-animals").name == "Animals (German)"
    translation.use("de")
    try:
        assert find_bundled("de-animals").name == "Tiere"
        assert find_bundled("en-animals").load().name == "Tiere (Englisch)"
    finally:
        translation.use("en")


def test_the_catalogue_reads_no_list_and_no_archive():
    script = (
        "import sys; sys.addaudithook(lambda event, args: event == 'open' and print(args[0]))\n"
        "from hangman_gui.model import catalogue; [entry.name for entry in catalogue()]"
    )
    opened = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    assert [Path(path).name for path in opened if "wordlists" in Path(path).parts] == ["catalogue.tsv"]


@pytest.mark.parametrize("entry", catalogue(), ids=lambda entry: entry.id)
def test_a_list_is_spelt_in_its_languages_alphabet_and_has_vocabularies(entry):
    words = entry.load()
    assert (words.list_id, words.language, words.skipped) == (entry.id, entry.language, ())
    assert set(words.keys) == set(LANGUAGES[entry.language].alphabet)
    assert 1000 < len(entry.common_words()) < len(entry.familiar_words())
    assert find_bundled(entry.wordiff_id).language == entry.language
    assert set(entry.fair_lengths or ()) <= set(words.lengths)


@pytest.mark.parametrize("entry", TOPICS, ids=lambda entry: entry.id)
def test_a_topic_has_forty_words_each_with_a_meaning_and_any_picture_it_names(entry):
    words = entry.load()
    assert len(words) >= 40
    assert all(words.definition(word) for word in words)
    for word, number in row_numbers(entry.id).items():
        assert (picture(words, word) or b"").startswith(b"<svg") == bool(rows(entry.language)[number].picture)
    if entry.language == "de":
        assert all(words.spelling(word)[0].isupper() for word in words)


@pytest.mark.parametrize(
    ("locale", "hangman", "wordiff"),
    [
        ("en_US", "everyday", "large"),
        ("en_GB", "everyday-gb", "large"),
        ("en-AU", "everyday-gb", "large"),
        ("en_NZ.UTF-8", "everyday-gb", "large"),
        ("pt_BR", "pt-everyday", "pt-large"),
        ("de", "de-everyday", "de-large"),
        ("de@euro", "de-everyday", "de-large"),
        ("en_GB@euro", "everyday-gb", "large"),
        ("fi_FI", "everyday", "large"),
        ("C", "everyday", "large"),
        ("", "everyday", "large"),
    ],
)
def test_the_first_list_follows_the_locale(locale, hangman, wordiff):
    assert (default_list(locale), default_list(locale, "wordiff")) == (hangman, wordiff)
