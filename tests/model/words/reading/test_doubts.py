"""The reader says when it has guessed, and the user's choice settles it."""

import pytest

from hangman_gui.model import WordList, WordListError
from hangman_gui.model.words.entries import Choices, Role


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Wednesday\ncat\nice cream\ncafé\njack in the box\nT-shirt"),
        ("a.txt", "The Lord of the Rings\nJaws\nAlien"),
        ("a.txt", "cat, dog, sea lion"),
        ("a.txt", "cat, dog, hen\npig, cow, goat"),
        ("a.txt", "a piece of cake\nbreak a leg\nspill the beans"),
        ("a.txt", "NASA\nrocket\nmoon\nESA\norbit\ncomet"),
        ("a.txt", "cat\n\nred\nblue\n\none\n\ntwo\nsix"),
        ("a.txt", "badger\tdigs a sett\notter\tswims in rivers"),
        ("a.txt", "Monday\nTuesday\n\ncat\ndog\nhen"),
        ("a.csv", "cat\ndog\nhen"),
        ("a.csv", "badger,digs a sett\notter,swims in rivers"),
        ("a.txt", "ice cream\n\ncat\ndog"),
        ("a.csv", "No.;Word;Clue;Level\n1;cat;chat;A1\n2;dog;chien;A2"),
        ("a.csv", "French,English\nchat,cat\nchien,dog"),
        ("a.csv", "Week 1,Week 2\ncat,hen\ndog,owl"),
        ("a.json", '["cat", "dog"]'),
        ("a.json", '[{"word": "cat", "hint": "chat"}]'),
    ],
)
def test_a_plain_list_and_a_known_header_leave_no_doubt(name, content, file):
    assert WordList.load(file(name, content)).doubts == ()


@pytest.mark.parametrize(
    ("name", "content", "doubt"),
    [
        ("a.txt", "café\nthé".encode("cp1252"), "encoding"),
        ("a.txt", "their, there\nto, two\nwon, one", "split"),
        ("a.txt", "sea lion", "split"),
        ("a.txt", "glacier,a slow river of ice", "split"),
        ("a.txt", "happy: glad, merry\nsad: blue, down", "split"),
        ("a.txt", "perro/dog\ngato/cat", "more than one"),
        ("a.txt", "cat кошка\ndog собака", "more than one"),
        ("a.txt", "cat\npurrs a lot\ndog\nbarks at cats", "line under “cat”"),
        ("a.txt", "Autumn spellings\ncat\ndog", "may be a header"),
        ("a.txt", "Spelling list\nWeek 4\n\ncat\ndog\nhen", "“Week 4” was taken for a heading"),
        ("a.csv", "Spellings\nMrs Smith\n\ncat\ndog\nhen", "“Spellings” is played, but"),
        ("a.json", '[{"verb": "go", "forms": ["went", "gone"]}]', "“go” was not taken"),
        ("a.json", '{"note": "have fun", "by": "Ann", "pets": ["cat", "dog"]}', "“note” was not taken"),
        ("a.txt", "badger # striped\notter\nhen", "more than one"),
        ("a.csv", "seven,3+4\nnine,4+5", "“3+4, 4+5” was not taken"),
        ("a.csv", "cat,cat,purrs a lot\ndog,dog,barks at cats", "“purrs a lot, barks at cats” was not"),
        ("a.json", '[{"tier": "Hund", "laut": "bellt sehr laut"}]', "“tier, laut” was taken for a header"),
        ("a.txt", "perro-dog\ngato-cat", "more than one"),
        ("a.txt", "Tiere: Hund Katze Maus\nFarben: rot blau gelb", "split"),
        ("a.txt", "cat dog hen\nowl pig fox", "split"),
        ("a.txt", "perro\tdog\ngato\tcat", "“perro” is played, and not “dog”"),
        ("a.txt", "Item\tWhat it does\nKettle\tBoils the water\nFork\tLifts the food", "header"),
        ("a.txt", "cat 12\ndog 5", "split “cat 12”"),
        ("a.txt", "Spelling list\n\n1. cat\n2. dog", "“Spelling list” was not"),
        ("a.csv", "term\nlesson\nteacher", "“term” is played, but"),
        ("a.csv", "word\ncat\ndog", "“word” was taken for a header"),
        ("a.txt", "New York\n\nParis\nRome", "“New York” was not"),
        ("a.csv", "New York\n\nParis\nRome", "“New York” was not"),
        ("a.txt", "Word\ncat\ndog", "may be a header"),
        ("a.txt", "PETS\ncat\ndog\nhamster\nCOLOURS\nred\nblue\npink", "“PETS” was taken for a heading"),
        ("a.txt", "1. Read each word\n2. Cover it up\n\ncat\ndog\nhen", "sentences"),
        ("a.md", "- Say the word aloud.\n- cat\n- dog\n- hen", "sentences"),
        ("a.md", "- cat\n- dog\n- hen\n\nMrs Smith", "may be a header"),
        ("a.md", "## Rules\n- Guess letters\n- Have fun\n## Words\n- cat\n- dog", "under “Rules”"),
        (
            "a.txt",
            "Land\nUnit two\ndune,a hill of sand\ndelta,where a river ends\nmesa,a flat hill",
            "“Land” was taken for a heading",
        ),
        ("a.csv", "Week 1,Week 2,Extra\ncat,hen,owl\ndog,pig,fox", "“owl” was not taken"),
        ("a.js", 'const words = [\n"cat",\n"dog"\n];', "code"),
        ("a.txt", "cat\n1\n2\n3", "left out"),
        ("a.csv", "beast,noise\ncat,purrs a lot\ndog,barks at cats", "may be a header"),
        ("a.csv", "Beasts\ncat\ndog", "may be a header"),
        ("a.csv", "beest,aantal\ncat,1\ndog,2", "taken for a header"),
        ("a.csv", "cat,dog,hen,owl\npig,fox,bee,ant", "every column"),
        ("a.json", '{"words": ["cat", "dog"], "bonus": ["hen"]}', "bonus"),
        ("a.yaml", "cat: purrs: loudly\ndog: barks at cats", "YAML"),
    ],
)
def test_a_guess_is_named(name, content, doubt, file):
    assert doubt in " ".join(WordList.load(file(name, content)).doubts)


def test_a_capital_alone_makes_no_heading_until_the_user_says_so(file):
    path = file("a.txt", "London\nbus\ntaxi\n\nParis\nmetro\ncafe")
    words = WordList.load(path)
    assert (len(words), words.doubts) == (6, ("“London” is played, but it may be a header.",))
    words = WordList.load(path, header=True)
    assert (words.text, words.doubts) == ("bus\t\tLondon\ntaxi\t\tLondon\nmetro\t\tParis\ncafe\t\tParis", ())


def test_a_guessed_heading_can_be_played_after_all(file):
    path = file("a.txt", "Athens\nbus\ntaxi\n\nWales\nleek\nsheep")
    reading = WordList.load(path).reading
    assert (reading.header, reading.grid[0][1]) == (True, ["Athens"])
    words = WordList.load(path, header=False)
    assert (len(words), words.doubts) == (6, ())


def test_header_and_columns_can_be_chosen(file):
    path = file("a.csv", "beast,noise,french\ncat,purr,chat\ndog,bark,chien")
    words = WordList.load(path, header=True, column=2, clue_column=0)
    assert (words.text, words.doubts) == ("chat\tcat\nchien\tdog", ())
    assert "word" in WordList.load(file("b.csv", "word,clue\ncat,purrs"), header=False)
    assert WordList.load(path, header=True, clue_column=0).text == "purr\tcat\nbark\tdog"
    with pytest.raises(WordListError, match="3 columns"):
        WordList.load(path, clue_column=3)


def test_every_column_can_be_given_a_role(file):
    path = file("a.csv", "Pets,cat,dog,x\nBirds,hen,owl,y")
    words = WordList.read(
        path, Choices(header=False, roles=(Role.CATEGORY, Role.WORD, Role.WORD, Role.LEFT_OUT))
    )[0]
    assert words.text == "cat\t\tPets\nhen\t\tBirds\ndog\t\tPets\nowl\t\tBirds"


def test_the_roles_settle_whether_a_run_is_words_or_a_clue(file):
    path = file("a.txt", "Tiere: Hund Katze Maus\nFarben: rot blau gelb")
    words = WordList.read(path, Choices(header=False, roles=(Role.CATEGORY, Role.WORD)))[0]
    assert (len(words), words.clue("rot"), words.doubts) == (6, "Farben", ())
    path = file("a.json", '{"glasses": "specs, goggles", "trousers": "pants, slacks"}')
    words = WordList.read(path, Choices(roles=(Role.WORD, Role.CLUE)))[0]
    assert (len(words), words.clue("glasses"), words.doubts) == (2, "specs, goggles", ())


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.html", "<p><b>Pets</b><p>cat<p>dog<p><strong>Farm</strong> <p>cow<p><b>p</b>ig"),
        ("a.md", "**Pets**\n\ncat\n\ndog\n\n**Farm**\n\ncow\n\npig"),
    ],
)
def test_bold_paragraphs_are_headings(name, content, file):
    words = WordList.load(file(name, content))
    assert {word: words.category(word) for word in words} == {
        "cat": "Pets",
        "dog": "Pets",
        "cow": "Farm",
        "pig": "Farm",
    }
    assert "“Pets” was taken for a heading" in words.doubts[0]


@pytest.mark.parametrize(
    ("name", "content", "doubtful"),
    [
        ("a.html", "<p><b>yacht</b><p>cat<p>dog<p><b>rhythm</b><p>cow<p>pig", "yacht"),
        ("a.json", '{"title": "Week 1", "cat": "it purrs", "dog": "it barks"}', "title"),
    ],
)
def test_what_may_be_a_word_or_a_heading_is_played_with_a_doubt(name, content, doubtful, file):
    words = WordList.load(file(name, content))
    assert doubtful in words
    assert f"“{doubtful}”" in words.doubts[0]


@pytest.mark.parametrize(
    "lines",
    [
        "SPACE NASA rocket moon PLANETS mars venus",
        "SPACE rocket NASA moon orbit comet PLANETS mars venus earth",
    ],
)
def test_a_short_word_in_capitals_is_played_under_longer_headings(lines, file):
    words = WordList.load(file("a.txt", lines.replace(" ", "\n")))
    assert set(words) == set(lines.lower().split()) - {"space", "planets"}
    assert "“SPACE” was taken for a heading" in words.doubts[0]
