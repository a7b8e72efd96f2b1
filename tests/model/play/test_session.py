"""The flow of play, in the modes that need nothing but the Session."""

import json
from dataclasses import replace

import pytest
from sitting import Sitting, begin, choose, listed, switch

from hangman_gui.model import forced_misses
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.play.actions import (
    Answer,
    AskDistance,
    GiveUp,
    Guess,
    Hint,
    Peek,
    Play,
    Secret,
    ShowClue,
    Tick,
    Undo,
)
from hangman_gui.model.play.dealer import Next, TakeUp
from hangman_gui.model.play.modes.free import Free
from hangman_gui.model.play.round import JUST_ENOUGH
from hangman_gui.model.play.session import Busy
from hangman_gui.model.requests import Stopped
from hangman_gui.model.wordiff.computers import Level
from hangman_gui.model.wordiff.game import Match
from hangman_gui.model.words.catalogue import bundled

TRAP = "abbc\nabcb\nabcc\ndddd\neeee"
CHAIN = "at\ncart\ncarts\ncarte\ncartes\nparts\nports\nposts\nzebra"


@pytest.fixture
def perfect():
    return Sitting(TRAP, opponent=Opponent.PERFECT)


def friends(**rules):
    return Sitting(CHAIN, game="wordiff", match=Match({"Ann": None, "Bo": None}, **rules))


def results(sitting):
    return [(record.result, record.moves) for record in sitting.games.history(sitting.game)]


@pytest.mark.parametrize(
    ("typed", "message"), [("aA", "already"), ("a7", "not one of"), ("aя", "not one of")]
)
def test_a_refused_key_costs_nothing(typed, message):
    sitting = Sitting()
    sitting.guess(typed)
    assert message in sitting.lines.message
    assert sitting.board.lives_left == 4
    sitting.guess("e")
    assert message not in sitting.lines.message


def test_a_loss_can_be_undone_which_counts_as_help():
    sitting = Sitting()
    sitting.guess("aeiqjo")
    assert (sitting.lines.headline, sitting.state.helped, results(sitting)) == (
        "You lose",
        False,
        [("lost", 5)],
    )
    sitting.do(Undo())
    assert (sitting.lines.headline, sitting.state.helped, results(sitting)) == ("", True, [("", 4)])


def test_looking_behind_the_curtain_is_help_only_while_the_game_goes_on():
    during, afterwards = Sitting(), Sitting()
    afterwards.guess("aeiqj")
    for sitting in during, afterwards:
        sitting.do(Peek())
    assert (during.record.helped, afterwards.record.helped) == (True, False)


def test_perfect_answers_the_letters_in_the_order_pressed(perfect):
    for letter in "adde":
        perfect.act(Guess(letter))
    assert (perfect.state.busy, len(perfect.state.waiting)) == (Busy.ANSWERING, 4)
    perfect.settle()
    assert (list(perfect.board.hits), perfect.board.answer, perfect.board.lives_left) == (
        list("ade"),
        "eeee",
        3,
    )


def test_undo_takes_back_letters_that_are_waiting_and_their_answer_is_dropped(perfect):
    perfect.guess("z")
    perfect.act(Guess("a"))
    request = perfect.pending
    perfect.act(Undo())
    perfect.resolve(request, request.run())
    assert (list(perfect.board.hits), perfect.state.helped, perfect.pending) == (["z"], False, None)


def test_if_the_worker_fails_perfect_keeps_the_largest_family_and_says_so(perfect):
    perfect.act(Guess("a"))
    perfect.resolve(perfect.pending, Stopped())
    assert perfect.board.possible.mask == "a___"
    assert "unproven" in perfect.lines.message
    assert perfect.restarted().board.unproven


def test_a_hint_counts_as_help_once_it_comes_and_a_move_drops_it():
    sitting = Sitting()
    sitting.act(Hint())
    sitting.act(Guess("a"))
    assert (sitting.pending, sitting.state.helped) == (None, False)
    sitting.do(Hint())
    assert sitting.board.hint.letter.upper() in sitting.lines.message
    assert sitting.record.helped
    sitting.guess("e")
    assert sitting.board.hint is None


def test_a_hint_that_fails_is_no_help():
    sitting = Sitting()
    sitting.act(Hint())
    sitting.resolve(sitting.pending, Stopped())
    assert (sitting.lines.message, sitting.state.helped) == ("No hint was found.", False)


@pytest.mark.parametrize("opponent", [Opponent.CHEATER, Opponent.PERFECT])
def test_hints_win_a_game_with_just_enough_lives(opponent):
    sitting = Sitting(opponent=opponent)
    sitting.do(choose(lives=JUST_ENOUGH))
    assert "just enough" in sitting.lines.message
    assert sitting.board.rules.opponent is opponent
    assert sitting.board.lives_left <= forced_misses(sitting.round.game).low + 1
    while not sitting.state.result:
        sitting.do(Hint())
        sitting.guess(sitting.board.hint.letter)
    assert (sitting.state.result, sitting.board.lives_left) == ("won", 1)


def test_letters_and_choices_made_while_a_game_is_dealt_go_to_that_game():
    sitting = Sitting()
    sitting.act(choose(lives=JUST_ENOUGH))
    assert (sitting.board.lives_left, sitting.state.choices.lives) == (5, JUST_ENOUGH)
    sitting.act(choose(opponent=Opponent.PERFECT))
    sitting.act(Guess("a"))
    sitting.settle()
    assert (sitting.state.choices.lives, sitting.board.rules.opponent) == (JUST_ENOUGH, "perfect")
    assert list(sitting.board.hits) == ["a"]


def test_only_games_that_were_begun_are_kept_and_one_that_is_left_is_marked():
    sitting = Sitting()
    sitting.do(Next(), choose(lives=3))
    assert results(sitting) == [("", 0)]
    sitting.guess("a")
    sitting.do(Next())
    assert results(sitting) == [("", 0), ("left", 1)]
    sitting.do(TakeUp(sitting.games.history("hangman")[1], sitting.state.words))
    assert (list(sitting.board.hits), sitting.board.lives_left) == (["a"], 2)


def test_each_mode_goes_on_from_where_it_was_left():
    sitting = Sitting()
    sitting.guess("ae")
    sitting.do(switch("practice"), Guess("z"), switch("free"))
    assert list(sitting.board.hits) == ["a", "e"]
    sitting.do(switch("practice"))
    assert list(sitting.board.hits) == ["z"]
    assert results(sitting) == [("", 1), ("", 2)]


def test_a_restart_meets_the_game_in_play_or_the_one_after_a_finished_game():
    sitting = Sitting(lives=2)
    sitting.guess("a")
    again = sitting.restarted()
    assert (again.board.turns, again.board.rules) == (sitting.board.turns, sitting.board.rules)
    again.guess("e")
    assert (again.restarted().board.lives_left, results(sitting)) == (2, [("", 0), ("lost", 2)])


def test_playing_on_from_an_earlier_move_makes_a_helped_copy():
    sitting = Sitting()
    sitting.guess("aeiqj")
    sitting.do(TakeUp(sitting.record, sitting.state.words, moves=2))
    assert (sitting.state.helped, results(sitting)) == (True, [("", 2), ("lost", 5)])


def test_a_stand_in_is_saved_only_once_it_is_begun():
    sitting = Sitting(mode=None)
    sitting.do(begin("free", bundled("classroom"), stand_in=True))
    assert results(sitting) == []
    sitting.guess("a")
    assert results(sitting) == [("", 1)]


def mangled(saved):
    """The saved game with each of its values, in turn, missing or of another kind."""
    for name, value in saved.items() if isinstance(saved, dict) else enumerate(saved):
        inner = mangled(value) if isinstance(value, dict | list) else ()
        for other in None, "?", -1, [[]], {}, *inner:
            copy = saved.copy()
            copy[name] = other
            yield copy


@pytest.mark.parametrize("start", [lambda: Sitting(TRAP), friends], ids=["hangman", "wordiff"])
def test_a_mangled_game_opens_or_is_called_damaged_and_nothing_else(start):
    sitting = start()
    sitting.do(Guess("a") if sitting.game == "hangman" else Play("carts"))
    record, troubles = sitting.record, set()
    for saved in mangled(json.loads(record.state)):
        sitting.do(TakeUp(replace(record, state=json.dumps(saved)), sitting.state.words))
        troubles.add(sitting.trouble[:23])
        assert sitting.lines.message or sitting.lines.remark
    assert troubles == {"", "A saved game is damaged"}


def test_a_saved_word_that_its_list_lacks_is_damage():
    sitting = Sitting(TRAP, opponent=Opponent.HONEST)
    sitting.do(TakeUp(sitting.record, listed("wxyz")))
    assert "damaged" in sitting.trouble


def test_a_bug_met_while_opening_a_game_is_not_called_damage(monkeypatch):
    sitting = Sitting()
    monkeypatch.setattr(Free, "__init__", lambda self, saved, words: saved.no_such_thing)
    with pytest.raises(AttributeError):
        sitting.restarted()


def test_honest_offers_the_clue_and_every_game_ends_with_it():
    sitting = Sitting("wren\tsings", lives=1)
    assert not sitting.board.has_clue
    sitting.guess("z")
    assert sitting.lines.notes == ("Clue: sings",)
    sitting.do(choose(opponent=Opponent.HONEST))
    assert (sitting.board.has_clue, sitting.lines.notes) == (True, ())
    sitting.do(ShowClue())
    assert (sitting.lines.notes, sitting.state.helped) == (("Clue: sings",), False)
    assert sitting.restarted().lines.notes == ("Clue: sings",)


@pytest.mark.parametrize("move", [Answer(frozenset()), Secret("cat"), Play("cat"), AskDistance()])
@pytest.mark.parametrize("mode", ["daily", "puzzle", "practice"])
def test_a_move_of_the_last_mode_that_is_made_while_another_is_dealt_does_nothing(mode, move):
    sitting = Sitting(bundled("large"), "reverse")
    sitting.act(switch(mode))
    assert sitting.state.busy is Busy.DEALING
    sitting.do(move)
    assert (sitting.state.mode.id, sitting.state.begun, sitting.state.refusal) == (mode, False, "")


def test_a_list_on_which_no_game_can_be_dealt_leaves_the_game_in_play():
    sitting = friends()
    sitting.play("carts")
    sitting.do(Next(bundled("classroom")))
    assert "no word of three or four letters" in sitting.trouble
    assert (sitting.board.path, results(sitting)) == (("cart", "carts"), [("", 1)])


def test_giving_up_loses_and_the_rematch_passes_the_first_move():
    sitting = friends()
    sitting.do(GiveUp())
    assert sitting.lines.headline == "Ann loses"
    sitting.do(Next())
    assert (sitting.board.to_move, sitting.board.match.wins) == ("Bo", {"Ann": 0, "Bo": 1})


def test_a_computer_replies_and_undo_goes_back_to_your_turn():
    sitting = friends()
    sitting.do(choose(match=Match({"Ann": None, "Medium": Level.MEDIUM})))
    sitting.act(Play("carts"))
    sitting.act(Play("carte"))  # It is not her turn.
    sitting.settle()
    assert sitting.board.played_by == ("", "Ann", "Medium")
    sitting.do(Undo())
    assert sitting.board.path == ("cart",)


def test_the_time_of_a_turn_is_counted_and_outlives_a_restart():
    sitting = friends(time_limit=30)
    sitting.do(Tick(15), Tick(5), Play("carts"), Tick(7))
    again = sitting.restarted()
    again.do(Tick(4), Play("parts"))
    assert (again.lines.headline, again.board.averages) == ("Ann loses", {"Ann": 20, "Bo": 11})


def test_taking_up_a_game_writes_only_to_make_it_the_latest():
    sitting = Sitting()
    sitting.guess("a")
    first = sitting.record
    assert sitting.restarted().record.revision == first.revision
    sitting.do(switch("daily"))
    assert sitting.games.latest("hangman").mode == "daily"
    sitting.do(TakeUp(first, sitting.state.words))
    assert sitting.games.latest("hangman").id == first.id


def test_a_start_that_sets_up_a_new_game_leaves_the_one_that_was_begun():
    sitting = Sitting()
    sitting.guess("a")
    Sitting(mode=None, games=sitting.games).do(begin("free", sitting.state.words))
    assert results(sitting) == [("", 0), ("left", 1)]
