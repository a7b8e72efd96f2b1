"""Workbooks of several sheets, and Word documents."""

import zipfile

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


def paragraph(text, settings=""):
    return f"<p><pPr>{settings}<tabs><tab/></tabs></pPr><r><t>{text}</t></r></p>"


def table(*rows):
    cell = lambda text: f"<tc>{''.join(map(paragraph, text.splitlines()))}</tc>"  # noqa: E731
    return f"<tbl>{''.join('<tr>' + ''.join(map(cell, row)) + '</tr>' for row in rows)}</tbl>"


HEADING, ITEM = '<pStyle val="berschrift1"/>', '<numPr><ilvl val="0"/><numId val="3"/></numPr>'


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (
            [
                paragraph("Pets", HEADING),
                paragraph("Learn these by Friday."),
                paragraph("cat"),
                paragraph("dog"),
            ],
            "cat\ndog",
        ),
        (
            [
                paragraph("Pets", HEADING),
                paragraph("cat", ITEM),
                paragraph("Birds", HEADING),
                paragraph("hen", ITEM),
            ],
            "cat\tPets\nhen\tBirds",
        ),
        (
            [paragraph("Pets"), paragraph("cat", ITEM), paragraph("dog", ITEM), paragraph("Good luck!")],
            "cat\ndog",
        ),
        (
            [
                "<p><r><t>c</t></r><ins><r><t>at</t><br/><t>dog</t></r></ins><del><r><delText>s</delText></r></del></p>"
            ],
            "cat\ndog",
        ),
        (
            [
                "<p><r><t>cat</t><tab/><t>purrs</t></r></p><sdt><sdtContent>",
                paragraph("dog"),
                "</sdtContent></sdt>",
            ],
            "cat\tpurrs\ndog",
        ),
        (
            [
                paragraph("Our pets"),
                table(["Word", "Clue"], ["cat", "purrs\na | b"], ["dog", ""]),
                paragraph("Good luck!"),
            ],
            "cat\tpurrs a | b\ndog",
        ),
        (
            [table(["Week 1", "Week 2"], ["cat\ndog", "hen\nowl"])],
            "cat\tWeek 1\ndog\tWeek 1\nhen\tWeek 2\nowl\tWeek 2",
        ),
    ],
)
def test_word_documents(body, text, tmp_path):
    with zipfile.ZipFile(tmp_path / "a.docx", "w") as file:
        file.writestr("_rels/.rels", '<r><R Type="x/officeDocument" Target="/word/document2.xml"/></r>')
        file.writestr(
            "word/styles.xml", '<s><style styleId="berschrift1"><name val="heading 1"/></style></s>'
        )
        file.writestr("word/document2.xml", f'<document xmlns="w"><body>{"".join(body)}</body></document>')
    assert WordList.load(tmp_path / "a.docx").text == text
