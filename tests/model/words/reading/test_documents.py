"""Documents from word processors, and PDF."""

import zipfile
from io import BytesIO

import pytest
from pypdf import PdfWriter
from PySide6.QtGui import QPdfWriter, QTextDocument, QTextDocumentWriter

from hangman_gui.model import WordList, WordListError

SPACES = (
    'xmlns="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    ' xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    ' xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)
HEADING, ITEM = '<pStyle w:val="berschrift1"/>', '<numPr><ilvl w:val="0"/><numId w:val="3"/></numPr>'


def paragraph(text, settings=""):
    return f"<p><pPr>{settings}<tabs><tab/></tabs></pPr><r><t>{text}</t></r></p>"


def table(*rows):
    def cell(text):
        return f"<tc>{''.join(map(paragraph, text.splitlines()))}</tc>"

    return f"<tbl>{''.join('<tr>' + ''.join(map(cell, row)) + '</tr>' for row in rows)}</tbl>"


def docx(body):
    style = '<style w:type="paragraph" w:styleId="berschrift1"><name w:val="heading 1"/></style>'
    numbering = (
        '<abstractNum w:abstractNumId="1"><lvl w:ilvl="0"><numFmt w:val="bullet"/></lvl></abstractNum>'
        '<num w:numId="3"><abstractNumId w:val="1"/></num>'
    )
    with zipfile.ZipFile(data := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/styles.xml", f"<styles {SPACES}>{style}</styles>")
        archive.writestr("word/numbering.xml", f"<numbering {SPACES}>{numbering}</numbering>")
        archive.writestr("word/document.xml", f"<document {SPACES}><body>{body}</body></document>")
    return data.getvalue()


CAT, DOG = paragraph("cat"), paragraph("dog")
BOX = f"<txbxContent>{DOG}</txbxContent>"
CHOICE = f"<mc:Choice><drawing>{BOX}</drawing></mc:Choice>"
FALLBACK = f"<mc:Fallback><pict>{BOX}</pict></mc:Fallback>"


@pytest.mark.parametrize(
    "body",
    [
        paragraph("Pets", HEADING) + paragraph("Learn these by Friday.") + CAT + DOG,
        paragraph("Pets") + paragraph("cat", ITEM) + paragraph("dog", ITEM) + paragraph("Good luck!"),
        "<p><r><t>c</t></r><ins><r><t>at</t><br/><t>dog</t></r></ins><del><r><delText>s</delText></r></del></p>",
        f"{CAT}<sdt><sdtContent>{DOG}</sdtContent></sdt>",
        f"{CAT}{DOG}<sdt><sdtPr><showingPlcHdr/></sdtPr><sdtContent>{paragraph('Type')}</sdtContent></sdt>",
        f'{CAT}<p><r><rPr><vanish w:val="0"/></rPr><t>dog</t></r><r><rPr><vanish/></rPr><t>ma</t></r></p>',
        f"{CAT}<p><r><drawing>{BOX}</drawing></r></p>",
        f"{CAT}<p><r><mc:AlternateContent>{CHOICE}</mc:AlternateContent></r></p>",
        f"{CAT}<p><r><mc:AlternateContent>{CHOICE}{FALLBACK}</mc:AlternateContent></r></p>",
        table(["cat\ndog"]),
    ],
)
def test_word_gives_the_words_that_it_shows(body, file):
    assert WordList.load(file("a.docx", docx(body))).text == "cat\ndog"


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (paragraph("Pets", HEADING) + CAT + paragraph("Farm", HEADING) + DOG, "cat\t\tPets\ndog\t\tFarm"),
        (f"<p><r><t>cat</t><tab/><t>purrs</t></r></p>{DOG}", "cat\tpurrs\ndog"),
        (
            paragraph("Our pets") + table(["Word", "Clue"], ["cat", "purrs\na | b"], ["dog", ""]),
            "cat\tpurrs a | b\ndog",
        ),
        (
            table(["Week 1", "Week 2"], ["cat\ndog", "hen\nowl"]),
            "cat\t\tWeek 1\ndog\t\tWeek 1\nhen\t\tWeek 2\nowl\t\tWeek 2",
        ),
    ],
)
def test_clues_and_categories_in_word(body, text, file):
    assert WordList.load(file("a.docx", docx(body))).text == text


@pytest.mark.parametrize("suffix", ["odt", "pdf", "html", "md"])
@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("<p>Learn these by Friday.</p><ol><li>waffle<li>sea lion<li>forêt</ol>", "waffle\nsea lion\nforêt"),
        (
            "<table width=500><tr><th align=left>Word<th align=left>Clue"
            "<tr><td>badger<td>digs a sett<tr><td>sea lion<td>barks</table>",
            "badger\tdigs a sett\nsea lion\tbarks",
        ),
    ],
)
def test_a_page_reads_the_same_as_qt_saves_it_in_each_format(suffix, page, text, qapp, tmp_path):
    document, path = QTextDocument(), tmp_path / f"a.{suffix}"
    document.setHtml(page)
    if suffix == "pdf":
        document.print_(QPdfWriter(str(path)))
    else:
        form = {"odt": b"ODF", "html": b"HTML", "md": b"markdown"}[suffix]
        assert QTextDocumentWriter(str(path), form).write(document)
    assert WordList.load(path).text == text


@pytest.mark.parametrize(
    ("pages", "password", "cause"), [(1, "", "no text"), (201, "", "200 pages"), (1, "secret", "password")]
)
def test_a_pdf_that_cannot_be_read(pages, password, cause, tmp_path):
    writer = PdfWriter()
    for _ in range(pages):
        writer.add_blank_page(100, 100)
    if password:
        writer.encrypt(password)
    writer.write(tmp_path / "a.pdf")
    with pytest.raises(WordListError, match=cause):
        WordList.load(tmp_path / "a.pdf")


def test_a_pdf_whose_text_is_in_a_form(file):
    font = "/Resources<</Font<</F<</Subtype/Type1/BaseFont/Courier>>>>>>"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Contents 4 0 R/Resources 6 0 R>>",
        "<</Length 5>> stream\n/X Do\nendstream",
        f"<</Subtype/Form{font}/Length 22>> stream\nBT /F 9 Tf (cat) Tj ET\nendstream",
        "<</XObject 7 0 R>>",
        "<</X 5 0 R>>",
    ]
    body = "".join(f"{number} 0 obj {text} endobj\n" for number, text in enumerate(objects, 1))
    path = file("a.pdf", f"%PDF-1.4\n{body}trailer <</Root 1 0 R>>\nstartxref\n0\n%%EOF".encode())
    assert list(WordList.load(path)) == ["cat"]


def test_a_word_document_of_too_much_text(file):
    with pytest.raises(WordListError, match="4 MB"):
        WordList.load(file("a.docx", docx(CAT * 200_000)))


def test_rich_text_under_any_name(file):
    content = r"{\rtf1\ansi\ansicpg1252{\fonttbl\f0\fswiss\fcharset0 Helvetica;}\f0 for\'eat" + "\\\ncat}"
    assert list(WordList.load(file("a.txt", content))) == ["cat", "forêt"]
