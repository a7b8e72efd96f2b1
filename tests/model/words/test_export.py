"""What is exported opens again exactly."""

from pathlib import Path

import pytest
from effort import examples
from hypothesis import example, given
from hypothesis import strategies as st

from hangman_gui.model import WordList, WordListError
from hangman_gui.model.words.languages import language_names
from hangman_gui.model.words.spelling import Keying

TRAPS = "Word\tClue\n1. cat\t=1+1\n# dog\t<r>a</r>\nhen:\t_x0041_\n"
TRAPS += "- owl (a bird)\ntrue\t007\ndie Katze, -n\ta | b"
PIECES = [
    *"=#\"',;|-+@:()\\ Iİß1",
    "Word",
    "Clue",
    "name: ",
    "1e5",
    "TRUE",
    "sep=",
    "_x000D_",
    "<r>",
    "</r>",
    "'s",
]
CELL = st.text(st.characters(exclude_characters="\t\n"), max_size=8)
CELL |= st.lists(st.sampled_from(PIECES), max_size=4).map("".join)


@pytest.mark.parametrize("suffix", [".txt", ".xlsx"])
@examples(100)
@given(
    st.lists(st.lists(CELL, min_size=1, max_size=3).map("\t".join), max_size=5).map("\n".join),
    st.builds(Keying, st.booleans(), st.sampled_from([None, "pt-BR", *language_names()]), st.just(False)),
)
@example(TRAPS, Keying(False, "es"))
def test_a_saved_list_opens_exactly(tmp_path, suffix, text, keying):
    if words := WordList.from_text(text, "Week <1> & co", keying):
        words.save(tmp_path / f"a{suffix}")
        again = WordList.load(tmp_path / f"a{suffix}")
        assert (again.text, again.keying, again.name, again.doubts) == (words.text, keying, words.name, ())


def test_the_caller_overrules_the_keys_of_an_export(tmp_path):
    WordList(["niño"], fold_accents=False, language="es").save(tmp_path / "a.txt")
    assert WordList.load(tmp_path / "a.txt", fold_accents=True, language="fr").keying == Keying(True, "fr")


def test_a_file_from_the_data_folder_opens_whole():
    path = next((Path(__file__).parents[2] / "data/format-1/lists").iterdir())
    assert WordList.load(path).text == path.read_text("utf-8").partition("\n\n")[2].strip()


def test_what_cannot_be_saved(tmp_path):
    with pytest.raises(ValueError, match="xlsx"):
        WordList(["cat"]).save(tmp_path / "a.pdf")
    with pytest.raises(WordListError, match=r"a\.txt can't be written"):
        WordList(["cat"]).save(tmp_path / "gone" / "a.txt")
