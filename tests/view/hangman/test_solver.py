"""Perfect, verdicts and hints, through the window."""

import pytest

from hangman_gui.model.play.modes import free

TRAP = "abbc\nabcb\nabcc\ndddd\neeee"
HARD = "\n".join(
    a + b + c
    for a in "bcdfghjklmnpqrstvwxz"
    for b in "aeiouyslrn"
    for c in "bcdfghklmnprstz"
    if ord(a) * ord(b) * ord(c) % 7 < 4
)


def test_perfect_answers_the_letters_in_the_order_pressed(launch, file):
    player = launch(file("a.txt", TRAP), "--opponent", "perfect")
    player.type("adde")
    assert "Let me think…" in player.text()
    player.until(lambda: "You win" in player.window.windowTitle())
    assert (player.game.guessed, player.mask(), player.game.lives_left) == (("a", "d", "e"), "eeee", 3)


def test_perfect_says_when_it_ran_out_of_time(launch, file):
    player = launch(file("a.txt", HARD), "--opponent", "perfect", "--lives", 26)
    player.type("q")
    player.reads("unproven")
    assert player.game.guessed == ("q",)


@pytest.mark.parametrize(("opponent", "lost_after"), [("Cheater", "wxyz"), ("Perfect", "wx")])
def test_the_verdict_is_about_the_opponent_in_play(launch, file, opponent, lost_after):
    player = launch(file("a.txt", TRAP + "\nffff"), "--lives", 5, "--opponent", opponent.lower())
    for letter in lost_after:
        player.reads("You can still win")
        player.type(letter)
        player.settle()
    player.type("" if opponent == "Perfect" else "a")
    player.settle()
    assert (f"{opponent} can't be beaten from here." in player.text()) == (opponent == "Perfect")


def test_against_honest_the_verdict_gives_the_odds(launch, file):
    player = launch(file("a.txt", "bat\ncat\nhat\nmat"), "--lives", 2, "--opponent", "honest")
    player.reads("your chance of winning is 50%")


def test_a_setup_that_cant_be_won_offers_the_lives_that_would_do(launch, file):
    player = launch(file("a.txt", "bat\ncat\nhat\nmat"), "--lives", 2)
    player.click("Hide")
    player.type("a")
    player.reads("This game can't be won with 2 lives.")
    player.type("t")
    assert player.mask() == "_at"
    player.click("Play with 4 lives")
    player.settle()
    assert (player.mask(), player.game.lives_left) == ("___", 4)
    assert "can't be won" not in player.text()


def test_a_hint_marks_its_key(classroom):
    classroom.click("Hint")
    classroom.settle()
    assert (
        classroom.find(f"key_{classroom.window.game.state.board.hint.letter}").accessibleDescription()
        == "hinted"
    )


def test_an_unproven_tightest_game_gives_the_upper_bound(launch, file, monkeypatch):
    monkeypatch.setattr(free, "TIGHTEST_SECONDS", 0.01)
    player = launch(file("a.txt", HARD))
    player.pick("Number of lives", "Just enough")
    player.reads("not proven whether fewer")
    assert f"{player.game.lives_left} lives are enough" in player.text()
