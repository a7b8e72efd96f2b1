"""The opponents' faces and what they say."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sitting import Sitting

from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.words.catalogue import bundled

EVERYDAY = bundled("everyday")


@given(st.integers(0, 999), st.permutations("etaoinshrdlucmfwypvbgkjqxz"), st.booleans())
def test_each_line_is_true_and_gives_nothing_away(seed, letters, honest):
    sitting = Sitting(EVERYDAY, seed=seed, opponent=Opponent.HONEST if honest else Opponent.CHEATER)
    for letter in letters:
        sitting.guess(letter)
        board, said = sitting.board, sitting.lines.speech
        if sitting.state.result or sitting.state.refusal:
            continue
        assert bool(re.match(f"(Sorry, no|No) “{letter.upper()}”", said.text)) != board.turn.hit
        assert not said.stress or said.stress in set(board.before.words) - set(board.possible.words)
        assert bool(said.stress) == (len(board.turn.families) > 1 and not honest)
        assert "cornered" not in said.text or (board.possible.size == 1 and not honest)


@pytest.mark.parametrize(
    ("letters", "mood"), [("", "smug"), ("aeiok", "sweating"), ("aeiqj", "gloating"), ("aeioknlws", "caught")]
)
def test_the_face_follows_the_position(classroom, letters, mood):
    classroom.type(letters)
    assert mood in classroom.find("The opponent").accessibleDescription()


def test_with_the_panel_hidden_the_cheat_is_still_plain_and_a_lists_words_stay_text(launch, file):
    player = launch(file("a.json", '["<b>cat", "<b>dog", "<b>fog"]'))
    player.click("Hide")
    player.type("a")
    assert "<b>cat" in player.find("speech").accessibleDescription()
    assert "&lt;b&gt;cat" in player.find("speech").text()
    assert "2\nwords left to hide behind" in player.text()


def test_a_first_game_explains_itself_in_the_place_of_the_table(launch):
    player = launch()
    assert ("Cheater never picks a word" in player.text(), player.find("partitions").isVisible()) == (
        True,
        False,
    )
    player.type(next(key for key in "zq" if key not in player.mask()))
    assert ("Cheater never picks a word" in player.text(), player.find("partitions").isVisible()) == (
        False,
        True,
    )
