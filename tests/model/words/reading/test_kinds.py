"""Categories, flash cards, dictionaries and notes, each in the forms that people publish."""

import pytest

from hangman_gui.model import WordList

GROUPED = {"cat": "Pets", "dog": "Pets", "ice cream": "Sweets", "fudge": "Sweets"}
EXPLAINED = {"badger": "digs a sett", "otter": "swims in rivers", "sea lion": "barks on rocks"}
NOUNS = ["das haus", "der apfel", "der lehrer", "die katze"]


def clues(words):
    return {word: words.clue(word) for word in words}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "# Pets\ncat\ndog\n# Sweets\nice cream\nfudge"),
        ("a.txt", "Pets:\ncat, dog\nSweets:\nice cream, fudge"),
        ("a.txt", "Pets: cat, dog\nSweets: ice cream, fudge"),
        ("a.json", '{"Pets": "cat, dog", "Sweets": "ice cream, fudge"}'),
        (
            "a.json",
            '[{"topic": "Pets", "words": "cat,dog"}, {"topic": "Sweets", "words": "ice cream,fudge"}]',
        ),
        ("a.yaml", "Pets: |\n  cat\n  dog\nSweets: |-\n  ice cream\n  fudge"),
        ("a.txt", "*** Pets ***\ncat\ndog\n*** Sweets ***\nice cream\nfudge"),
        ("a.yaml", "updated: 2024\nby: Ann\nall: {Pets: [cat, dog], Sweets: [ice cream, fudge]}"),
        ("a.txt", "[Pets]\ncat\ndog\n[Sweets]\nice cream\nfudge"),
        ("a.txt", "== Pets ==\ncat\ndog\n\n--- Sweets ---\nice cream\nfudge"),
        ("a.txt", "Pets\ncat\ndog\n\nSweets\nice cream\nfudge"),
        ("a.txt", "My own words\n\nPets\ncat, dog\n\nSweets\nice cream, fudge"),
        ("a.txt", "Pets\n  cat\n  dog\nSweets\n\tice cream\n\tfudge"),
        ("a.txt", "Pets\n1. cat\n2. dog\nSweets\n1. ice cream\n2. fudge"),
        ("a.txt", "Pets\n----\ncat\ndog\n\nSweets\n------\nice cream\nfudge"),
        ("a.txt", "[cat] (Pets)\n[dog] (Pets)\n[ice cream] (Sweets)\n[fudge] (Sweets)"),
        ("a.txt", "Pets - cat, dog\nSweets - ice cream, fudge"),
        ("a.txt", "Pets\n\ncat\ndog\n\nSweets\n\nice cream\nfudge"),
        ("a.txt", "Pets\nCat\nDog\n\nSweets\nIce cream\nFudge"),
        ("a.txt", "[cat](Pets)\n[dog](Pets)\n[ice cream](Sweets)\n[fudge](Sweets)"),
        ("a.csv", 'Category,Words\nPets,"cat, dog"\nSweets,"ice cream, fudge"'),
        (
            "a.yaml",
            "all:\n- {family: Pets, members: [cat, dog]}\n- {family: Sweets, members: [ice cream, fudge]}",
        ),
        ("a.txt", "Pets,cat\nPets,dog\nSweets,ice cream\nSweets,fudge"),
        ("a.txt", "Pets: cat\nPets: dog\nSweets: ice cream\nSweets: fudge"),
        ("a.txt", '{"Pets": ["cat", "dog"], "Sweets": ["ice cream", "fudge"]}'),
        ("a.md", "# All\n**Pets**\n- cat\n- dog\n\n**Sweets**\n- ice cream\n- fudge"),
        ("a.md", "- Pets\n  - cat\n  - dog\n- Sweets\n  - ice cream\n  - fudge"),
        ("a.md", "## Pets\n|Word|\n|-|\n|cat|\n|dog|\n## Sweets\n|Word|\n|-|\n|ice cream|\n|fudge|"),
        ("a.csv", "Pets,cat\nPets,dog\nSweets,ice cream\nSweets,fudge"),
        ("a.csv", "Pets,cat\n,dog\nSweets,ice cream\n,fudge"),
        ("a.csv", "Topic,Word\nPets,cat\nPets,dog\nSweets,ice cream\nSweets,fudge"),
        ("a.csv", "Pets,Sweets\ncat,ice cream\ndog,fudge"),
        ("a.csv", "Pets,cat,dog\nSweets,ice cream,fudge"),
        ("a.csv", "1,cat,Pets\n2,dog,Pets\n3,ice cream,Sweets\n4,fudge,Sweets"),
        ("a.json", '{"title": "All", "Pets": ["cat", "dog"], "Sweets": ["ice cream", "fudge"]}'),
        (
            "a.json",
            '{"categories": {"Pets": {"words": ["cat", "dog"]},'
            ' "Sweets": {"words": ["ice cream", "fudge"]}}}',
        ),
        ("a.json", '{"words": {"Pets": ["cat", "dog"], "Sweets": ["ice cream", "fudge"]}}'),
        ("a.json", '[{"Pets": ["cat", "dog"]}, {"Sweets": ["ice cream", "fudge"]}]'),
        (
            "a.json",
            '[{"category": "Pets", "words": ["cat", "dog"]},'
            ' {"category": "Sweets", "words": ["ice cream", "fudge"]}]',
        ),
        (
            "a.json",
            '{"version": 2, "sets": [{"id": 1, "name": "Pets", "members": ["cat", "dog"]},'
            ' {"id": 2, "name": "Sweets", "members": ["ice cream", "fudge"]}]}',
        ),
        (
            "a.json",
            '{"Pets": [{"word": "cat"}, {"word": "dog"}], "Sweets": [{"word": "ice cream"}, "fudge"]}',
        ),
        ("a.yml", "Pets: # at home\n  - cat\n  - dog # barks\nSweets:   # yum\n- ice cream\n- fudge"),
        ("a.yaml", "- name: Pets\n  words: [cat, dog]\n- name: Sweets\n  words: [ice cream, fudge]"),
        ("a.html", "<h2>Pets</h2><ul><li>cat<li>dog</ul><h2>Sweets</h2><p>ice\n cream<br>fudge"),
        ("a.html", "<ul><li>Pets<ul><li>cat<li>dog</ul><li>Sweets<ol><li>ice cream<li>fudge</ol></ul>"),
        (
            "a.html",
            "<table><tr><th>Topic<th>Word<tr><td rowspan=2>Pets<td>cat<tr><td>dog"
            "<tr><td rowspan=2>Sweets<td>ice cream<tr><td>fudge</table>",
        ),
        (
            "a.xml",
            '<all><set name="Pets"><w>cat</w><w>dog</w></set>'
            '<set name="Sweets"><w>ice cream</w><w>fudge</w></set></all>',
        ),
        (
            "a.xml",
            "<all><Pets><word>cat</word><word>dog</word></Pets>"
            "<Sweets><word>ice cream</word><word>fudge</word></Sweets></all>",
        ),
        ("a.yaml", "---\nPets: [cat, dog]\n---\nSweets: [ice cream, fudge]"),
    ],
)
def test_a_category_is_kept_apart_and_stands_in_for_a_clue(name, content, file):
    words = WordList.load(file(name, content))
    assert clues(words) == {word: words.category(word) for word in words} == GROUPED
    assert not any(map(words.own_clue, words))


@pytest.mark.parametrize(
    "inside", ["\t", ",", ", ", " - ", "-", "=", "::", " -> ", ";", "/", " ### ", "~", "|"]
)
@pytest.mark.parametrize("between", ["\n", "\n\n", ";", " || "])
def test_quizlet_with_any_separators(inside, between, file):
    if inside.strip() not in between:
        content = "".join(word + inside + clue + between for word, clue in EXPLAINED.items())
        assert clues(WordList.load(file("a.txt", content))) == EXPLAINED


@pytest.mark.parametrize(
    ("name", "before", "form", "after"),
    [
        ("a.txt", "", "{word} ({clue})\n", ""),
        ("a.txt", "My words\n\n", "{n}. {word} [{clue}]\n", ""),
        ("a.txt", "", "{word}({clue})\n", ""),
        ("a.txt", "", "{word} (n.) - {clue}\n", ""),
        ("a.txt", "#tags:wild\n", "{word};{clue}\n", ""),
        ("a.csv", "", "{word};{clue}\t\n", ""),
        ("a.txt", "", "{word}     {clue}\n", ""),
        ("a.txt", "", "{word}\xa0-\xa0{clue}\n", ""),
        ("a.txt", "", "{word} ... {clue}\n", ""),
        ("a.txt", "", "{word}\n{clue}\n\n", ""),
        ("a.txt", "", "{word}\n  - {clue}\n", ""),
        ("a.txt", "", "{n},{word},{clue}\n", ""),
        ("a.txt", "English - Meaning\n", "{word} - {clue}\n", ""),
        ("a.txt", "Deutsch,English\n", "{word},{clue}\n", ""),
        ("a.txt", "#separator:Pipe\n#columns:Hint|Answer\n", "{clue}|{word}\n", ""),
        ("a.txt", "#separator::\n", "{word}:{clue}\n", ""),
        ("a.txt", "#notetype:Basic\n#tags:wild\n", "{word},{clue}\n", ""),
        ("a.txt", "#separator:\t\n#deck column:1\n#tags column:4\n", "Wild::Life\t{word}\t{clue}\ttag\n", ""),
        ("a.txt", "", "<b>{word}</b>\t{clue}<br>\n", ""),
        (
            "a.md",
            "# Notes\nWe met these on\nour walk by the river.\n\n",
            "- **{word}**: {clue}\n",
            "\nGood luck!",
        ),
        (
            "a.md",
            "Learn these for the test on Friday\n\n|Term|Hint|\n|-|-|\n",
            "|{word}|{clue}|\n",
            "\nName: ____",
        ),
        ("a.csv", "", "{word} ({clue})\n", ""),
        ("a.csv", "", "w00{n},{word},{clue}\n", ""),
        ("a.csv", "", "B{b},{word},{clue}\n", ""),
        ("a.csv", "", "Level {n},{word},{clue}\n", ""),
        ("a.csv", "", "easy,{word},{clue}\n", ""),
        ("a.csv", "", "x,{word},{clue}\n", ""),
        ("a.csv", "Beast,What it does\n", "{word},{clue}\n", ""),
        ("a.csv", "nr,beest,uitleg\n", "{n},{word},{clue}\n", ""),
        ("a.csv", "word_id,Answer,Tip\n", "{n},{word},{clue}\n", ""),
        ("a.jsonl", "", '{{"id": "x{n}", "tip": "{clue}", "answer": "{word}"}}\n', ""),
        ("a.yaml", "", "{word}: {clue}\n", ""),
        ("a.txt", "", "{word}\n{clue}\n", ""),
        ("a.md", "**Animals**\n", "- {word}\n  - {clue}\n", "\nLearn them by Friday."),
        ("a.txt", "", "{n}. {word} *\t{clue}\n", ""),
        ("a.csv", "Word,Clue\n", "{word} (wild),{clue}\n", ""),
        ("a.csv", "", "#{n},{word},{clue}\n", ""),
        ("a.txt", "River animals\n\n", "{word}\n{clue}\n\n", ""),
        ("a.xml", "<list>", '<word id="{n}" hint="{clue}">{word}</word>', "</list>"),
        ("a.xml", "<list>", '<entry word="{word}" hint="{clue}"/>', "</list>"),
        ("a.xml", "<list><title>Wild</title>", "<e><term>{word}</term><def>{clue}</def></e>", "</list>"),
        ("a.html", "<nav><a>Home</a></nav><dl>", "<dt>{word}<dd>{clue}", "</dl><script>var a</script>"),
        ("a.html", "<table>", "<tr><td>{n}</td><td><b>{word}</b></td><td>{clue}</td></tr>\n", "</table>"),
        ("a.rtf", "{\\rtf1 ", "\\trowd {word}\\cell {clue}\\cell\\row ", "}"),
        ("a.yaml", "", "- id: {n}\n  fields: {{word: {word}, hint: {clue}}}\n", ""),
        ("a.yaml", "", "- english: {word}\n  note: {clue}\n  forms: [a, b]\n", ""),
        ("a.yaml", "", "- {word}: {clue}\n", ""),
        ("a.yaml", "", "{word}: [{clue}]\n", ""),
        ("a.yaml", "", "{word}:\n  definition: {clue}\n  synonyms: [a, b]\n", ""),
        ("a.yaml", "", "x{n}: {{word: {word}, hint: {clue}}}\n", ""),
        ("a.yaml", "Wild:\n", "  {word}: {clue}\n", ""),
        (
            "a.yaml",
            "title: Wild\ntags: [a, b]\nwords: # all\n",
            "- word: {word}\n  hints: [{clue}]\n",
            "",
        ),
    ],
)
def test_words_with_clues(name, before, form, after, file):
    lines = (form.format(n=n, b=n % 2 + 1, word=w, clue=c) for n, (w, c) in enumerate(EXPLAINED.items(), 1))
    assert clues(WordList.load(file(name, before + "".join(lines) + after))) == EXPLAINED


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", 'die Katze, -n\nder Apfel, ¨-\ndas Haus, -"er\nder Lehrer, -'),
        ("a.txt", "die Katze (-n)\nder Apfel, -s, ⸚\ndas Haus, -(e)s, ¨er\nder Lehrer"),
        ("a.txt", "die Katze, -n\nder Apfel, ¨-\ndas Haus, Häuser\nder Lehrer, -"),
        (
            "a.txt",
            "die Katze, -n = cat\nder Apfel, ¨- = apple\ndas Haus, ¨-er = house\nder Lehrer, - = teacher",
        ),
        ("a.txt", "die Katze, –n\tcat\nder Apfel, ¨-\tapple\ndas Haus, ¨-er\thouse\nder Lehrer, -\tteacher"),
        ("a.csv", "die Katze, -n;cat\nder Apfel, ¨-;apple\ndas Haus, ¨-er;house\nder Lehrer, -;teacher"),
    ],
)
def test_dictionary_endings_are_dropped(name, content, file):
    assert list(WordList.load(file(name, content))) == NOUNS


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Week 1\ncat\ndog\nWeek 2\nhen\nowl"),
        ("a.txt", "Week 1: cat, dog\nWeek 2: hen, owl"),
        ("a.csv", "Spellings,,\nWeek 1,Week 2,Notes\ncat,hen,done\ndog,owl,to do"),
    ],
)
def test_numbered_weeks_are_categories_beyond_doubt(name, content, file):
    words = WordList.load(file(name, content))
    assert (clues(words), words.doubts) == (
        {"cat": "Week 1", "dog": "Week 1", "hen": "Week 2", "owl": "Week 2"},
        (),
    )


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Animals: cat dog hen"),
        ("a.txt", "personal_ws-1.1 en 3 utf-8\ncat\ndog\nhen"),
        ("a.txt", "1. cat    3. hen\n2. dog    4. cat"),
        ("a.json", '{"words": "cat dog hen"}'),
        ("a.yaml", "words: >\n  cat\n  dog\n  hen"),
    ],
)
def test_words_in_a_run(name, content, file):
    assert WordList.load(file(name, content)).text.split("\n") in (
        ["cat", "dog", "hen"],
        ["cat", "hen", "dog"],
    )


def test_runs_after_their_categories(file):
    words = WordList.load(file("a.txt", "Pets: cat dog rat\nBirds: hen owl tit"))
    assert (len(words), words.clue("rat"), words.clue("owl")) == (6, "Pets", "Birds")


def test_phrases_beside_a_repeated_category_stay_whole(file):
    path = file("a.csv", "Topic,Word\nFilms,Kung Fu Panda\nFilms,Big Hero Six")
    assert list(WordList.load(path)) == ["big hero six", "kung fu panda"]


def test_each_deletion_of_a_cloze_is_a_word(file):
    notes = (
        "{{c1::Otters::animal}} live in a {{c2::<b>holt</b>}}, mostly.\textra\nbadger\tA {{c1::badger}} digs."
    )
    assert clues(WordList.load(file("a.txt", notes))) == {
        "otters": "_____ (animal) live in a holt, mostly.",
        "holt": "Otters live in a _____, mostly.",
        "badger": "A _____ digs.",
    }


def test_questions_come_before_their_answers(file):
    words = WordList.load(file("a.csv", "What digs a sett?,badger\nWhat lives in a holt?,otter"))
    assert clues(words) == {"badger": "What digs a sett?", "otter": "What lives in a holt?"}


def test_remarks_are_no_categories(file):
    path = file("a.csv", "Word,Clue,Remarks\ncat,purrs,done\ndog,barks,done")
    assert WordList.load(path).text == "cat\tpurrs\ndog\tbarks"


def test_clues_that_repeat_do_not_displace_the_weeks(file):
    words = WordList.load(file("a.txt", "Week 1\ncat - noun\nrun - verb\nWeek 2\ndog - noun\nsit - verb"))
    assert (words.own_clue("dog"), words.category("dog")) == ("noun", "Week 2")


def test_tables_side_by_side(file):
    words = WordList.load(file("a.csv", "Word,Clue,,Word,Clue\ncat,purrs,,hen,clucks\ndog,barks,,,"))
    assert clues(words) == {"cat": "purrs", "dog": "barks", "hen": "clucks"}


def test_a_clue_comes_before_a_category(file):
    words = WordList.load(file("a.csv", "Pets,\ncat,purrs\ndog,barks\nBirds,\nhen,clucks\nowl,hoots"))
    assert clues(words) == {"cat": "purrs", "dog": "barks", "hen": "clucks", "owl": "hoots"}
    assert (words.category("cat"), words.category("owl")) == ("Pets", "Birds")


def test_a_heading_over_each_header_is_a_category(file):
    path = file(
        "a.csv", "Pets,\nWord,Clue\nCat,Purrs\nDog,Barks\n,\nBirds,\nWord,Clue\nHen,Clucks\nOwl,Hoots"
    )
    words = WordList.load(path)
    assert (len(words), words.category("dog"), words.category("hen")) == (4, "Pets", "Birds")


@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
@pytest.mark.parametrize("form", ["{}\n{}\n", "[\n{},\n{}\n]"])
def test_records_a_line_each_or_in_an_array_under_either_name(name, form, file):
    content = form.format('{"word": "cat", "clue": "purrs"}', '{"word": "dog", "clue": "barks"}')
    assert WordList.load(file(name, content)).text == "cat\tpurrs\ndog\tbarks"


@pytest.mark.parametrize("name", ["a.json", "a.yaml"])
def test_nested_rows_may_have_a_header(name, file):
    words = WordList.load(file(name, '[["Clue", "Word"], ["purrs", "cat"], ["barks", "dog"]]'))
    assert words.text == "cat\tpurrs\ndog\tbarks"
    assert "“Clue, Word” was taken for a header" in words.doubts[0]


def test_a_category_that_is_still_empty_is_no_word(file):
    path = file("a.json", '[{"name": "Pets", "words": ["cat", "dog"]}, {"name": "Sea", "words": []}]')
    assert list(WordList.load(path)) == ["cat", "dog"]


@pytest.mark.parametrize("name", ["a.json", "a.yaml"])
def test_a_number_can_be_a_clue(name, file):
    content = '[{"id": 1, "word": "seven", "clue": 7}, {"id": 2, "word": "half", "clue": 0.5}]'
    assert clues(WordList.load(file(name, content))) == {"half": "0.5", "seven": "7"}


def test_yaml_keeps_no_and_on_and_expands_no_alias(file):
    assert list(WordList.load(file("a.yaml", "a: &a [no, on, null]\nb: [*a, *a, yes]"))) == [
        "no",
        "null",
        "on",
        "yes",
    ]


@pytest.mark.parametrize(
    ("affixes", "entries"),
    [
        ("FLAG long\nFORBIDDENWORD Zz", "cat/aZzb\ndog\nkat/AaZz"),
        ("FLAG num\nFORBIDDENWORD 1", "cat/11,21\ndog/2\nkat/5,1"),
        ("AF 2\nAF S # 1\nAF So # 2\nONLYINCOMPOUND o", "cat/1\ndog\nkat/2"),
        ("NEEDAFFIX n\nSFX S Y 1\nSFX S t t .\nSFX T Y 1\nSFX T 0 s .", "cat/nS\ndog/T\nkat/nT"),
        ("\ufeffSET microsoft-cp1251\r\nFORBIDDENWORD !\r\n", "cat\ndog\tpo:noun\nkat/! po:noun"),
    ],
)
def test_hunspell_goes_by_its_affix_file(affixes, entries, file):
    file("a.aff", affixes)
    words = WordList.load(file("a.dic", f"3\n{entries}"))
    assert (list(words), [entry.text for entry in words.skipped], words.doubts) == (
        ["cat", "dog"],
        ["kat"],
        (),
    )


@pytest.mark.parametrize(
    "content",
    ["#LID 1033\nTCP/IP\nhyphen", "OOoUserDict1\nlang: en-GB\ntitle: Mine\n---\n# note\nTCP/IP\nhy=phen="],
)
def test_personal_dictionaries(content, file):
    assert list(WordList.load(file("a.dic", content))) == ["hyphen", "tcp/ip"]


def test_a_row_may_start_with_a_hash(file):
    words = WordList.load(file("a.csv", "# Made in class\nWord,Clue\n#winning,a tag\ncat,purrs"))
    assert clues(words) == {"#winning": "a tag", "cat": "purrs"}


def test_what_stands_in_brackets_is_not_to_be_guessed(file):
    words = WordList.load(file("a.txt", "to take (a photo)\ncat\n(to) run\nfriend(s)\ndog"))
    assert (list(words), words.clue("to take")) == (["cat", "dog", "friend(s)", "run", "to take"], "a photo")
    assert words.doubts[0] == "“to take (a photo)” is played as “to take”."


def test_a_clue_that_is_the_answer_is_left_out(file):
    words = WordList.load(file("a.csv", "Spanish,English\nhotel,Hotel\ngato,cat\nperro,dog"))
    assert (words.text, [entry.text for entry in words.skipped]) == (
        "hotel\ngato\tcat\nperro\tdog",
        ["Hotel"],
    )


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Word\tClue\nbat\tflies\nBat\thits\nbat\tflies"),
        ("a.json", '{"bat": "flies", "cat": "", "bat": "hits", "rat": ""}'),
        ("a.json", '[{"word": "bat", "meanings": [{"definition": "flies"}, {"definition": "hits"}]}]'),
    ],
)
def test_a_word_keeps_both_its_meanings(name, content, file):
    assert WordList.load(file(name, content)).clue("bat") == "flies; hits"


@pytest.mark.parametrize("first", ["el año\tyear", "la pregunta\tquestion"])
def test_a_first_clue_that_could_name_a_column_is_a_clue(first, file):
    assert WordList.load(file("a.txt", text := f"{first}\nla niña\tgirl\nel sol\tsun")).text == text


@pytest.mark.parametrize("title", ["Spellings\n", "Year 3 spellings\n\n", "Autumn\nMrs Smith, class 4B\n\n"])
@pytest.mark.parametrize(
    "weeks",
    [
        "Week 1\nknee\nknot\nknit\nWeek 2\nwrap\nwren\nwrist",
        "Week 1: knee, knot, knit\nWeek 2: wrap, wren, wrist",
        "Week 1: silent k\nknee, knot, knit\n\nWeek 2: silent w\nwrap, wren, wrist",
        "Week 1\nknee knot knit\nWeek 2\nwrap wren wrist",
    ],
)
def test_a_title_hides_no_weeks(title, weeks, file):
    words = WordList.load(file("a.txt", title + weeks))
    assert [words.category(word)[:6] for word in words] == ["Week 1"] * 3 + ["Week 2"] * 3
    assert title.partition("\n")[0] in words.doubts[0]
