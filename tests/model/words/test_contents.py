"""A term's lists in one go, and the language that is proposed for them."""

import pytest
from xlsxwriter import Workbook

from hangman_gui.model import WordList, WordListError
from hangman_gui.model.requests import Request
from hangman_gui.model.storage.opened_file import pasted_list, read_list
from hangman_gui.model.words.entries import Choices
from hangman_gui.model.words.spelling import Keying, agreed_letters

WEEKS = {"Week 1": ["cat", "dog", "hen"], "Week 2": ["cat", "owl", "pig"]}


def parts(path, **choices):
    return {name: list(words) for name, words in read_list(path, Choices(**choices)).parts.items()}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "Week 1,Week 2\ncat,cat\ndog,owl\nhen,pig"),
        ("a.csv", "Week 1,cat,dog,hen\nWeek 2,cat,owl,pig"),
        ("a.csv", "Week,Word 1,Word 2,Word 3\n1,cat,dog,hen\n2,cat,owl,pig"),
        ("a.csv", "Week,Words,,\nWeek 1,cat,dog,hen\nWeek 2,cat,owl,pig"),
        ("a.csv", 'Week,Words\n1,"cat, dog, hen"\n2,"cat, owl, pig"'),
        ("a.csv", "Week,Word\n1,cat\n1,dog\n1,hen\n2,cat\n2,owl\n2,pig"),
        ("a.csv", "Autumn term\n\nWeek 1\ncat\ndog\nhen\n\nWeek 2\ncat\nowl\npig"),
        ("a.txt", "Week 1\n\ncat\ndog\nhen\n\nWeek 2\n\ncat\nowl\npig"),
        ("a.txt", "Year 4 spellings\n\nWeek 1\ncat\ndog\nhen\n\nWeek 2\ncat\nowl\npig"),
        ("a.txt", "Year 4\nWeek 1\ncat\ndog\nhen\nWeek 2\ncat\nowl\npig"),
        ("a.txt", "Spellings\n\nWeek 1\ncat\ndog\nhen\n\nWeek 2\ncat\nowl\npig"),
        ("a.txt", "Week 1: cat, dog, hen\nWeek 2: cat, owl, pig"),
    ],
)
def test_each_week_is_a_list(name, content, file):
    assert parts(file(name, content)) == WEEKS


def test_each_sheet_of_words_is_a_list(tmp_path):
    with Workbook(path := tmp_path / "Autumn.xlsx") as book:
        for name, words in {"Instructions": ["Learn them all."], **WEEKS, "Empty": []}.items():
            book.add_worksheet(name).write_column(0, 0, words)
    assert parts(path) == WEEKS
    assert parts(path, sheet="Week 2") == {}
    assert read_list(path, Choices()).words.name == "Autumn"


@pytest.mark.parametrize("suffix", [".txt", ".xlsx"])
def test_categories_survive_an_export(suffix, tmp_path):
    WordList.from_text("cat\tpurrs\tPets\nhen\t\tBirds\nrock", "Things").save(path := tmp_path / f"a{suffix}")
    assert parts(path) == {"Pets": ["cat"], "Birds": ["hen"], "Things": ["rock"]}


@pytest.mark.parametrize(
    ("content", "language"),
    [
        ("Svenska\tEnglish\nhund\tdog\når\tyear", "sv"),
        ("el año\tyear\nla niña\tgirl\nla ventana\twindow\nel perro\tdog", "es"),
        ("der Bär\ndie Straße\ndas Fenster\nschnell", "de"),
        ("l'école\nla fenêtre\nle chien\nmanger", "fr"),
        ("собака\nкошка\nокно", "ru"),
        ("because\nfriend\nisland\npeople", "en"),
        ("xqzt\nvrrk\nplmk", None),
        ("ikkuna\nkoira\nkissa\ntalo\nauto", None),
    ],
)
def test_a_language_is_proposed_and_not_applied(content, language, file):
    contents = read_list(file("a.txt", content), Choices())
    assert (contents.language, contents.words.language) == (language, None)


def test_a_paste():
    assert pasted_list("sea lion").text == "sea lion"
    assert pasted_list("perro\tdog").text == "perro\tdog"
    with pytest.raises(WordListError, match="no words"):
        pasted_list("12\n13")


def test_progress_follows_the_work(file):
    path, shares = file("a.csv", "".join(f"w{n},{n}\n" for n in range(50_000))), []
    Request(read_list, path, Choices(), on_news=shares.append).run()
    assert shares == sorted(set(shares))
    assert 0 < shares[0] < 0.25 < 0.75 < shares[-1] < 1


@pytest.mark.parametrize(
    ("mask", "words", "shown"),
    [
        ("an_", ["año"], "añ_"),
        ("an_", ["año", "aña"], "añ_"),
        ("an_", ["año", "ana"], "an_"),
        ("a__", ["año"], "a__"),
        ("e_e_e", ["élève", "élevé"], "é_e_e"),
    ],
)
def test_an_accent_shows_once_every_word_agrees_on_it(mask, words, shown):
    assert "".join(agreed_letters(mask, words, Keying())) == shown
