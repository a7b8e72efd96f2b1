import os
import shutil
from pathlib import Path

import pytest

from hangman_gui.model import WordList
from hangman_gui.model.requests import advance
from hangman_gui.model.storage.games import Games, Record
from hangman_gui.model.storage.players import Card

WORDS = WordList(["cat"])
GAME = Record("hangman", "pets", "Pets", WORDS.digest, "cheater", "won", False, 1, 0, "cat", "{}")


@pytest.fixture
def start(home):
    shutil.copytree(Path(__file__).parents[2] / "data/format-1", home)
    return lambda: Games(home / "games.sqlite", pytest.fail)


def remove(games, player):
    advance(games.players.remove(player))
    games.players.replace_removed()


def names(games):
    return [player.name for player in games.players.all()]


def test_each_player_has_their_own_games_and_cards_and_the_first_has_the_old_ones(start):
    games = start()
    first = games.players.current
    games.players.choose(games.players.add("  Ann "))
    games.save(GAME, WORDS)
    games.cards.put("pets", "cat", Card(1, 5))
    games = start()
    assert (names(games), games.players.current.name) == (["Ann", "Player 1"], "Ann")
    assert (games.history("hangman"), games.cards.of_list("pets")) == ([GAME], {"cat": Card(1, 5)})
    advance(games.start_afresh("hangman", but=None))
    games.players.choose(first)
    assert (games.last_words("hangman", 9), games.cards.of_list("pets")) == (["knows"], {})


def test_a_renamed_player_keeps_their_games(start):
    players = start().players
    players.rename(players.rename(players.current, "bo"), "Bo")
    assert (names(start()), len(start().history("hangman"))) == (["Bo"], 2)


def test_a_removed_player_leaves_nothing_in_the_file(start, home):
    games = start()
    games.players.choose(ann := games.players.add("Annabel"))
    saved = games.save(GAME, WORDS)
    games.cards.put("pets", "cat", Card())
    remove(games, ann)
    assert (names(games), games.history("hangman")[2:], games.list_of(saved).chunks) == (
        ["Player 1"],
        [],
        [],
    )
    assert not any(trace in (home / "games.sqlite").read_bytes() for trace in (b"Annabel", b"pets"))


def test_removing_the_only_player_gives_a_fresh_start(start):
    games = start()
    remove(games, games.players.rename(games.players.current, "Ann"))
    assert (names(games), games.history("hangman")) == (["Player 1"], [])


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let an open file be deleted.")
def test_a_player_outlives_the_data_folder(start, home):
    games = start()
    games.players.choose(games.players.add("Ann"))
    shutil.rmtree(home)
    games.save(GAME, WORDS)
    assert (names(start()), start().history("hangman")) == (["Ann"], [GAME])


@pytest.mark.parametrize(("name", "cause"), [(" \t", "type a name"), ("PLAYER 1", "already")])
def test_a_name_that_cannot_be_used_is_refused(name, cause):
    with pytest.raises(ValueError, match=cause):
        Games(None, pytest.fail).players.add(name)
