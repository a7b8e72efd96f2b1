"""Opening files: the import dialog, changed files, and several at once."""

from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog

from hangman_gui.model.words.catalogue import bundled

DATA = Path(__file__).parents[2] / "data"
POLISH = "żółw/turtle\nłoś/elk\n12/34".encode("cp1250")


@pytest.fixture
def look_at(classroom, file, open_file):
    """Open a file that brings up the import dialog."""

    def look(name, content):
        open_file(classroom, file(name, content))
        classroom.until(lambda: classroom.front is not classroom.window)
        return classroom

    return look


def result(player):
    player.settle()
    return [row[:2] for row in player.cells("Words and clues")]


def test_a_doubt_is_shown_before_anything_is_kept_and_enter_accepts(look_at, home):
    player = look_at("a.txt", "perro\tdog\ngato\tcat")
    assert result(player) == [["perro", "dog"], ["gato", "cat"]]
    assert not list(home.glob("lists/*"))
    player.press("Return")
    assert (player.front, player.game.words.clue("gato")) == (player.window, "cat")


def test_cancel_keeps_nothing(look_at):
    player = look_at("a.txt", POLISH)
    player.click("Cancel")
    assert (player.game.words.list_id, player.my_lists()) == ("classroom", [])


def test_encoding_separator_and_language_are_live_and_remembered(look_at, open_file, tmp_path):
    player = look_at("a.txt", POLISH)
    player.click("How it is read")
    assert "Central European, Windows-1250 (żółw/turtle łoś/elk)" in player.choices("Encoding")
    player.pick("Encoding", "Central European, Windows")
    player.find("Other separator").setFocus()
    player.type("/")
    assert result(player) == [["żółw", "turtle"], ["łoś", "elk"]]
    player.click("1 left out")
    assert player.cells("Left out") == [["3", "12 (34)", "no letters"]]
    player.pick("Language of the words", "Polish")
    player.click("Use this list")  # While it is still being read.
    player.reads("Loaded 2 words")
    assert (list(player.game.words), player.game.words.language) == (["łoś", "żółw"], "pl")
    player.click("Close")
    open_file(player, tmp_path / "a.txt")
    player.reads("Loaded 2 words")
    assert (player.front, player.my_lists(), player.game.words.language) == (player.window, ["a"], "pl")


def test_header_and_roles_are_live(look_at):
    player = look_at("a.csv", "beast,noise\ncat,purr\ndog,bark")
    player.click("How it is read")
    assert "beast, cat, dog" in player.text()
    player.click("First row is a header")
    player.settle()
    player.pick("Column 1", "Clue")
    assert result(player) == [["purr", "cat"], ["bark", "dog"]]
    player.pick("Column 2", "Left out")
    player.reads("no words")
    player.click("Use this list")
    player.pick("Column 1", "Word")
    assert result(player) == [["cat", ""], ["dog", ""]]


def test_a_word_made_a_category_leaves_the_words_to_the_other_column(look_at):
    player = look_at("a.txt", "Tiere: Hund Katze Maus\nFarben: rot blau gelb")
    player.click("How it is read")
    player.pick("Column 1", "Category")
    assert player.cells("Words and clues")[2:4] == [["Maus", "", "Tiere"], ["rot", "", "Farben"]]
    player.pick("Column 2", "Clue")
    assert result(player)[0] == ["Tiere", "Hund Katze Maus"]


def test_another_sheet_can_be_chosen_later(launch):
    player = launch(DATA / "more-lists/workbook-cover-sheet.xlsx")
    player.reads("Loaded 6 words")
    player.menu("My lists…")
    player.click("Import settings…")
    player.settle()
    player.click("How it is read")
    player.pick("Sheet", "Instructions")
    assert result(player)[0] == ["Read each word aloud.", ""]


def test_each_category_can_become_a_list_and_be_updated(look_at):
    for last in "owl", "emu":
        player = look_at("a.csv", f"Pets,cat\nPets,dog\nBirds,hen\nBirds,{last}")
        if last == "owl":
            player.click("Make 2 lists: Pets, Birds")
        player.press("Return")
        player.settle()
        assert (player.my_lists(), list(player.game.words)) == (["Birds", "Pets"], ["cat", "dog"])
    player.pick("Word list", "Birds")
    assert list(player.game.words) == ["emu", "hen"]


def test_an_argument_starts_its_game_with_the_doubt_in_the_notice(launch, file):
    player = launch(file("a.txt", "perro\tdog\ngato\tcat"), "--language", "es")
    assert (player.front, list(player.game.words), player.game.words.language) == (
        player.window,
        ["gato", "perro"],
        "es",
    )
    assert "“perro” is played" in player.text()
    player.click("Adjust…")
    player.settle()
    player.pick("Column 1", "Clue")
    player.settle()
    player.click("Update list")
    assert (list(player.game.words), player.game.words.language, player.my_lists()) == (
        ["cat", "dog"],
        "es",
        ["a"],
    )


@pytest.mark.parametrize(
    ("answer", "names"), [("Update list", ["Week 12"]), ("Keep both", ["Week 12", "Week 12 (2)"])]
)
def test_a_changed_file_offers_to_update_its_list(classroom, look_at, file, open_file, answer, names):
    for _ in range(2):
        open_file(classroom, file("Week 12.txt", "cat\ndog"))
        classroom.settle()
    look_at("Week 12.txt", "cat\nfox").click(answer)
    assert (classroom.my_lists(), list(classroom.game.words)) == (names, ["cat", "fox"])


def test_enter_keeps_nothing_while_the_file_cannot_be_read(classroom, look_at, file, open_file):
    look_at("a.txt", "café\nthé").press("Return")
    player = look_at("a.txt", "café\nlaits")
    player.click("How it is read")
    player.pick("Encoding", "UTF-16")
    player.press("Return")
    player.reads("not text in the utf-16 encoding")
    player.pick("Encoding", "UTF-8")
    player.settle()
    player.click("Update list")
    assert (player.my_lists(), list(player.game.words)) == (["a"], ["café", "laits"])


def test_a_dictionary_is_offered_no_separator(look_at):
    player = look_at("a.dic", "café\nforêt".encode("cp1252"))
    player.click("How it is read")
    names = {widget.accessibleName() for widget in player.visible()}
    assert names & {"Encoding", "Separator", "Other separator"} == {"Encoding"}


@pytest.mark.parametrize(("answer", "kept"), [("Update list", ["cat", "fox"]), ("Close", ["cat", "dog"])])
def test_a_changed_argument_is_played_but_kept_only_on_request(launch, file, answer, kept):
    for content in "cat\ndog", "cat\nfox":
        player = launch(file("pets.txt", content))
    player.click(answer)
    player.menu("New game")
    assert list(player.game.words) == ["cat", "fox"]
    player = launch("--seed", 1)
    player.pick("Word list", "pets")
    assert (player.my_lists(), list(player.game.words)) == (["pets"], kept)


def test_several_dropped_files_are_accepted_and_all_opened(classroom, file):
    mime = QMimeData()
    paths = file("one.txt", "cat"), DATA / "lists/picture.png", DATA / "more-lists/workbook-checkboxes.xlsx"
    mime.setUrls([QUrl.fromLocalFile(path) for path in paths])
    either = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    how = either, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
    QApplication.sendEvent(classroom.window, QDragEnterEvent(QPointF(99, 99), *how))
    QApplication.sendEvent(classroom.window, drop := QDropEvent(QPointF(99, 99), *how))
    assert (drop.isAccepted(), drop.dropAction()) == (True, Qt.DropAction.CopyAction)
    classroom.reads("Loaded 2 lists.\npicture.png")
    assert (classroom.my_lists(), classroom.game.words.name) == (["one", "workbook-checkboxes"], "one")


def test_turning_to_a_saved_game_of_wordiff_does_not_drop_an_import(launch, open_file):
    launch("--game", "wordiff").leave()
    player = launch("--game", "hangman")
    open_file(player, DATA / "more-lists/workbook-checkboxes.xlsx")
    player.click("Wordiff")
    player.settle()
    player.press("Ctrl+1")
    assert player.my_lists() == [player.game.words.name] == ["workbook-checkboxes"]


def test_reading_shows_its_progress_and_can_be_cancelled(classroom, file, open_file):
    open_file(classroom, file("a.txt", "\ta tree\n".join(bundled("large")) * 4), file("b.txt", "cat"))
    progress = classroom.find("Progress")
    assert progress.value() == 0
    classroom.until(lambda: 0 < progress.value() < 75)
    classroom.click("Cancel")
    classroom.settle()
    assert (classroom.game.words.list_id, classroom.my_lists()) == ("classroom", [])


def test_the_picker_names_every_format_and_gives_the_focus_back(classroom, monkeypatch):
    def pick(parent, title, folder, filters):
        offered.extend(filters.replace(")", "").split())
        other.show()
        other.activateWindow()
        classroom.until(other.isActiveWindow)
        return [], ""

    offered, other = [], QDialog()
    classroom.qtbot.addWidget(other)
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", pick)
    classroom.menu("Open…")
    classroom.until(classroom.window.isActiveWindow)
    assert {"*.docx", "*.yaml", "*.yml", "*.xlsm", "*.kvtml"} <= set(offered)


SPANISH = "año\nniña\nperro\ncasa\nmañana\nescuela\nventana\nlibro"


def test_the_preview_proposes_the_language_and_so_its_keys(look_at):
    player = look_at("a.txt", SPANISH)
    assert player.find("Language of the words").currentText() == "Spanish"
    player.press("Return")
    assert (player.game.words.language, "ñ" in player.game.keys) == ("es", True)


def test_an_argument_is_only_offered_the_keys_of_its_language(launch, file):
    player = launch(file("a.txt", SPANISH))
    assert player.game.words.language is None
    player.click("Keys for Spanish…")
    player.press("Return")
    assert ("ñ" in player.game.keys, player.my_lists()) == (True, ["a"])
