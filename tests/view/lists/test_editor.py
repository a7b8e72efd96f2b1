"""Typing and pasting a list."""

import pytest
from PySide6.QtCore import QItemSelectionModel
from PySide6.QtGui import QGuiApplication


@pytest.fixture
def editor(classroom):
    classroom.menu("New list…")
    classroom.activate()
    return classroom


def enter(player, *lines):
    for line in lines:
        player.type(line + "\n")
        for _ in range(3):  # Qt takes in an entered cell over the next turns of its loop.
            QGuiApplication.processEvents()


def grid(player):
    return [row[:2] for row in player.cells("Words and clues")]


def paste(player, text):
    QGuiApplication.clipboard().setText(text)
    player.press("Ctrl+V")


def test_a_list_is_typed_a_word_a_line(editor):
    enter(editor, "sea lion", "badger | digs a sett", "a, b")
    editor.type("owl")
    editor.find("Name of the list").setText("Week 4")
    editor.pick("Language of the words", "Spanish")
    editor.click("Save")
    words = editor.game.words
    assert (words.text, words.name, words.language) == (
        "sea lion\nbadger\tdigs a sett\na, b\nowl",
        "Week 4",
        "es",
    )
    assert "Saved 4 words" in editor.text()


@pytest.mark.parametrize(
    ("pasted", "rows"),
    [
        ("sea lion\r\n", [["sea lion", ""]]),
        ("badger | digs a sett", [["badger", "digs a sett"]]),
        ("perro\tdog\r\n", [["perro", "dog"]]),
        ("cat, sea lion", [["cat", ""], ["sea lion", ""]]),
        ('Word\tClue\r\ncat\t"purrs\na lot"\r\ndog\t\r\n', [["cat", "purrs a lot"], ["dog", ""]]),
    ],
)
def test_a_paste_fills_the_grid(editor, pasted, rows):
    paste(editor, pasted)
    assert grid(editor) == [*rows, ["", ""]]


def test_lines_pasted_into_a_cell_that_is_being_typed_in_become_rows(editor):
    editor.type("c")
    paste(editor, "at\ndog")
    enter(editor, "")
    editor.until(lambda: grid(editor) != [["", ""]])
    assert grid(editor) == [["cat", ""], ["dog", ""], ["", ""]]


def test_a_column_of_clues_is_pasted_beside_its_words(editor):
    paste(editor, "cat\ndog")
    for key in "Up", "Up", "Right":
        editor.press(key)
    paste(editor, "purrs, mostly\nbarks")
    editor.press("Left")
    editor.press("Delete")
    assert grid(editor) == [["dog", "barks"], ["", ""]]


def test_what_is_no_word_is_pointed_out_and_not_lost(editor):
    editor.click("Save")
    assert "no words" in editor.text()
    enter(editor, "cat", "1984")
    editor.click("Save")
    assert ("needs a letter" in editor.text(), editor.find("Words and clues").currentIndex().row()) == (
        True,
        1,
    )


def test_escape_asks_before_it_throws_edits_away(editor):
    editor.press("Esc")
    assert editor.front is editor.window
    editor.menu("New list…")
    editor.activate()
    enter(editor, "cat")
    editor.press("Esc")
    editor.press("Return")
    assert grid(editor)[0] == ["cat", ""]
    editor.press("Esc")
    editor.click("Throw away")
    assert (editor.front, editor.my_lists()) == (editor.window, [])


def test_a_list_that_could_not_be_written_is_played_but_not_called_saved(editor, monkeypatch):
    def refuse(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", refuse)
    enter(editor, "cat")
    editor.click("Save")
    assert (list(editor.game.words), "Saved 1 word" in editor.text()) == (["cat"], False)


def test_two_chosen_cells_of_one_row_remove_only_that_row(editor):
    paste(editor, "cat\tpurrs\ndog\tbarks\nhen\tclucks")
    table = editor.find("Words and clues")
    table.clearSelection()
    for column in 0, 2:
        table.selectionModel().select(table.model().index(0, column), QItemSelectionModel.Select)
    editor.click("Remove")
    assert [row[0] for row in grid(editor)] == ["dog", "hen", ""]


def test_a_word_typed_into_a_list_that_has_words_replaces_none(launch, file):
    player = launch(file("pets.txt", "cat\ndog"))
    player.menu("Edit list…")
    player.activate()
    enter(player, "hen")
    assert [word for word, _ in grid(player)] == ["cat", "dog", "hen", ""]
