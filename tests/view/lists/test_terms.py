"""A term's lists in one go."""

import pytest
from PySide6.QtWidgets import QMenu
from xlsxwriter import Workbook

WEEKS = {"Week 1": ["because", "friend", "said"], "Week 2": ["island", "knee", "lamb"]}
LAYOUTS = {
    "columns.csv": "Week 1,Week 2\nbecause,island\nfriend,knee\nsaid,lamb",
    "rows.csv": "Week 1,because,friend,said\nWeek 2,island,knee,lamb",
    "headings.txt": "Week 1\nbecause\nfriend\nsaid\n\nWeek 2\nisland\nknee\nlamb",
    "sheets.xlsx": None,
}


@pytest.fixture
def open_term(classroom, file, open_file):
    def open_term(name, content=LAYOUTS["columns.csv"], answer="Use these lists"):
        path = file(name, content or "")
        if not content:
            with Workbook(path) as book:
                for week, words in WEEKS.items():
                    book.add_worksheet(week).write_column(0, 0, words)
        open_file(classroom, path)
        classroom.settle()
        classroom.click("Make 2 lists: Week 1, Week 2")
        shown = classroom.cells("Words and clues")
        classroom.click(answer)
        classroom.settle()
        return shown

    return open_term


def groups(player):
    """The groups in the picker's menu, each with the names of its lists."""
    menus = [action.menu() for action in player.find("Word list").make_menu().actions() if action.menu()]
    return {
        menu.title(): [each.text() for each in menu.actions()] for menu in menus if not menu.findChild(QMenu)
    }


@pytest.mark.parametrize("name", LAYOUTS)
def test_each_week_becomes_a_list_under_the_files_name(classroom, open_term, name):
    shown, term = open_term(name, LAYOUTS[name]), name.partition(".")[0]
    assert shown == [[word, "", week] for week, words in WEEKS.items() for word in words]
    assert (groups(classroom), list(classroom.game.words)) == ({term: list(WEEKS)}, WEEKS["Week 1"])
    assert classroom.find("Word list").accessibleDescription() == f"Week 1 · {term}"


def test_a_second_term_has_its_own_week_1(classroom, open_term):
    open_term("Autumn.csv")
    open_term("Spring.csv", LAYOUTS["columns.csv"].replace("said", "says"))
    assert groups(classroom) == {"Autumn": list(WEEKS), "Spring": list(WEEKS)}


@pytest.mark.parametrize(
    ("answer", "terms"), [("Update lists", ["Term"]), ("Keep both", ["Term", "Term (2)"])]
)
def test_a_changed_term_is_updated_or_kept_whole_beside_the_first(classroom, open_term, answer, terms):
    open_term("Term.csv")
    open_term("Term.csv", LAYOUTS["columns.csv"].replace("said", "says"), answer)
    assert (groups(classroom), "says" in classroom.game.words) == (
        {term: list(WEEKS) for term in terms},
        True,
    )


def test_an_argument_is_played_whole_and_its_notice_offers_the_lists(launch, file):
    player = launch(file("Term.csv", LAYOUTS["columns.csv"]))
    assert len(player.game.words) == 6
    player.click("Make 2 lists…")
    player.press("Return")
    player.settle()
    assert groups(player) == {"Term": list(WEEKS)}


def test_a_term_is_renamed_removed_and_brought_back_as_one(classroom, open_term):
    open_term("Term.csv")
    classroom.menu("My lists…")
    classroom.click_row("My lists", 0)
    classroom.click("Rename…")
    classroom.type("Autumn\n")
    classroom.settle()
    rows = [row[:2] for row in classroom.cells("My lists")]
    assert rows == [["Autumn", "6"], ["Week 1 · Autumn", "3"], ["Week 2 · Autumn", "3"]]
    assert not classroom.offers("Play")
    classroom.click("Remove")
    assert classroom.cells("My lists") == []
    classroom.click("Undo")
    classroom.settle()
    classroom.click("Close")
    assert groups(classroom) == {"Autumn": list(WEEKS)}


def test_an_edit_keeps_the_categories(launch, file):
    player = launch(file("Term.csv", LAYOUTS["columns.csv"]))
    player.menu("Edit list…")
    player.find("Words and clues").go_to(0)
    player.type("cause")
    player.click("Save")
    assert (player.game.words.category("cause"), player.game.words.own_clue("cause")) == ("Week 1", None)


def test_a_sheet_that_gives_no_list_is_shown_as_left_out(classroom, tmp_path, open_file):
    with Workbook(path := tmp_path / "Term.xlsx") as book:
        book.add_worksheet("Read me").write(0, 0, "Practise these words at home every evening, please.")
        for week, words in WEEKS.items():
            book.add_worksheet(week).write_column(0, 0, words)
    open_file(classroom, path)
    classroom.settle()
    assert classroom.cells("Left out") == [["", "Read me", "a sheet with no list"]]
