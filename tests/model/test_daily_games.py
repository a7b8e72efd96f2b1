from datetime import date, timedelta

import pytest

from hangman_gui.model import Hangman, WordList, best_guess
from hangman_gui.model.daily_games import daily_hangman, daily_ladder, daily_puzzle
from hangman_gui.model.requests import Stopped, after
from hangman_gui.model.words.catalogue import bundled

MONDAY = date(2027, 1, 4)
WEEK = [MONDAY + timedelta(number) for number in range(7)]
GAMES = daily_hangman, daily_puzzle, daily_ladder


def test_a_day_has_the_same_games_on_every_system_whatever_was_played_before():
    spell = str.maketrans(
        "0123456789", "etaonsrlic"
    )  # The list is made here, as the bundled ones may change.
    words = WordList(str(number**3 % 99991).translate(spell) for number in range(5000))
    for day in reversed(WEEK):
        rules, par = daily_hangman(words, day)
        best_guess(Hangman.replay(words, rules))
    assert (rules.word, rules.given, rules.lives, par) == ("rntsn", "rs", 7, 3)
    assert Hangman.replay(words, *daily_puzzle(words, MONDAY).puzzle).candidates == (
        "liarl",
        "liasl",
        "liatl",
        "lietl",
        "linol",
        "lirel",
    )
    assert daily_ladder(words, MONDAY).par == ("neore", "nore", "norr", "nrrr")


@pytest.mark.parametrize("list_id", ["everyday", "de-everyday", "en-animals"])
def test_each_hangman_is_on_the_whole_list_and_can_be_won_in_par(list_id):
    for day in WEEK:
        rules, par = daily_hangman(words := bundled(list_id), day)
        assert (bool(rules.given), rules.pool, rules.resting, rules.lives >= par + 2) == (True, (), (), True)
        game = Hangman.replay(words, rules._replace(lives=par + 1))
        while game.status == "playing":
            game.guess(best_guess(game))
        assert game.status == "won"


def test_no_start_comes_twice_within_ninety_days():
    words, days = bundled("everyday"), [MONDAY + timedelta(number) for number in range(91)]
    assert len({Hangman.replay(words, daily_hangman(words, day).rules).mask for day in days}) == 91


def test_sunday_is_harder_than_monday():
    words = bundled("everyday")

    def hardness(day):
        puzzle = Hangman.replay(words, *daily_puzzle(words, day).puzzle)
        return daily_hangman(words, day).par, len(puzzle.candidates), len(daily_ladder(words, day).par)

    assert all(easy < hard for easy, hard in zip(hardness(WEEK[0]), hardness(WEEK[-1]), strict=True))


def test_a_list_that_lacks_a_game_offers_the_others():
    hangman, puzzle, ladder = (game(WordList(["otter", "badger"]), MONDAY) for game in GAMES)
    assert (hangman.rules.given, hangman.par, puzzle, ladder) == ("", 0, None, None)


@pytest.mark.parametrize("game", GAMES)
def test_a_search_that_is_cut_short_gives_no_other_game(game):
    with pytest.raises(Stopped):
        game(bundled("everyday"), WEEK[-1], after(1))
