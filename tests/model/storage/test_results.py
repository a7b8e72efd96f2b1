from dataclasses import replace
from datetime import date
from zipfile import ZipFile

import pytest
from python_calamine import CalamineWorkbook
from sitting import Sitting, listed

from hangman_gui.model.cancellation import never
from hangman_gui.model.play.dealer import Next
from hangman_gui.model.storage import results
from hangman_gui.model.storage.games import Games, Record
from hangman_gui.model.storage.results import Score, read_results, save_workbook

WORDS = listed("Cat\t=1+1\ndog\t007\nemu\thttp://emu.example\nfox", "pets")
GAME = Record("hangman", "pets", "Pets", "", "honest", "won", False, 3, 0, "dog", "{}", "practice")


@pytest.fixture
def games():
    games = Games(None, print)
    for changes in (
        {},
        {"word": "emu", "misses": 2},
        {"word": "cat", "result": "lost", "misses": 5},
        {"word": "cat", "helped": True, "misses": 1},
        {"word": "f__", "result": "left"},
        {"word": "fox", "mode": "reverse"},
    ):
        games.save(replace(GAME, **changes), WORDS)
    games.players.add("Idle")
    games.players.choose(games.players.add("=SUM(A1)"))
    games.save(replace(GAME, word="cat"), WORDS)
    return games


def read(games, words=WORDS):
    return read_results(games.reader(), words, games.players.all(), never)


def test_the_hardest_words_come_first_with_each_players_score(games):
    rows, _, players = read(games)
    assert [row.word for row in rows] == ["Cat", "emu", "dog"]
    today = date.today()
    assert [rows[0].scores[one.id] for one in players] == [Score(1, 1, 0, 0, today), Score(2, 0, 6, 1, today)]


def test_the_workbook_has_every_word_and_names_and_clues_stay_text(games, tmp_path, monkeypatch):
    monkeypatch.setattr(results, "HARDEST", 1)
    assert (len(read(games).rows), read(games).count_of_words) == (1, 3)
    save_workbook(path := tmp_path / "a.xlsx", games.reader(), WORDS, games.players.all(), never)
    rows, today = CalamineWorkbook.from_path(path).get_sheet_by_index(0).to_python(), date.today()
    assert [cell for cell in rows[0] if cell] == ["Everyone", "=SUM(A1)", "Player 1"]
    assert rows[2][:12] == ["Cat", "=1+1", 3, 1, 6, 1, today, 1, 1, 0, 0, today]
    assert [row[1] for row in rows[3:]] == ["http://emu.example", "007"]
    sheet = ZipFile(path).read("xl/worksheets/sheet1.xml")
    assert b"<f>" not in sheet
    assert b"hyperlink" not in sheet


def test_the_misses_of_a_practised_word_that_was_skipped_are_counted():
    sitting = Sitting("otter", "practice")
    sitting.guess("zqxj")
    sitting.do(Next())
    [row] = read(sitting.games, sitting.state.words).rows
    assert (row.word, row.total[:3]) == ("otter", (1, 0, 4))
