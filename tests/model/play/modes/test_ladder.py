import json
from dataclasses import replace

import pytest
from sitting import Sitting, choose, listed, switch

from hangman_gui.model.play.actions import AskDistance, GiveUp, Hint, Undo
from hangman_gui.model.play.dealer import Next, TakeUp
from hangman_gui.model.words.catalogue import bundled, catalogue

WORDS = "cat\nhat\nhot\nhog\ncog\ncag\ncut\npig"  # "cag" is the one rare word.


@pytest.fixture
def sitting():
    return Sitting(WORDS, "ladder", "wordiff", ends=("Cat", "cog"))


@pytest.mark.parametrize(
    ("words", "verdict", "best"),
    [
        ("cag cog", "You beat par!", 2),
        ("hat hot hog cog", "You made par.", 2),
        ("cut hut hat hot hog cog", "That is 2 steps over par.", 4),
    ],
)
def test_the_ending_compares_with_par(words, verdict, best):
    sitting = Sitting(f"{WORDS}\nhut", "ladder", "wordiff", ends=("cat", "cog"))
    sitting.play(words)
    assert (sitting.lines.headline, sitting.lines.message) == ("You win", verdict)
    assert len(sitting.board.best) - 1 == best
    assert (sitting.record.result, sitting.record.word, sitting.record.helped) == ("won", "cat → cog", False)


def test_a_wrong_word_is_refused_and_costs_no_step(sitting):
    sitting.play("hog")
    assert sitting.lines.message == "“hog” is not one letter away from “cat”."
    assert sitting.lines.footnote == "Steps: 0. Par: 4."


def test_the_distance_is_told_on_request_and_counts_as_help(sitting):
    sitting.do(AskDistance())
    assert sitting.lines.message == "The goal is 4 steps away, or 2 with rarer words."
    assert (sitting.state.helped, sitting.board.steps) == (True, 0)
    sitting.play("hat")
    assert "away" not in sitting.lines.message


def test_a_dead_end_says_so_and_can_be_undone(sitting):
    sitting.play("cut")
    assert "Undo a step" in sitting.lines.message
    sitting.do(Hint())
    assert "Undo a step" in sitting.lines.message
    sitting.do(Undo(), Hint())
    assert sitting.lines.message == "Try “hat”."


def test_giving_up_shows_the_ladder_of_par(sitting):
    sitting.do(GiveUp())
    assert (sitting.lines.headline, sitting.board.best) == ("You lose", ("cat", "hat", "hot", "hog", "cog"))


def test_a_ladder_and_its_level_are_resumed(sitting):
    sitting.do(choose(level=3), choose(ends=("cat", "cog")))
    sitting.play("hat")
    again = sitting.restarted()
    assert (again.board.played, again.board.goal, again.board.par) == (("cat", "hat"), "cog", 4)
    again.do(Next())
    assert again.board.par == 3


@pytest.mark.parametrize(
    "change", [{"par": []}, {"shortest": ["cat", "zzz"]}, {"moves": ["hog"]}, {"level": 9}]
)
def test_a_damaged_ladder_is_reported(sitting, change):
    state = json.dumps(json.loads(sitting.record.state) | change)
    sitting.do(TakeUp(replace(sitting.record, state=state), sitting.state.words))
    assert "damaged" in sitting.trouble


@pytest.mark.parametrize(
    ("ends", "why"),
    [
        (("cat", "pig"), "No ladder joins “cat” and “pig”."),
        (("cat", "CAT"), "The goal must differ from the first word."),
        (("cat", "dog"), "“dog” is not in the list."),
    ],
)
def test_own_words_that_make_no_ladder_are_refused(sitting, ends, why):
    sitting.do(choose(ends=ends))
    assert (sitting.trouble, sitting.board.goal) == (why, "cog")


def test_a_list_with_no_ladder_says_so(sitting):
    sitting.do(switch("ladder", listed("cat\ndog", "pets")))
    assert sitting.trouble.startswith("pets has no ladders")


@pytest.mark.parametrize("list_id", sorted({entry.wordiff_id for entry in catalogue()}))
def test_in_every_language_the_hints_make_par(list_id):
    sitting = Sitting(bundled(list_id), "ladder", "wordiff", level=5)
    while not sitting.state.result:
        sitting.do(Hint())
        sitting.play(sitting.board.hint.par[1])
    assert sitting.board.steps == sitting.board.par == 5
