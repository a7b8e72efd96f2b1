import json
import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path
from zipfile import ZipFile

import pytest
from python_calamine import CalamineWorkbook
from sitting import Sitting, listed

from hangman_gui.model.play.dealer import Next
from hangman_gui.model.requests import never
from hangman_gui.model.storage import results
from hangman_gui.model.storage.games import Games, Record
from hangman_gui.model.storage.lists import MyList
from hangman_gui.model.storage.results import Standing, all_results, read_results
from hangman_gui.text.statistics import save_workbook

WORDS = listed("Cat\ndog\nemu\nfox", "pets")
MINE = [MyList("Pets", body=WORDS.text, id="pets")]
GAME = Record("hangman", "pets", "Pets", WORDS.digest, "honest", "won", False, 3, 0, "cat", "{}", "practice")
MET, LOST, HELPED = {}, {"result": "lost"}, {"helped": True}
RIGHT, TRANSLATED = {"opponent": "typed"}, {"opponent": "typed translation"}


def wrong(typed="kat"):
    return RIGHT | LOST | {"state": json.dumps({"typed": typed})}


def played(*steps, games=None):
    games = games or Games(None, print)
    for changes in steps:
        games.save(replace(GAME, **changes), WORDS)
    return games


def read(games):
    return read_results(games.reader(), (), MINE, games.players.all(), never)


@pytest.mark.parametrize(
    ("steps", "standing"),
    [
        ([MET, MET], Standing.MET),
        ([LOST | {"mode": "free"}], Standing.MET),
        ([MET, RIGHT], Standing.KNOWN),
        ([LOST, wrong(), RIGHT], Standing.KNOWN),
        ([RIGHT, wrong()], Standing.TO_WORK_ON),
        ([RIGHT | HELPED], Standing.TO_WORK_ON),
        ([HELPED, MET], Standing.TO_WORK_ON),
        ([TRANSLATED | LOST], Standing.TO_WORK_ON),
        ([TRANSLATED | LOST, TRANSLATED], Standing.TRANSLATED),
        ([wrong(), TRANSLATED], Standing.TO_WORK_ON),
        ([RIGHT | {"word": "yak"}], Standing.GONE),
    ],
)
def test_only_what_was_last_typed_right_is_known_and_every_try_is_kept(steps, standing):
    [pupil] = read(played(*steps, {"result": "left"}, {"mode": "reverse"})).pupils
    assert [(each.standing, each.tries) for each in pupil.details] == [(standing, len(steps))]
    assert (pupil.known, pupil.to_work_on) == (standing is Standing.KNOWN, standing is Standing.TO_WORK_ON)


def test_the_tries_of_the_last_release_are_kept_and_none_makes_a_word_known(tmp_path):
    shutil.copytree(Path(__file__).parents[2] / "data/format-2", tmp_path / "old")
    games = Games(tmp_path / "old/games.sqlite", pytest.fail)
    found = all_results(games.reader(), ("c4eb0dc25221",), [], games.players.all())
    assert "honest" in [each.step for each in found.tries]
    assert [(pupil.name, pupil.known) for pupil in found.pupils] == [("Ann", 0), ("Bo", 0)]


def test_the_workbook_has_the_views_and_every_try_and_what_users_wrote_stays_text(tmp_path, monkeypatch):
    monkeypatch.setattr(results, "MOST_WORDS", 1)
    games, today = Games(None, print), date.today()
    games.players.add("007")
    games.players.choose(games.players.add("=SUM(A1)"))
    played(RIGHT | {"word": "dog"}, wrong("=1+1"), wrong("http://emu.example") | {"word": "emu"}, games=games)
    assert [word.name for word in read(games).hardest] == ["Cat"]
    save_workbook(path := tmp_path / "a.xlsx", games.reader(), ("pets",), MINE, games.players.all(), never)
    book = CalamineWorkbook.from_path(path)
    pupils, words, hardest, tries = (book.get_sheet_by_index(n).to_python()[1:] for n in range(4))
    assert pupils == [["007", 0, 0, ""], ["=SUM(A1)", 1, 2, today]]
    assert words[0] == ["=SUM(A1)", "Cat", "to work on", 1, "=1+1", "Pets"]
    assert [row[0] for row in hardest] == ["Cat", "emu", "dog"]
    assert tries[2][1:] == ["=SUM(A1)", "emu", "write the word", "wrong", 0, "http://emu.example", "Pets"]
    sheets = b"".join(ZipFile(path).read(f"xl/worksheets/sheet{n}.xml") for n in range(1, 5))
    assert b"<f>" not in sheets and b"hyperlink" not in sheets


def test_the_misses_of_a_practised_word_that_was_skipped_are_counted():
    sitting = Sitting("otter", "practice")
    sitting.guess("zqxj")
    sitting.do(Next())
    [only] = all_results(sitting.games.reader(), (), [], sitting.games.players.all()).tries
    assert (only.word, only.won, only.misses) == ("otter", False, 4)
