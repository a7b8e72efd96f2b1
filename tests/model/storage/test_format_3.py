"""What version 3.0.0 stored, which every later one must open whole. Never make the samples again."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest
from sitting import finish

from hangman_gui.model.play.dealer import opened
from hangman_gui.model.requests import never
from hangman_gui.model.storage import backup
from hangman_gui.model.storage.games import Games
from hangman_gui.model.storage.lists import MyLists, unpack

DATA = Path(__file__).parents[2] / "data"


@pytest.fixture(params=["data folder", "backup"])
def games(request, home):
    if request.param == "backup":
        backup.restore(DATA / "format-3.hangman", home, never)
    else:
        shutil.copytree(DATA / "format-3", home)
    with closing(Games(home / "games.sqlite", pytest.fail)) as games:
        games.players.choose(games.players.all()[0])
        yield games


def test_a_game_of_every_mode_is_replayed_to_where_it_stood(games):
    records = games.history("hangman") + games.history("wordiff")
    rounds = [
        finish(opened(each, unpack(games.list_of(each), each.list_name, each.list_id, never)))
        for each in records
    ]
    assert [(each.id, each.summary().word, each.summary().moves, each.result) for each in rounds] == [
        ("free", "_n________", 1, ""),
        ("daily", "_a_______", 1, ""),
        ("daily-puzzle", "__ali__", 1, ""),
        ("puzzle", "_ou_", 1, ""),
        ("reverse", "_____", 1, ""),
        ("friend", "___", 1, ""),
        ("practice", "_____", 0, ""),
        ("practice", "otter", 1, "lost"),
        ("practice", "badger", 1, "won"),
        ("practice", "sea lion", 7, "won"),
        ("practice", "heron", 5, "won"),
        ("practice", "otter", 4, "won"),
        ("practice", "badger", 6, "won"),
        ("free", "_____", 0, ""),
        ("daily-ladder", "norm → fate", 1, ""),
        ("ladder", "cat → dog", 1, ""),
        ("free", "foot", 2, ""),
    ]


def test_the_players_the_list_and_its_cards_are_kept(games, home):
    assert [player.name for player in games.players.all()] == ["Player 1", "Pupil 1", "Pupil 2"]
    [mine] = MyLists(home / "lists", pytest.fail).all()
    assert mine.text().splitlines()[0] == "Badger\tdigs a sett\tWeek 1"
    assert games.cards.of_list(mine.id) == {"badger": (1, 739980), "otter": (0, 739979)}


def test_the_window_opens_on_the_settings_and_the_latest_game(home, launch):
    shutil.copytree(DATA / "format-3", home)
    player = launch()
    assert (player.window.controllers.preferences["theme"], player.mask()) == ("dark", "_n________")
