"""Each mode of hangman, played as text."""

import io

import pytest

from hangman_gui.cli import main


@pytest.fixture
def play(monkeypatch, capsys):
    def run(typed, *flags):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed) + "\n"))
        assert main(["--text", *map(str, flags)]) == 0
        return capsys.readouterr().out

    return run


def test_the_daily_game_ends_with_the_lines_to_share(play):
    printed = play("qzjxvbcdfghkm", "--mode", "daily", "--list", "classroom")
    assert "Hangman: Not solved ⬛" in printed
    answer = printed.partition("The word was “")[2].partition("”")[0]
    assert answer not in printed.rpartition("Your guess")[0]


def test_a_puzzle_shows_its_words_and_is_followed_by_the_next(play):
    printed = play(["q", "hint", "show", "", "2"], "--mode", "puzzle", "--list", "classroom", "--seed", 1)
    assert "Only one letter beats me" in printed
    assert "Possible words:" in printed
    assert "“Q” loses" in printed
    assert all(
        words in printed for words in ("letter is one of these", "Then try", "Next puzzle?", "Level 2.")
    )


def test_reverse_takes_places_as_numbers(play, file):
    printed = play(["4", "9", "1, 3", "undo", "1 3", "2 4"], file("a.txt", "abab\nabcb"), "--mode", "reverse")
    assert "still open are 1, 2, 3, 4" in printed
    assert "You lose. Found it! Your word is abab." in printed


def test_in_wordiff_hint_and_undo_are_commands_unless_they_can_be_played(play, file):
    flags = file("a.txt", "hint\nhunt\nhurt\nhurl\ncurl"), "--game", "wordiff"
    printed = play(["Ann", "Bo", "", "=hurl", "hint", "hurt", "undo", "hurt", "hunt", "hint"], *flags)
    assert (printed.count("Hint: Try"), printed.count("Ann played “hurt”")) == (1, 2)
    assert "no words that could follow “hint”" in printed


def test_a_seed_deals_the_same_game_whether_the_length_is_typed_or_a_flag(play):
    flags = "--list", "everyday", "--opponent", "honest", "--seed", 1
    assert play(["6", *"etaoin"], *flags).endswith(play("etaoin", "--length", 6, *flags))


@pytest.mark.parametrize(
    "flags", [["--mode", "practice"], ["--opponent", "honest", "--length", 3], ["--check"]]
)
def test_no_text_of_a_list_can_steer_the_terminal(play, file, flags):
    steering = "\x9b31m\u202e\u2066"
    path = file("a.csv", f"word,clue\ncat,purrs{steering}\n{'long' * 20}{steering},x")
    printed = play(["clue", *"cat"], path, *flags)
    assert "purrs" in printed or "longlong" in printed
    assert not set("\x9b\u202e\u2066") & set(printed)


def test_a_hint_in_the_daily_game_says_its_price_and_can_be_declined(play):
    printed = play(["hint", "no", "hint", ""], "--mode", "daily", "--list", "classroom")
    assert (printed.count("will not count for your streak"), printed.count("Hint: Try")) == (2, 1)
