import json
from dataclasses import replace
from string import ascii_lowercase

import pytest
from sitting import Sitting, choose

from hangman_gui.model.hangman.teams import Hider, Teams
from hangman_gui.model.play.actions import Hint, Secret, ShowClue, Tick, Undo
from hangman_gui.model.play.dealer import Next, TakeUp
from hangman_gui.model.storage import schema
from hangman_gui.model.words.catalogue import bundled
from hangman_gui.model.words.languages import LANGUAGES


def with_word(*secret, words=None, **choices):
    sitting = Sitting(words, "friend", **choices)
    sitting.do(Secret(*secret))
    return sitting


def test_the_players_swap_roles_and_the_point_goes_to_whoever_won():
    sitting = with_word(" Qwx-2  Zz\t", lives=1)
    assert sitting.board.possible.mask == "___-2 __"
    sitting.guess("qwxz")
    assert (sitting.lines.headline, sitting.record.result) == ("You win, Player 2", "played")
    assert "“Qwx-2 Zz”" in sitting.lines.message
    sitting.do(Undo())
    assert sitting.board.scores.points == (0, 0)
    sitting.guess("z")
    sitting.do(Next())
    assert sitting.lines.message.startswith("Player 2, type")
    sitting.do(Secret("cat"))
    sitting.guess("x")
    assert (sitting.lines.headline, sitting.board.scores.points) == ("You lose, Player 1", (0, 2))


def test_a_word_that_is_left_scores_nothing_and_the_same_player_sets_another():
    sitting = with_word("cat")
    sitting.guess("c")
    sitting.do(Next())
    assert (sitting.board.scores.points, sitting.lines.message[:14]) == ((0, 0), "Player 1, type")


def test_every_stage_is_taken_up_after_a_restart():
    sitting = Sitting(mode="friend").restarted()
    sitting.do(Secret("Bär", "brummt", "de"))
    sitting = sitting.restarted()
    sitting.guess("ä")
    sitting = sitting.restarted()
    assert (sitting.board.possible.mask, sitting.board.clue) == ("_ä_", "brummt")
    sitting.guess("br")
    sitting = sitting.restarted()
    assert (sitting.board.wants_word, sitting.board.scores.points) == (True, (0, 1))


def test_changing_the_lives_before_a_guess_keeps_the_word():
    sitting = with_word("cat")
    sitting.do(choose(lives=9))
    assert (sitting.board.possible.mask, sitting.board.lives_left) == ("___", 9)


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_keys_are_the_same_whatever_the_word(code):
    alphabet = LANGUAGES[code].alphabet
    keys = {with_word(word, "", code).board.words.keys for word in (alphabet[0], alphabet[-1], alphabet)}
    assert len(keys) == 1 and set(alphabet) <= set(*keys)


@pytest.mark.parametrize(
    ("list_id", "word", "keys"),
    [
        ("everyday", "café", ascii_lowercase),
        ("es-animals", "sol", LANGUAGES["es"].alphabet),
        ("everyday", "кот", LANGUAGES["ru"].alphabet),
        ("ru-animals", "cat", ascii_lowercase),
    ],
)
def test_without_a_language_the_keys_are_the_lists_or_those_of_the_words_script(list_id, word, keys):
    assert set(with_word(word, words=bundled(list_id)).board.words.keys) == set(keys)


@pytest.mark.parametrize(
    ("word", "cause"),
    [("", "one letter"), ("1 2", "one letter"), ("ab" * 31, "60 characters"), ("Straße", "language")],
)
def test_a_word_that_cannot_be_played_is_refused_without_being_quoted(word, cause):
    sitting = with_word(word, "a clue")
    assert cause in sitting.lines.message and sitting.board.wants_word
    assert not word or word not in sitting.lines.message


def test_nothing_can_be_guessed_before_the_word_is_set_and_the_clock_waits():
    sitting = Sitting(mode="friend", teams=Teams(("Red", "Blue"), 10, Hider.PERSON))
    sitting.guess("a")
    sitting.do(Tick(60), Secret("cat"), Secret("horse"))
    assert (sitting.board.possible.mask, sitting.board.scores.to_move) == ("___", 0)
    sitting.do(Tick(10))
    sitting.guess("a")
    assert sitting.restarted().board.scores.points == (0, 1)


def test_there_is_no_hint_meaning_or_picture_until_the_end():
    sitting = with_word("tiger", words=bundled("en-animals"))
    sitting.do(Hint(), ShowClue())
    assert not (sitting.board.hint or sitting.board.clue or sitting.board.has_clue or sitting.board.picture)
    sitting.guess("tiger")
    assert sitting.board.clue and sitting.board.picture


def test_a_clue_that_holds_the_word_has_a_gap_there():
    assert with_word("Cat", "CATS scatter; a cat purrs").board.clue == "____S scatter; a ____ purrs"


def test_two_friends_can_have_names():
    sitting = Sitting(mode="friend", teams=Teams(("Ann", "")))
    assert sitting.lines.message == "Ann, type a secret word or phrase for Player 2 to guess."


def test_two_friends_of_the_last_release_keep_their_points_and_roles():
    sitting = with_word("cat")
    old = json.loads(sitting.record.state) | {"teams": None, "points": [3, 1], "guesser": 0}
    state = json.dumps(schema.convert_state("hangman", "friend", old)[1])
    sitting.do(TakeUp(replace(sitting.record, state=state), sitting.state.words))
    sitting.guess("cat")
    assert (sitting.lines.headline, sitting.board.scores.points) == ("You win, Player 1", (4, 1))
