"""Free play: the fitted length, and which words take part."""

import pytest
from sitting import Sitting, choose, switch

from hangman_gui.model import best_guess, forced_misses
from hangman_gui.model.cancellation import Stopped
from hangman_gui.model.hangman.rules import Opponent
from hangman_gui.model.hangman.starts import FITTED, fitting_lengths
from hangman_gui.model.play.actions import Guess, Peek
from hangman_gui.model.play.dealer import Next
from hangman_gui.model.words.catalogue import bundled, catalogue
from hangman_gui.options import parse


def everyday(**choices):
    return Sitting(bundled("everyday"), seed=None, **choices)


def length(sitting):
    return sitting.board.start.mask.count("_")


def win(sitting):
    while not sitting.state.result:
        sitting.guess(best_guess(sitting.round.game))
    assert sitting.board.won


def lose(sitting):
    while not sitting.state.result:
        board = sitting.board
        sitting.guess(min(set(board.words.keys) - set(board.hits), key=board.possible.holding))
    assert not sitting.board.won


def test_the_length_falls_after_an_unaided_win_and_rises_after_a_loss():
    sitting, seen = everyday(), []
    for play in win, lose, lose, lambda s: (s.do(Peek()), win(s)), lambda s: s.guess("e"):
        play(sitting)
        sitting.do(Next())
        seen.append((length(sitting), sitting.lines.remark[:12]))
    assert seen == [
        (9, "You won, so "),
        (10, "This word is"),
        (11, "This word is"),
        (11, "The words ge"),
        (11, "The words ge"),
    ]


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
    assert length(sitting) > 4
    assert "goes no lower" in sitting.lines.remark


def test_a_length_that_could_not_be_checked_is_not_dealt():
    sitting = everyday()
    sitting.act(choose(opponent=Opponent.PERFECT))
    sitting.resolve(sitting.pending, Stopped())
    sitting.settle()
    assert length(sitting) == 11


@pytest.mark.parametrize("entry", [e for e in catalogue() if not e.topic], ids=lambda entry: entry.id)
def test_the_first_game_on_a_bundled_list_needs_no_worker(entry):
    sitting = Sitting(mode=None, seed=None)
    sitting.act(switch("free", entry.load()))
    assert sitting.started and not sitting.pending
    assert bool(sitting.board.fit) == bool(fitting_lengths(sitting.state.words))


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
