"""A class: its names, its results, and homework that goes home and comes back."""

import gzip
import json

import pytest
from player import Player
from PySide6.QtWidgets import QApplication, QFileDialog
from python_calamine import CalamineWorkbook

TERM = "Week 1,Week 2,Week 3\nbelieve,receive,secret\notter,badger,test"


@pytest.fixture
def computer(qtbot, tmp_path):
    """Start the program on the data folder of this name."""
    players = []

    def start(name, *flags):
        players.append(player := Player(qtbot, tmp_path / name, list(map(str, flags))))
        player.settle()
        return player

    yield start
    for player in players:
        player.leave()


@pytest.fixture
def save_as(tmp_path, monkeypatch):
    def choose(name):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / name), ""))
        return tmp_path / name

    return choose


def add_class(teacher, names):
    teacher.menu("Results on this list")
    teacher.click("Add a class…")
    teacher.find("Names").setPlainText(names)
    teacher.click("Add")
    teacher.settle()


def give_name(pupil, name):
    pupil.reads("Whose homework")
    pupil.type(f"{name}\n")
    pupil.until(lambda: pupil.window.game.state.mode.id == "practice")
    pupil.reads("Your homework is")
    pupil.settle()


def practise(pupil, **wrong):
    """Play a round on a list without clues, and write these words so."""
    while True:
        board = pupil.window.game.state.board
        pupil.type(
            f"\n{wrong.get(board.word, board.word)}\n"
            if board.writing
            else "".join(dict.fromkeys(board.word))
        )
        if pupil.window.game.state.board.round_is_over:
            return
        pupil.type("\n")
        pupil.settle()


def hand_in(pupil, path):
    pupil.menu("Hand in…")
    pupil.reads(f"as {path.name}")
    return path


def drop(teacher, *paths):
    teacher.window.open_files(list(paths))
    teacher.settle()


def figures(teacher):
    return [row[:3] for row in teacher.cells("Pupils")]


def lines_of(path):
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


def test_homework_goes_home_and_comes_back(computer, file, save_as, tmp_path):
    teacher = computer("school")
    drop(teacher, file("Autumn.csv", TERM))
    teacher.click("Make 3 lists: Week 1, Week 2, …")
    teacher.settle()
    teacher.click("Use these lists")
    teacher.settle()
    add_class(teacher, "Ann\nZoë\nIdle")
    homework = save_as("homework.hangman")
    teacher.click("Set homework…")
    teacher.find("Lists").setCurrentRow(1)
    teacher.press("Space")
    teacher.click("Save…")
    teacher.reads("Saved as homework.hangman")
    assert [line[0] for line in lines_of(homework)[1:]] == ["homework", "homework", "list", "list"]
    assert not any(word in str(lines_of(homework)) for word in ("Ann", "secret", "Autumn.csv"))

    ann = computer("ann", homework)
    give_name(ann, "ann")
    assert (ann.game.words.name, ann.window.game.state.mode.id) == ("Week 1", "practice")
    practise(ann, believe="beleive")
    first = hand_in(ann, save_as("ann.hangman"))

    zoe = computer("zoe", file("diary.txt", "private"), "--mode", "practice")
    practise(zoe)
    drop(zoe, homework)
    give_name(zoe, "Brother")
    practise(zoe)
    drop(zoe, homework)
    give_name(zoe, "Zoe\u0308")
    practise(zoe, believe="beleive", otter="oter")
    zoe.menu("Hangman")
    zoe.type("z")
    zoe.pick("Word list", "diary")
    zoe.menu("Practice")
    practise(zoe)
    zoe.leave()
    second = hand_in(computer("zoe"), save_as("zoe.hangman"))
    lines = lines_of(second)
    assert {line[0] for line in lines[1:]} == {"players", "games", "cards", "snapshot", "handed in"}
    assert {(line[6], line[8]) for line in lines if line[0] == "games"} == {("practice", "Week 1")}
    assert not any(word in str(lines) for word in ("Brother", "diary", "private", tmp_path.name))

    drop(teacher, first, second, first, homework)
    sent = sum(line[0] == "games" for line in lines_of(first) + lines)
    assert f"Added {sent} tries.\n" in teacher.text()
    assert teacher.find("Lists").currentText() == "All of Autumn"
    assert figures(teacher) == [["Ann", "1", "1"], ["Idle", "0", "0"], ["Zoë", "0", "2"]]
    assert [row[::3] for row in teacher.cells("Details")] == [["believe", "beleive"], ["otter", ""]]
    tries = sum(int(row[2]) for row in teacher.cells("Details"))
    teacher.click("Hardest words")
    teacher.settle()
    assert teacher.cells("Hardest words") == [
        ["believe", "0", "2", "beleive ×2"],
        ["otter", "1", "1", "oter"],
    ]

    ann.type("\n")
    practise(ann)
    ann.pick("Word list", "Week 2")
    practise(ann)
    again = hand_in(ann, save_as("ann again.hangman"))
    drop(teacher, again, first, second)
    assert figures(teacher) == [["Ann", "4", "0"], ["Idle", "0", "0"], ["Zoë", "0", "2"]]
    assert sum(int(row[2]) for row in teacher.cells("Details")) == tries + 2 + 4
    teacher.pick("Lists", "Week 2")
    teacher.settle()
    assert figures(teacher) == [["Ann", "2", "0"], ["Idle", "0", "0"], ["Zoë", "0", "0"]]
    drop(teacher, again)
    assert "Nothing was added" in teacher.text()


def test_practice_on_a_mended_list_comes_back_to_it_though_the_pupil_was_renamed(computer, file, save_as):
    teacher = computer("school", file("Week 1.txt", "otter\nbager"))
    add_class(teacher, "Sam")
    controllers = teacher.window.controllers
    for name in "Sam", "Sam K.":
        homework = save_as(f"{name}.hangman")
        teacher.menu("Set homework…")
        teacher.click("Save…")
        teacher.settle()
        give_name(pupil := computer("home", homework), "Sam")
        practise(pupil)
        drop(teacher, hand_in(pupil, save_as(f"from {name}.hangman")))
        pupil.leave()
        assert figures(teacher) == [[name, "2", "0"]]
        controllers.players.save("Sam K.", controllers.players.all()[1])
        [mine] = controllers.lists.library.all()
        controllers.lists.start(controllers.lists.save(mine._replace(body="badger\notter")))
    teacher.settle()
    assert [row[:2] for row in teacher.cells("Details")] == [
        ["badger", "known"],
        ["otter", "known"],
        ["bager", "off the list"],
    ]


def test_the_teacher_is_told_of_a_name_that_the_class_lacks(computer, file, save_as):
    teacher, homework = computer("school", file("Week 1.txt", "otter")), save_as("a.hangman")
    add_class(teacher, "Ann Lee")
    teacher.menu("Set homework…")
    teacher.click("Save…")
    teacher.settle()
    give_name(pupil := computer("home", homework), "Annie")
    practise(pupil)
    path = save_as("b.hangman")
    pupil.until(lambda: pupil.offers("Hand in…"))
    pupil.click("Hand in…")
    pupil.reads("Saved 2 tries")
    drop(teacher, path)
    assert "New in the class: Annie." in teacher.text()


def test_a_bundled_list_can_be_homework(computer, save_as):
    teacher, homework = computer("school", "--list", "es-animals"), save_as("a.hangman")
    teacher.menu("Hand in…")
    assert "has no homework" in teacher.text()
    teacher.menu("Set homework…")
    teacher.click("Save…")
    teacher.settle()
    give_name(pupil := computer("home", homework), "Ann")
    assert (pupil.game.words.list_id, pupil.window.game.state.mode.id) == ("es-animals", "practice")


def test_a_class_of_28_is_pasted_in_once_and_fits_a_small_screen(launch):
    teacher, names = launch(), [f"Pupil {letter}{letter}" for letter in "abcdefghijklmnopqrstuvwxyzäö"]
    teacher.window.resize(1366, 700)
    add_class(teacher, "\r\n\r\n".join(f"{n}. " + name.replace(" ", "\t") for n, name in enumerate(names, 1)))
    add_class(teacher, "\n".join(names).upper())
    assert [row[0] for row in teacher.cells("Pupils")] == names
    assert teacher.find("Pupils").verticalScrollBar().maximum() == 0


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("Sam\nBo\nsam", "sam is there twice"),
        ("Al, Bo, Cy", "a line of its own"),
        (" ", "a name"),
        ("Bo\n" + "Maria " * 9, "too long"),
    ],
)
def test_names_that_are_in_doubt_are_refused_with_the_cause(launch, names, cause):
    add_class(teacher := launch(), names)
    assert cause in teacher.text()
    assert len(teacher.window.controllers.players.all()) == 1


def test_a_long_name_is_kept_whole(launch):
    add_class(teacher := launch(), name := "Maria Fernanda de Oliveira Santos Cavalcanti")
    assert [row[0] for row in teacher.cells("Pupils")] == [name]


def test_results_are_copied_with_their_words_and_saved_though_the_page_is_left(launch, file, save_as):
    player = launch(file("a.txt", "otter"), "--mode", "practice")
    practise(player, otter="oter")
    player.menu("Results on this list")
    player.click("Hardest words")
    player.settle()
    player.find("Hardest words").setFocus()
    player.press("Ctrl+C")
    assert QApplication.clipboard().text() == "Word\tKnow it\tNeed work\tWrong spellings\notter\t0\t1\toter\n"
    for name, news in ("missing/a.xlsx", "a.xlsx can't be written"), ("a.xlsx", "Saved as a.xlsx"):
        path = save_as(name)
        player.menu("Statistics")
        player.click("Export…")
        player.menu("Hangman")
        player.reads(news)
    assert CalamineWorkbook.from_path(path).get_sheet_by_name("Pupils").to_python()[1][:3] == [
        "Player 1",
        0,
        1,
    ]
