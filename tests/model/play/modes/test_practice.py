import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise, product
from pathlib import Path
from random import Random
from string import ascii_lowercase

import pytest
from sitting import Sitting, begin, choose, listed, switch

from hangman_gui.model import WordList
from hangman_gui.model.play.actions import Cover, GiveUp, Guess, Hint, Peek, Play, Undo
from hangman_gui.model.play.dealer import Next, TakeUp
from hangman_gui.model.play.modes.practice import ROUND
from hangman_gui.model.requests import never
from hangman_gui.model.storage import schema
from hangman_gui.model.storage.games import Games
from hangman_gui.model.storage.lists import unpack
from hangman_gui.model.storage.players import Card
from hangman_gui.model.words.catalogue import bundled
from hangman_gui.model.words.spelling import Keying
from hangman_gui.text.practice import words_to_work_on

ANIMALS = "Badger\tdigs a sett\notter\tswims\nwren\tsings\nmole\ttunnels\nhare\truns\nnewt\thas a crest"


PETS = "der Hund\tdog; hound\ndie Katze\tthe cat\nlaufen\tto run (quickly)"


def step(sitting, wrong=False):
    """Play the word on the board, as hangman or by typing it."""
    board = sitting.board
    if board.writing:
        sitting.do(Play("zzz" if wrong else board.spelling))
    else:
        sitting.guess("zqxjv" if wrong else board.words.in_keys(board.rules.word))


def play_round(sitting, miss=()):
    """Play to the end of the round, and give its words: in capitals when typed. Those in `miss` are lost."""
    seen = []
    while True:
        seen.append(sitting.board.word.upper() if sitting.board.writing else sitting.board.word)
        step(sitting, wrong=seen[-1] in miss)
        if sitting.board.round_is_over:
            return seen
        sitting.do(Next())


def writing(words, **choices):
    """A practice at the first word that is to be typed."""
    sitting = Sitting(words, "practice", **choices)
    while not sitting.board.writing:
        step(sitting)
        sitting.do(Next())
    return sitting


def in_language(text, language):
    return WordList.from_text(text, "mine", Keying(language=language), "mine")


def box(sitting, word):
    return sitting.games.cards.of_word("mine", word).box


def test_the_clue_is_shown_from_the_start_and_stays_beside_the_word():
    sitting = Sitting("Badger\tdigs a sett", "practice")
    assert sitting.restarted().board.clue == "digs a sett"
    sitting.guess("badger")
    assert (sitting.lines.headline, sitting.board.clue) == ("You win", "digs a sett")
    assert sitting.lines.message == "The word was “Badger”. You will write it later in this round."


def test_winning_hangman_is_not_knowing_and_a_wrong_spelling_is_shown_against_the_right_one():
    sitting = Sitting("believe", "practice")
    sitting.guess("beleive")
    assert (sitting.lines.progress, box(sitting, "believe")) == ("0 of 1 written right", 0)
    sitting.do(Next(), Play("beleive"), Undo(), Play("believe"))
    assert (sitting.lines.headline, box(sitting, "believe")) == ("You lose", 0)
    assert sitting.board.mistakes == list(zip("beleive", "believe", strict=True))
    tries = [(row.opponent, row.word, row.result) for row in sitting.games.history("hangman")]
    assert tries == [("typed", "believe", "lost"), ("honest", "believe", "won")]
    assert json.loads(sitting.record.state)["typed"] == "beleive"


def test_a_letter_that_is_left_out_is_one_mistake():
    sitting = writing("necessary")
    sitting.do(Play("necesary"))
    assert [pair for pair in sitting.board.mistakes if pair[0] != pair[1]] == [("", "s")]


@pytest.mark.parametrize(
    ("word", "language", "typed", "result"),
    [
        ("café", "fr", "cafe", "lost"),
        ("café", "fr", " CAFE\u0301 ", "won"),
        ("don't", None, "dont", "lost"),
        ("don't", None, "don’t", "won"),
        ("dogs' bowls", None, "dogs'bowls", "lost"),
        ("der Hund", "de", "die Hund", "lost"),
        ("der Hund", "de", "Hund", ""),
        ("¿Qué tal?", "es", "qué tal", "won"),
        ("молоко\u0301", "ru", "молоко", "won"),
        ("cat", None, " ", ""),
    ],
)
def test_accents_apostrophes_and_articles_count(word, language, typed, result):
    sitting = writing(in_language(word, language))
    sitting.do(Play(typed))
    assert sitting.state.result == result


@pytest.mark.parametrize(
    ("text", "language"), [("l'été\nsœur\nà-côté 2", "fr"), ("한국", "ko"), ("שלום", "he"), ("ёж", "ru")]
)
def test_the_keys_can_write_every_word(text, language):
    sitting = writing(in_language(text, language))
    for _ in text.splitlines():
        board = sitting.board
        keys = board.words.in_keys(board.word) if language == "ko" else board.word
        assert set(keys) <= {*board.words.keys, " "}
        sitting.do(Play(keys))
        assert sitting.state.result == "won"
        sitting.do(Next())


def test_a_bare_list_is_looked_at_and_covered_but_a_word_with_a_clue_is_never_shown():
    assert not (writing(ANIMALS).board.looking or writing(bundled("en-animals")).board.looking)
    sitting = writing("believe")
    assert sitting.board.looking
    sitting.do(Cover(), Hint(), Guess("b"))
    assert not (sitting.board.looking or sitting.board.hint or sitting.board.turns)


def test_another_word_with_the_same_clue_costs_nothing():
    sitting = writing("sofa\tcanapé\ncouch\tcanapé")
    sitting.do(Play("sofa" if sitting.board.word == "couch" else "couch"))
    assert (sitting.state.result, "fits too" in sitting.lines.message) == ("", True)


@pytest.mark.parametrize("count", range(2, 25))
def test_each_word_is_met_and_then_typed_after_others(count):
    seen = play_round(Sitting("\n".join(f"a{letter}" for letter in ascii_lowercase[:count]), "practice"))
    met = [word for word in seen if word.islower()]
    assert len(seen) == 2 * len(set(met)) == 2 * min(count, ROUND)
    assert all(seen.index(word.upper()) > seen.index(word) + 1 for word in met)


def test_a_wrong_spelling_comes_back_once_and_the_round_ends_with_the_words_to_work_on():
    sitting = Sitting(ANIMALS, "practice")
    first, words = sitting.board.word, sitting.state.words
    assert play_round(sitting, miss=[first.upper()]).count(first.upper()) == 2
    assert sitting.lines.progress == "5 of 6 written right"
    assert words_to_work_on(sitting.board) == [(words.spelling(first), words.clue(first))]
    sitting.do(Next())
    assert play_round(sitting) == [first, first.upper()]


@pytest.mark.parametrize("help_taken", [Hint(), Undo(), Peek()], ids=lambda action: type(action).__name__)
def test_a_word_won_with_help_is_one_to_work_on(help_taken):
    sitting = Sitting("badger", "practice")
    sitting.guess("b")
    sitting.do(help_taken)
    play_round(sitting)
    assert sitting.board.to_work_on == ("badger",)


def test_the_first_ending_stands_after_an_undo():
    sitting = Sitting("badger", "practice", practice_lives=1)
    sitting.guess("z")
    sitting.do(Undo())
    assert play_round(sitting) == ["badger", "BADGER"]


def test_the_lives_of_other_games_do_not_come_along():
    sitting = Sitting(ANIMALS, lives=26)
    sitting.do(switch("practice"))
    assert sitting.board.lives_left == 5


def test_a_known_word_comes_back_after_longer_and_longer_gaps():
    others = ["".join(letters) for letters in product("abcdefgh", repeat=3)]
    games, start, days = Games(None, print), date(2026, 3, 1), []
    play_round(Sitting("wren", "practice", games=games, today=start))
    for day in range(1, 60):
        sitting = Sitting(mode=None, games=games, today=start + timedelta(day))
        sitting.do(begin("practice", listed("\n".join(["wren", *others]))))
        if sitting.board.word == "wren":
            play_round(Sitting("wren", "practice", games=games, today=sitting.today))
            days.append(day)
    assert [later - day for day, later in pairwise([0, *days])] == [1, 3, 7, 14, 30]


def test_practising_again_on_the_same_day_moves_no_word_up():
    play_round(sitting := Sitting(ANIMALS, "practice"))
    cards = sitting.games.cards.of_list("mine")
    sitting.do(Next())
    assert (len(play_round(sitting)), sitting.games.cards.of_list("mine")) == (12, cards)


def test_a_round_goes_on_after_a_restart_and_a_new_day_begins_with_what_was_missed():
    sitting = writing(ANIMALS).restarted()
    missed = sitting.board.word
    step(sitting, wrong=True)
    step(sitting := sitting.restarted())
    assert sitting.lines.progress == "1 of 6 written right"
    assert play_round(sitting.restarted(sitting.today + timedelta(1)))[:2] == [missed, sitting.board.word]


def test_a_word_that_is_skipped_after_misses_is_missed():
    play_round(sitting := Sitting(ANIMALS, "practice"))
    sitting = sitting.restarted(sitting.today + timedelta(1))
    word = sitting.board.word
    sitting.guess("zqxj")
    sitting.do(Next())
    skipped = sitting.games.history("hangman")[1]
    assert (skipped.word, skipped.result, skipped.misses, box(sitting, word)) == (word, "lost", 4, 0)
    assert word.upper() in play_round(sitting)
    assert (box(sitting, word), sitting.board.to_work_on) == (1, (word,))


def test_a_word_that_is_marked_as_known_leaves_the_rounds_and_is_no_try():
    sitting = Sitting(ANIMALS, "practice")
    word = sitting.board.word
    sitting.do(choose(known=True))
    assert len(seen := play_round(sitting)) == 10 and word not in seen
    assert word not in play_round(sitting.restarted(sitting.today + timedelta(30)))
    assert word not in [row.word for row in sitting.games.history("hangman")]


def test_starting_afresh_forgets_the_lists_cards_and_keeps_every_try():
    play_round(sitting := Sitting(ANIMALS, "practice"))
    sitting.games.cards.put("other", "cat", Card(2, 5))
    sitting.do(choose(afresh=True))
    assert (sitting.games.cards.of_list("mine"), sitting.games.cards.of_list("other")) == (
        {},
        {"cat": (2, 5)},
    )
    assert sum(row.finished for row in sitting.games.history("hangman")) == 12
    assert len(play_round(sitting)) == 12


def test_translations_are_practised_with_cards_of_their_own():
    sitting, typed = writing(in_language(PETS, "de"), backwards=True).restarted(), {}
    while not sitting.board.round_is_over:
        if sitting.state.result:
            sitting.do(Next())
        answer = {"der Hund": "a hound", "die Katze": "cat", "laufen": "run"}[sitting.board.clue]
        sitting.do(Play(answer))
        typed[sitting.record.word] = sitting.record.opponent, sitting.record.result
    assert typed == dict.fromkeys(sitting.state.words, ("typed translation", "won"))
    assert box(sitting, "laufen") == 0
    sitting.do(choose(backwards=False))
    assert sitting.board.word == sitting.board.rules.word


def test_a_list_without_translations_is_practised_forwards():
    sitting = Sitting(in_language(PETS, "de"), "practice", backwards=True)
    sitting.do(Next(bundled("en-animals")))
    assert (sitting.trouble, sitting.board.backwards) == ("", False)


def test_an_edit_of_the_list_keeps_what_is_known_of_its_words():
    play_round(sitting := Sitting("otter\nwren", "practice"))
    sitting.do(Next(listed("otter\nmole\nhare")))
    assert set(play_round(sitting)) == {"mole", "hare", "MOLE", "HARE"}


def test_each_player_has_their_own_practice():
    play_round(sitting := Sitting(ANIMALS, "practice"))
    players = sitting.games.players
    players.choose(players.add("Ann"))
    assert sitting.games.cards.of_list("mine") == {}


def test_a_round_of_the_last_release_goes_on_with_five_lives_and_its_words_are_typed():
    sitting = Sitting(ANIMALS, "practice")
    place = {"day": sitting.today.toordinal(), "to_come": ["wren"], "missed": ["wren"], "known": 3}
    old = {"rules": {"word": "mole", "lives": 26, "opponent": "honest"}, "moves": [["o", "_o__"]]}
    state = json.dumps(schema.convert_state("hangman", "practice", old | {"practice": place})[1])
    sitting.do(TakeUp(replace(sitting.record, state=state), sitting.state.words))
    assert (sitting.board.possible.mask, sitting.board.lives_left) == ("_o__", 26)
    assert (play_round(sitting), sitting.board.lives_left) == (["mole", "wren", "MOLE", "WREN"], 5)


def test_a_saved_game_does_not_grow_with_the_words_missed():
    sitting, sizes = Sitting(bundled("common"), "practice"), []
    for _ in range(10 * ROUND):
        sitting.do(GiveUp())
        sizes.append(len(sitting.record.state))
        sitting.do(Next())
    assert max(sizes) < 1200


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
    sitting.do(TakeUp(record, unpack(games.list_of(record), record.list_name, record.list_id, never)))
    assert (sitting.board.rules.word, sitting.board.lives_left) == (playing, 3)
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


@pytest.mark.parametrize(("typed", "result"), [("der Hund", "won"), ("das Hund", "lost"), ("Hund", "")])
def test_an_article_that_the_list_itself_lacks_is_asked_for(monkeypatch, typed, result):
    monkeypatch.setattr("hangman_gui.model.words.meanings.article", lambda words, word: "der")
    sitting = writing(in_language("Hund\tdog", "de"))
    assert sitting.lines.message == "Write the word, with its article."
    sitting.do(Play(typed))
    assert sitting.state.result == result
