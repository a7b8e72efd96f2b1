import re
from gettext import NullTranslations
from itertools import pairwise

import pytest
from sitting import Sitting, begin, choose, listed
from wordiff_rules import one_apart

from hangman_gui import translation
from hangman_gui.model import winning_moves
from hangman_gui.model.assets import asset
from hangman_gui.model.play.actions import Accept, GiveUp, Hint, SetForgiving, Tick, Undo
from hangman_gui.model.play.dealer import Next
from hangman_gui.model.wordiff.computers import Level
from hangman_gui.model.wordiff.game import Match
from hangman_gui.model.words.catalogue import bundled

CHAIN = "cart\ncarts\ncarte\ncartes\nparts\nports\nposts\nzebra"


def friends(**rules):
    return Sitting(CHAIN, game="wordiff", match=Match({"Ann": None, "Bo": None}, **rules), start="cart")


def clock(sitting):
    return sitting.board.seconds_used + sitting.state.turn_seconds


def test_it_starts_forgiving_and_the_strict_rule_stays_once_chosen():
    sitting = Sitting(CHAIN, game="wordiff")
    sitting.play("zebra")
    assert (sitting.lines.message, sitting.state.result) == (
        "“zebra” is not one letter away from “cart”.",
        "",
    )
    sitting.do(SetForgiving(False), begin("free", listed(CHAIN, "other")))
    sitting.play("zebra")
    assert sitting.lines.headline == "You lose"


@pytest.mark.parametrize("seats", [{"Ann": None, "P": Level.PERFECT}, {"P": Level.PERFECT, "Ann": None}])
def test_a_person_facing_perfect_always_begins_on_the_winning_side(seats):
    openers = set()
    for list_id in "common", "everyday":  # On one list, nearly every start favours the same side.
        sitting = Sitting(bundled(list_id), game="wordiff", match=Match(seats))
        for _ in range(12):
            game = sitting.round.game
            assert game.to_move == "Ann"
            assert winning_moves(game)
            assert "winning side" in sitting.lines.speech.text
            assert sitting.restarted().round.game.players == game.players
            openers.add(game.players[0])
            sitting.do(GiveUp(), Next())
    assert openers == {"Ann", "P"}


def test_following_the_hints_beats_perfect_from_ones_own_start():
    match = Match({"You": None, "Perfect": Level.PERFECT})
    sitting = Sitting(bundled("common"), game="wordiff", match=match, start=" Can ")
    assert sitting.board.played[0] == "can"
    while not sitting.state.result:
        sitting.do(Hint())
        sitting.play(sitting.board.hint.word)
    assert sitting.lines.headline == "You win"
    sitting.do(Next())
    assert sitting.board.played[0] != "can"


@pytest.mark.parametrize(
    ("start", "why"), [("at", "too short"), ("cartz", "not in the list"), ("zebra", "No word can follow")]
)
def test_a_start_that_cannot_begin_a_game_is_refused(start, why):
    sitting = friends()
    sitting.do(choose(start=start))
    assert why in sitting.trouble
    assert sitting.board.played == ("cart",)


@pytest.mark.parametrize("forgiving", [True, False])
def test_a_word_that_the_list_lacks_can_be_accepted_for_the_game(forgiving):
    sitting = friends(forgiving=forgiving)
    sitting.play("Cartz")
    assert (sitting.board.wrong_word, sitting.board.can_accept) == ("cartz", True)
    sitting.do(Accept("cartz"))
    again = sitting.restarted()
    assert (again.board.played, again.board.to_move, again.state.helped) == (("cart", "cartz"), "Bo", False)
    again.do(Next(), choose(start="cart"))
    assert "cartz" not in again.round.game.legal_moves()


@pytest.mark.parametrize("word", ["zzzz", "car7", "parts", "cart"])
def test_no_other_fault_can_be_accepted(word):
    sitting = friends(forgiving=True)
    sitting.do(Accept(word))
    assert (sitting.board.played, sitting.board.can_accept) == (("cart",), False)


def test_accepting_a_word_against_a_computer_counts_as_help():
    sitting = Sitting(CHAIN, game="wordiff", start="cart")
    sitting.do(Accept("cartz"))
    assert sitting.state.helped


def test_the_clock_never_goes_back():
    sitting = friends(time_limit=60)
    sitting.do(Tick(5))
    sitting.play("carts")
    sitting.do(Tick(3), Undo())
    assert clock(sitting) == 8
    sitting.do(Tick(1.5))
    assert clock(sitting.restarted()) == 10
    sitting.play("zzz")
    assert clock(sitting) == 9.5
    sitting.do(Undo(), Tick(1), GiveUp())
    assert clock(sitting) == 10.5


def test_a_turn_passes_when_its_time_runs_out():
    sitting = friends(turn_limit=10)
    sitting.do(Tick(9))
    assert sitting.board.to_move == "Ann"
    sitting.do(Tick(1))
    sitting = sitting.restarted()
    assert (sitting.board.to_move, sitting.state.turn_seconds) == ("Bo", 0)
    assert "the turn has passed" in sitting.lines.message
    sitting.play("carts")
    assert sitting.board.played_by == ("", "Bo")
    sitting.do(Tick(10), Tick(10))
    assert sitting.lines.headline == "Ann loses"
    sitting.do(Undo(), Tick(9))
    assert (sitting.board.to_move, sitting.board.loser) == ("Bo", None)


def test_a_computer_named_you_is_not_spoken_of_as_the_player():
    sitting = Sitting(mode=None, game="wordiff")
    sitting.act(begin("free", listed(CHAIN), match=Match({"You": Level.MEDIUM, "Ann": None})))
    assert sitting.lines.footnote == "The computer is thinking…"


def test_a_person_named_you_is_spoken_to():
    sitting = Sitting(CHAIN, game="wordiff", match=Match({"You": None, "Bo": None}))
    sitting.do(GiveUp())
    assert (sitting.lines.headline, sitting.lines.message.splitlines()[0]) == ("You lose", "You gave up.")


def test_the_names_that_the_program_gives_are_shown_translated_and_stored_as_they_are(monkeypatch):
    class German(NullTranslations):
        def pgettext(self, context, message):
            return {"Easy": "Leicht"}.get(message, message)

    monkeypatch.setattr(translation, "_translations", German())
    sitting = Sitting(mode=None, game="wordiff")
    sitting.act(begin("free", listed(CHAIN), match=Match({"Easy 3": Level.EASY, "Easy": None})))
    assert sitting.lines.footnote == "Leicht 3 is thinking…"
    assert '{"Easy 3":"easy","Easy":null}' in sitting.record.state


def test_the_ladders_in_the_help_are_legal():
    text = asset("resources/how-to-play.md").read_text("utf-8")
    ladders = [re.findall(r"\w+", found) for found in re.findall(r"(?:\*\w+\*,\s+){2,}\*\w+\*", text)]
    assert len(ladders) == 2
    for ladder in ladders:
        assert all(word in bundled("large") for word in ladder)
        assert all(one_apart(*pair) for pair in pairwise(ladder))
