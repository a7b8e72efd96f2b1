"""Files as people save them."""

import json
import re
from pathlib import Path

import pytest

from hangman_gui.model import Hangman, WordList, WordListError
from hangman_gui.model.words.spelling import without_marks

DATA = Path(__file__).parents[3] / "data"
EXPECTED = {
    f"{folder}/{name}": expected
    for folder in ("lists", "more-lists", "awkward-lists")
    for name, expected in json.loads((DATA / folder / "expected.json").read_text("utf-8")).items()
}
NOT_TEXT = ("xlsx", "kvtml", "docx", "odt", "pdf", "rtf", "xml")
THREE = ["badger", "otter", "sea lion"]


@pytest.mark.parametrize(("name", "expected"), EXPECTED.items())
def test_each_example_yields_what_it_should(name, expected):
    if "refused" in expected:
        with pytest.raises(WordListError, match=f"(?i){Path(name).name}.*{expected['refused']}"):
            WordList.load(DATA / name)
        return
    words = WordList.load(DATA / name, language=expected.get("language"))
    if "doubt" in expected:
        assert "truth value" in words.doubts[0]
        return
    if "clue-before-word" in name:
        assert "“keeps the rain off” is played, and not “umbrella”" in words.doubts[-1]
        words = WordList.load(DATA / name, column=1)
    assert sorted(map(without_marks, words)) == expected["words"]
    assert {word: words.clue(word) for word in expected.get("clues", {})} == expected.get("clues", {})


def resaved(text):
    lines = text.splitlines()
    for ending in "\n", "\r\n", "\r":
        for encoding in "utf-8", "utf-8-sig", "utf-16":
            yield (ending.join(lines) + ending).encode(encoding)
    yield "\n".join(["", "", *lines, "", ""]).encode()
    yield "\n".join(line + " " for line in lines).encode()


@pytest.mark.parametrize(
    "name", [name for name in EXPECTED if "words" in EXPECTED[name] and not name.endswith(NOT_TEXT)]
)
def test_endings_marks_and_blank_lines_change_nothing(name, file):
    path = DATA / name
    words = WordList.load(path)
    if path.with_suffix(".aff").exists():
        file(
            path.with_suffix(".AFF").name.upper(),
            re.sub(rb"SET .*", b"", path.with_suffix(".aff").read_bytes()),
        )
    for content in resaved(path.read_bytes().decode(words.reading.encoding)):
        assert WordList.load(file(path.name.upper(), content)).text == words.text, content


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a", "badger\notter\nsea lion"),
        ("a.txt", "sea lion\n\nbadger\n\notter\n\n"),
        ("a.txt", "sea lion\nbadger\n\notter"),
        ("a.txt", "Week 4\n\nbadger\notter\nsea lion"),
        ("a.txt", "River animals, week 4\n\nbadger\notter\nsea lion"),
        ("a.txt", "River animals, week 4\n\nbadger, otter\nsea lion, otter"),
        ("a.txt", "sea lion\nHarder:\nbadger\notter"),
        ("a.txt", "a.\tbadger\nii.\totter\no\tsea lion"),
        ("a.txt", "A) badger\n2．otter\n・sea lion"),
        ("a.txt", "1. badger, 2. otter, 3. sea lion"),
        ("a.txt", "1. badger 2. otter 3. sea lion"),
        ("a.txt", "word,count\nbadger,5\notter,96\nsea lion,1"),
        ("a.txt", "#tags: animals\nbadger, otter, sea lion"),
        ("a.md", "---\ntitle: Animals\n---\n<!-- draft -->\n``` text\nbadger\notter\nsea lion\n```"),
        ("a.csv", "Animals,\nWord,Count\nbadger,1\notter,2\nsea lion,3"),
        ("a.csv", "sea lion\nHarder:\nbadger\notter"),
        ("a.txt", "My words\n\nbadger, otter, sea lion"),
        ("a.txt", "My words\n\n1. badger\n\n2. otter\n\n3. sea lion"),
        ("a.txt", "1. sea lion\n\n2. badger\n3. otter"),
        ("a.txt", "badger; otter;\nsea lion."),
        ("a.txt", "sea lion, badger,\n\notter,\notter"),
        ("a.txt", '"badger", "otter", "sea lion"'),
        ("a.txt", '"badger"\n"otter"\n"sea lion"'),
        ("a.txt", "Words:\nbadger, otter, sea lion."),
        ("a.txt", "badger\totter\tsea lion\n"),
        ("a.txt", "•\tbadger\n•\totter\n•\tsea lion"),
        ("a.txt", "\tbadger\n\totter\t\n\tsea lion"),
        ("a.txt", "-badger\n-otter\n-sea lion"),
        ("a.txt", "a. badger\nb. otter\nc. sea lion"),
        ("a.txt", "(1) badger\n(2) otter\n10.) sea lion"),
        ("a.txt", "1 - badger\n2 - otter\n3 - sea lion"),
        ("a.txt", "  5120 badger\n    96 otter\n     3 sea lion"),
        ("a.txt", "badger 5,120\notter 96\nsea lion 0.5"),
        ("a.txt", "badger 5\n\notter 96\nsea lion 1"),
        ("a.txt", "Week 4 words\n\nbadger 5\notter 96\nsea lion 1"),
        ("a.txt", "word count\nbadger 5\notter 96\nsea lion 1"),
        ("a.txt", "badger,5120\notter,96\nsea lion,3"),
        ("a.md", "Animals\n=======\n```text\nbadger\notter\nsea lion\n```"),
        ("a.md", "## Animals\n**Wild:**\n- [x] **badger**\n- [ ] `otter`\n  - [sea lion](lion.md)\n---"),
        ("a.csv", "badger,otter,sea lion\n"),
        ("a.csv", "Week 4,,\n,,\nbadger,otter,sea lion\n"),
        ("a.csv", "```csv\nWord\nbadger\notter\nsea lion\n```"),
        ("a.csv", "sea lion\nbadger\notter\n"),
        ("a.csv", "1. badger\n\n2. otter\n3. sea lion\n"),
        ("a.csv", "Spelling list\nWORDS\nbadger\notter\nsea lion\n"),
        ("a.csv", ",,\n,badger,\n,,\n,otter,\n,sea lion,\n"),
        ("a.csv", "badger;1,5\notter;2,5\nsea lion;1e-3"),
        ("a.csv", '"badger\notter\nsea lion\n'),
        ("a.dic", "3\n\tA comment\nbadger/S po:noun\notter\tst:otter\nsea lion/MS"),
        ("a.json", '```json\n["badger", // "wren",\n"otter", "sea lion", // last\n]\n```'),
        ("a.md", "badger\notter\nsea lion\n---"),
        ("a.txt", "Words of the week\nbadger, otter\nsea lion, otter"),
        ("a.html", "<p>badger<p>otter<p>sea lion</p><!-- cut short"),
        ("a.csv", "badger\n`otter`\nsea lion"),
        ("a.json", '{"badger": 1, "otter": [2], "sea lion": null}'),
        ("a.json", '{"title": "Animals", "words": ["badger", "otter", "sea lion", 4, null]}'),
    ],
)
def test_ways_to_list_three_words(name, content, file):
    words = WordList.load(file(name, content))
    assert list(words) == THREE
    assert not any(map(words.clue, words))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "badger: digs, mostly\notter: swims - fast\nsea lion: barks"),
        ("a.txt", "Week 4: Animals\n\nbadger: digs, mostly\notter: swims\nsea lion: barks"),
        ("a.txt", "1. badger - digs, mostly\n2. otter – swims: fast\n3. sea lion — barks"),
        ("a.txt", "badger\tdigs, mostly\n\notter\nsea lion\n"),
        ("a.txt", "badger:\tdigs, mostly\notter:\tswims\nsea lion:\tbarks"),
        ("a.txt", 'badger\t"digs,\nmostly"\notter\t"Tarka" is one\nsea lion\t"barks'),
        ("a.txt", 'Word,Clue\nbadger,"digs, mostly"\notter,swims\nsea lion,barks'),
        ("a.txt", "My list\n#\tWord\tClue\n1\tbadger\tdigs, mostly\n2\totter\t\n3\tsea lion\tbarks"),
        ("a.txt", "badger | digs, mostly\notter | swims\nsea lion | barks"),
        (
            "a.md",
            "| Term | Hint |\n|:--|--:|\n| **badger** | digs, mostly |\n| otter | |\n| sea lion | barks |",
        ),
        ("a.md", "- **badger**: digs, mostly\n- **otter**: swims\n- **sea lion:** barks"),
        ("a.csv", "sep=;\nbadger;digs, mostly\notter;swims, dives\nsea lion;barks, claps"),
        ("a.csv", "badger;digs, mostly\notter;swims, dives\nsea lion;barks, claps"),
        ("a.csv", 'badger,"digs, mostly"\notter,swims; dives\nsea lion,barks; claps'),
        ("a.csv", 'badger, "digs, mostly"\notter, swims\nsea lion, barks'),
        (
            "a.csv",
            'Animals\nMade today\n\n#,Hint,Mot,Age\n1,"digs, mostly",badger,3\n2,,otter,4\n3,,sea lion,5',
        ),
        ("a.csv", 'Word list\nWord,Clue\nbadger,"digs, mostly"\notter,\nsea lion,'),
        ("a.csv", 'Clue,Word,Remarks\n"digs, mostly",badger,done\n,otter,done\n,sea lion,done'),
        ("a.csv", "Class 4B;Spring\n\nTarget word;Meaning\nbadger;digs,\vmostly\notter;\nsea lion;"),
        ("a.json", '{"words": {"badger": "digs, mostly", "otter": "", "sea lion": ""}}'),
        ("a.tsv", "Front\tBack\nbadger\tdigs, mostly\notter\tswims\nsea lion\tbarks"),
        ("a.tsv", "1\tbadger\t2024-01-05\tdigs, mostly\n2\totter\t2024-01-06\t\n3\tsea lion\t\t"),
        (
            "a.txt",
            "#separator:Semicolon\n#html:true\n<i>bad</i>ger;digs,<div>mostly</div>\n"
            '"otter[sound:o.mp3]";\nsea lion;',
        ),
        ("a.json", '[{"hint": "digs, mostly", "word": "badger"}, {"word": "otter"}, {"word": "sea lion"}]'),
        (
            "a.kvtml",
            "<kvtml><e><o>badger</o><t>digs, mostly</t></e><e><o>otter</o></e><e><o>sea lion</o></e></kvtml>",
        ),
    ],
)
def test_ways_to_give_a_clue(name, content, file):
    words = WordList.load(file(name, content))
    assert (list(words), words.clue("badger")) == (THREE, "digs, mostly")


@pytest.mark.parametrize("name", ["animals.xls", "animals.ods", "animals.xlsx"])
def test_a_workbook_gives_its_first_sheet_with_words(name):
    words = WordList.load(DATA / name)
    assert (list(words), words.clue("badger")) == ([*THREE, "true"], "digs, mostly")
    left_out = [(entry.line, entry.text) for entry in words.skipped]
    assert left_out == [(1, "wren, heron"), (2, "River animals"), (5, "1, 2, 3, 4, 5"), (9, "1984")]


@pytest.mark.parametrize(
    "entries",
    [
        ["word", "null", "true", "nan"],
        ["word", "sea lion", "term"],
        ["Word", "excel", "paint"],
        ["Anna", "Bert", "Carl", "", "James", "Kate", "Lucy"],
        ["sea lion", "word", "otter"],
        ["ice cream", "sea lion", "polar bear"],
        ["Apollo 11", "Gemini 4", "Skylab"],
        ["apollo 11", "apollo 13", "route 66"],
        ["Mission: Impossible", "Jaws", "Alien"],
        ["Washington, D.C.", "Paris", "Rome"],
        ["E. coli", "-ish", "C#", "3.5 inch", "7 up"],
        ["E. coli", "C. elegans"],
        ["BMW", "Audi"],
        ["OTTO", "ANNA"],
        ["<b>bold</b>", "R&D"],
    ],
)
def test_no_word_is_guessed_away(entries, file):
    words = WordList.load(file("a.txt", "\n".join(entries)))
    assert sorted(map(words.spelling, words)) == sorted(filter(None, entries))


def test_numbers_in_a_list_with_commas_are_no_counts(file):
    assert list(WordList.load(file("a.txt", "catch-22, Apollo 11\nR2D2, Area 51"))) == [
        "apollo 11",
        "area 51",
        "catch-22",
        "r2d2",
    ]


def test_word_is_a_word_below_the_first_row(file):
    words = WordList.load(file("a.csv", "null,nothing\nword,a unit\nnan,bread"))
    assert list(words) == ["nan", "null", "word"]


def test_each_skipped_entry_has_its_line_and_reason(file):
    words = WordList.load(file("a.txt", f"My own list\n\ncat\n1984\nHard ones:\n{'x' * 61}\n// note\ndog"))
    assert [(entry.line, entry.reason) for entry in words.skipped] == [
        (1, "a title"),
        (4, "no letters"),
        (5, "a heading"),
        (6, "longer than 60 characters"),
        (7, "a comment or heading"),
    ]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", '[\n"cat",\n"42"]'),
        ("a.csv", 'cat,"two\nlines"\n42,number'),
        ("a.kvtml", "<kvtml>\n<e><o>cat</o></e>\n<e><o>42</o></e></kvtml>"),
    ],
)
def test_lines_are_those_of_the_file(name, content, file):
    assert [(entry.line, entry.text) for entry in WordList.load(file(name, content)).skipped] == [(3, "42")]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("café\nforêt\ngarçon", "cp1252"),
        ("θάλασσα\nκαλημέρα\nουρανός", "cp1253"),
        ("собака\nкошка\nлошадь", "cp1251"),
        ("badger\nheron\notter", "utf-16-le"),
        ("żółw\ngęś\nźrebię\nniedźwiedź\nsłoń", "cp1250"),
        ("word\n" * 60_000 + "café", "utf-8"),
    ],
    ids=lambda value: value[:9],
)
def test_common_encodings_are_found(text, encoding, file):
    assert set(WordList.load(file("a.txt", text.encode(encoding)))) == set(text.split())


def test_the_user_can_overrule_encoding_separator_and_column(file):
    path = file("a.txt", "żółw/turtle\nłoś/elk".encode("cp1250"))
    assert list(WordList.load(path, encoding="cp1250", separator="/")) == ["łoś", "żółw"]
    assert WordList.load(path, encoding="cp1250", separator="/", column=1).clue("elk") == "łoś"
    assert list(WordList.load(file("b.txt", "sea lion"), separator="\n")) == ["sea lion"]
    assert (
        WordList.load(file("c.txt", "AA rough lava\nAB a muscle"), separator=" ").clue("aa") == "rough lava"
    )


SYSTEM = [
    *(Path("/usr/share/dict", name) for name in ["french", "ngerman", "spanish"]),
    Path("/usr/share/hunspell/en_US.dic"),
    *sorted(Path("/usr/share/apps/kvtml").glob("*/*.kvtml")),
]


@pytest.mark.parametrize("path", SYSTEM, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_debians_lists_open_and_can_be_won(path):
    if not path.exists():
        pytest.skip("not installed")
    if path.match("sv/animals.kvtml"):
        with pytest.raises(WordListError, match="line"):
            WordList.load(path)
        return
    game = Hangman(WordList.load(path), opponent="honest", seed=1)
    for key in set(game.words.in_keys(game.rules.word)) & set(game.keys):
        game.guess(key)
    assert game.status == "won"
