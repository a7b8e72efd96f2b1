"""Statistics and Results."""

from dataclasses import replace

from PySide6.QtWidgets import QApplication, QFileDialog

WIN, LOSE = "aeioknlws\n", "aeiqj\n"


def test_a_loss_after_a_hint_is_counted_and_ends_the_streak(classroom):
    classroom.type(WIN)
    classroom.click("Hint")
    classroom.settle()
    classroom.type(LOSE + WIN)
    classroom.menu("Statistics…")
    assert classroom.cells("Results") == [["Free play", "3", "2 (67%)", "0", "1", "1"]]
    assert [row[2] for row in classroom.cells("Past games")] == ["won", "lost, with help", "won"]
    assert classroom.find("Games by number of misses").accessibleDescription().endswith("4: 2, 5: 1")


def test_clear_starts_the_players_figures_afresh_and_leaves_the_results(classroom):
    classroom.type(WIN + "a")
    classroom.menu("Statistics…")
    classroom.click("Clear…")
    classroom.click("Clear")
    assert classroom.cells("Results") == classroom.cells("Past games") == []
    classroom.click("Close")
    assert classroom.game.guessed == ("a",)
    classroom.menu("Results on this list…")
    assert [row[0] for row in classroom.cells("Results")] == ["1 / 1"]


def test_copied_results_have_their_words(launch, file):
    player = launch(file("a.txt", "otter"), "--mode", "practice")
    player.type("zoter")
    player.menu("Results on this list…")
    player.find("Results").setFocus()
    player.press("Ctrl+C")
    titles, row = QApplication.clipboard().text().splitlines()
    assert titles == "Word\tWon without help\tPlayer 1"
    assert row.startswith("otter\t1 / 1\t1 try · 1 miss")


def test_a_dialog_can_be_closed_before_it_is_filled(classroom):
    classroom.type(WIN)
    classroom.press("Ctrl+I")
    classroom.front.reject()
    classroom.settle()
    classroom.menu("Statistics…")
    assert len(classroom.cells("Past games")) == 1


def test_a_workbook_is_saved_or_refused_though_its_dialog_was_closed(classroom, tmp_path, monkeypatch):
    classroom.type(WIN)
    for path in tmp_path / "a.xlsx", tmp_path / "missing/b.xlsx":
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, path=path: (str(path), ""))
        classroom.menu("Results on this list…")
        classroom.find("Save as a workbook").click()
        classroom.front.reject()
        classroom.settle()
    assert (tmp_path / "a.xlsx").exists()
    assert "b.xlsx can't be written" in classroom.text()


def test_a_column_widens_for_a_long_text_that_is_scrolled_to(classroom):
    classroom.type(WIN)
    records = classroom.window.controllers.records
    won = next(game for game in records.history("hangman") if game.finished)
    for word in "incomprehensibilities", *["cat"] * 80:
        records.save(replace(won, word=word), classroom.game.words)
    classroom.menu("Statistics…")
    table = classroom.find("Past games")
    table.scrollToBottom()
    assert table.columnWidth(1) > table.fontMetrics().horizontalAdvance("incomprehensibilities")
