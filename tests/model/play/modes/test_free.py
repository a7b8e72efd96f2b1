"""Free play: the head start, the fitted length, and which words take part."""

import pytest
from sitting import Sitting, choose

from hangman_gui.model import best_guess, forced_misses
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.hangman.starts import FITTED
from hangman_gui.model.play.actions import Guess, Peek
from hangman_gui.model.play.dealer import Next
from hangman_gui.model.words.catalogue import bundled
from hangman_gui.options import parse


def everyday(**choices):
    return Sitting(bundled("everyday"), seed=None, **choices)


def length(sitting):
    return len(sitting.board.start.mask)


def win(sitting):
    while not sitting.state.result:
        sitting.guess(best_guess(sitting.round.game))
    assert sitting.board.won


def lose(sitting):
    while not sitting.state.result:
        board = sitting.board
        sitting.guess(
            min(set(board.words.keys) - {*board.hits, *board.rules.given}, key=board.possible.holding)
        )
    assert not sitting.board.won


def test_the_length_falls_after_an_unaided_win_and_rises_after_a_loss():
    sitting, seen = everyday(), []
    for play in win, lose, lose, lambda s: (s.do(Peek()), win(s)), lambda s: s.guess("e"):
        play(sitting)
        sitting.do(Next())
        seen.append(length(sitting))
    assert seen == [9, 10, 11, 11, 11]


def test_the_fitted_length_outlasts_a_restart_and_games_of_a_chosen_length():
    sitting = everyday()
    win(sitting)
    sitting = sitting.restarted()
    assert length(sitting) == 9
    sitting.do(choose(length=4))
    lose(sitting)
    sitting.do(choose(length=FITTED))
    assert length(sitting) == 9


@pytest.mark.parametrize("opponent", [Opponent.CHEATER, Opponent.PERFECT])
def test_however_often_the_player_wins_the_next_game_can_be_won(opponent):
    sitting = everyday(opponent=opponent)
    for _ in range(8):
        assert opponent is Opponent.CHEATER or forced_misses(sitting.round.game, limit=5).high < 5
        win(sitting)
        sitting.do(Next())


@pytest.mark.parametrize("list_id", ["everyday", "de-everyday", "large"])
def test_the_default_game_has_a_head_start_and_every_word_that_fits_it_takes_part(list_id):
    sitting, starts = Sitting(bundled(list_id), seed=None), set()
    for _ in range(4):
        mask, given, words = sitting.board.start.mask, sitting.board.rules.given, sitting.state.words
        fitting = [
            word for word in words if len(word) == len(mask) and shown(words.in_keys(word), given) == mask
        ]
        assert (len(given) in (1, 2), sitting.board.start.size >= 20) == (True, True)
        assert list(sitting.board.start.words) == fitting
        assert (sitting.state.begun, sitting.restarted().board.start.mask) == (False, mask)
        starts.add(mask)
        lose(sitting)
        sitting.do(Next())
    assert len(starts) == 4


def shown(word, given):
    return "".join(letter if letter in given else "_" for letter in word)


@pytest.mark.parametrize(
    ("flags", "has_head_start"),
    [
        ([], True),
        (["--list", "en-animals"], True),
        (["--list", "classroom"], False),
        *(
            ([flag, value], False)
            for flag, value in [
                ("--length", "7"),
                ("--lives", "5"),
                ("--opponent", "cheater"),
                ("--seed", "1"),
            ]
        ),
    ],
)
def test_flags_that_set_up_a_game_and_the_classroom_example_give_a_blank_word(flags, has_head_start):
    options = parse(flags)
    sitting = Sitting(bundled(options.list_id or "everyday"), **vars(options.choices))
    assert bool(sitting.board.rules.given) == has_head_start


@pytest.mark.parametrize("flags", [["--seed", "1"], ["--lives", "7"], ["--opponent", "honest"]])
def test_flags_that_set_up_a_game_deal_any_length(flags):
    sitting, lengths = Sitting(bundled("everyday"), **vars(parse(flags).choices)), set()
    for _ in range(40):
        lengths.add(length(sitting))
        sitting.do(Next())
    assert lengths == {8, 9, 10, 11}
    assert sitting.restarted().state.choices.length is None


@pytest.mark.parametrize("choices", [{}, {"length": 4}])
def test_every_word_takes_part_whatever_was_played_before(choices):
    words = "ally beta cool deal else flew good hope ibex".replace(" ", "\n")
    sitting = Sitting(words, seed=None, lives=10, **choices)
    sitting.guess("eodcl")
    assert sitting.board.answer == "cool"
    sitting.do(Next(), Guess("e"))
    assert [family.size for family in sitting.board.turn.families] == [3, 2, 2, 1, 1]


def test_honest_draws_no_word_again_until_half_of_a_small_list_has_had_its_turn():
    words = "ant bee cat cow dog eel elk emu fox hen ox wren".replace(" ", "\n")
    sitting, answers = Sitting(words, seed=None, opponent=Opponent.HONEST), []
    for _ in range(20):
        lose(sitting)
        assert sitting.board.answer not in answers[-6:]
        answers.append(sitting.board.answer)
        sitting.do(Next())


def test_a_seeded_game_is_the_same_whatever_was_played_before():
    first = Sitting(length=None)
    lose(first)
    assert Sitting(games=first.games, length=None).board.rules == first.board.rules


def test_a_loss_names_other_words_that_the_cheater_could_have_claimed():
    sitting = Sitting("bat\ncat\nfat\nhat\nmat\nrat", lives=1)
    sitting.guess("z")
    named = sitting.lines.notes[-1].removeprefix("Cheater could also have claimed: ")
    others = set(named.removesuffix(" and 2 more.").split(", "))
    assert len(others) == 3 and others < set(sitting.state.words) - {sitting.board.answer}
