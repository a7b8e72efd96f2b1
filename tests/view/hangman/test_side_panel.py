"""What the side panel covers, and what it shows once it is uncovered."""

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QApplication, QTableView, QWidget

from hangman_gui.model.play.modes.daily import Daily
from hangman_gui.view.hangman.side_panel import LINGER_MS

TRAP = "abbc\nabcb\nabcc\ndddd\neeee"
STUDY = "Study: never cover the words"


def point_at(player, key):
    QApplication.sendEvent(player.find(key), QEnterEvent(QPointF(), QPointF(), QPointF()))


def everything_held(player):
    """All that any widget or table could show, speak or copy, in sight or not."""
    texts = [player.text()]
    for widget in player.window.findChildren(QWidget):
        texts += [widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()]
    for model in (table.model() for table in player.window.findChildren(QTableView)):
        cells = [model.index(y, x) for y in range(model.rowCount()) for x in range(model.columnCount())]
        texts += [str(cell.data(role)) for cell in cells for role in range(14)]
    player.find("partitions").copy()
    return "\n".join([*texts, QApplication.clipboard().text()])


def helped(player):
    QApplication.processEvents()
    return player.window.game.session.record.helped


@pytest.mark.parametrize("opponent", ["Cheater", "Honest"])
def test_the_words_thrown_away_show_and_those_kept_do_not(classroom, opponent):
    classroom.pick("Who hides the word", opponent)
    classroom.type("e")
    point_at(classroom, "key_o")
    classroom.qtbot.wait(2 * LINGER_MS)
    classroom.settle()
    thrown = [family for family in classroom.game.turns[0].families if family != classroom.game.possible]
    for row in range(len(thrown) + 1):
        classroom.click_row("partitions", row)
        held = everything_held(classroom)
        assert not any(word in held for word in classroom.game.candidates)
        assert all(family.examples(5)[0] in held for family in thrown)
    assert "would split" not in held
    assert {row[2] for row in classroom.cells("partitions")} == {""}
    assert not helped(classroom)


def test_sorting_tells_nothing_of_the_words_kept(launch, file):
    orders = []
    for kept in "add\nads\naft", "zap\nzoo\nzig":
        player = launch(file("a.txt", f"{kept}\nemu\nhen"), "--seed", 1)
        player.type("e")
        for column in 2, 3:
            player.find("partitions").sortByColumn(column, Qt.SortOrder.AscendingOrder)
            orders.append(player.cells("partitions"))
        player.leave()
    assert orders[:2] == orders[2:]


def test_uncovering_is_help_and_lasts_for_one_game(classroom):
    classroom.click("Peek")
    assert (len(classroom.cells("Possible words")) > 1, helped(classroom)) == (True, True)
    classroom.type("a")
    assert not classroom.offers("Peek")
    classroom.click("New game")
    assert (classroom.offers("Peek"), helped(classroom)) == (True, False)


def test_the_end_of_a_game_uncovers_and_is_no_help(classroom):
    classroom.type("aeiqj")
    assert (classroom.find("partitions").model().covered, helped(classroom)) == (False, False)


def test_study_keeps_every_game_uncovered_and_is_help_while_the_panel_shows(classroom, launch):
    classroom.menu(STUDY)
    classroom.leave()
    player = launch()
    player.click("New game")
    assert (player.offers("Peek"), helped(player)) == (False, True)
    player.click("Hide")
    player.click("New game")
    assert not helped(player)
    player.click("Behind the curtain")
    assert helped(player)
    assert not player.offers("Behind the curtain")


def test_pointing_at_a_key_previews_its_split_and_what_each_family_forces(launch, file):
    player = launch(file("a.txt", TRAP))
    player.click("Peek")
    point_at(player, "key_a")
    player.reads("How “A” would split the 5 words")
    player.settle()
    assert [row[:3] for row in player.cells("partitions")] == [["a___", "3", "0"], ["____", "2", "2"]]
    table = player.find("partitions").model()
    assert list(map(table.beats_the_largest, table.rows)) == [False, True]
    QApplication.sendEvent(player.find("key_a"), QEvent(QEvent.Type.Leave))
    player.until(lambda: not player.cells("partitions"))
    assert player.game.guessed == ()


def test_a_wrapped_pattern_keeps_its_tall_row_through_a_change_of_theme(launch, file):
    player = launch(file("a.json", '["a stitch in time saves nine of the other ones"]'))
    player.type("e")
    table = player.find("Families of words")
    tall = table.rowHeight(0)
    player.menu("Dark")
    assert table.rowHeight(0) == tall > 2.5 * table.fontMetrics().height()


def test_a_hidden_panel_costs_no_search(classroom):
    classroom.settle()
    classroom.click("Hide")
    classroom.type("a")
    assert not classroom.window.controllers.worker.jobs
    classroom.click("Behind the curtain")
    assert classroom.window.controllers.worker.jobs


def test_in_reverse_the_best_answers_are_covered_and_seeing_them_is_help(launch, file):
    player = launch(file("a.txt", TRAP), "--mode", "reverse")
    player.settle()
    assert not any(word in everything_held(player) for word in TRAP.split())
    player.click("Peek")
    player.reads("would split the 5 words")
    asked = player.window.game.state.board.asked
    assert [row[0] for row in player.cells("partitions")] == [f.mask for f in player.game.start.split(asked)]
    assert helped(player)


def test_study_does_not_uncover_the_first_try_of_the_day_and_peeking_asks(launch):
    player = launch("--list", "classroom")
    player.menu(STUDY)
    player.window.game.switch(Daily)
    player.settle()
    assert (player.offers("Peek"), helped(player)) == (True, False)
    player.click("Peek")
    assert "will not count for your streak" in player.text()
    player.click("Cancel")
    assert not helped(player)


def test_a_word_pointed_at_shows_its_meaning_as_plain_text(launch, file):
    player = launch(file("a.txt", "cat\t<b>a pet\ndog\tbarks"))
    assert player.words() == ["cat", "dog"]
    cat = player.find("Possible words").model().index(0, 0)
    assert cat.data(Qt.ItemDataRole.ToolTipRole) == "<p>&lt;b&gt;a pet</p>"
    assert cat.data(Qt.ItemDataRole.AccessibleDescriptionRole) == "<b>a pet"


def test_the_table_copies_as_text_and_html_with_no_formula(launch, file):
    player = launch(file("a.txt", "=cat\n=cot\n=cut"))
    player.window.resize(1600, 700)
    player.click("Peek")
    player.type("a")
    player.settle()
    player.find("partitions").setFocus()
    player.press("Ctrl+C")
    assert QApplication.clipboard().text().splitlines() == [
        "Pattern\tWords\tAt worst\tExamples",
        "'=___\t2\t2\t'=cot, =cut\tkept",
        "'=_a_\t1\t0\t'=cat",
    ]
    assert QApplication.clipboard().mimeData().html().count("<tr>") == 3
