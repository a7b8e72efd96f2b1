import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise, product
from pathlib import Path
from random import Random

import pytest
from sitting import Sitting, begin, choose, listed, switch

from hangman_gui.model import WordList
from hangman_gui.model.play.actions import Hint, Peek, Undo
from hangman_gui.model.play.dealer import Next, TakeUp
from hangman_gui.model.play.modes.practice import ROUND
from hangman_gui.model.storage.games import Games
from hangman_gui.model.words.catalogue import bundled
from hangman_gui.text.practice import words_to_work_on

ANIMALS = "Badger\tdigs a sett\notter\tswims\nwren\tsings\nmole\ttunnels\nhare\truns\nnewt\thas a crest"


def play_round(sitting, miss=()):
    """Play to the end of the round, and give its words. Those in `miss` are lost each time."""
    seen = []
    while True:
        seen.append(word := sitting.board.rules.word)
        sitting.guess("zqxjv" if word in miss else word)
        if sitting.board.round_is_over:
            return seen
        sitting.do(Next())


def test_the_clue_is_shown_from_the_start_and_stays_beside_the_word():
    sitting = Sitting("Badger\tdigs a sett", "practice")
    assert "digs a sett" in sitting.restarted().lines.notes[0]
    sitting.guess("badger")
    assert "Badger" in sitting.lines.message
    assert "digs a sett" in " ".join(sitting.lines.notes)
    assert sitting.lines.progress == "You know 1 of 1 word. The round is over."


def test_a_missed_word_comes_back_soon_and_the_round_ends_with_the_words_to_work_on():
    sitting = Sitting(ANIMALS, "practice")
    first = sitting.board.rules.word
    seen = play_round(sitting, miss=[first])
    assert (len(seen), len(set(seen)), seen[4]) == (7, 6, first)
    assert "You know 5 of 6 words" in sitting.lines.progress
    words = sitting.state.words
    assert words_to_work_on(sitting.board) == [(words.spelling(first), words.clue(first))]
    sitting.do(Next())
    assert play_round(sitting) == [first]


@pytest.mark.parametrize("help_taken", [Hint(), Undo(), Peek()], ids=lambda action: type(action).__name__)
def test_a_word_won_with_help_is_not_known(help_taken):
    sitting = Sitting("badger", "practice")
    sitting.guess("b")
    sitting.do(help_taken)
    sitting.guess("badger")
    assert (sitting.state.result, sitting.board.known) == ("won", 0)
    assert "without help" in sitting.lines.notes[-1]


@pytest.mark.parametrize(("letters", "known"), [("badger", 1), ("z", 0)])
def test_the_first_ending_stands_after_an_undo_or_a_review(letters, known):
    sitting = Sitting("badger", "practice", lives=1)
    sitting.guess(letters)
    for again in Undo(), TakeUp(sitting.record, sitting.state.words, moves=0):
        sitting.do(again)
        sitting.guess("badger")
        assert sitting.board.known == sitting.games.cards.of_word("mine", "badger").box == known


def test_a_known_word_comes_back_after_longer_and_longer_gaps():
    others = ["".join(letters) for letters in product("abcdefgh", repeat=3)]
    games, start, days = Games(None, print), date(2026, 3, 1), []
    Sitting("wren", "practice", games=games, today=start).guess("wren")
    for day in range(1, 60):
        today = start + timedelta(day)
        sitting = Sitting(mode=None, games=games, today=today)
        sitting.do(begin("practice", listed("\n".join(["wren", *others]))))
        if sitting.board.rules.word == "wren":
            sitting.guess("wren")
            days.append(day)
    assert [later - day for day, later in pairwise([0, *days])] == [1, 3, 7, 14, 30]


def test_practising_again_on_the_same_day_moves_no_word_up():
    play_round(sitting := Sitting(ANIMALS, "practice"))
    cards = sitting.games.cards.of_list("mine")
    sitting.do(Next())
    assert (len(play_round(sitting)), sitting.games.cards.of_list("mine")) == (6, cards)


def test_a_round_goes_on_after_a_restart_and_a_new_day_begins_with_what_was_missed():
    sitting = Sitting(ANIMALS, "practice", lives=1)
    missed = sitting.board.rules.word
    sitting.guess("z")
    sitting = sitting.restarted()
    assert sitting.lines.progress == "You know 0 of 6 words. 6 to go in this round."
    sitting.guess(known := sitting.board.rules.word)
    assert play_round(sitting.restarted(sitting.today + timedelta(1)))[:2] == [missed, known]


@pytest.mark.parametrize("words", [ANIMALS, "otter\nnewt"], ids=["long", "short"])
def test_changing_the_lives_never_deals_again_a_word_that_was_begun(words):
    sitting = Sitting(words, "practice")
    for lives in range(3, 12):
        word = sitting.board.rules.word
        sitting.do(choose(lives=lives))
        assert (sitting.board.rules.word, sitting.board.lives_left) == (word, lives)
        sitting.guess("e")
        sitting.do(choose(lives=20))
        assert sitting.board.rules.word != word


def test_a_word_that_is_skipped_after_misses_is_missed():
    play_round(sitting := Sitting(ANIMALS, "practice"))
    sitting = sitting.restarted(sitting.today + timedelta(1))
    word = sitting.board.rules.word
    sitting.guess("zqxj")
    sitting.do(Next())
    skipped = sitting.games.history("hangman")[1]
    assert (skipped.word, skipped.result, skipped.misses) == (word, "lost", 4)
    assert sitting.games.cards.of_word("mine", word).box == 0
    assert word in play_round(sitting)
    assert sitting.games.cards.of_word("mine", word).box == 1


def test_changing_the_lives_does_not_wipe_out_a_hint():
    sitting = Sitting(ANIMALS, "practice")
    word = sitting.board.rules.word
    sitting.do(Hint(), choose(lives=3))
    assert (sitting.board.rules.word != word, sitting.board.missed) == (True, (word,))


def test_an_edit_of_the_list_keeps_what_is_known_of_its_words():
    play_round(sitting := Sitting("otter\nwren", "practice"))
    sitting.do(Next(listed("otter\nmole\nhare")))
    assert sitting.lines.progress == "You know 1 of 3 words. 2 to go in this round."


def test_each_player_has_their_own_practice():
    play_round(sitting := Sitting(ANIMALS, "practice"))
    players = sitting.games.players
    players.choose(players.add("Ann"))
    assert Sitting(ANIMALS, "practice", games=sitting.games).board.known == 0


def test_a_saved_game_does_not_grow_with_the_words_missed():
    sitting, sizes = Sitting(bundled("common"), "practice", lives=1), []
    for _ in range(10 * ROUND):
        sitting.guess("zqxjv")
        sizes.append(len(sitting.record.state))
        sitting.do(Next())
    assert max(sizes) < 800


def test_a_large_list_is_planned_in_the_worker_once_a_round():
    sitting = Sitting()
    sitting.act(switch("practice", bundled("large")))
    assert sitting.pending
    sitting.settle()
    sitting.act(Next())
    assert not sitting.pending


def test_a_practice_of_format_1_goes_on_from_the_word_in_play_with_its_missed_words_first(home):
    """In the release's second round, of four words: one was won, one missed again, and one is in play."""
    path = shutil.copytree(Path(__file__).parents[3] / "data/format-1", home) / "games.sqlite"
    only = ["aping", "beige", "cubit", "dirks"]
    won, missed, playing, waiting = (only[place] for place in Random(8).sample(range(4), 4))
    with closing(sqlite3.connect(path)) as db, db:
        for revision, word, result, done in (30, won, "won", 0), (31, playing, "", 2):
            state = {
                "rules": {"word": word, "lives": 4, "opponent": "honest", "resting": []},
                "moves": [["z", "_____"]],
                "unproven": [],
                "setup": {"length": None, "lives": 4, "opponent": "cheater", "tightest": False},
                "practice": {"seed": 8, "total": 4, "only": only, "done": done, "missed": [missed][:done]},
            }
            db.execute(
                """INSERT INTO games SELECT NULL, ?, saved, game, list_id, list_name, digest, 'Honest', ?, 0,
                1, 1, ?, ? FROM games WHERE id = 1""",
                (revision, result, word, json.dumps(state)),
            )
    sitting = Sitting(mode=None, games=(games := Games(path, pytest.fail)))
    record = games.latest("hangman")
    sitting.do(TakeUp(record, WordList.from_text(*games.list_of(record).unpack())))
    assert (sitting.board.rules.word, sitting.board.lives_left) == (playing, 3)
    assert sitting.lines.progress == "You know 1 of 43 words."
    sitting.guess(playing)
    sitting.do(Next())
    assert set(play_round(sitting)[:2]) == {missed, waiting}


@pytest.mark.parametrize(
    ("own", "shown"), [("Otters swim, said the otter.", "____s swim, said the ____."), ("Otter", "Otter")]
)
def test_a_sentence_that_uses_the_word_has_a_gap_until_the_end(own, shown):
    sitting = Sitting(f"otter\t{own}", "practice")
    assert sitting.board.clue == shown
    sitting.guess("oter")
    assert sitting.board.clue == own


def test_a_saved_round_with_a_word_that_the_list_lacks_is_planned_afresh():
    sitting = Sitting(ANIMALS, "practice")
    saved = json.loads(sitting.record.state)
    saved["to_come"] = ["zebra"]
    sitting.do(TakeUp(replace(sitting.record, state=json.dumps(saved)), sitting.state.words), Next())
    assert {sitting.board.rules.word, *sitting.round.saved.to_come} == set(sitting.state.words)
