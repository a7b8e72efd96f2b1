"""The bundled English lists and definitions, as committed."""

import re
from functools import cache
from pathlib import Path
from zipfile import ZipFile

import pytest

from hangman_gui.model.words.definitions import rows

ENGLISH = Path(__file__).parents[2] / "wordlists/en"
EVERYDAY = ["everyday", "everyday-gb"]


@cache
def words(name):
    return set(re.sub("#.*", "", (ENGLISH / f"{name}.txt").read_text(encoding="utf-8")).split())


def rule(name):
    return words(f"../rules/en/{name}")


@cache
def definitions():
    with ZipFile(ENGLISH / "definitions.zip") as archive:
        lines = [line for name in archive.namelist() for line in archive.read(name).decode().splitlines()]
    entries = dict(line.split("\t") for line in lines)
    return {
        word: rows("en")[int(text[1:])].definition if text[0] == "#" else text
        for word, text in entries.items()
    }


@pytest.mark.parametrize("name", ["classroom", "common", "large", *EVERYDAY])
def test_a_list_is_one_lower_case_word_a_line_in_order(name):
    lines = (ENGLISH / f"{name}.txt").read_bytes().splitlines(keepends=True)
    assert all(re.fullmatch(rb"[a-z]{2,}\n", line) for line in lines)
    assert lines == sorted(set(lines))


def test_the_lists_have_their_promised_sizes():
    assert len(words("classroom")) == 43
    assert all(10_000 <= len(words(name)) <= 12_000 for name in EVERYDAY)


def test_each_list_holds_the_smaller_one():
    assert words("common") < words("everyday") < words("large")
    assert words("everyday-gb") < words("large")


@pytest.mark.parametrize("name", EVERYDAY)
def test_only_large_has_inflected_forms(name):
    forms = {"cats", "boxes", "wolves", "children", "cried", "stopped", "baking", "dying", "went", "eaten"}
    comparisons = {"bigger", "biggest", "happier", "nicest", "blandest", "better", "best", "worst"}
    assert forms | comparisons <= words("large") - words(name)


def test_words_that_only_look_inflected_stay():
    assert {"king", "thing", "ceiling", "need", "bed", "hundred", "glass", "bus", "lens"} <= words("everyday")
    assert {"forest", "honest", "teacher", "number", "stranger", "left", "scissors"} <= words("everyday")


@pytest.mark.parametrize("pair", ["color colour", "center centre", "realize realise", "pajamas pyjamas"])
def test_each_everyday_list_has_its_own_spelling_with_the_same_definition(pair):
    american, british = pair.split()
    assert american in words("everyday") - words("everyday-gb")
    assert british in words("everyday-gb") - words("everyday")
    assert definitions()[american] == definitions()[british]


def test_explicit_words_and_nonwords_are_in_no_list():
    assert not words("large") & (rule("offensive") | rule("nonwords") | {"anilingus", "arse", "paedophile"})


@pytest.mark.parametrize("name", EVERYDAY)
def test_words_unfit_for_a_classroom_and_names_are_only_in_large(name):
    unfit = {"moron", "hillbilly", "voluptuous", "virginity", "bondage", "noose"}
    assert unfit <= words("large")
    assert not words(name) & (unfit | rule("unfit") | rule("names"))


def test_the_program_never_offers_playground_words():
    assert {"pee", "peed", "poo", "butt", "bum", "snot"} <= words("unfit")


def test_innocent_words_that_contain_a_rude_one_stay():
    assert {"class", "cocktail", "assess", "spice", "grape", "title", "scrap"} <= words("everyday")


@pytest.mark.parametrize("name", EVERYDAY)
def test_every_everyday_word_has_a_short_definition_of_its_own(name):
    assert not [word for word in words(name) if definitions().get(word, "=").startswith("=")]
    assert max(len(definitions()[word]) for word in words(name)) <= 100


@pytest.mark.parametrize("pair", ["whale sea", "van vehicle", "bank money", "tyre wheel", "storey floor"])
def test_a_definition_gives_the_usual_sense(pair):
    word, mention = pair.split()
    assert mention in re.findall(r"\w+", definitions()[word])


def test_a_verb_form_is_not_defined_as_a_noun():
    assert definitions()["books"] == "=book"
    assert definitions()["booked"] != "=book"


def test_every_override_is_in_the_archive():
    lines = (ENGLISH / "../rules/en/definitions.txt").read_text("utf-8").splitlines()
    overrides = [line.split(" ", 1) for line in lines if line[:1].isalpha()]
    assert len(dict(overrides)) == len(overrides)
    assert not [word for word, text in overrides if definitions().get(word) != text]


def test_nine_in_ten_words_of_large_have_a_definition():
    assert len(definitions().keys() & words("large")) >= 0.9 * len(words("large"))


@pytest.mark.parametrize("pair", ["cats cat", "mice mouse", "went go", "baking bake", "colours colour"])
def test_an_inflected_form_points_to_its_base(pair):
    form, base = pair.split()
    assert definitions()[form] == f"={base}"


def test_a_pointer_leads_straight_to_a_definition():
    targets = {text[1:] for text in definitions().values() if text.startswith("=")}
    assert not [word for word in targets if definitions()[word].startswith("=")]


def test_no_definition_is_long_or_explicit():
    explicit = re.compile(
        r"\bsexual|intercourse|prostitut|whore|slut|Eskimo|\bgenital|obscene term|ethnic slur|offensive term"
        r"|terms? for mental|mentally (irregular|slow)|retard(ed|ation)|deformed|(?<!=)\binsane\b"
    )
    assert not [word for word, text in definitions().items() if len(text) > 125 or explicit.search(text)]


def test_the_archive_is_split_by_first_two_letters_and_has_no_dates():
    with ZipFile(ENGLISH / "definitions.zip") as archive:
        assert archive.namelist() == sorted(archive.namelist())
        for member in archive.infolist():
            assert member.date_time == (1980, 1, 1, 0, 0, 0)
            assert {line[:2].encode().hex() for line in archive.read(member).decode().splitlines()} == {
                member.filename
            }
