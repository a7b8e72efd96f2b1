import zlib
from random import Random

import pytest

from hangman_gui.model import WordList
from hangman_gui.model.requests import advance
from hangman_gui.model.storage.games import Games, Record
from hangman_gui.model.words.catalogue import bundled
from hangman_gui.model.words.spelling import Keying
from hangman_gui.model.words.wordlist import CHUNK, pack


def game_on(words):
    return Record("hangman", "big", "Big", words.digest, "cheater", "won", False, 1, 0, "cat", "{}")


@pytest.mark.parametrize("text", ["a", "ñ" * 4 * CHUNK, "\n" * 7 * CHUNK, "año\tyear\n" * CHUNK], ids=len)
def test_chunks_join_up_to_the_text(text):
    assert b"".join(map(zlib.decompress, pack(text))).decode() == text


def test_a_copy_keeps_its_whole_keying():
    words, games = WordList.from_text("año", "", Keying(False, "es", True)), Games(None, pytest.fail)
    assert games.list_of(games.save(game_on(words), words)).keying == Keying(False, "es", True)


def test_edits_of_a_big_list_store_little_and_removing_the_player_frees_it_all(tmp_path):
    games, rng = Games(path := tmp_path / "games.sqlite", pytest.fail), Random(1)
    games.latest("hangman")
    empty, words = path.stat().st_size, bundled("large")
    first = games.save(game_on(words), words)
    one_copy, lines = path.stat().st_size - empty, words.text.split("\n")
    for edit in range(5):
        lines.insert(rng.randrange(len(lines)), "zzz" + "z" * edit)
        edited = WordList.from_text("\n".join(lines), "Big")
        last = games.save(game_on(edited), edited)
    assert one_copy < len(words.text) / 2
    assert path.stat().st_size - empty < 1.7 * one_copy
    assert (games.list_of(first).text(), games.list_of(last).text()) == (
        words.text,
        edited.text,
    )
    advance(games.players.remove(games.players.current)).run()  # The file is large, so this is a Request.
    assert path.stat().st_size == empty
