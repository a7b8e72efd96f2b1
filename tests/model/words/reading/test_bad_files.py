"""A file that can't be used gets one line that names it and the cause."""

import os
import zipfile
from pathlib import Path

import pytest
from effort import examples
from hypothesis import given
from hypothesis import strategies as st

from hangman_gui.model import WordList, WordListError
from hangman_gui.model.words.entries import MOST_BYTES
from hangman_gui.model.words.reading.paths import SUFFIXES

DATA = Path(__file__).parents[3] / "data"


def refusal(path, **overrides):
    with pytest.raises(WordListError) as caught:
        WordList.load(path, **overrides)
    assert str(caught.value).startswith(path.name)
    assert "\n" not in str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", " \n\n", "empty"),
        ("a.txt", "# only a comment", "no words"),
        ("a.csv", "Word,Clue\n", "no words"),
        ("a.csv", "Hint,Level,Word\npurrs,easy\nbarks,hard", "no words"),
        ("a.txt", "#columns:Hint|Extra|Word\npurrs|a\nbarks|b", "no words"),
        ("a.txt", bytes(range(256)) * 4, "not text"),
        ("a.doc", b"\xd0\xcf\x11\xe0", "Save As and .docx"),
        ("a.pages", b"PK", "Export To > Word"),
        ("a.numbers", b"PK", "Export To > Excel"),
        ("a.pdf", "cat\ndog", "damaged"),
        ("a.odt", "cat\ndog", "damaged"),
        ("a.json", "[" * 101 + '"cat"' + "]" * 101, "100 levels"),
        ("a.xml", "<a>" * 101 + "cat" + "</a>" * 101, "100 levels"),
        ("a.html", "<table><tr><td>" * 101 + "cat", "100 levels"),
        ("a.md", "> " * 101 + "cat", "100 levels"),
        ("a.rtf", "{\\rtf1 " + "cat " * 2**20, "4 MB"),
        ("a.json", '["cat",\n"dog', "line 2"),
        ("a.json", "12", "no words"),
        ("a.json", "[{}, [], null]", "no words"),
        ("a.json", "[" * 100_000, "nested"),
        ("a.json", '{"a":' * 100_000, "nested"),
        ("a.kvtml", '<!DOCTYPE k [<!ENTITY a "aa">]><kvtml><e><o>&a;</o></e></kvtml>', "entities"),
        ("a.kvtml", '<?xml version="1.0" encoding="runes"?><kvtml/>', "encoding"),
        ("a.xlsx", "cat\ndog", "not a workbook"),
        ("a.docx", "cat\ndog", "not a Word document"),
        ("a.docx", (DATA / "more-lists/workbook-locked.xlsx").read_bytes(), "password"),
        ("a.yaml", "[a, " * 100_000, "nested"),
        ("a.dic", "OOoUserDict1\ntype: negative\n---\nteh==the", "avoid"),
        ("a.txt", "Cheating Hangman word list, format 99\n", "newer release"),
        ("a.txt", ("x" * 76 + "\n") * 4_000, "no words"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_bad_content(name, content, cause, file):
    assert cause in refusal(file(name, content))


@pytest.mark.parametrize("name", ["animals.xlsx", "animals.ods", "animals.xls"])
def test_a_workbook_cut_short(name, file):
    data = (DATA / name).read_bytes()
    assert "cut short" in refusal(file(name, data[: len(data) // 3]))


def test_what_is_no_file(tmp_path):
    assert "not found" in refusal(tmp_path / "gone.txt")
    assert "folder" in refusal(tmp_path)
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "tap")
        assert "pipe" in refusal(tmp_path / "tap")


def test_no_permission(file, monkeypatch):
    def deny(path):
        raise PermissionError(13, "Permission denied")

    path = file("a.txt", "cat")
    monkeypatch.setattr(Path, "read_bytes", deny)  # Nothing is denied to root.
    assert "permission" in refusal(path)


def test_too_large(tmp_path):
    with (tmp_path / "a.txt").open("wb") as sparse:
        sparse.truncate(MOST_BYTES + 1)
    assert "128 MB" in refusal(tmp_path / "a.txt")
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as book:
        book.write(tmp_path / "a.txt", "xl/sharedStrings.xml")
    assert "128 MB once unzipped" in refusal(tmp_path / "a.xlsx")


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("animals.xlsx", b"</sheetData>", b'<row r="999999"><c r="XFD999999"><v>1</v></c></row></sheetData>'),
        (
            "animals.ods",
            b"</table:table>",
            b'<table:table-row table:number-rows-repeated="900000"><table:table-cell'
            b' office:value-type="float" office:value="1" table:number-columns-repeated="100"/>'
            b"</table:table-row></table:table>",
        ),
    ],
    ids=["xlsx", "ods"],
)
def test_a_sheet_too_wide_to_hold(name, old, new, tmp_path):
    with zipfile.ZipFile(DATA / name) as source, zipfile.ZipFile(tmp_path / name, "w") as book:
        for member in source.namelist():
            book.writestr(member, source.read(member).replace(old, new))
    assert "too far apart" in refusal(tmp_path / name)


def test_a_wrong_override(file):
    path = file("a.csv", "café,1\nthé,2")
    assert "ascii" in refusal(path, encoding="ascii")
    assert "2 columns" in refusal(path, column=2)
    for override in {"encoding": "runes"}, {"separator": ""}, {"column": -1}, {"header": 0}, {"sheet": 1.5}:
        with pytest.raises(ValueError, match=next(iter(override))):
            WordList.load(path, **override)


PIECES = [
    *'\n\n\r\t ,;|:"#-*.1[]{}<>/\\é',
    "word",
    "cat",
    "clue",
    " - ",
    "sep=",
    "#html:",
    "```",
    "===",
    "1. ",
    "- ",
    "  ",
    "Week 1",
    "Animals",
    "digs a deep sett.",
    " (",
    ")",
    "=",
    ", -n",
    "{{c1::",
    "}}",
    *["<li>", "<table><tr><td>", "<th>", "</table>", "<h1>", "<nav>", "{\\rtf1 ", "\\cell "],
]


@examples(3000)
@given(
    st.binary() | st.lists(st.sampled_from(PIECES), max_size=30).map(lambda pieces: "".join(pieces).encode()),
    st.sampled_from(SUFFIXES[:1] * 5 + SUFFIXES),
    st.sampled_from([None, None, None, " ", "\n", ",", '"', " - "]),
    st.sampled_from([None, None, None, 0, 1]),
)
def test_any_bytes_give_a_list_or_a_refusal(file, data, suffix, separator, column):
    path = file("a" + suffix, data)
    try:
        words = WordList.load(path, separator=separator, column=column)
    except WordListError as error:
        assert str(error).startswith(path.name)
    else:
        assert len(words) == len(list(words)) > 0
