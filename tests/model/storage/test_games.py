from dataclasses import replace

import pytest

from hangman_gui.model import WordList
from hangman_gui.model.requests import advance
from hangman_gui.model.storage.games import Games, Record
from hangman_gui.model.words.spelling import Keying

WORDS = WordList.from_text("Cat\ta pet\ndog", "Pets", Keying(fold_accents=False), list_id="pets")
GAME = Record("hangman", "pets", "Pets", WORDS.digest, "cheater", "", False, 1, 0, "c__", "{}")


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def connect(tmp_path, warnings):
    opened = []
    yield lambda: opened.append(Games(tmp_path / "games.sqlite", warnings.append)) or opened[-1]
    for records in opened:
        records.close()


def test_a_game_is_saved_over_itself_with_its_list(connect):
    records = connect()
    records.save(replace(GAME, moves=2), WORDS, instead_of=records.save(GAME, WORDS))
    [saved] = connect().history("hangman")
    assert saved.moves == 2
    stored = records.list_of(saved)
    assert (stored.text(), stored.keying) == ("Cat\ta pet\ndog", Keying(False))
    assert (saved.list_name, saved.list_id) == ("Pets", "pets")


def test_two_copies_that_go_on_with_one_game_lose_neither_line(connect):
    one, other = connect(), connect()
    start = one.save(GAME, WORDS)
    for records, word in (one, "ca_"), (other, "c_t"):
        records.save(replace(GAME, word=word, state=word), WORDS, instead_of=start)
    assert [game.word for game in one.history("hangman")] == ["c_t", "ca_"]


def test_clearing_spares_the_game_in_progress_and_the_other_game(connect):
    records = connect()
    old = records.save(replace(GAME, digest="old"), WORDS)
    playing, other = records.save(GAME, WORDS), records.save(replace(GAME, game="wordiff"), WORDS)
    advance(records.start_afresh("hangman", but=playing))
    assert records.history("hangman") + records.history("wordiff") == [playing, other]
    assert records.list_of(old).chunks  # The teacher's Results keep the game.


def test_a_second_copy_that_only_takes_a_game_up_leaves_no_duplicate(connect):
    one, other = connect(), connect()
    playing = one.save(replace(GAME, state='{"moves": [1]}'), WORDS)
    seen = other.latest("hangman")
    other.save(replace(seen, state='{"moves": [1], "clock": 2}'), WORDS, instead_of=seen)
    one.save(replace(GAME, state='{"moves": [1, 2]}'), WORDS, instead_of=playing)
    assert [game.state for game in one.history("hangman")] == ['{"moves": [1, 2]}']


def test_the_latest_game_of_a_mode_or_a_list():
    games = Games(None, pytest.fail)
    daily, other = replace(GAME, mode="daily"), replace(GAME, list_id="other")
    for game in daily, other, GAME:
        games.save(game, WORDS)
    assert (games.latest("hangman", "daily"), games.latest("hangman", list_id="other")) == (daily, other)
    assert (games.latest("hangman"), games.latest("hangman", "daily", "other")) == (GAME, None)
