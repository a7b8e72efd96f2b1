"""Workbooks."""

import pytest
from xlsxwriter import Workbook

from hangman_gui.model import WordList, WordListError


@pytest.fixture
def workbook(tmp_path):
    def write(**sheets):
        with Workbook(tmp_path / "a.xlsx") as book:
            for name, rows in sheets.items():
                sheet = book.add_worksheet(name)
                for number, row in enumerate(rows):
                    sheet.write_row(number, 0, [row] if isinstance(row, str) else row)
        return tmp_path / "a.xlsx"

    return write


@pytest.mark.parametrize(
    "cover", [["Spelling"], ["Autumn term", "Class 4B", "Mrs Smith"], ["Learn them all."]]
)
def test_a_cover_sheet_is_passed_over(cover, workbook):
    assert list(WordList.load(workbook(One=cover, Two=["cat", "dog", "hen"]))) == ["cat", "dog", "hen"]


def test_of_two_lists_the_first_is_read_and_the_other_can_be_chosen(workbook):
    path = workbook(One=["cat", "dog", "hen"], Two=[["Word", "Clue"], ["owl", "hoots"]])
    assert "sheet “One”" in WordList.load(path).doubts[0]
    for sheet in "Two", 1:
        words = WordList.load(path, sheet=sheet)
        assert (words.text, words.doubts) == ("owl\thoots", ())
    with pytest.raises(WordListError, match="One, Two"):
        WordList.load(path, sheet="Three")


@pytest.mark.parametrize("ticks", [(True, False, True), ("x", "", "x"), ("✓", "☐", "✓"), ("yes", "no", "no")])
def test_ticks_are_neither_words_nor_clues(ticks, workbook):
    rows = [[tick, word, tick] for tick, word in zip(ticks, ["cat", "dog", "hen"], strict=True)]
    assert WordList.load(workbook(One=rows)).text == "cat\ndog\nhen"


def test_numbers_keep_their_digits_and_are_no_words(workbook):
    rows = [["Word", "Clue"], ["million", 1_000_000], ["pi", 3.14159265], ["tiny", 1e-5], [20240105, "a day"]]
    words = WordList.load(workbook(One=rows))
    assert words.text == "million\t1000000\npi\t3.14159265\ntiny\t0.00001"
    assert [entry.text for entry in words.skipped] == ["20240105"]
