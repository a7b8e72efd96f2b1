"""What version 2.0.0 stored, which every later one must open whole. Never make the sample again."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest
from sitting import finish

from hangman_gui.model import WordList
from hangman_gui.model.play.dealer import opened
from hangman_gui.model.requests import never
from hangman_gui.model.storage.games import Games
from hangman_gui.model.storage.lists import MyLists, unpack

LIST_ID = "c4eb0dc25221"


@pytest.fixture
def games(home):
    shutil.copytree(Path(__file__).parents[2] / "data/format-2", home)
    with closing(Games(home / "games.sqlite", pytest.fail)) as games:
        yield games


def replayed(games, record):
    return finish(opened(record, unpack(games.list_of(record), record.list_name, record.list_id, never)))


def test_a_game_of_every_mode_is_replayed_to_where_it_stood(games):
    rounds = [replayed(games, record) for record in games.history("hangman") + games.history("wordiff")]
    assert [(each.id, each.summary().word, each.summary().moves, each.result) for each in rounds] == [
        ("puzzle", "____s", 0, ""),
        ("reverse", "___", 1, ""),
        ("friend", "_ä_", 1, ""),
        ("practice", "___", 1, ""),
        ("practice", "dog", 3, "won"),
        ("free", "_o_", 1, ""),
        ("daily", "___", 1, ""),
        ("friend", "_o_", 2, ""),
        ("free", "cut", 2, "lost"),
        ("ladder", "cat → dog", 1, ""),
    ]


def test_teams_keep_their_points_turn_and_clock(games):
    played = replayed(games, games.history("hangman", mode="friend")[-1])
    scores = played.board().scores
    assert (scores.names, scores.points, scores.to_move) == (("Red", "Blue"), (0, 1), 1)
    assert (scores.turn_limit, played.turn_seconds) == (30, 12)


def test_players_keep_their_games_and_cards(games):
    ann, bo = games.players.all()
    assert (ann.name, bo.name, games.players.current) == ("Ann", "Bo", bo)
    assert (games.cards.of_list(LIST_ID), games.accepted_words(LIST_ID)) == ({"dog": (1, 739677)}, ("cut",))
    games.players.choose(ann)
    assert [replayed(games, record).summary().word for record in games.history("hangman")] == ["bog"]


def test_a_list_keeps_its_words_clues_and_source(games, home):
    lists = MyLists(home / "lists", pytest.fail)
    mine = lists.get(LIST_ID)
    words = WordList.from_text(mine.text(), mine.name, mine.keying)
    assert (words.name, len(words), words.language, words.clue("Cat")) == ("Short words", 16, "en", "a pet")
    assert (words.digest, mine.source.file.name) == (games.latest("wordiff").digest, "short.txt")


def test_the_window_opens_on_the_settings_and_the_latest_game(games, launch):
    player = launch()
    preferences = player.window.controllers.preferences
    assert [preferences[name] for name in ("theme", "picture", "sound")] == ["contrast", "balloons", "off"]
    assert player.mask() == "____s"
